//! A Bus Jam level beyond the table. A bare link is its first candidate, as it always was; the
//! game's own links ask for the one that best fits the rhythm, and then name it.

use std::rc::Rc;

use super::bus_jam::{BusJamLevels, PICK, id_of, level_and_pick};
use super::identity::Source;
use super::series::{Level, Series};
use super::supply::{Need, Supply};
use crate::app::draw::World;
use crate::app::nav::{Parameter, Route};
use crate::app::save::Store;
use crate::app::text::{Text, msg};
use crate::app::view::{Caption, Heading};
use crate::core::bus::Pick;
use crate::core::bus::calibration::{self, TUNED_LEVELS};
use crate::core::puzzle_id::PuzzleId;

#[derive(Clone, Copy)]
pub struct BusPick {
    level: Level,
    /// `None` until the worker has chosen.
    pick: Option<u8>,
}

impl BusPick {
    pub(super) fn read(parameter: &Parameter, store: &Store) -> Option<Result<Self, Text>> {
        let level = Level::read(&BusJamLevels, parameter.value).ok();
        let level = level
            .filter(|it| parameter.name == it.series.parameter() && it.number > TUNED_LEVELS)?;
        let Some(given) = parameter.route.parameters().find(|it| it.name == PICK) else {
            return Some(Ok(Self { level, pick: Some(0) }));
        };
        let picks = calibration::candidates(level.number);
        Some(match given.value.parse() {
            Ok(pick) if picks.contains(&pick) => Ok(Self { level, pick: Some(pick) }),
            _ if given.value == Route::FITTEST => {
                Ok(Self { level, pick: known_pick(level.number, store) })
            }
            _ => Err(msg::LinkNoPick { text: given.quoted(), last: picks.end - 1 }.into()),
        })
    }

    pub(super) fn of_id(id: &PuzzleId) -> Option<Self> {
        let (number, pick) = level_and_pick(id).filter(|&(number, _)| number > TUNED_LEVELS)?;
        let level = Level { series: &BusJamLevels, number };
        (number <= BusJamLevels.numbering().last).then_some(Self { level, pick: Some(pick) })
    }
}

/// The one that the player is in the middle of, or has solved, or else the worker's choice.
fn known_pick(level: u32, store: &Store) -> Option<u8> {
    let find = |is_known: &dyn Fn(&PuzzleId) -> bool| {
        calibration::candidates(level).find(|&pick| is_known(&id_of(level, pick)))
    };
    find(&|id| store.has_attempt(id))
        .or_else(|| find(&|id| store.record().is_solved(id)))
        .or_else(|| store.made().pick(level))
}

impl Source for BusPick {
    fn route(&self) -> Route {
        let bare = Route::new(self.level.series.parameter(), self.level.number);
        match self.pick {
            Some(0) => bare,
            Some(pick) => bare.with(PICK, pick),
            None => self.level.address(),
        }
    }

    fn supply(&self) -> Supply {
        let level = self.level.number;
        self.pick.map_or(Supply::Awaited(Need::Pick(level)), |candidate| {
            Supply::BusJam(Pick { level, candidate })
        })
    }

    fn id(&self) -> Option<PuzzleId> {
        self.pick.map(|pick| id_of(self.level.number, pick))
    }

    fn heading(&self, store: &Store) -> Heading {
        self.level.heading(store)
    }

    fn world(&self) -> &'static World {
        self.level.world()
    }

    fn caption(&self) -> Option<Caption> {
        self.level.caption()
    }

    fn next(&self, store: &Store) -> Option<Rc<dyn Source>> {
        self.level.next(store)
    }

    fn is_boss(&self) -> bool {
        self.level.is_boss()
    }

    fn level(&self) -> Option<Level> {
        Some(self.level)
    }
}
