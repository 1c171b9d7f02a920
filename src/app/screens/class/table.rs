//! One pack's results on the page. A long pack is split into tables that each fit a sheet of paper.

use std::ops::Range;

use askama::Template;

use super::action::ClassAction;
use crate::app::jobs::Solutions;
use crate::app::play::solve;
use crate::app::text::{Text, figures, msg};
use crate::app::view::diagram::{self, Diagram};
use crate::app::view::{Button, Buttons};
use crate::core::Date;
use crate::core::class::{HandIn, Work, hardest};

const COLUMNS: usize = 10;

#[derive(Template)]
#[template(path = "screens/class/table.html")]
pub struct Table<'a> {
    /// There is at least one.
    pub pupils: &'a [&'a HandIn],
    /// For the printed page.
    pub today: Date,
    pub solutions: &'a Solutions,
    pub buttons: &'a Buttons<'a, ClassAction>,
}

pub fn title(pack: &HandIn) -> Text {
    if pack.title.is_empty() { msg::PACK } else { Text::verbatim(&pack.title) }
}

/// Its name in the pack, or else its number.
pub fn puzzle_name(pack: &HandIn, column: usize) -> Text {
    let name = pack.names.get(column).filter(|name| !name.is_empty());
    name.map_or_else(|| msg::BoardNumber { number: column + 1 }.into(), Text::verbatim)
}

impl Table<'_> {
    fn parts(&self) -> Vec<Range<usize>> {
        let count = self.pupils[0].puzzles.len();
        (0..count).step_by(COLUMNS).map(|first| first..count.min(first + COLUMNS)).collect()
    }

    fn hardest(&self) -> Option<usize> {
        hardest(self.pupils)
    }

    fn picture(&self, column: &usize) -> Diagram {
        Diagram::thumbnail(&self.pupils[0].puzzles[*column].0)
    }

    fn par(&self, column: &usize) -> Text {
        diagram::par(self.solutions.of(&self.pupils[0].puzzles[*column].0))
    }

    fn watch(&self, row: &usize, column: &usize) -> Button {
        self.buttons.of(ClassAction::Watch((*row, *column)))
    }

    fn solvers(&self, column: &usize) -> usize {
        self.pupils.iter().filter(|it| it.puzzles[*column].1.is_solved()).count()
    }

    fn has_unproved(&self) -> bool {
        self.pupils.iter().flat_map(|it| &it.puzzles).any(|(_, work)| is_unproved(work))
    }
}

fn is_unproved(work: &Work) -> bool {
    work.is_solved() && work.trace.0.is_empty()
}

/// "Solved. 12 moves in all, 0:45, unaided."
pub fn summary(work: &Work) -> Text {
    let (moves, time) = (work.totals.moves, figures::clock(work.totals.ms));
    let said = msg::ClassWork {
        is_done: work.is_solved(),
        moves,
        time,
        text: solve::help(work.totals.help),
    };
    Text::from(said).then(if work.totals.is_repeat { msg::SHARE_REPEAT } else { Text::default() })
}
