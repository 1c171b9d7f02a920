//! The three things that the coach is asked about a puzzle, and its answers.

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::guide::{Guide, explain};
use super::story::Story;
use crate::core::aim::Aim;
use crate::core::lot::Lot;
use crate::core::vehicle::Label;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question<R, M> {
    /// Find the way on from a position, keeping to an aim if there is one and it is still near.
    Advise {
        position: R,
        last_moved: Option<Label>,
        aim: Option<Aim>,
    },
    Explain(R),
    /// Judge the moves of a solve.
    Review(Vec<M>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer<M> {
    Advice(Advice<M>),
    Explanation(Vec<Goal<M>>),
    /// `None` unless the moves are a solve.
    Story(Option<Story<M>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice<M> {
    pub positions: u32,
    /// `None` if the puzzle is unsolvable.
    pub par: Option<u32>,
    pub moves_left: Option<u32>,
    pub goal: Option<Goal<M>>,
}

impl<R: Lot> Question<R, R::Move> {
    /// The guide knows so many `positions`. `tick` is called after each slow step.
    pub fn answer(
        &self,
        start: &R,
        guide: &impl Guide<R>,
        positions: u32,
        tick: impl FnMut(),
    ) -> Answer<R::Move> {
        match self {
            &Self::Advise { ref position, last_moved, aim } => {
                let kept = aim.and_then(|aim| guide.goal_towards(aim, position, last_moved));
                Answer::Advice(Advice {
                    positions,
                    par: guide.moves_left(start),
                    moves_left: guide.moves_left(position),
                    goal: kept.or_else(|| guide.goal(position, last_moved)),
                })
            }
            Self::Explain(position) => Answer::Explanation(explain(position, guide, tick)),
            Self::Review(moves) => Answer::Story(Story::of(start, moves, guide, tick)),
        }
    }
}
