//! A level of any series, as a source.

use std::rc::Rc;

use super::campaign::Campaign;
use super::identity::Source;
use super::series::Level;
use super::supply::Supply;
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Route};
use crate::app::save::Store;
use crate::app::text::{Text, msg};
use crate::app::view::{Caption, Heading};
use crate::core::puzzle_id::PuzzleId;

impl Source for Level {
    fn route(&self) -> Route {
        self.address()
    }

    fn supply(&self) -> Supply {
        self.series.supply(self.number)
    }

    fn id(&self) -> Option<PuzzleId> {
        Some(self.series.id(self.number))
    }

    fn heading(&self, _: &Store) -> Heading {
        let rank = self.series.ranks().into_iter().find(|rank| rank.levels.contains(&self.number));
        let subtitle = rank.map_or_else(|| self.series.name(), |rank| rank.name);
        let heading = Heading::new(msg::Level { level: self.number }, subtitle, Panel::Jump);
        Heading { is_boss: self.is_boss(), ..heading }
    }

    fn world(&self) -> &'static World {
        World::of_level(self.number)
    }

    fn caption(&self) -> Option<Caption> {
        self.series.caption(self.number)
    }

    fn next(&self, _: &Store) -> Option<Rc<dyn Source>> {
        let has_next = self.number < self.series.numbering().last;
        has_next.then(|| Rc::new(Self { number: self.number + 1, ..*self }) as _)
    }

    fn lock(&self, store: &Store) -> Option<Text> {
        let lock = self.series.lock(self.number, store.record());
        lock.filter(|_| !store.has_attempt(&self.series.id(self.number)))
    }

    fn is_boss(&self) -> bool {
        self.series.is_boss(self.number)
    }

    fn is_early(&self) -> bool {
        self.number <= self.series.early_levels()
    }

    fn is_proving_hard(&self, store: &Store) -> bool {
        let needed_help = |number| {
            Self { number, ..*self }.result(store.record()).is_some_and(|it| !it.is_unaided())
        };
        self.is_in(&Campaign)
            && self.number >= 3
            && (self.number - 2..=self.number).all(needed_help)
    }

    fn level(&self) -> Option<Level> {
        Some(*self)
    }
}
