//! Which mode each route leads to. Reading a route has no effects.

use super::bus_jam::{self, BusJamLevels};
use super::campaign::Campaign;
use super::endless::Endless;
use super::junior::Junior;
use super::level::LevelMode;
use super::series::{Level, Series};
use super::{custom, daily, lesson, pack, quick, training};
use crate::app::contract::{Context, Mode};
use crate::app::nav::{Parameter, Route};
use crate::app::text::Text;

pub const SERIES: [&dyn Series; 4] = [&Campaign, &Junior, &Endless, &BusJamLevels];

/// An error is a message for the player.
type Reader = fn(&Parameter, &Context) -> Result<Box<dyn Mode>, Text>;

/// A series needs no line here, unless its route says more than a number.
const MODES: [(&str, Reader); 7] = [
    (bus_jam::PARAMETER, bus_jam::read),
    (custom::PARAMETER, custom::read),
    (daily::PARAMETER, daily::read),
    (lesson::PARAMETER, lesson::read),
    (pack::PARAMETER, pack::read),
    (quick::PARAMETER, quick::read),
    (training::PARAMETER, training::read),
];

/// `None` if the parameter is no mode's.
pub fn read(parameter: &Parameter, cx: &Context) -> Option<Result<Box<dyn Mode>, Text>> {
    match MODES.iter().find(|(name, _)| *name == parameter.name) {
        Some((_, read)) => Some(read(parameter, cx)),
        None => Some(level(parameter)?.map(|level| Box::new(LevelMode::new(level)) as _)),
    }
}

pub fn mode_at(route: &Route, cx: &Context) -> Option<Box<dyn Mode>> {
    route.parameters().find_map(|parameter| read(&parameter, cx))?.ok()
}

pub fn level_at(route: &Route) -> Option<Level> {
    route.parameters().find_map(|parameter| level(&parameter))?.ok()
}

fn level(parameter: &Parameter) -> Option<Result<Level, Text>> {
    let series = SERIES.into_iter().find(|series| series.parameter() == parameter.name)?;
    Some(Level::of_parameter(series, parameter))
}
