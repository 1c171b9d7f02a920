//! A result, as it travels to a friend in a link: who played, and all that they did.
//!
//! Only a replay can prove the moves.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::envelope::{self, BadCode};
use super::record::Help;
use super::street::StreetMove;
use super::trace::{Act, MOST_ACTS, Trace};
use super::vehicle::{Label, Move};

/// In characters.
pub const LONGEST_NAME: usize = 20;
/// The acts that have no vehicle come first in the numbering of acts.
const PLAIN_ACTS: [Act; 5] =
    [Act::Undo, Act::Redo, Act::Reset, Act::Skip, Act::Play(StreetMove::Turn)];
const STEPS: [i8; 10] = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
/// Times travel in these, rounded down.
const TENTH: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// How many were cleared: one, unless it is a Sprint.
    pub boards: u32,
    /// In all, with those that were undone or reset.
    pub moves: u32,
    pub resets: u32,
    pub ms: u32,
    pub help: Help,
    /// Whether they had played it before.
    pub is_repeat: bool,
}

/// Contests won, by the player whose score it is and by the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub own: u16,
    pub other: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    pub name: String,
    pub totals: Totals,
    /// Empty, if the totals are all that it has.
    pub trace: Trace,
    /// The sender's, in a reply.
    pub score: Option<Score>,
    /// In a reply, the totals of the challenge that it answers, by which its sender knows it.
    pub answers: Option<Totals>,
}

/// What a contest was decided on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Help,
    Boards,
    Moves,
    Time,
}

/// A trace as it travels. Each act is its number, and the tenths of a second since the one before.
#[derive(Serialize, Deserialize)]
pub(super) struct Acts(Vec<(u16, u32)>);

/// What every code holds. In a reply, `Challenge::answers` follows.
type Fields = (String, Totals, Option<Score>, Acts);

impl Totals {
    /// `Less` if this is the better, and `None` for a draw.
    pub fn against(self, other: Self) -> Option<(Ordering, Ground)> {
        let is_helped = |it: Self| it.help != Help::None;
        let comparisons = [
            (is_helped(self).cmp(&is_helped(other)), Ground::Help),
            (Reverse(self.boards).cmp(&Reverse(other.boards)), Ground::Boards),
            (self.moves.cmp(&other.moves), Ground::Moves),
            ((self.ms / TENTH).cmp(&(other.ms / TENTH)), Ground::Time),
        ];
        comparisons.into_iter().find(|(order, _)| order.is_ne())
    }
}

impl Score {
    pub fn swapped(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    pub fn contests(self) -> u32 {
        u32::from(self.own) + u32::from(self.other)
    }
}

/// On one line, with nothing in it that could reorder the words around it.
pub fn tidy(name: &str, longest: usize) -> String {
    let is_shown = |c: &char| {
        !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown: String = name.trim().chars().filter(is_shown).take(longest).collect();
    shown.trim().into()
}

pub fn tidy_name(name: &str) -> String {
    tidy(name, LONGEST_NAME)
}

fn every_act() -> impl Iterator<Item = Act> {
    let slides =
        Label::all().flat_map(|label| STEPS.map(|steps| Act::Play(Move { label, steps }.into())));
    PLAIN_ACTS.into_iter().chain(slides)
}

impl Acts {
    pub fn of(trace: &Trace) -> Self {
        let (mut acts, mut before) = (Vec::new(), 0);
        for &(ms, act) in &trace.0 {
            let number = every_act().position(|it| it == act).unwrap_or(0) as u16;
            acts.push((number, (ms / TENTH).saturating_sub(before)));
            before = before.max(ms / TENTH);
        }
        Self(acts)
    }

    pub fn trace(self) -> Option<Trace> {
        let (mut trace, mut ms) = (Trace::default(), 0_u32);
        for (number, tenths) in self.0.into_iter().take(MOST_ACTS) {
            ms = ms.checked_add(tenths.checked_mul(TENTH)?)?;
            trace.add(ms, every_act().nth(number.into())?);
        }
        Some(trace)
    }
}

impl Challenge {
    pub fn code(&self) -> String {
        let fields: Fields = (self.name.clone(), self.totals, self.score, Acts::of(&self.trace));
        match self.answers {
            Some(answers) => envelope::seal(&(fields, answers)),
            None => envelope::seal(&fields),
        }
    }

    pub fn read(code: &str) -> Result<Self, BadCode> {
        let (name, totals, score, acts): Fields = envelope::open(code)?;
        let answers = envelope::open::<(Fields, Totals)>(code).ok().map(|(_, answers)| answers);
        let trace = acts.trace().ok_or(BadCode::Damaged)?;
        Ok(Self { name: tidy_name(&name), totals, trace, score, answers })
    }
}
