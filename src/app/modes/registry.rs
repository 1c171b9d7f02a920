//! Which mode each route leads to. Reading a route has no effects.

use super::bus_jam::BUS_JAM;
use super::campaign::{CAMPAIGN, JUNIOR};
use super::endless::ENDLESS;
use super::series::{Level, Series};
use super::streets::STREETS;
use super::{custom, daily, lesson, pack, practice, quick, training};
use crate::app::contract::{Context, Mode};
use crate::app::nav::{Parameter, Route};
use crate::app::text::Text;

pub const SERIES: [&Series; 5] = [CAMPAIGN, STREETS, JUNIOR, ENDLESS, BUS_JAM];

/// An error is a message for the player.
type Reader = fn(&Parameter, &Context) -> Result<Box<dyn Mode>, Text>;

/// Those that are not a series.
const MODES: &[(&str, Reader)] = &[
    (custom::PARAMETER, custom::read),
    (daily::PARAMETER, daily::read),
    (lesson::PARAMETER, lesson::read),
    (pack::PARAMETER, pack::read),
    (practice::PARAMETER, practice::read),
    (quick::PARAMETER, quick::read),
    (training::PARAMETER, training::read),
];

/// Whether it is one of `MODES`. Asking does not bring their code into the first download.
pub fn is_a_mode(parameter: &Parameter) -> bool {
    const NAMES: [&str; MODES.len()] = {
        let (mut names, mut index) = ([""; MODES.len()], 0);
        while index < names.len() {
            names[index] = MODES[index].0;
            index += 1;
        }
        names
    };
    NAMES.contains(&parameter.name)
}

/// `None` if the parameter is no mode's.
pub fn read(parameter: &Parameter, cx: &Context) -> Option<Result<Box<dyn Mode>, Text>> {
    match MODES.iter().find(|(name, _)| *name == parameter.name) {
        Some((_, read)) => Some(read(parameter, cx)),
        None => read_series(parameter, cx),
    }
}

pub fn read_series(parameter: &Parameter, cx: &Context) -> Option<Result<Box<dyn Mode>, Text>> {
    Some(level(parameter)?.and_then(|level| super::level::read(level, parameter.route, cx)))
}

pub fn mode_at(route: &Route, cx: &Context) -> Option<Box<dyn Mode>> {
    route.parameters().find_map(|parameter| read(&parameter, cx))?.ok()
}

pub fn level_at(route: &Route) -> Option<Level> {
    route.parameters().find_map(|parameter| level(&parameter))?.ok()
}

fn level(parameter: &Parameter) -> Option<Result<Level, Text>> {
    let series = SERIES.into_iter().find(|series| series.parameter == parameter.name)?;
    Some(Level::of_parameter(series, parameter))
}
