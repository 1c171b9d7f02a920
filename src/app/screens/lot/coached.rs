//! What the screen needs of a game, beyond what its board and its session do.

use std::fmt::Display;

use super::review::Find;
use crate::app::board::LotRules;
use crate::app::contract::{Commands, Context, Section};
use crate::app::jobs::{Job, Reply};
use crate::app::play::Playable;
use crate::app::view::Caption;
use crate::core::Board;
use crate::core::coach::{Answer, Question};

pub trait Coached: LotRules + Playable + Display {
    type Adviser: Adviser<Self>;

    /// For lessons, the editor, the lab and printing, which know only the classic rules.
    fn as_classic(&self) -> Option<Board>;

    /// What writes a review, once that has been downloaded.
    fn findings() -> Option<Find<Self>>;

    /// Its own rules in a line. A game that has one is shown by the hand at once.
    fn introduction(&self) -> Option<Caption> {
        None
    }

    fn help(&self) -> Section {
        Section::default()
    }
}

/// Gets the coach's answers about one puzzle.
pub trait Adviser<R: LotRules> {
    fn new(start: R) -> Self;

    /// Called after every event with the most pressing question, until that is answered.
    fn ask(
        &mut self,
        question: Option<Question<R, R::Move>>,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Answer<R::Move>>;

    /// The answer in a worker's reply, if that is to the present question.
    fn hear(&mut self, _job: &Job, _reply: Reply) -> Option<Answer<R::Move>> {
        None
    }

    /// Whether moves have led to where the puzzle can no longer be won.
    fn is_dead_end(&self, _position: &R) -> bool {
        false
    }
}
