//! The player's level at each of Training's deals. Older days and months have one point each.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::text::{Text, figures, msg};
use crate::core::Record;

const WIDTH: usize = 600;
const HEIGHT: u32 = 200;

#[derive(Template)]
#[template(path = "view/level_chart.html")]
pub struct LevelChart {
    /// SVG points, the latest last.
    points: Vec<(usize, u32)>,
    lowest: u32,
    highest: u32,
    first_day: Text,
    last_day: Text,
    summary: Text,
}

impl LevelChart {
    /// `None` until there is a change to show.
    pub fn of(record: &Record, level: u32) -> Option<Self> {
        let mut deals: Vec<_> =
            record.entries().iter().filter_map(|it| Some((it.day, it.deal?))).collect();
        deals.dedup_by_key(|(_, deal)| deal.stamp);
        let (&(first_day, first), &(last_day, _)) = (deals.first()?, deals.last()?);
        let levels: Vec<_> = deals.iter().map(|(_, deal)| deal.level).chain([level]).collect();
        let (lowest, highest) = (levels.iter().min()?.saturating_sub(1), levels.iter().max()? + 1);
        let point = |(index, &level): (usize, &u32)| {
            (index * WIDTH / (levels.len() - 1), (highest - level) * HEIGHT / (highest - lowest))
        };
        Some(Self {
            points: levels.iter().enumerate().map(point).collect(),
            lowest,
            highest,
            first_day: figures::date(first_day),
            last_day: if last_day == first_day { Text::default() } else { figures::date(last_day) },
            summary: msg::TrainingChart {
                first: first.level,
                date: figures::date(first_day),
                last: level,
            }
            .into(),
        })
    }
}

impl HtmlSafe for LevelChart {}
