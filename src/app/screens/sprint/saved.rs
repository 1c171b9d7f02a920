//! The latest runs. Each is its seed and its trace, from which all the rest follows.

use super::address::Address;
use crate::app::contract::{Commands, Context};
use crate::app::save::Change;
use crate::core::trace::Trace;

/// Each line is `SEED timed|untimed first|repeat open|BOARDS MS TRACE`, and the latest is last.
const NOTE: &str = "sprints";
const MOST: usize = 8;

#[derive(Clone)]
pub struct SavedRun {
    pub address: Address,
    /// Whether its boards had been seen before.
    pub is_repeat: bool,
    /// The boards cleared, once it is over.
    pub score: Option<u32>,
    pub ms: u32,
    pub trace: Trace,
}

impl SavedRun {
    pub fn all(cx: &Context) -> Vec<Self> {
        let runs: Vec<_> = cx.store.note(NOTE).iter().filter_map(|line| Self::read(line)).collect();
        // An import can bring back a first try that has since been finished.
        let is_outrun = |run: &&Self| {
            let ends_it =
                |it: &Self| it.address == run.address && it.score.is_some() && !it.is_repeat;
            run.score.is_none() && !run.is_repeat && runs.iter().any(ends_it)
        };
        runs.iter().filter(|run| !is_outrun(run)).cloned().collect()
    }

    fn read(line: &str) -> Option<Self> {
        let &[seed, clock, turn, score, ms, trace] = &line.splitn(6, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            address: Address {
                seed: seed.parse().ok()?,
                is_timed: clock == "timed",
                shows_result: false,
            },
            is_repeat: turn == "repeat",
            score: score.parse().ok(),
            ms: ms.parse().ok()?,
            trace: trace.parse().ok()?,
        })
    }

    fn line(&self) -> String {
        let Self { address: Address { seed, is_timed, .. }, is_repeat, score, ms, trace } = self;
        let (clock, turn) = (
            if *is_timed { "timed" } else { "untimed" },
            if *is_repeat { "repeat" } else { "first" },
        );
        format!(
            "{seed} {clock} {turn} {} {ms} {trace}",
            score.map_or("open".into(), |it| it.to_string())
        )
    }

    /// The one that an address leads back to: the last to finish, or else one that is under way.
    pub fn at(address: Address, cx: &Context) -> Option<Self> {
        Self::all(cx).into_iter().rfind(|it| {
            it.address == address.to_play() && it.score.is_some() == address.shows_result
        })
    }

    /// Today's first try, if it is over.
    pub fn first_of_today(cx: &Context) -> Option<Self> {
        Self::all(cx).into_iter().rfind(|it| it.is_first_of_today(cx) && it.score.is_some())
    }

    fn is_first_of_today(&self, cx: &Context) -> bool {
        self.address.is_today(cx) && !self.is_repeat
    }

    /// It takes the place of the one under way at its address. Today's first try is never crowded out.
    pub fn save(self, cx: &Context, out: &mut Commands) {
        let mut runs = Self::all(cx);
        runs.retain(|it| it.address != self.address || it.score.is_some());
        runs.push(self);
        while runs.len() > MOST
            && let Some(oldest) = runs.iter().position(|it| !it.is_first_of_today(cx))
        {
            runs.remove(oldest);
        }
        out.save(Change::Note(NOTE, runs.iter().map(Self::line).collect()));
    }
}
