//! The entries and the summaries, and the totals that follow from them.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::entry::Entry;
use super::streak::{StreakDays, Streaks};
use super::summary::Summary;
use crate::core::board::Board;
use crate::core::coach::Weakness;
use crate::core::daily::Daily;
use crate::core::date::Date;
use crate::core::likeness::Likeness;
use crate::core::puzzle_id::PuzzleId;

/// How many entries are kept whole: Training's, which its level is worked out from, and the rest.
pub const LATEST_DEALT: usize = 200;
const LATEST_OTHERS: usize = 100;
/// How many of the latest days of play keep an entry, so that it is known that they were played.
pub const LATEST_DAYS: usize = 70;

/// The totals are kept up as things are added, so that a win costs the same after ten years.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The oldest first.
    entries: Vec<Entry>,
    summaries: BTreeMap<PuzzleId, Summary>,
    stars: u32,
    solved: usize,
    days: StreakDays,
    /// Of every board that Training dealt. It is slow to make, and most visits never need it.
    dealt: OnceCell<Vec<Likeness>>,
}

fn likeness(id: &PuzzleId) -> Option<Likeness> {
    Some(id.packed()?.pieces().collect())
}

impl Record {
    /// Tells whether that changed the entries. A second copy of one may bring its strip, its costs or its exit.
    pub fn add(&mut self, entry: Entry) -> bool {
        self.add_summary(&entry.puzzle, Summary::of(&entry));
        let key = (entry.stamp, &entry.puzzle);
        match self.entries.binary_search_by(|other| (other.stamp, &other.puzzle).cmp(&key)) {
            Ok(index) if self.entries[index] >= entry => return false,
            Ok(index) => self.entries[index] = entry,
            Err(index) => self.entries.insert(index, entry),
        }
        true
    }

    /// Tells whether that changed anything.
    pub fn add_summary(&mut self, id: &PuzzleId, summary: Summary) -> bool {
        let count = self.summaries.len();
        let known = self.summaries.entry(id.clone()).or_default();
        let (old, new) = (*known, known.merged(summary));
        *known = new;
        self.stars += u32::from(new.stars - old.stars);
        self.solved += usize::from(old.stars == 0 && new.stars > 0);
        if let Some(daily) = Daily::of_id(id).filter(|_| new.stars > 0 && new.is_on_the_day) {
            self.days.add(daily.date, new.hours);
        }
        if let Some(dealt) = self.dealt.get_mut().filter(|_| new.is_dealt && !old.is_dealt) {
            dealt.extend(likeness(id));
        }
        new != old || self.summaries.len() > count
    }

    /// Forgets all entries but the latest, the last of each recent day, and Training's last of each
    /// month. What one record forgets, any that holds more would forget too, so it does not matter
    /// when this is done.
    pub fn forget_old_entries(&mut self) {
        let (mut dealt, mut others, mut days, mut months) = (0, 0, Vec::new(), Vec::new());
        self.entries.reverse();
        self.entries.retain(|entry| {
            let is_last_of_day = days.len() < LATEST_DAYS && !days.contains(&entry.day);
            if is_last_of_day {
                days.push(entry.day);
            }
            if entry.deal.is_none() {
                others += 1;
                return others <= LATEST_OTHERS || is_last_of_day;
            }
            let month = entry.day.month_start(0);
            let is_last_of_month = !months.contains(&month);
            if is_last_of_month {
                months.push(month);
            }
            dealt += 1;
            dealt <= LATEST_DEALT || is_last_of_day || is_last_of_month
        });
        self.entries.reverse();
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn summaries(&self) -> impl Iterator<Item = (&PuzzleId, Summary)> {
        self.summaries.iter().map(|(id, summary)| (id, *summary))
    }

    /// Those of one kind of name, found without going through the rest.
    pub fn summaries_of(&self, kind: &str) -> impl Iterator<Item = (&PuzzleId, Summary)> {
        self.summaries.range(PuzzleId::range_of(kind)).map(|(id, summary)| (id, *summary))
    }

    /// The default, for a puzzle that has never been played.
    pub fn summary(&self, id: &PuzzleId) -> Summary {
        self.summaries.get(id).copied().unwrap_or_default()
    }

    /// The same, but only once it is solved.
    pub fn result(&self, id: &PuzzleId) -> Option<Summary> {
        Some(self.summary(id)).filter(|summary| summary.stars > 0)
    }

    pub fn is_solved(&self, id: &PuzzleId) -> bool {
        self.summary(id).stars > 0
    }

    pub fn solved(&self) -> impl Iterator<Item = (&PuzzleId, Summary)> {
        self.summaries().filter(|(_, summary)| summary.stars > 0)
    }

    pub fn solved_of(&self, kind: &str) -> impl Iterator<Item = (&PuzzleId, Summary)> {
        self.summaries_of(kind).filter(|(_, summary)| summary.stars > 0)
    }

    pub fn solved_count(&self) -> usize {
        self.solved
    }

    /// The best that each puzzle has earned, in all modes together.
    pub fn stars(&self) -> u32 {
        self.stars
    }

    pub fn weakness(&self) -> Option<Weakness> {
        Weakness::of(&self.entries.iter().filter_map(|entry| entry.costs).collect::<Vec<_>>())
    }

    /// Any of a day's three will do. One solved early, from a link, is still to do for the streak.
    pub fn is_in_streak(&self, date: Date) -> bool {
        self.days.contains(date)
    }

    /// It is sure of the `LATEST_DAYS` that were played, and of older ones only if they had a Daily.
    pub fn was_played_on(&self, date: Date) -> bool {
        self.is_in_streak(date) || self.entries.iter().any(|entry| entry.day == date)
    }

    pub fn streaks(&self, today: Date, stamp: u64) -> Streaks {
        self.days.streaks(today, stamp)
    }

    /// Whether Training has dealt this board, or a near copy of it.
    pub fn was_dealt(&self, board: &Board) -> bool {
        let dealt = self.dealt.get_or_init(|| {
            self.summaries()
                .filter(|(_, it)| it.is_dealt)
                .filter_map(|(id, _)| likeness(id))
                .collect()
        });
        let own = Likeness::of(board);
        dealt.iter().any(|other| other.is_near_copy(&own))
    }
}
