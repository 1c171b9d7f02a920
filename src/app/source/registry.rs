//! Every source that a route can name.

use std::rc::Rc;

use super::bus_jam::BusJamLevels;
use super::bus_pick::BusPick;
use super::campaign::Campaign;
use super::custom::Custom;
use super::daily::DailyPuzzle;
use super::endless::Endless;
use super::identity::Source;
use super::junior::Junior;
use super::lesson::Lesson;
use super::pack::Pack;
use super::quick::Quick;
use super::series::{Level, Series};
use super::supply::Stock;
use super::training::Training;
use crate::app::nav::Parameter;
use crate::app::save::Store;
use crate::app::text::{Text, msg};
use crate::core::puzzle_id::PuzzleId;

pub const SERIES: [&dyn Series; 4] = [&Campaign, &Junior, &Endless, &BusJamLevels];

type Found = Option<Result<Rc<dyn Source>, Text>>;

/// The source that a parameter names, or why its value names none. `None` if it is no source's.
pub fn read(parameter: &Parameter, stock: Stock) -> Found {
    shared(BusPick::read(parameter, stock.store))
        .or_else(|| shared(level(parameter)))
        .or_else(|| shared(DailyPuzzle::read(parameter)))
        .or_else(|| shared(Training::read(parameter, stock)))
        .or_else(|| shared(Lesson::read(parameter)))
        .or_else(|| shared(Quick::read(parameter)))
        .or_else(|| shared(Pack::read(parameter, stock.store)))
        .or_else(|| shared(Custom::read(parameter, stock.store)))
}

/// The puzzle that is saved under a name.
pub fn of_id(id: &PuzzleId, store: &Store) -> Option<Rc<dyn Source>> {
    let level =
        SERIES.into_iter().find_map(|series| Some(Level { series, number: series.level_of(id)? }));
    let level = level.map(|level| Rc::new(level) as Rc<dyn Source>);
    BusPick::of_id(id)
        .map(|pick| Rc::new(pick) as _)
        .or(level)
        .or_else(|| Some(Rc::new(DailyPuzzle::of_id(id)?)))
        .or_else(|| Some(Rc::new(Training::of_id(id, store)?)))
        .or_else(|| Some(Rc::new(Lesson::of_id(id)?)))
        .or_else(|| Some(Rc::new(Custom::new(id.packed()?.board()?))))
}

fn level(parameter: &Parameter) -> Option<Result<Level, Text>> {
    let series = SERIES.into_iter().find(|series| series.parameter() == parameter.name)?;
    let refusal = |cause| msg::LinkNoLevel { text: parameter.quoted(), cause }.into();
    Some(Level::read(series, parameter.value).map_err(refusal))
}

fn shared(found: Option<Result<impl Source + 'static, Text>>) -> Found {
    found.map(|found| found.map(|source| Rc::new(source) as _))
}
