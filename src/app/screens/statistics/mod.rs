//! Counts and best times by rank and by mode, and the levels most worth another go.

use std::cmp::Reverse;

use askama::Template;

use crate::app::contract::{Context, Screen};
use crate::app::nav::Panel;
use crate::app::save::Store;
use crate::app::source::{Campaign, Junior, Level, Rank, SERIES, Series, Source, Training, daily};
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Dialog, Header, Row};
use crate::core::daily::Tier;
use crate::core::levels::campaign;
use crate::core::progress::{Record, Results};
use crate::core::training::Log;

const MOST_RETRIES: usize = 5;

#[derive(Template)]
#[template(path = "screens/statistics/statistics.html")]
struct View {
    lines: Vec<Line>,
    streak: Text,
    level: Row,
    retries: Vec<Row>,
}

struct Line {
    name: Text,
    solved: Text,
    perfect: usize,
    fastest: Text,
}

impl Line {
    fn new(name: Text, records: Vec<Record>, total: Option<usize>) -> Self {
        let (count, fastest) =
            (records.len(), records.iter().filter_map(|r| Some(r.unaided?.ms)).min());
        Self {
            name,
            solved: total.map_or(figures::number(count), |total| {
                msg::StatisticsSolvedOf { count, total }.into()
            }),
            perfect: records.iter().filter(|record| record.stars == 3).count(),
            fastest: fastest.map_or(msg::UNKNOWN, figures::clock),
        }
    }
}

/// Training keeps no times.
fn training(log: &Log) -> Line {
    let earned = |least| log.met().iter().filter(|met| met.stars >= least).count();
    Line {
        name: msg::TRAINING,
        solved: figures::number(earned(1)),
        perfect: earned(3),
        fastest: msg::UNKNOWN,
    }
}

/// Lessons, Quick play, and every board from a link, a file or the editor.
fn other_boards(results: &Results) -> Line {
    let levels = [&Campaign as &dyn Series, &Junior]
        .map(|it| (1..=it.numbering().last).map(|level| it.id(level)));
    let levels: Vec<_> = levels.into_iter().flatten().collect();
    let others = results.iter().filter(|(id, _)| id.is_a_board() && !levels.contains(id));
    Line::new(msg::STATISTICS_OTHER, others.map(|(_, record)| *record).collect(), None)
}

/// Every rank, the Dailies, each series that has no ranks, Training and the rest.
fn lines(store: &Store) -> Vec<Line> {
    let results = store.results();
    let (mut ranked, mut endless) = (Vec::new(), Vec::new());
    for series in SERIES {
        let (solved, ranks) = (series.solved(results), series.ranks());
        if ranks.is_empty() {
            endless.push(Line::new(
                series.name(),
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
        let records =
            results.dailies().filter(|(daily, _)| daily.tier == tier).map(|(_, record)| record);
        ranked.push(Line::new(daily::name(tier), records.collect(), None));
    }
    ranked
        .into_iter()
        .chain(endless)
        .chain([training(store.training()), other_boards(results)])
        .collect()
}

fn furthest_over_par(results: &Results) -> Vec<Row> {
    let with_par =
        |(level, record): (u32, Record)| Some((level, record.moves, campaign::level(level)?.par));
    let mut solved: Vec<_> = Campaign.solved(results).into_iter().filter_map(with_par).collect();
    solved.retain(|&(_, moves, par)| moves > par);
    let mut take_worst = || {
        let (index, _) =
            solved.iter().enumerate().min_by_key(|(_, (_, moves, par))| Reverse(moves - par))?;
        let (level, moves, par) = solved.remove(index);
        let button = Level { series: &Campaign, number: level }.route().button();
        Some(
            Row::new(button, msg::Level { level }, msg::OverParFigures { moves, par })
                .with(msg::OverPar { over: moves - par }),
        )
    };
    (0..MOST_RETRIES).map_while(|_| take_worst()).collect()
}

pub fn dialog(_: &dyn Screen, cx: &Context) -> Dialog {
    let results = cx.results();
    let streak = daily::streak(results, cx.today());
    Dialog::new(
        "statistics",
        &View {
            lines: lines(cx.store),
            streak,
            level: Row::new(Panel::Training.button(), msg::TRAINING, Training::standing(cx.store)),
            retries: furthest_over_par(results),
        },
    )
}
