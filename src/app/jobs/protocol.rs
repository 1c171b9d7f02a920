//! The messages between the page and a worker. Both run the same build, so the encoding is free to
//! change.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::core::bus::Pick;
use crate::core::coach::{Answer, Question};
use crate::core::generator::{Order, Progress};
use crate::core::{Board, Move, Puzzle, bus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    /// Hints and analysis. Its jobs are short, and it keeps a distance table between them.
    Coach,
    /// Generation. Its jobs are long, and one is cancelled by ending the worker.
    Generator,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// With the start of the puzzle that it is about.
    Coach(Board, Question<Board, Move>),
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
    Coach(Answer<Move>),
    Inspection(Inspection),
    Generated(Puzzle),
    BusWay(bus::hint::Way),
    BusPicked(Pick),
    /// How much of a choice has been made.
    Percent(u32),
    BusScore(u32),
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
