//! Which Sprint a route names.

use crate::app::contract::Context;
use crate::app::nav::{Parameter, Route};
use crate::app::text::{Text, figures, msg};
use crate::core::{PuzzleId, sprint};

pub const PARAMETER: &str = "sprint";
const CLOCK: (&str, &str) = ("clock", "off");
const SHOW: (&str, &str) = ("show", "result");
/// Fresh seeds are below this: short enough to read out, and never a date.
const FRESH_SEEDS: u32 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Address {
    pub seed: u64,
    pub is_timed: bool,
    /// Whether it is for the end of the last run, and not for a run to play.
    pub shows_result: bool,
}

impl Address {
    pub fn today(is_timed: bool, cx: &Context) -> Self {
        Self { seed: sprint::seed_of(cx.today()), is_timed, shows_result: false }
    }

    pub fn fresh(is_timed: bool, cx: &Context) -> Self {
        Self { seed: (cx.seed % FRESH_SEEDS).into(), is_timed, shows_result: false }
    }

    pub fn read(parameter: &Parameter, cx: &Context) -> Result<Self, Text> {
        let has = |(name, value)| parameter.route.get(name) == Some(value);
        let seed = match parameter.value {
            "" => sprint::seed_of(cx.today()),
            text => {
                sprint::read_seed(text).ok_or(msg::LinkNoSprint { text: parameter.quoted() })?
            }
        };
        Ok(Self { seed, is_timed: !has(CLOCK), shows_result: has(SHOW) })
    }

    pub fn route(self) -> Route {
        let options = [(CLOCK, !self.is_timed), (SHOW, self.shows_result)];
        let given = options.into_iter().filter(|(_, is_given)| *is_given);
        given.fold(Route::new(PARAMETER, self.seed), |route, ((name, value), _)| {
            route.with(name, value)
        })
    }

    pub fn to_play(self) -> Self {
        Self { shows_result: false, ..self }
    }

    pub fn is_today(self, cx: &Context) -> bool {
        self.seed == sprint::seed_of(cx.today())
    }

    /// What a challenge on it is kept under.
    pub fn id(self) -> PuzzleId {
        PuzzleId::named(if self.is_timed { "sprint" } else { "untimed-sprint" }, self.seed)
    }

    /// Its date, or its number.
    pub fn name(self) -> Text {
        sprint::date_of(self.seed)
            .map_or(msg::SprintNumber { number: self.seed }.into(), figures::date)
    }
}
