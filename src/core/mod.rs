//! Pure rules and search. No browser, clock, file or entropy: seeds and dates are passed in.

pub mod aim;
pub mod board;
pub mod bus;
pub mod challenge;
pub mod class;
pub mod coach;
pub mod daily;
pub mod date;
pub mod deed;
pub mod envelope;
pub mod generator;
pub mod geometry;
pub mod history;
pub mod journey;
pub mod levels;
pub mod likeness;
pub mod lot;
pub mod maze;
pub mod notation;
pub mod packed;
pub mod puzzle;
pub mod puzzle_id;
pub mod reader;
pub mod record;
pub mod search;
pub mod slide_event;
pub mod sprint;
pub mod street;
pub mod trace;
pub mod traffic;
pub mod training;
pub mod vehicle;

// The vocabulary that every layer speaks.
pub use aim::Aim;
pub use board::Board;
pub use date::Date;
pub use deed::Deed;
pub use geometry::{Axis, Cell, Direction};
pub use history::{History, Rules};
pub use journey::Journey;
pub use lot::Lot;
pub use puzzle::Puzzle;
pub use puzzle_id::PuzzleId;
pub use record::{Entry, Help, Record, Summary};
pub use traffic::{Piece, Traffic};
pub use vehicle::{Label, Move, Vehicle};
