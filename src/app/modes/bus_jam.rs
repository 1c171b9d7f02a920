//! Bus Jam's levels. Beyond the table each has several candidates: a bare link is the first, as it
//! always was, and the game's own links ask for the one that best fits the rhythm, and then name it.

use super::level::LevelMode;
use super::series::{Level, Series};
use crate::app::contract::{
    Brief, Celebration, Context, Extras, Game, Mode, Need, Next, PlayState, Start, Win,
};
use crate::app::jobs::Job;
use crate::app::nav::{Parameter, Route};
use crate::app::text::{Text, msg};
use crate::app::view::Caption;
use crate::core::bus::calibration::{TUNED_LEVELS, candidates};
use crate::core::bus::curve::Novelty;
use crate::core::bus::{self, Pick};
use crate::core::levels::Numbering;
use crate::core::puzzle_id::PuzzleId;
use crate::core::record::{Record, Summary};

pub const PARAMETER: &str = "bus";
const PICK: &str = "pick";

pub struct BusJamLevels;

/// A level's first candidate has the level's own name.
fn id_of(level: u32, pick: u8) -> PuzzleId {
    PuzzleId::named(
        PARAMETER,
        if pick == 0 { level.to_string() } else { format!("{level}.{pick}") },
    )
}

fn level_and_pick(id: &PuzzleId) -> Option<(u32, u8)> {
    let name: String = id.within(PARAMETER)?;
    let (level, pick) = name.split_once('.').unwrap_or((&name, "0"));
    level.parse().ok().zip(pick.parse().ok())
}

impl Series for BusJamLevels {
    fn parameter(&self) -> &'static str {
        PARAMETER
    }

    fn name(&self) -> Text {
        msg::BUS_JAM
    }

    fn numbering(&self) -> Numbering {
        bus::NUMBERING
    }

    fn range(&self) -> Text {
        msg::BusRange { last: bus::NUMBERING.last }.into()
    }

    fn start(&self, level: u32, cx: &Context) -> Result<Start, Need> {
        if level <= TUNED_LEVELS {
            return Ok(Start { id: self.id(level), game: Game::BusJam(Pick::bare(level)) });
        }
        Candidate { level, pick: known_pick(level, cx) }.start(cx)
    }

    fn route(&self, level: u32) -> Route {
        let bare = Route::new(self.parameter(), level);
        if level > TUNED_LEVELS { bare.with(PICK, Route::FITTEST) } else { bare }
    }

    fn result(&self, level: u32, record: &Record) -> Option<Summary> {
        let picks = if level > TUNED_LEVELS { candidates(level) } else { 0..1 };
        picks.filter_map(|pick| record.result(&id_of(level, pick))).max_by_key(|it| it.stars)
    }

    fn id(&self, level: u32) -> PuzzleId {
        id_of(level, 0)
    }

    fn solved(&self, record: &Record) -> Vec<(u32, Summary)> {
        let mut solved: Vec<_> =
            record.solved().filter_map(|(id, it)| Some((level_and_pick(id)?.0, it))).collect();
        // A level's picks sort side by side.
        solved.dedup_by_key(|(level, _)| *level);
        solved
    }

    fn caption(&self, level: u32) -> Option<Caption> {
        let (title, text) = match Novelty::at(level)? {
            Novelty::Taps => (msg::NOVELTY_TAPS, msg::NOVELTY_TAPS_CAPTION),
            Novelty::Stalls => (msg::NOVELTY_STALLS, msg::NOVELTY_STALLS_CAPTION),
            Novelty::Drags => (msg::NOVELTY_DRAGS, msg::NOVELTY_DRAGS_CAPTION),
            Novelty::TheLine => (msg::NOVELTY_LINE, msg::NOVELTY_LINE_CAPTION),
            Novelty::LongBuses => (msg::NOVELTY_LONG, msg::NOVELTY_LONG_CAPTION),
            Novelty::Planters => (msg::PLANTERS, msg::NOVELTY_PLANTERS_CAPTION),
            Novelty::Helpers => (msg::NOVELTY_HELPERS, msg::NOVELTY_HELPERS_CAPTION),
            Novelty::Garages => (msg::NOVELTY_GARAGES, msg::NOVELTY_GARAGES_CAPTION),
            Novelty::Shapes => (msg::NOVELTY_SHAPES, msg::NOVELTY_SHAPES_CAPTION),
            Novelty::Turned => (msg::NOVELTY_TURNED, msg::NOVELTY_TURNED_CAPTION),
            Novelty::FourStalls => (msg::NOVELTY_FOUR_STALLS, msg::NOVELTY_FOUR_STALLS_CAPTION),
            Novelty::ThreeStalls => (msg::NOVELTY_THREE_STALLS, msg::NOVELTY_THREE_STALLS_CAPTION),
        };
        Some(Caption::new(title, text))
    }
}

/// A level beyond the table.
struct Candidate {
    level: u32,
    /// `None` until the worker has chosen.
    pick: Option<u8>,
}

pub fn read(parameter: &Parameter, cx: &Context) -> Result<Box<dyn Mode>, Text> {
    let level = Level::of_parameter(&BusJamLevels, parameter)?;
    let picks = candidates(level.number);
    let pick = match parameter.route.parameters().find(|it| it.name == PICK) {
        _ if level.number <= TUNED_LEVELS => return Ok(Box::new(LevelMode::new(level))),
        None => Some(0),
        Some(given) if given.value == Route::FITTEST => known_pick(level.number, cx),
        Some(given) => {
            let pick = given.value.parse().ok().filter(|pick| picks.contains(pick));
            Some(pick.ok_or(msg::LinkNoPick { text: given.quoted(), last: picks.end - 1 })?)
        }
    };
    Ok(Box::new(Candidate { level: level.number, pick }))
}

pub fn route_to(id: &PuzzleId) -> Option<Route> {
    level_and_pick(id).map(|(level, pick)| Candidate { level, pick: Some(pick) }.route())
}

/// The one that the player is in the middle of, or has solved, or else the worker's choice.
fn known_pick(level: u32, cx: &Context) -> Option<u8> {
    let begun = candidates(level).find(|&pick| cx.store.has_attempt(&id_of(level, pick)));
    let solved = candidates(level).find(|&pick| cx.record().is_solved(&id_of(level, pick)));
    begun.or(solved).or(cx.store.made().pick(level))
}

impl Candidate {
    fn as_level(&self) -> LevelMode {
        LevelMode::new(Level { series: &BusJamLevels, number: self.level })
    }
}

impl Mode for Candidate {
    fn route(&self) -> Route {
        match self.pick {
            Some(0) => Route::new(PARAMETER, self.level),
            Some(pick) => Route::new(PARAMETER, self.level).with(PICK, pick),
            None => BusJamLevels.route(self.level),
        }
    }

    fn brief(&self, cx: &Context) -> Brief {
        self.as_level().brief(cx)
    }

    fn start(&self, _: &Context) -> Result<Start, Need> {
        let (level, candidate) =
            (self.level, self.pick.ok_or(Need::Job(Job::BusPick(self.level)))?);
        Ok(Start { id: id_of(level, candidate), game: Game::BusJam(Pick { level, candidate }) })
    }

    fn next(&self, is_won: bool, cx: &Context) -> Next {
        self.as_level().next(is_won, cx)
    }

    fn extras(&self, state: PlayState, cx: &Context) -> Extras {
        self.as_level().extras(state, cx)
    }

    fn celebration(&self, win: &Win, cx: &Context) -> Celebration {
        self.as_level().celebration(win, cx)
    }
}
