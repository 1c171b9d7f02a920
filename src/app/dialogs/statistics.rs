//! Counts and best times by rank and by mode, and the levels most worth another go.

use super::streak_line;
use crate::app::context::Context;
use crate::app::page::Page;
use crate::app::route::Route;
use crate::app::series::Series;
use crate::app::words;
use crate::core::date::Date;
use crate::core::levels::campaign::{self, RANK_SIZE, RANKS};
use crate::core::progress::Record;

const MOST_RETRIES: usize = 5;

pub fn describe(page: &mut Page, cx: &Context) {
    let results = cx.store.results();
    let solved = Series::Campaign.solved(results);
    let rank = |(rank, name): (usize, &&str)| {
        let in_rank = solved.iter().filter(|&&(level, _)| campaign::rank_of(level) == rank);
        row(name, in_rank.map(|&(_, record)| record).collect(), Some(RANK_SIZE))
    };
    let mut rows: Vec<_> = RANKS.iter().enumerate().map(rank).collect();
    rows.push(row("Daily", results.series::<Date>("daily").map(|(_, r)| r).collect(), None));
    for series in &Series::ALL[1..] {
        let records = series.solved(results).into_iter().map(|(_, record)| record);
        rows.push(row(series.name(), records.collect(), None));
    }
    let retries = furthest_over_par(solved);
    page.items("#statistics-rows", rows.into_iter())
        .text("#statistics-streak", &streak_line(cx))
        .show("#no-retries", retries.is_empty())
        .items("#retries", retries.into_iter());
}

fn row(name: &str, records: Vec<Record>, total: Option<u32>) -> Page {
    let fastest = records.iter().filter_map(|record| Some(record.unaided?.ms)).min();
    let of = total.map(|total| format!("/{total}")).unwrap_or_default();
    Page::item(|row| {
        row.text("th", &name)
            .text(":nth-child(2)", &format_args!("{}{of}", records.len()))
            .text(":nth-child(3)", &records.iter().filter(|record| record.stars == 3).count())
            .text(":nth-child(4)", &fastest.map_or(words::NONE.into(), words::clock))
    })
}

fn furthest_over_par(mut solved: Vec<(u32, Record)>) -> Vec<Page> {
    let over = |&(level, record): &(u32, Record)| {
        campaign::level(level).map_or(0, |puzzle| record.moves.saturating_sub(puzzle.par))
    };
    solved.retain(|entry| over(entry) > 0);
    let take_worst = || {
        let worst = (0..solved.len()).rev().max_by_key(|&index| over(&solved[index]))?;
        let entry @ (level, Record { moves, .. }) = solved.remove(worst);
        Some(Page::item(|row| {
            row.attribute("button", "data-value", &Route::Level(level))
                .text("b", &format_args!("Level {level}"))
                .text("small", &format_args!("{moves} moves, par {}", moves - over(&entry)))
                .text("em", &format_args!("{} over", over(&entry)))
        }))
    };
    std::iter::from_fn(take_worst).take(MOST_RETRIES).collect()
}
