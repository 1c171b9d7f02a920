//! The rules and the solver of Gridlock, a traffic-jam puzzle on a 6×6 lot.
//!
//! ```
//! use gridlock::{Board, Cluster, solve};
//!
//! // o o o o o o
//! // o o o B o o
//! // A A o B o o  → exit
//! // o o o B o o
//! // o o o o o o
//! // o o C C o o
//! let board: Board = "oooooooooBooAAoBoooooBooooooooooCCoo".parse()?;
//! let solution = solve(&board).expect("this board has a solution");
//! assert_eq!(solution.len(), 3);
//! assert_eq!(solution[2].to_string(), "A+4");
//! assert_eq!(Cluster::of(&board).par(), Some(3));
//! # Ok::<(), gridlock::ParseBoardError>(())
//! ```
//!
//! The items documented here are kept from release to release. The hidden modules are the game's
//! own, and may change at any time.

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod core;

pub use self::core::{
    board::{Board, IllegalMove},
    notation::{ParseBoardError, ParseMoveError},
    search::{Cluster, solve},
    vehicle::Move,
};
