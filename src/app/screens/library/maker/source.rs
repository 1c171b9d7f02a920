//! Where a pack's puzzles come from.

use crate::app::contract::Context;
use crate::app::input::Argument;
use crate::app::modes::{CAMPAIGN, JUNIOR, Pack, Puzzles, Series};
use crate::app::nav::Route;
use crate::app::save::Shelf;
use crate::app::text::{Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Campaign,
    Junior,
    Mine,
    /// The open collection.
    Opened,
    /// The pack that was last played.
    Played,
    /// New puzzles, by count and par.
    Fresh,
}

impl Source {
    pub const ALL: [Self; 6] =
        [Self::Campaign, Self::Junior, Self::Mine, Self::Opened, Self::Played, Self::Fresh];

    pub fn key(self) -> &'static str {
        ["campaign", "junior", "mine", "opened", "played", "fresh"][self as usize]
    }

    /// The maker, with this on show.
    pub fn route(self) -> Route {
        Route::new(Route::MAKE_PACK, self.key())
    }

    pub fn name(self) -> Text {
        match self {
            Self::Campaign => CAMPAIGN.name.clone(),
            Self::Junior => JUNIOR.name.clone(),
            Self::Mine => msg::MY_PUZZLES,
            Self::Opened => msg::COLLECTION,
            Self::Played => msg::PACK,
            Self::Fresh => msg::BY_PAR,
        }
    }

    pub fn is_numbered(self) -> bool {
        matches!(self, Self::Campaign | Self::Junior)
    }

    pub fn is_offered(self, cx: &Context) -> bool {
        match self {
            Self::Mine => !cx.store.library().puzzles().is_empty(),
            Self::Opened => !cx.store.collection().shelf.puzzles.is_empty(),
            Self::Played => Pack::last_played(cx).is_some(),
            Self::Campaign | Self::Junior | Self::Fresh => true,
        }
    }

    pub fn shelf(self, cx: &Context) -> Shelf {
        match self {
            Self::Campaign => levels(CAMPAIGN, |level| msg::Level { level }.into()),
            Self::Junior => levels(JUNIOR, |level| {
                msg::ScreenName { title: JUNIOR.name.clone(), subtitle: Text::verbatim(level) }
                    .into()
            }),
            Self::Mine => {
                Shelf { puzzles: cx.store.library().puzzles().into(), ..Shelf::default() }
            }
            Self::Opened => cx.store.collection().shelf.clone(),
            Self::Played => Pack::last_played(cx).unwrap_or_default(),
            Self::Fresh => Shelf::default(),
        }
    }
}

fn levels(series: &Series, name: fn(u32) -> Text) -> Shelf {
    let mut shelf = Shelf::default();
    if let Puzzles::Published(file) = series.puzzles {
        for (puzzle, number) in (1..).map_while(|number| file.level(number)).zip(1..) {
            shelf.add(puzzle.board, &name(number).to_string());
        }
    }
    shelf
}

impl Argument for Source {
    fn read(value: &[u8]) -> Option<Self> {
        Self::ALL.into_iter().find(|source| source.key().as_bytes() == value)
    }

    fn write(&self) -> String {
        self.key().into()
    }
}
