//! A fresh puzzle at a chosen difficulty.

use crate::app::contract::{Brief, Context, Mode, Need, Next, Start};
use crate::app::draw::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::text::{Text, msg};
use crate::app::view::Heading;
use crate::core::levels::on_demand::{self, QUICK_PARS};

pub const PARAMETER: &str = "quick";

#[derive(Clone, Copy)]
pub struct Quick {
    /// An index into `QUICK_PARS`.
    difficulty: usize,
    seed: u32,
}

impl Quick {
    /// One at each difficulty, the easiest first.
    pub fn all(seed: u32) -> impl Iterator<Item = Self> {
        (0..QUICK_PARS.len()).map(move |difficulty| Self { difficulty, seed })
    }

    pub fn name(self) -> Text {
        [msg::QUICK_1, msg::QUICK_2, msg::QUICK_3, msg::QUICK_4, msg::QUICK_5][self.difficulty]
            .clone()
    }

    pub fn par(self) -> u32 {
        QUICK_PARS[self.difficulty]
    }
}

pub fn read(parameter: &Parameter, _: &Context) -> Result<Box<dyn Mode>, Text> {
    let quick = parameter.value.split_once('-').and_then(|(difficulty, seed)| {
        Quick::all(seed.parse().ok()?).nth(difficulty.parse::<usize>().ok()?.checked_sub(1)?)
    });
    Ok(Box::new(quick.ok_or(msg::LinkNoQuick { text: parameter.quoted() })?))
}

impl Mode for Quick {
    fn route(&self) -> Route {
        Route::new(PARAMETER, format_args!("{}-{}", self.difficulty + 1, self.seed))
    }

    fn brief(&self, _: &Context) -> Brief {
        let heading = Heading::new(msg::QUICK_PLAY, self.name(), Panel::Quick);
        Brief::new(heading, Panel::Levels, World::nth(self.seed))
    }

    fn start(&self, cx: &Context) -> Result<Start, Need> {
        Start::generated(on_demand::quick(self.par(), self.seed), cx)
    }

    /// It takes the next seed, so that it too can be made ahead.
    fn next(&self, _: bool, _: &Context) -> Next {
        Next::Puzzle(Box::new(Self { seed: self.seed.wrapping_add(1), ..*self }))
    }
}
