//! The messages between the page and a worker. Both run the same build, so the encoding is free to
//! change.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::core::bus::Pick;
use crate::core::coach::{Goal, Story};
use crate::core::generator::{Order, Progress};
use crate::core::{Aim, Board, Label, Move, Puzzle, bus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    /// Hints and analysis. Its jobs are short, and it keeps a distance table between them.
    Coach,
    /// Generation. Its jobs are long, and one is cancelled by ending the worker.
    Generator,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Find the way on from a position, keeping to an aim if there is one and it is still near.
    Advise {
        start: Board,
        position: Board,
        last_moved: Option<Label>,
        aim: Option<Aim>,
    },
    Explain {
        start: Board,
        position: Board,
    },
    /// Judge a solve: a start, and the moves made from it.
    Review(Board, Vec<Move>),
    Inspect(Board),
    Generate(Order),
    /// Search for something harder than a board.
    Harden(Order, Board),
    /// A Bus Jam level, and the moves made in it.
    BusHint(Pick, Vec<bus::Move>),
    BusScore(Pick),
    /// Choose among a level's candidates.
    BusPick(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker is alive, and has the job.
    Working,
    Progress(Progress),
    Advice(Advice),
    Explanation(Vec<Goal>),
    Story(Story),
    Inspection(Inspection),
    Generated(Puzzle),
    BusWay(bus::hint::Way),
    BusPicked(Pick),
    /// How much of a choice has been made.
    Percent(u32),
    BusScore(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub positions: u32,
    /// `None` if the board is unsolvable.
    pub par: Option<u32>,
    pub moves_left: Option<u32>,
    pub goal: Option<Goal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inspection {
    pub par: Option<u32>,
    pub positions: u32,
    pub hardest: Option<Puzzle>,
    /// For each of `Board::obstacles`, whether par would be the same without it.
    pub needless: Vec<bool>,
}

impl Job {
    pub fn worker(&self) -> Worker {
        match self {
            Self::Generate(_) | Self::Harden(..) | Self::BusPick(_) => Worker::Generator,
            _ => Worker::Coach,
        }
    }
}

impl Reply {
    /// Whether the job goes on after it.
    pub fn is_interim(&self) -> bool {
        matches!(self, Self::Working | Self::Progress(_) | Self::Percent(_))
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
