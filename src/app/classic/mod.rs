//! The classic game. Input becomes a move, the move goes to the attempt, and everything on the
//! screen is derived from the attempt afterwards.

mod coach;
mod hand;
mod review;
mod solution;
mod view;

use super::attempt::{Attempt, Game};
use super::context::Context;
use super::dialogs::{Dialog, share_daily};
use super::draw::Mark;
use super::draw::motion::Millis;
use super::draw::paintwork::whereabouts;
use super::draw::world::World;
use super::geometry::Frame;
use super::input::gesture::Gesture;
use super::input::keys::Key;
use super::jobs::{Job, Reply};
use super::mode::{Mode, Stage};
use super::page::Page;
use super::route::Route;
use super::series::Series;
use super::sound::Sound;
use super::traffic::Traffic;
use super::victory::Goal;
use crate::core::board::Board;
use crate::core::generator::Order;
use crate::core::geometry::Direction;
use crate::core::levels::{campaign, on_demand};
use crate::core::progress::PuzzleId;
use crate::core::vehicle::{Label, Move};
use coach::Coach;
use hand::Hand;
use solution::Solution;

pub struct Classic {
    attempt: Attempt<Board>,
    traffic: Traffic,
    hand: Hand,
    coach: Coach,
    /// A solution being watched. The attempt waits underneath, untouched.
    solution: Option<Solution>,
}

/// Saves use reading-order letters, so that every lettering of a board shares one attempt.
impl Game for Board {
    fn is_won(&self) -> bool {
        self.is_solved()
    }

    fn write_move(&self, slide: Move) -> String {
        relettered(slide, self, &self.lettered()).unwrap_or(slide).to_string()
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        relettered(text.parse().ok()?, &self.lettered(), self)
    }
}

fn relettered(slide: Move, from: &Board, to: &Board) -> Option<Move> {
    let first = from.vehicle(slide.label)?.first();
    let label = to.vehicle_from(first)?.label();
    Some(Move { label, ..slide })
}

pub fn world_of(route: Route) -> &'static World {
    match route {
        Route::Level(level) | Route::Endless(level) => World::of_level(level),
        Route::Daily(date) => World::nth(date.number() as u32),
        Route::Quick(_, seed) => World::nth(seed),
        Route::Board(board) => World::nth(board.vehicles().len() as u32),
        _ => World::nth(0),
    }
}

fn order_for(route: Route) -> Option<Order> {
    match route {
        Route::Endless(level) => Some(on_demand::endless(level)),
        Route::Daily(date) => Some(on_demand::daily(date)),
        Route::Quick(index, seed) => Some(on_demand::quick(on_demand::QUICK[index].1, seed)),
        _ => None,
    }
}

impl Classic {
    /// The game, or the order for a puzzle that has to be made first.
    pub fn open(route: Route, cx: &mut Context) -> Result<Self, Order> {
        let puzzle = match (route, order_for(route)) {
            (_, Some(order)) => Some(cx.jobs.forged(&order).ok_or(order)?),
            (Route::Level(level), _) => campaign::level(level),
            _ => None,
        };
        let board = match route {
            Route::Board(board) => board,
            _ => puzzle.map(|puzzle| puzzle.board).unwrap_or_default(),
        };
        let id = match route {
            Route::Endless(level) => PuzzleId::endless(level),
            Route::Daily(date) => PuzzleId::daily(date),
            _ => PuzzleId::board(&board),
        };
        if let Some(next) = route.next().and_then(order_for) {
            cx.jobs.forge_ahead(next);
        }
        if board.is_solved() {
            let message = "This board starts with the red car at the exit, so its par is 0.";
            cx.open(Dialog::problem("Already solved", message, Some(board)));
        }
        let attempt = Attempt::open(route, id, board, cx);
        Ok(Self {
            traffic: Traffic::new(&board, *attempt.position(), world_of(route)),
            attempt,
            hand: Hand::default(),
            coach: Coach::new(if board.is_solved() { Some(0) } else { puzzle.map(|p| p.par) }),
            solution: None,
        })
    }

    fn takes_moves(&self) -> bool {
        self.solution.is_none() && !self.attempt.is_won()
    }

    fn play(&mut self, slide: Move, cx: &mut Context) {
        if !self.attempt.play(slide, cx) {
            return;
        }
        cx.play(Sound::Slide);
        if let Some(vehicle) = self.attempt.position().vehicle(slide.label) {
            let (slid, tally) = (self.traffic.say(slide), self.attempt.tally());
            cx.announce(format!("{slid}, now at {}. {tally}.", whereabouts(vehicle)));
        }
    }

    fn next(&mut self, cx: &mut Context) {
        let results = cx.store.results();
        let is_solved = |level| Series::Campaign.record(level, results).is_some();
        match (self.attempt.route(), cx.after(self.attempt.route())) {
            (_, Some(Route::Level(level))) if !campaign::is_open(level, is_solved) => {
                cx.tell(&format!("Level {level} opens when you solve one of the three before it."));
            }
            (_, Some(route)) => cx.go(route),
            (Route::Daily(date), _) => cx.open(Dialog::Calendar(date)),
            _ => cx.open(Dialog::Menu),
        }
    }

    fn share(&self, cx: &mut Context) {
        match self.attempt.route() {
            Route::Daily(date) if matches!(cx.dialog(), Some(Dialog::Win)) => share_daily(date, cx),
            _ => cx.share_link(Route::Board(*self.attempt.history().start())),
        }
    }

    /// Answers presses of Hint, as far as the coach's knowledge allows.
    fn give_hints(&mut self, cx: &mut Context) {
        self.coach.watch(self.attempt.history(), cx);
        while let Some(advice) = self.coach.advice().filter(|_| self.attempt.wants_hint()) {
            let Some(&slide) = advice.solution.first() else {
                if self.coach.is_unsolvable() {
                    coach::say_unsolvable(*self.attempt.history().start(), cx);
                }
                return self.attempt.decline_hint();
            };
            if self.attempt.answer_hint(slide, cx) {
                self.play(slide, cx);
                self.coach.watch(self.attempt.history(), cx);
            } else {
                self.hand.select(slide.label);
                // The focus follows if it is on a vehicle, and stays if it is on the button.
                cx.focus(format!("#stage:focus-within [data-vehicle={}]", slide.label.letter()));
                cx.play(Sound::Hint);
                cx.announce(format!(
                    "Hint: {}. Press Hint again to play it.",
                    self.traffic.say(slide)
                ));
            }
        }
    }
}

impl Mode for Classic {
    fn name(&self) -> &'static str {
        if self.solution.is_some() { "solution" } else { "classic" }
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.traffic.world())
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        view::draw(self, cx)
    }

    fn describe(&self, page: &mut Page, frame: Frame, cx: &Context) {
        view::describe(self, page, frame, cx);
    }

    fn settle(&mut self, cx: &mut Context) -> Option<Millis> {
        self.give_hints(cx);
        let next_step = self
            .solution
            .as_mut()
            .and_then(|solution| solution.settle(self.coach.advice(), &self.traffic, cx));
        let shown = self.solution.as_ref().map_or(*self.attempt.position(), Solution::position);
        let next_frame = self.traffic.show(shown, cx);
        let goal = |moves| Goal { name: "par", moves, most_stars: 3, shown_at: cx.now() };
        let next_tick = self.attempt.settle(self.coach.par().map(goal), cx);
        [next_frame, next_step, next_tick].into_iter().flatten().reduce(Millis::min)
    }

    fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        let start = *self.attempt.history().start();
        match (action, &mut self.solution) {
            ("leave", Some(_)) => {
                self.solution = None;
                cx.focus("#hint".into());
                cx.announce("Back at your own position.".into());
            }
            ("next", _) => self.next(cx),
            ("share", _) => self.share(cx),
            ("lab", _) => {
                self.attempt.mark_helped(cx);
                cx.go(Route::Lab(start));
            }
            ("edit", _) => cx.go(Route::Edit(Some(start))),
            ("keep", _) => cx.open(Dialog::Keep(start)),
            (_, Some(solution)) => solution.act(action, &self.traffic, cx),
            ("hint", _) => self.attempt.press_hint(),
            ("solution", _) if self.coach.is_unsolvable() => coach::say_unsolvable(start, cx),
            ("solution", _) => {
                if self.attempt.is_won() {
                    self.attempt.act("retry", cx);
                }
                self.attempt.mark_helped(cx);
                self.solution = Some(Solution::new(*self.attempt.position(), cx));
            }
            ("review" | "retry-from", _) => review::act(self, action, value, cx),
            ("nudge", _) => {
                if let Some(direction) = Direction::named(value) {
                    self.key(Key::Move(direction), cx);
                }
            }
            _ => _ = self.attempt.act(action, cx),
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context) {
        if let Some(solution) = &mut self.solution {
            solution.key(key, &self.traffic, cx);
        } else if self.takes_moves() {
            let slide = self.hand.key(key, &mut self.traffic, cx);
            slide.into_iter().for_each(|slide| self.play(slide, cx));
        }
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        if self.takes_moves() || gesture == Gesture::Cancel {
            let slide = self.hand.gesture(gesture, &mut self.traffic, cx);
            slide.into_iter().for_each(|slide| self.play(slide, cx));
        }
    }

    fn focus(&mut self, target: &str, _: &mut Context) {
        if let Some(label) = target.parse().ok().and_then(Label::new) {
            self.hand.select(label);
        }
    }

    fn reply(&mut self, job: &Job, reply: Reply, cx: &mut Context) {
        if let Reply::Advice(advice) = reply {
            self.coach.learn(job, advice, cx);
        }
    }

    fn is_under_way(&self) -> bool {
        self.attempt.has_begun()
    }

    fn leave(&mut self, cx: &mut Context) {
        self.attempt.run_clock(false, cx);
    }

    fn follow(&mut self, id: &PuzzleId, cx: &mut Context) {
        if self.attempt.follow(id, cx) {
            self.hand.gesture(Gesture::Cancel, &mut self.traffic, cx);
            self.solution = None;
        }
    }
}
