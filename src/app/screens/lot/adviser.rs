//! How the screen gets the coach's answers about one puzzle.

use crate::app::board::LotRules;
use crate::app::contract::{Commands, Context};
use crate::app::jobs::{Job, Reply};
use crate::core::coach::{Answer, Question};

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
