//! Hands each event to the part of the game that it is for.

use super::action::LotAction;
use super::adviser::Adviser;
use super::game::{Coached, LotGame};
use super::ladder::{self, Ladder};
use super::review::Review;
use super::solution::Solution;
use super::{scene, sections, view};
use crate::app::board::BoardAction;
use crate::app::contract::{
    Actor, Command, Commands, Context, Input, Mode, Screen, ScreenState, Section,
};
use crate::app::draw::Mark;
use crate::app::geometry::Frame;
use crate::app::input::{Gesture, Key, Shortcut};
use crate::app::nav::{Panel, Route};
use crate::app::play::{self, PlayAction};
use crate::app::text::msg;
use crate::app::view::{Bar, Dialog, Focus, ScreenView, Stage};
use crate::core::coach::Goal;
use crate::core::{Direction, Help};

impl<R: Coached> Actor for LotGame<R> {
    type Action = LotAction;

    fn allows(&self, action: &LotAction, cx: &Context) -> bool {
        let solution = self.solution.as_ref();
        match action {
            LotAction::Play(PlayAction::Next)
            | LotAction::Board(BoardAction::Select(_) | BoardAction::SelectHandle) => true,
            // In a lesson the reason is always on show, and the move is the player's to make.
            LotAction::Play(PlayAction::Hint) if self.session.brief.technique.is_some() => false,
            LotAction::PutHintAway => self.has_hint_to_put_away(),
            LotAction::Play(PlayAction::Reset) if self.has_hint_to_put_away() => true,
            LotAction::Play(action) => solution.is_none() && self.session.allows(action, cx),
            LotAction::Board(BoardAction::Nudge(_)) => self.takes_moves(),
            LotAction::Board(BoardAction::WorkHandle) => {
                self.takes_moves() && self.start().handle().is_some()
            }
            LotAction::Board(_) => true,
            LotAction::GoBack => self.takes_moves() && self.is_at_dead_end(),
            LotAction::Solvers | LotAction::Solution => solution.is_none(),
            LotAction::SolutionBack => solution.is_some_and(Solution::can_go_back),
            LotAction::SolutionForward => {
                solution.is_some_and(|solution| solution.coming().is_some())
            }
            LotAction::SolutionPlay | LotAction::SolutionLeave => solution.is_some(),
            LotAction::Review => self.session.shows_result(),
            LotAction::ReviewDetour(_)
            | LotAction::ReviewLandmark(_)
            | LotAction::ReviewMove(_)
            | LotAction::ReviewLeave => self.review.is_some(),
            LotAction::ReviewBetter => {
                self.reviewed().is_some()
                    && self.story.as_ref().is_some_and(|story| !story.detours.is_empty())
            }
            LotAction::ReviewRetry => self.reviewed().is_some(),
        }
    }

    fn act(&mut self, action: LotAction, cx: &Context, out: &mut Commands) {
        self.put_off_demonstration(cx);

        match (action, &mut self.solution) {
            (LotAction::PutHintAway, _) => {
                self.forget_goal();
                out.push(Command::Rearranged);
                out.focus(Focus::control(&PlayAction::Hint));
            }
            (LotAction::Play(PlayAction::Reset), _)
                if self.session.history().moves().is_empty() =>
            {
                self.forget_goal()
            }
            (LotAction::Play(action), _) => {
                let starts_again = matches!(action, PlayAction::Reset | PlayAction::Retry);
                self.session.act(action, cx, out);
                if starts_again {
                    self.forget_goal();
                }
            }
            (LotAction::Board(action), _) => {
                let step = self.board.act(action, cx, out);
                self.play(step, cx, out);
            }
            (LotAction::GoBack, _) => {
                self.session.rewind_to(self.last_hope().0, cx, out);
                out.push(Command::Rearranged);
                out.focus(Focus::stage());
            }
            (LotAction::Solvers, _) => {
                self.session.mark_helped(Help::Solution, cx, out);
                out.go(Route::solvers(self.start().as_classic()));
            }
            (LotAction::Solution, _) => self.watch_solution(cx, out),
            (LotAction::SolutionBack, Some(solution)) => solution.back(out),
            (LotAction::SolutionForward, Some(solution)) => solution.forward(out),
            (LotAction::SolutionPlay, Some(solution)) => solution.toggle(cx),
            (LotAction::SolutionLeave, _) => {
                self.solution = None;
                let back =
                    if self.session.is_won() { PlayAction::Result } else { PlayAction::Hint };
                out.focus(Focus::control(&back));
                out.announce(msg::SAID_OWN_POSITION);
            }
            (LotAction::Review, _) => {
                // The result is already recorded. This only matters if the player carries on.
                self.session.mark_helped(Help::Solution, cx, out);
                self.review = Some(Review::default());
            }
            (LotAction::ReviewDetour(index), _) => self.look_at(Review::Detour(index)),
            (LotAction::ReviewLandmark(index), _) => self.look_at(Review::Landmark(index)),
            (LotAction::ReviewMove(number), _) => self.look_at(Review::Move(number)),
            (LotAction::ReviewBetter, _) => {
                let from =
                    self.reviewed().and_then(|made| self.session.history().positions().nth(made));
                self.solution =
                    from.map(|&from| Solution::better_line(from, self.reviewed_goal(), cx));
                out.focus(Focus::control(&LotAction::SolutionPlay));
            }
            (LotAction::ReviewLeave, _) => self.review = None,
            (LotAction::ReviewRetry, _) => {
                self.session.rewind_to(self.reviewed().unwrap_or(0), cx, out);
                // The goal that Review showed is the one to try for.
                self.ladder = Ladder::new(
                    ladder::situation(self.session.history()),
                    self.reviewed_goal().map(|goal| goal.aim),
                );
                self.review = None;
            }
            _ => {}
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<LotAction> {
        match (shortcut, &self.solution) {
            (Shortcut::Undo, Some(_)) => Some(LotAction::SolutionBack),
            (Shortcut::Redo | Shortcut::Hint, Some(_)) => Some(LotAction::SolutionForward),
            _ if self.state().has_dialog => PlayAction::of(shortcut)
                .filter(|it| it.leads_on() && self.review.is_none())
                .map(Into::into),
            (Shortcut::Leave, Some(_)) => Some(LotAction::SolutionLeave),
            (Shortcut::Leave, None) => Some(LotAction::PutHintAway),
            _ => PlayAction::of(shortcut)
                .map(Into::into)
                .or(BoardAction::of(shortcut).map(Into::into)),
        }
    }
}

impl<R: Coached> LotGame<R> {
    fn has_hint_to_put_away(&self) -> bool {
        let is_shown = self.ladder.aim().is_some() || self.ladder.change().is_some();
        is_shown && self.takes_moves() && self.session.brief.technique.is_none()
    }

    /// How many moves had been made in the position that Review shows.
    fn reviewed(&self) -> Option<usize> {
        self.review?.moves_made(self.story.as_ref()?)
    }

    fn reviewed_goal(&self) -> Option<Goal<R::Move>> {
        self.review?.goal(self.story.as_ref()?)
    }

    fn look_at(&mut self, part: Review) {
        if self.story.as_ref().is_some_and(|story| part.moves_made(story).is_some()) {
            self.review = Some(part);
        }
    }

    /// After a win it is from the start, and the result waits underneath.
    fn watch_solution(&mut self, cx: &Context, out: &mut Commands) {
        if self.analysis.is_unsolvable() {
            return self.say_unsolvable(out);
        }

        self.session.mark_helped(Help::Solution, cx, out);
        let from = if self.session.is_won() { self.start() } else { self.last_hope().1 };
        self.solution = Some(Solution::new(from));
        out.close();
        out.focus(Focus::control(&LotAction::SolutionPlay));
    }
}

impl<R: Coached> Screen for LotGame<R> {
    fn route(&self) -> Route {
        self.session.mode().route()
    }

    fn mode(&self) -> Option<&dyn Mode> {
        Some(self.session.mode())
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        // Review closes on to the result, which stays.
        if matches!(input, Input::Dismissed) && self.review.take().is_some() {
            return;
        }
        if self.session.update(&input, cx, out) {
            self.board.input(&Input::Gesture(Gesture::Cancel), cx, out);
            self.solution = None;
        }
        if matches!(input, Input::Key(_) | Input::Gesture(_)) {
            self.put_off_demonstration(cx);
        }
        let takes_moves = self.takes_moves();
        match (input, &mut self.solution) {
            (Input::Key(Key::Move(Direction::Right)), Some(solution)) => solution.forward(out),
            (Input::Key(Key::Move(Direction::Left)), Some(solution)) => solution.back(out),
            (Input::Key(Key::Confirm), Some(solution)) => solution.toggle(cx),
            (Input::Reply(job, reply), _) => {
                if let Some(answer) = self.adviser.hear(&job, reply) {
                    self.learn(answer, cx, out);
                }
            }
            (input, _) if takes_moves || matches!(input, Input::Gesture(Gesture::Cancel)) => {
                let step = self.board.input(&input, cx, out);
                self.play(step, cx, out);
            }
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.coach(cx, out);
        if cx.is_attended() {
            out.redraw_at(
                self.demonstrated().and_then(|(demonstration, _)| demonstration.wake_at(cx)),
            );
        } else if cx.is_dialog_open {
            self.put_off_demonstration(cx);
        }

        if let Some(solution) = &mut self.solution {
            solution.settle(cx, out);
            if let Some((made, voice)) = solution.untold.take().zip(R::voice()) {
                out.announce(voice.step(solution, made));
            }
        }
        let position = self.solution.as_ref().map_or(*self.session.position(), Solution::position);
        self.board.show(position, cx.hero(), cx, out);
        let scoring =
            |moves| play::Scoring { moves, is_target: false, most_stars: 3, shown_at: cx.now() };
        self.session.settle(self.analysis.par.map(scoring), cx, out);
    }

    fn bar(&self, cx: &Context) -> Bar {
        self.session.mode().brief(cx).bar
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.board.shown.world())
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        scene::draw(self, cx)
    }

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView {
        view::page(self, self.buttons(cx), frame, cx)
    }

    fn section(&self, panel: &Panel, cx: &Context) -> Section {
        sections::of(self, panel, cx)
    }

    fn state(&self) -> ScreenState {
        ScreenState {
            is_holding: self.board.is_holding(),
            is_aside: self.solution.is_some(),
            has_dialog: self.session.shows_result() && self.solution.is_none(),
            ..self.session.state()
        }
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog> {
        self.state().has_dialog.then(|| view::dialog(self, self.buttons(cx), cx)).flatten()
    }
}
