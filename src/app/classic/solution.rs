//! Steps through a shortest solution from the player's position.

use crate::app::context::Context;
use crate::app::draw::motion::Millis;
use crate::app::input::keys::Key;
use crate::app::jobs::Advice;
use crate::app::page::Page;
use crate::app::sound::Sound;
use crate::app::traffic::Traffic;
use crate::app::words;
use crate::core::board::Board;
use crate::core::geometry::Direction;
use crate::core::vehicle::Move;

const PACE: Millis = 750.0;

pub struct Solution {
    from: Board,
    /// Empty until the advice comes.
    moves: Vec<Move>,
    shown: usize,
    /// When the next move is due, while playing.
    due: Option<Millis>,
}

impl Solution {
    pub fn new(from: Board, cx: &mut Context) -> Self {
        cx.close();
        cx.focus("#solution-play".into());
        Self { from, moves: Vec::new(), shown: 0, due: None }
    }

    pub fn position(&self) -> Board {
        let played = self.moves[..self.shown].iter();
        played.fold(self.from, |board, &slide| board.play(slide).unwrap_or(board))
    }

    pub fn coming(&self) -> Option<Move> {
        self.moves.get(self.shown).copied()
    }

    pub fn settle(
        &mut self,
        advice: Option<&Advice>,
        traffic: &Traffic,
        cx: &mut Context,
    ) -> Option<Millis> {
        if let Some(advice) = advice.filter(|_| self.moves.is_empty()) {
            self.moves.clone_from(&advice.solution);
        }
        self.due.take_if(|_| !cx.is_attending());
        if self.due.is_some_and(|due| cx.now() >= due) {
            self.step(traffic, cx);
            self.due = self.coming().map(|_| cx.now() + PACE);
        }
        self.due
    }

    pub fn act(&mut self, action: &str, traffic: &Traffic, cx: &mut Context) {
        let was_playing = self.due.take().is_some();
        match action {
            "play" if !was_playing => {
                let is_over = self.coming().is_none();
                self.shown = if is_over { 0 } else { self.shown };
                self.due = Some(cx.now() + if is_over { PACE } else { 0.0 });
            }
            "forward" | "redo" | "hint" => self.step(traffic, cx),
            "back" | "undo" if self.shown > 0 => {
                self.shown -= 1;
                cx.play(Sound::Undo);
                cx.announce(self.caption(traffic));
            }
            _ => {}
        }
    }

    pub fn key(&mut self, key: Key, traffic: &Traffic, cx: &mut Context) {
        match key {
            Key::Move(Direction::Right) => self.act("forward", traffic, cx),
            Key::Move(Direction::Left) => self.act("back", traffic, cx),
            Key::Confirm => self.act("play", traffic, cx),
            _ => {}
        }
    }

    pub fn describe(&self, page: &mut Page, traffic: &Traffic) {
        page.text("#caption-title", &"Solution")
            .text("#caption-text", &self.caption(traffic))
            .text("#left", &(self.moves.len() - self.shown))
            .enable("#solution-back", self.shown > 0)
            .enable("#solution-forward", self.coming().is_some())
            .play_button("#solution-play", self.due.is_some());
    }

    fn caption(&self, traffic: &Traffic) -> String {
        let total = self.moves.len();
        match self.coming() {
            Some(slide) => format!("Move {} of {total}: {}.", self.shown + 1, traffic.say(slide)),
            None if total == 0 => String::new(),
            None => format!("Out in {}.", words::count(total, "move")),
        }
    }

    fn step(&mut self, traffic: &Traffic, cx: &mut Context) {
        if self.coming().is_some() {
            cx.announce(self.caption(traffic));
            cx.play(Sound::Slide);
            self.shown += 1;
        }
    }
}
