//! Counts and best times, by rank and by mode.

use crate::app::modes::{Rank, SERIES, daily};
use crate::app::text::{Text, figures, msg};
use crate::core::daily::Tier;
use crate::core::{Record, Summary};

pub struct Line {
    count: usize,
    pub name: Text,
    pub solved: Text,
    pub perfect: usize,
    /// How many more have three stars only with help.
    pub helped: Text,
    pub fastest: Text,
}

impl Line {
    fn new(name: Text, records: Vec<Summary>, total: Option<usize>) -> Self {
        let (count, fastest) = (records.len(), records.iter().filter_map(|r| r.best_ms).min());
        let perfect = records.iter().filter(|it| it.solid_stars == 3).count();
        let helped = records.iter().filter(|it| it.stars == 3).count() - perfect;
        Self {
            name,
            count,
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

/// Every rank, the Dailies, each series that has no ranks, Training and the rest, of those that have a solve.
pub fn lines(results: &Record) -> Vec<Line> {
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
        let records = results.solved_of(tier.name()).map(|(_, summary)| summary);
        ranked.push(Line::new(daily::name(tier), records.collect(), None));
    }
    let is_a_level = |id| SERIES.into_iter().any(|series| series.find(id).is_some());
    let boards =
        results.solved().filter(|(id, it)| it.is_dealt || id.packed().is_some() && !is_a_level(id));
    let (dealt, others) = boards.map(|(_, summary)| summary).partition(|summary| summary.is_dealt);
    let rest =
        [Line::new(msg::TRAINING, dealt, None), Line::new(msg::STATISTICS_OTHER, others, None)];
    ranked.into_iter().chain(endless).chain(rest).filter(|line| line.count > 0).collect()
}
