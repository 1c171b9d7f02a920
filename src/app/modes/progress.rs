//! How far a player has come along a series: in words, and as a strip with a segment for each chapter.

use std::ops::RangeInclusive;

use askama::Template;
use askama::filters::HtmlSafe;

use super::series::Level;
use crate::app::draw::World;
use crate::app::text::{Text, msg};
use crate::core::Record;
use crate::core::levels::BLOCK;

#[derive(Template)]
#[template(path = "modes/progress.html")]
pub struct Progress {
    standing: Text,
    chapters: Vec<Segment>,
}

impl HtmlSafe for Progress {}

struct Segment {
    world: &'static World,
    solved: usize,
    is_current: bool,
}

impl Level {
    /// Over some whole chapters of its series, for a player who stands here.
    pub fn progress(self, levels: RangeInclusive<u32>, record: &Record) -> Progress {
        let series = self.series;
        let segment = |first: u32| {
            let chapter = first..first + BLOCK;
            Segment {
                world: series.level(first).world(),
                is_current: chapter.contains(&self.number),
                solved: chapter.filter(|&it| series.level(it).summary(record).stars > 0).count(),
            }
        };
        let chapters: Vec<_> = levels.clone().step_by(BLOCK as usize).map(segment).collect();
        let count: usize = chapters.iter().map(|it| it.solved).sum();
        let (first, last) = (*levels.start(), *levels.end());
        let (total, stars) = (levels.clone().count(), series.stars(levels, record));
        let text = msg::JourneyStanding { count, total, stars }.into();
        let standing =
            if first == 1 { text } else { msg::JourneyStretch { first, last, text }.into() };
        Progress { standing, chapters }
    }
}
