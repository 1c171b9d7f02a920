//! Each date's three puzzles.

use std::str::FromStr;

use super::date::Date;
use super::puzzle_id::PuzzleId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tier {
    Mini,
    #[default]
    Classic,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub tier: Tier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a tier is mini, daily or expert")]
pub struct BadTier;

impl Tier {
    pub const ALL: [Self; 3] = [Self::Mini, Self::Classic, Self::Expert];

    /// In routes, saves and the command's arguments.
    pub fn name(self) -> &'static str {
        ["mini", "daily", "expert"][self as usize]
    }

    pub fn on(self, date: Date) -> Daily {
        Daily { date, tier: self }
    }
}

impl Daily {
    pub fn id(self) -> PuzzleId {
        PuzzleId::named(self.tier.name(), self.date)
    }

    pub fn of_id(id: &PuzzleId) -> Option<Self> {
        Tier::ALL.into_iter().find_map(|tier| Some(tier.on(id.name_in(tier.name())?.parse().ok()?)))
    }
}

impl FromStr for Tier {
    type Err = BadTier;

    fn from_str(text: &str) -> Result<Self, BadTier> {
        Self::ALL.into_iter().find(|tier| tier.name() == text).ok_or(BadTier)
    }
}
