//! The messages between the page and a worker. Both run the same build, so the encoding is free to
//! change.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::core::board::Board;
use crate::core::bus;
use crate::core::generator::{Order, Progress};
use crate::core::puzzle::Puzzle;
use crate::core::vehicle::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    /// Hints and analysis. Its jobs are short, and it keeps a distance table between them.
    Coach,
    /// Generation. Its jobs are long, and one is cancelled by ending the worker.
    Forge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Judge a line of play: a start, and the moves made from it.
    Advise(Board, Vec<Move>),
    Inspect(Board),
    Forge(Order),
    /// Search for something harder than a board.
    Harden(Order, Board),
    /// A Bus Jam level, and the moves made in it.
    BusHint(u32, Vec<bus::Move>),
    BusScore(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker is alive, and has the job.
    Begun,
    Progress(Progress),
    Advice(Advice),
    Inspection(Inspection),
    Forged(Puzzle),
    BusWay(bus::hint::Way),
    BusScore(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub positions: u32,
    /// One for the start, and one after each move. Empty if the board is unsolvable.
    pub steps: Vec<Step>,
    /// A shortest solution from the last position.
    pub solution: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub moves_left: u32,
    pub best: Option<Move>,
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
            Self::Forge(_) | Self::Harden(..) => Worker::Forge,
            _ => Worker::Coach,
        }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
