//! Five short positions that turn on one technique.

use crate::app::contract::{
    Brief, Commands, Context, Extras, Mode, Need, Next, PlayEvent, PlayState, Start,
};
use crate::app::draw::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::text::{Choice, Text, msg};
use crate::app::view::{Caption, Heading, Row};
use crate::core::coach::{Technique, Trend, Weakness};
use crate::core::levels::short::Short;

pub const PARAMETER: &str = "practice";
const NUMBER: &str = "number";
const POSITIONS: u32 = 5;

#[derive(Clone, Copy)]
pub struct Practice {
    technique: Technique,
    seed: u32,
    /// From 1.
    number: u32,
}

impl Choice for Trend {
    fn key(self) -> &'static str {
        ["better", "same", "worse"][self as usize]
    }
}

impl Practice {
    /// What the record says costs the player most, and the way to practise it.
    pub fn offer(cx: &Context) -> Option<Row> {
        let Weakness { technique, moves, solves, trend } = cx.record().weakness()?;
        // Any further attempt brings another set.
        let seed = cx.record().entries().last()?.stamp as u32;
        let detail = Text::from(msg::PracticeCost { moves, count: solves })
            .then(trend.map_or_else(Text::default, |trend| msg::PracticeTrend { trend }.into()));
        let button = Self { technique, seed, number: 1 }.route().button();
        Some(Row::new(button, msg::TechniqueName { technique }, detail).with(msg::PRACTISE))
    }

    fn name(self) -> Text {
        msg::TechniqueName { technique: self.technique }.into()
    }
}

pub fn read(parameter: &Parameter, _: &Context) -> Result<Box<dyn Mode>, Text> {
    let practice = parameter.value.rsplit_once('-').and_then(|(name, seed)| {
        let number = parameter.route.get(NUMBER).map_or(Some(1), |it| it.parse().ok());
        Some(Practice {
            technique: Technique::ALL.into_iter().find(|it| it.key() == name)?,
            seed: seed.parse().ok()?,
            number: number.filter(|it| (1..=POSITIONS).contains(it))?,
        })
    });
    Ok(Box::new(practice.ok_or(msg::LinkNoPractice { text: parameter.quoted() })?))
}

impl Mode for Practice {
    fn route(&self) -> Route {
        Route::new(PARAMETER, format_args!("{}-{}", self.technique.key(), self.seed))
            .with(NUMBER, self.number)
    }

    fn brief(&self, _: &Context) -> Brief {
        let place = msg::CountOfTotal { count: self.number, total: POSITIONS };
        let heading = Heading::new(msg::PRACTICE_HEADING, place, Panel::Training);
        Brief::new(heading, Panel::Training, World::nth(self.seed))
    }

    /// Each is a move longer than the last.
    fn start(&self, _: &Context) -> Result<Start, Need> {
        let par = self.technique.least_par().max(4) + self.number - 1;
        let board = Short::new(self.seed, par, Some(self.technique)).map(Short::board);
        Ok(Start::of_board(board.unwrap_or_default(), Some(par)))
    }

    fn next(&self, _: bool, _: &Context) -> Next {
        let next = Self { number: self.number + 1, ..*self };
        Next::of((next.number <= POSITIONS).then_some(next), Panel::Training)
    }

    fn need_ahead(&self, _: &Context) -> Option<Need> {
        None
    }

    /// The player is told what to look for, so these say nothing of their play.
    fn hear(&mut self, event: PlayEvent, _: &Context, _: &mut Commands) {
        if let PlayEvent::Judged(entry, _) = event {
            entry.costs = None;
        }
    }

    fn extras(&self, _: PlayState, _: &Context) -> Extras {
        let summary = msg::TechniqueSummary { technique: self.technique };
        Extras { caption: Some(Caption::new(self.name(), summary)), ..Extras::default() }
    }
}
