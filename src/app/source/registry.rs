//! Every source that a route can name.

use std::rc::Rc;

use super::bus_jam::BusJamLevels;
use super::campaign::Campaign;
use super::custom::Custom;
use super::daily::Daily;
use super::endless::Endless;
use super::identity::Source;
use super::quick::Quick;
use super::series::{Level, Series};
use crate::app::nav::Parameter;
use crate::app::save::Store;
use crate::app::text::{Text, msg};

pub const SERIES: [&dyn Series; 3] = [&Campaign, &Endless, &BusJamLevels];

type Found = Option<Result<Rc<dyn Source>, Text>>;

/// The source that a parameter names, or why its value names none. `None` if it is no source's.
pub fn read(parameter: &Parameter, store: &Store) -> Found {
    shared(level(parameter))
        .or_else(|| shared(Daily::read(parameter)))
        .or_else(|| shared(Quick::read(parameter)))
        .or_else(|| shared(Custom::read(parameter, store)))
}

fn level(parameter: &Parameter) -> Option<Result<Level, Text>> {
    let series = SERIES.into_iter().find(|series| series.parameter() == parameter.name)?;
    let refusal = |cause| msg::LinkNoLevel { text: parameter.quoted(), cause }.into();
    Some(Level::read(series, parameter.value).map_err(refusal))
}

fn shared(found: Option<Result<impl Source + 'static, Text>>) -> Found {
    found.map(|found| found.map(|source| Rc::new(source) as _))
}
