//! Counts and best times by rank and by mode, and the levels most worth another go.

use std::cmp::Reverse;

use askama::Template;

use crate::app::contract::{Context, Screen};
use crate::app::modes::Practice;
use crate::app::modes::{CAMPAIGN, Level, Rank, SERIES, Training, daily};
use crate::app::nav::Panel;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Dialog, Header, Row};
use crate::core::daily::Tier;
use crate::core::levels::campaign;
use crate::core::{Record, Summary};

const MOST_RETRIES: usize = 5;

#[derive(Template)]
#[template(path = "screens/statistics/statistics.html")]
struct View {
    lines: Vec<Line>,
    streak: Text,
    level: Row,
    practice: Option<Row>,
    retries: Vec<Row>,
}

struct Line {
    name: Text,
    solved: Text,
    perfect: usize,
    /// How many more have three stars only with help.
    helped: Text,
    fastest: Text,
}

impl Line {
    fn new(name: Text, records: Vec<Summary>, total: Option<usize>) -> Self {
        let (count, fastest) = (records.len(), records.iter().filter_map(|r| r.best_ms).min());
        let perfect = records.iter().filter(|it| it.solid_stars == 3).count();
        let helped = records.iter().filter(|it| it.stars == 3).count() - perfect;
        Self {
            name,
            solved: total.map_or(figures::number(count), |total| {
                msg::StatisticsSolvedOf { count, total }.into()
            }),
            perfect,
            helped: if helped > 0 {
                msg::StatisticsWithHelp { count: helped }.into()
            } else {
                Text::default()
            },
            fastest: fastest.map_or(msg::UNKNOWN, figures::clock),
        }
    }
}

/// Every rank, the Dailies, each series that has no ranks, Training and the rest.
fn lines(results: &Record) -> Vec<Line> {
    let (mut ranked, mut endless) = (Vec::new(), Vec::new());
    for series in SERIES {
        let (solved, ranks) = (series.solved(results), series.ranks());
        if ranks.is_empty() {
            endless.push(Line::new(
                series.name.clone(),
                solved.iter().map(|&(_, record)| record).collect(),
                None,
            ));
        }
        for Rank { name, levels } in ranks {
            let records = solved
                .iter()
                .filter(|(level, _)| levels.contains(level))
                .map(|&(_, record)| record);
            ranked.push(Line::new(name, records.collect(), Some(levels.count())));
        }
    }
    for tier in Tier::ALL {
        let records = daily::solved(results)
            .filter(|(daily, _)| daily.tier == tier)
            .map(|(_, record)| record);
        ranked.push(Line::new(daily::name(tier), records.collect(), None));
    }
    let is_a_level = |id| SERIES.into_iter().any(|series| series.find(id).is_some());
    let boards =
        results.solved().filter(|(id, it)| it.is_dealt || id.packed().is_some() && !is_a_level(id));
    let (dealt, others) = boards.map(|(_, summary)| summary).partition(|summary| summary.is_dealt);
    let rest =
        [Line::new(msg::TRAINING, dealt, None), Line::new(msg::STATISTICS_OTHER, others, None)];
    ranked.into_iter().chain(endless).chain(rest).collect()
}

fn furthest_over_par(results: &Record) -> Vec<Row> {
    let with_par = |(level, record): (u32, Summary)| {
        Some((level, record.moves?, campaign::LEVELS.level(level)?.par))
    };
    let mut solved: Vec<_> = CAMPAIGN.solved(results).into_iter().filter_map(with_par).collect();
    solved.retain(|&(_, moves, par)| moves > par);
    let mut take_worst = || {
        let (index, _) =
            solved.iter().enumerate().min_by_key(|(_, (_, moves, par))| Reverse(moves - par))?;
        let (level, moves, par) = solved.remove(index);
        let button = Level { series: CAMPAIGN, number: level }.route().button();
        Some(
            Row::new(button, msg::Level { level }, msg::OverParFigures { moves, par })
                .with(msg::OverPar { over: moves - par }),
        )
    };
    (0..MOST_RETRIES).map_while(|_| take_worst()).collect()
}

pub fn dialog(_: &dyn Screen, cx: &Context) -> Dialog {
    let results = cx.record();
    let streak = daily::streak(cx);
    Dialog::new(
        "statistics",
        &View {
            lines: lines(results),
            practice: Practice::offer(cx),
            streak,
            level: Row::new(Panel::Training.button(), msg::TRAINING, Training::standing(cx.store)),
            retries: furthest_over_par(results),
        },
    )
}
