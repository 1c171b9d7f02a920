//! A fresh puzzle at a chosen difficulty.

use std::rc::Rc;

use super::identity::Source;
use super::supply::Supply;
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::Store;
use crate::app::text::{Text, msg};
use crate::app::view::Heading;
use crate::core::levels::on_demand::{self, QUICK_PARS};

const PARAMETER: &str = "quick";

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

    pub(super) fn read(parameter: &Parameter) -> Option<Result<Self, Text>> {
        let read = || {
            let (difficulty, seed) = parameter.value.split_once('-')?;
            Self::all(seed.parse().ok()?).nth(difficulty.parse::<usize>().ok()?.checked_sub(1)?)
        };
        let refusal = || msg::LinkNoQuick { text: parameter.quoted() }.into();
        (parameter.name == PARAMETER).then(|| read().ok_or_else(refusal))
    }

    pub fn name(self) -> Text {
        [msg::QUICK_1, msg::QUICK_2, msg::QUICK_3, msg::QUICK_4, msg::QUICK_5][self.difficulty]
            .clone()
    }

    pub fn par(self) -> u32 {
        QUICK_PARS[self.difficulty]
    }
}

impl Source for Quick {
    fn route(&self) -> Route {
        Route::new(PARAMETER, format_args!("{}-{}", self.difficulty + 1, self.seed))
    }

    fn supply(&self) -> Supply {
        Supply::Order(on_demand::quick(self.par(), self.seed))
    }

    fn heading(&self, _: &Store) -> Heading {
        Heading::new(msg::QUICK_PLAY, self.name(), Panel::Quick)
    }

    fn world(&self) -> &'static World {
        World::nth(self.seed)
    }

    /// It takes the next seed, so that it too can be made ahead.
    fn next(&self, _: &Store) -> Option<Rc<dyn Source>> {
        Some(Rc::new(Self { seed: self.seed.wrapping_add(1), ..*self }))
    }
}
