//! Addresses. A route is a query string, so any static host and any sub-path serves it.

use std::fmt;

use super::series::Series;
use super::words::sentence;
use crate::core::board::Board;
use crate::core::bus;
use crate::core::date::Date;
use crate::core::levels::{Numbering, campaign, on_demand};
use crate::core::reader::excerpt;

/// The lab's board if none is given: small enough to follow, with dead ends to back out of.
const LAB_LEVEL: u32 = 25;
/// A seed on which the two searches plainly differ.
const FIRST_MAZE: u64 = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Level(u32),
    Board(Board),
    Endless(u32),
    Daily(Date),
    Bus(u32),
    /// An index into `on_demand::QUICK`, and a seed.
    Quick(usize, u32),
    /// `None` is the draft.
    Edit(Option<Board>),
    Lab(Board),
    Maze(u64),
}

/// What an address asks for.
#[derive(Debug, PartialEq, Eq)]
pub struct Address {
    /// `None` means where the player left off. An error is a message for the player.
    pub route: Option<Result<Route, String>>,
    pub debug: bool,
}

impl Address {
    /// Reads a query string, or a whole link. Parameters that are not ours are ignored.
    pub fn read(link: &str) -> Self {
        let query = link.split_once('?').map_or("", |(_, query)| query);
        let query = query.split(['#', ' ', '\n']).next().unwrap_or_default();
        let mut address = Self { route: None, debug: false };
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            address.debug |= name == "debug" && value == "1";
            address.route = address.route.or_else(|| Route::read(&name, value.trim_ascii()));
        }
        address
    }
}

impl Route {
    /// The puzzle that follows. Quick play takes the next seed, so that it too can be made ahead.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Quick(index, seed) => Some(Self::Quick(index, seed.wrapping_add(1))),
            _ => Series::of(self).and_then(|(series, level)| series.after(level)),
        }
    }

    /// The query string, which keeps `debug=1` from puzzle to puzzle.
    pub fn address(self, debug: bool) -> String {
        format!("{self}{}", if debug { "&debug=1" } else { "" })
    }

    fn read(name: &str, value: &str) -> Option<Result<Self, String>> {
        let no_such = |what: &str, why: &dyn fmt::Display| {
            format!("There is no {what} “{}”. {}", excerpt(value), sentence(why))
        };
        let board =
            || value.parse().map_err(|why| format!("This link's board cannot be read: {why}."));
        let level =
            |numbering: Numbering| numbering.parse(value).map_err(|why| no_such("level", &why));
        Some(match name {
            "level" => level(campaign::NUMBERING).map(Self::Level),
            "board" => board().map(Self::Board),
            "edit" if value.is_empty() => Ok(Self::Edit(None)),
            "edit" => board().map(Some).map(Self::Edit),
            "bus" => level(bus::NUMBERING).map(Self::Bus),
            "lab" if value.is_empty() => Ok(Self::Lab(campaign::level(LAB_LEVEL)?.board)),
            "lab" => board().map(Self::Lab),
            "maze" if value.is_empty() => Ok(Self::Maze(FIRST_MAZE)),
            "maze" => value
                .parse()
                .map(Self::Maze)
                .map_err(|_| no_such("maze", &"a seed is a whole number of up to 19 digits")),
            "endless" => level(on_demand::ENDLESS).map(Self::Endless),
            "daily" => value.parse().map(Self::Daily).map_err(|why| no_such("Daily for", &why)),
            "quick" => Self::quick(value).ok_or_else(|| {
                no_such("Quick play", &"it takes a difficulty from 1 to 5, a dash and a seed")
            }),
            _ => return None,
        })
    }

    fn quick(value: &str) -> Option<Self> {
        let (difficulty, seed) = value.split_once('-')?;
        let index = difficulty.parse::<usize>().ok()?.checked_sub(1)?;
        (index < on_demand::QUICK.len()).then_some(Self::Quick(index, seed.parse().ok()?))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "?level={level}"),
            Self::Board(board) => write!(f, "?board={board}"),
            Self::Endless(level) => write!(f, "?endless={level}"),
            Self::Edit(None) => write!(f, "?edit="),
            Self::Edit(Some(board)) => write!(f, "?edit={board}"),
            Self::Bus(level) => write!(f, "?bus={level}"),
            Self::Lab(board) => write!(f, "?lab={board}"),
            Self::Maze(seed) => write!(f, "?maze={seed}"),
            Self::Daily(date) => write!(f, "?daily={date}"),
            Self::Quick(index, seed) => write!(f, "?quick={}-{seed}", index + 1),
        }
    }
}
