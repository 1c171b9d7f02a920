//! Steps through a shortest solution from the player's position.

use crate::app::draw::AnimatedBoard;
use crate::app::jobs::Advice;
use crate::app::screen::{Commands, Context};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::core::board::Board;
use crate::core::vehicle::Move;

const PACE: Millis = 750.0;

pub struct Solution {
    from: Board,
    /// Empty until the advice comes.
    moves: Vec<Move>,
    made: usize,
    /// When the next move is due, while playing.
    due: Option<Millis>,
}

impl Solution {
    pub fn new(from: Board) -> Self {
        Self { from, moves: Vec::new(), made: 0, due: None }
    }

    pub fn position(&self) -> Board {
        let played = self.moves[..self.made].iter();
        played.fold(self.from, |board, &slide| board.play(slide).unwrap_or(board))
    }

    pub fn coming(&self) -> Option<Move> {
        self.moves.get(self.made).copied()
    }

    pub fn moves_left(&self) -> usize {
        self.moves.len() - self.made
    }

    pub fn can_go_back(&self) -> bool {
        self.made > 0
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub fn settle(
        &mut self,
        advice: Option<&Advice>,
        shown: &AnimatedBoard,
        cx: &Context,
        out: &mut Commands,
    ) {
        if let Some(advice) = advice.filter(|_| self.moves.is_empty()) {
            self.moves.clone_from(&advice.solution);
        }
        self.due.take_if(|_| !cx.is_attended());
        if self.due.is_some_and(|due| cx.now() >= due) {
            self.forward(shown, out);
            self.due = self.coming().map(|_| cx.now() + PACE);
        }
        out.wake_at(self.due);
    }

    /// Plays or pauses. At the end it starts again.
    pub fn toggle(&mut self, cx: &Context) {
        if self.due.take().is_none() {
            let is_over = self.coming().is_none();
            self.made = if is_over { 0 } else { self.made };
            self.due = Some(cx.now() + if is_over { PACE } else { 0.0 });
        }
    }

    pub fn forward(&mut self, shown: &AnimatedBoard, out: &mut Commands) {
        self.due = None;
        if self.coming().is_some() {
            out.announce(self.caption(shown));
            out.play(Sound::Slide);
            self.made += 1;
        }
    }

    pub fn back(&mut self, shown: &AnimatedBoard, out: &mut Commands) {
        self.due = None;
        if self.can_go_back() {
            self.made -= 1;
            out.play(Sound::Undo);
            out.announce(self.caption(shown));
        }
    }

    pub fn caption(&self, shown: &AnimatedBoard) -> Text {
        let total = self.moves.len();
        match self.coming() {
            Some(slide) => {
                msg::SolutionMove { number: self.made + 1, total, slide: shown.say(slide) }.into()
            }
            None if total == 0 => msg::WORKING,
            None => msg::SolutionOut { moves: total }.into(),
        }
    }
}
