//! Hands each event to the part of the classic game that it is for.

use std::rc::Rc;

use super::action::ClassicAction;
use super::game::Classic;
use super::review::Review;
use super::solution::Solution;
use super::{help, scene, view};
use crate::app::draw::Mark;
use crate::app::geometry::Frame;
use crate::app::input::gesture::Gesture;
use crate::app::input::{Key, Shortcut};
use crate::app::jobs::{Job, Reply};
use crate::app::nav::{Parameter, Route};
use crate::app::play::{self, Goal, PlayAction};
use crate::app::save;
use crate::app::screen::{Actor, Command, Commands, Context, Help, Input, Problem, Routed, Screen};
use crate::app::source::{self, Source, Supply};
use crate::app::text::{Text, msg};
use crate::app::view::{Bar, Dialog, Focus, Html, ScreenView, Stage};
use crate::core::board::Board;
use crate::core::geometry::Direction;

impl Routed for Classic {
    /// A puzzle that is at hand, and its par if that is known.
    type Address = (Rc<dyn Source>, Board, Option<u32>);

    fn read(parameter: &Parameter, cx: &Context) -> Option<Result<Self::Address, Text>> {
        let at_hand = |source: Rc<dyn Source>| {
            let puzzle = match source.supply() {
                Supply::Board(board) => return Some((source, board, None)),
                Supply::Solved(puzzle) => puzzle,
                Supply::Order(order) => cx.jobs.forged(&order)?,
                Supply::BusJam(_) => return None,
            };
            Some((source, puzzle.board, Some(puzzle.par)))
        };
        source::read(parameter, cx.store)?.map(at_hand).transpose()
    }

    fn open((source, board, par): Self::Address, cx: &Context, out: &mut Commands) -> Self {
        if let Some(Supply::Order(next)) = source.next(cx.store).map(|next| next.supply()) {
            out.push(Command::ForgeAhead(next));
        }
        if board.is_solved() {
            let (title, message) = (msg::ALREADY_SOLVED_TITLE, msg::ALREADY_SOLVED);
            out.push(Command::Problem(Problem { title, message, board: Some(board) }));
        } else {
            help::introduce(cx, out);
        }
        Self::new(source, board, par, cx, out)
    }
}

impl Actor for Classic {
    type Action = ClassicAction;

    fn allows(&self, action: &ClassicAction, _: &Context) -> bool {
        let solution = self.solution.as_ref();
        match action {
            ClassicAction::Play(PlayAction::Next) | ClassicAction::Select(_) => true,
            ClassicAction::Play(action) => solution.is_none() && self.session.allows(action),
            ClassicAction::Nudge(_) => self.takes_moves(),
            ClassicAction::Solvers | ClassicAction::Solution => solution.is_none(),
            ClassicAction::SolutionBack => solution.is_some_and(Solution::can_go_back),
            ClassicAction::SolutionForward => {
                solution.is_some_and(|solution| solution.coming().is_some())
            }
            ClassicAction::SolutionPlay | ClassicAction::SolutionLeave => solution.is_some(),
            ClassicAction::Review => self.session.shows_result(),
            ClassicAction::ReviewMove(_) | ClassicAction::ReviewLeave => self.review.is_some(),
            ClassicAction::ReviewRetry => self.review.is_some() && self.analysis.advice.is_some(),
        }
    }

    fn act(&mut self, action: ClassicAction, cx: &Context, out: &mut Commands) {
        match (action, &mut self.solution) {
            (ClassicAction::Play(action), _) => _ = self.session.act(action, cx, out),
            (ClassicAction::Select(label), _) => self.hand.select(label),
            (ClassicAction::Nudge(direction), _) => self.key(Key::Move(direction), cx, out),
            (ClassicAction::Solvers, _) => {
                self.session.mark_helped(save::Help::Solution, cx, out);
                out.go(Route::solvers(Some(self.start())));
            }
            (ClassicAction::Solution, _) => self.watch_solution(cx, out),
            (ClassicAction::SolutionBack, Some(solution)) => solution.back(&self.shown, out),
            (ClassicAction::SolutionForward, Some(solution)) => solution.forward(&self.shown, out),
            (ClassicAction::SolutionPlay, Some(solution)) => solution.toggle(cx),
            (ClassicAction::SolutionLeave, _) => {
                self.solution = None;
                out.focus(Focus::control(&PlayAction::Hint));
                out.announce(msg::SAID_OWN_POSITION);
            }
            (ClassicAction::Review, _) => {
                // The result is already recorded. This only matters if the player carries on.
                self.session.mark_helped(save::Help::Solution, cx, out);
                self.review = Some(Review::default());
            }
            (ClassicAction::ReviewMove(number), _) => self.review = Some(Review::at(number)),
            (ClassicAction::ReviewLeave, _) => self.review = None,
            (ClassicAction::ReviewRetry, _) => {
                if let (Some(review), Some(advice)) = (self.review.take(), &self.analysis.advice) {
                    self.session.rewind_to(review.chosen(&advice.steps), cx, out);
                }
            }
            (_, None) => {}
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<ClassicAction> {
        match (shortcut, &self.solution) {
            (Shortcut::Undo, Some(_)) => Some(ClassicAction::SolutionBack),
            (Shortcut::Redo | Shortcut::Hint, Some(_)) => Some(ClassicAction::SolutionForward),
            (Shortcut::Leave, _) => Some(ClassicAction::SolutionLeave),
            _ => PlayAction::of(shortcut).map(Into::into),
        }
    }
}

impl Classic {
    fn key(&mut self, key: Key, cx: &Context, out: &mut Commands) {
        match (key, &mut self.solution) {
            (Key::Move(Direction::Right), Some(solution)) => solution.forward(&self.shown, out),
            (Key::Move(Direction::Left), Some(solution)) => solution.back(&self.shown, out),
            (Key::Confirm, Some(solution)) => solution.toggle(cx),
            (_, None) if !self.session.is_won() => {
                let slide = self.hand.key(key, &mut self.shown, cx, out);
                self.play(slide, cx, out);
            }
            _ => {}
        }
    }

    fn watch_solution(&mut self, cx: &Context, out: &mut Commands) {
        if self.analysis.is_unsolvable() {
            return self.say_unsolvable(out);
        }
        if self.session.is_won() {
            self.session.act(PlayAction::Retry, cx, out);
        }
        self.session.mark_helped(save::Help::Solution, cx, out);
        self.solution = Some(Solution::new(*self.session.position()));
        out.close();
        out.focus(Focus::control(&ClassicAction::SolutionPlay));
    }
}

impl Screen for Classic {
    fn route(&self) -> Route {
        self.session.source().route()
    }

    fn source(&self) -> Option<&dyn Source> {
        Some(self.session.source())
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        if self.session.update(&input, cx, out) {
            self.hand.gesture(Gesture::Cancel, &mut self.shown, cx, out);
            self.solution = None;
        }
        match input {
            Input::Key(key) => self.key(key, cx, out),
            Input::Gesture(gesture) if self.takes_moves() || gesture == Gesture::Cancel => {
                let slide = self.hand.gesture(gesture, &mut self.shown, cx, out);
                self.play(slide, cx, out);
            }
            Input::Reply(Job::Advise(_, played), Reply::Advice(advice)) => {
                self.learn(&played, advice, out)
            }
            Input::Dismissed => self.review = None,
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.give_hints(cx, out);
        if let Some(solution) = &mut self.solution {
            solution.settle(self.analysis.advice.as_ref(), &self.shown, cx, out);
        }
        let position = self.solution.as_ref().map_or(*self.session.position(), Solution::position);
        out.wake_at(self.shown.show(position, cx.now(), cx.wants_motion()).then_some(cx.now()));
        let goal = |moves| Goal { moves, is_target: false, most_stars: 3, shown_at: cx.now() };
        self.session.settle(self.analysis.par.map(goal), cx, out);
    }

    fn bar(&self, cx: &Context) -> Bar {
        play::view::bar(self.session.source(), cx)
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.shown.world())
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        scene::draw(self, cx)
    }

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView {
        view::page(self, self.buttons(cx), frame, cx)
    }

    fn help(&self) -> Help {
        help::help()
    }

    fn tools(&self, cx: &Context) -> Html {
        view::tools(self, self.buttons(cx))
    }

    fn is_holding(&self) -> bool {
        self.hand.is_holding()
    }

    fn has_dialog(&self) -> bool {
        self.session.shows_result()
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog> {
        let (buttons, advice) = (self.buttons(cx), self.analysis.advice.as_ref());
        match &self.review {
            Some(review) => {
                Some(review.dialog(advice, self.session.history(), &self.shown, buttons))
            }
            None => play::view::result(&self.session, Some(buttons.of(ClassicAction::Review)), cx),
        }
    }

    fn heeds(&self, shortcut: Shortcut) -> bool {
        self.review.is_none() && PlayAction::leads_on(shortcut)
    }

    fn is_under_way(&self) -> bool {
        self.session.has_begun()
    }
}
