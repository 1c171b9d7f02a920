//! The record of play, by itself.

use gridlock::core::daily::Tier;
use gridlock::core::date::Date;
use gridlock::core::levels::campaign;
use gridlock::core::puzzle_id::PuzzleId;
use gridlock::core::record::{Deal, Entry, Exit, Help, Record, Summary};
use proptest::prelude::*;

use crate::support::seeded;

const HOUR: u64 = 3_600_000;
/// Midnight in UTC, as `Date::FIRST` begins.
pub const FIRST_STAMP: u64 = 946_684_800_000;

fn day(number: u64) -> Date {
    Date::FIRST.plus_days(number as i32).unwrap()
}

/// Few stamps and few puzzles, so that copies of one entry meet.
pub fn entries() -> impl Strategy<Value = Entry> {
    let help = prop::sample::select(&[Help::None, Help::Earlier, Help::Helper, Help::Solution]);
    let exit = prop::option::of(prop::sample::select(&[Exit::Skipped, Exit::Easier, Exit::Harder]));
    (0..600u64, 0..4u8, 1..30u32, prop::option::of(0..99_999u32), help, exit, any::<[bool; 3]>())
        .prop_map(|(turn, stars, moves, ms, help, exit, [is_on_the_day, is_replay, has_strip])| {
            let (stamp, today) = (FIRST_STAMP + 5 * HOUR * turn, day(5 * turn / 24));
            let board =
                || PuzzleId::board(&campaign::LEVELS.level(1 + turn as u32 % 50).unwrap().board);
            let (puzzle, deal) = match turn % 5 {
                0 => (Tier::ALL[turn as usize % 3].on(today).id(), None),
                1 => (PuzzleId::named("unheard-of", turn % 7), None),
                _ => (board(), Some(Deal { stamp, par: 9, level: 9, is_return: is_replay, exit })),
            };
            let strip = has_strip.then(|| "gyr".parse().unwrap());
            let played = Entry {
                stars,
                moves,
                slides: 2 * moves,
                resets: 1,
                ms,
                help,
                ..Entry::new(stamp, today, puzzle, "any")
            };
            Entry { is_on_the_day, is_replay, strip, deal, ..played }
        })
}

pub fn contents(record: &Record) -> (Vec<Entry>, Vec<(PuzzleId, Summary)>) {
    let summaries = record.summaries().filter(|(_, it)| *it != Summary::default());
    (record.entries().to_vec(), summaries.map(|(id, it)| (id.clone(), it)).collect())
}

fn merged(records: &[&Record]) -> Record {
    let mut all = Record::default();
    for record in records {
        for (id, summary) in record.summaries() {
            all.add_summary(id, summary);
        }
        for entry in record.entries() {
            all.add(entry.clone());
        }
        all.forget_old_entries();
    }
    all
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn merging_is_a_union_in_any_order_and_lowers_nothing(
        played in prop::collection::vec((0..3usize, entries()), 0..1500),
    ) {
        let (mut records, mut whole) = ([(); 3].map(|()| Record::default()), Record::default());
        for (device, entry) in played {
            records[device].add(entry.clone());
            whole.add(entry);
        }
        whole.forget_old_entries();
        let [a, b, c] = records.each_ref().map(|record| merged(&[record]));
        let all = merged(&[&a, &b, &c]);
        prop_assert_eq!(contents(&all), contents(&whole));
        prop_assert_eq!(contents(&merged(&[&c, &merged(&[&b, &a, &b]), &c])), contents(&whole));
        prop_assert_eq!(all.stars(), all.solved().map(|(_, it)| u32::from(it.stars)).sum::<u32>());
        prop_assert_eq!(all.solved_count(), all.solved().count());
        for part in [a, b, c] {
            let [before, after] = [&part, &all].map(|it| it.streaks(day(60), FIRST_STAMP + 60 * 24 * HOUR));
            prop_assert!(after.best >= before.best && after.current >= before.current);
            for (id, before) in part.summaries() {
                let after = all.summary(id);
                prop_assert!(after.stars >= before.stars && after.solid_stars >= before.solid_stars);
                for (new, old) in [(after.best_moves, before.best_moves), (after.best_ms, before.best_ms)] {
                    prop_assert!(new.unwrap_or(u32::MAX) <= old.unwrap_or(u32::MAX));
                }
            }
        }
    }
}

#[test]
fn a_date_lost_to_the_date_line_is_not_a_day_missed() {
    // Solved at 23:00 in UTC on day 0, and then on day 2 after so many hours.
    for (hours, streak) in [(19, 2), (30, 1)] {
        let (mut record, later) = (Record::default(), FIRST_STAMP + (23 + hours) * HOUR);
        let solve = |stamp, date| Entry {
            stars: 3,
            is_on_the_day: true,
            ..Entry::new(stamp, date, Tier::Mini.on(date).id(), "daily")
        };
        record.add(solve(FIRST_STAMP + 23 * HOUR, day(0)));
        assert_eq!(record.streaks(day(2), later).current, streak - 1);
        record.add(solve(later, day(2)));
        assert_eq!(record.streaks(day(2), later).current, streak);
    }
}
