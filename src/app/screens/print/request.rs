//! What is to be printed, as its route says.

use crate::app::contract::Mode;
use crate::app::modes::{CAMPAIGN, Custom, JUNIOR, Level, Pack, Puzzles, Series};
use crate::app::nav::{Parameter, Route};
use crate::app::save::Shelf;
use crate::app::text::{Text, msg};
use crate::core::Board;
use crate::core::generator::Order;
use crate::core::levels::on_demand::{self, QUICK_PARS};
use crate::core::vehicle::CAR;

const FRESH: &str = "fresh";
const KEY: &str = "key";
const SET: &str = "set";
const TABLETOP: &str = "tabletop";
pub const FRESH_CARDS: usize = 12;

#[derive(Clone)]
pub struct Card {
    pub board: Board,
    /// Without one, it is numbered by its place among those that are printed.
    pub name: Text,
    /// What its QR code opens.
    pub route: Route,
}

#[derive(Clone)]
pub enum Subject {
    Levels(&'static Series, u32, u32),
    Pack(Shelf),
    /// A difficulty, counted from 1, and a seed.
    Fresh(usize, u32),
}

#[derive(Clone)]
pub struct Request {
    pub subject: Subject,
    pub has_key: bool,
    pub is_for_tabletop: bool,
}

impl Request {
    pub fn of(subject: Subject) -> Self {
        Self { subject, has_key: true, is_for_tabletop: false }
    }

    pub fn read(parameter: &Parameter) -> Result<Self, Text> {
        let refusal = || {
            Text::from(msg::LinkNoPrint { text: parameter.quoted(), last: CAMPAIGN.numbering.last })
        };
        let subject = match parameter.value {
            Route::PACK => Subject::Pack(Pack::shelf_in(parameter.route)?),
            name if name == JUNIOR.parameter => Subject::Levels(JUNIOR, 1, JUNIOR.numbering.last),
            text => levels(text).or_else(|| fresh(text)).ok_or_else(refusal)?,
        };
        let (has_key, set) = (parameter.route.get(KEY) != Some("off"), parameter.route.get(SET));
        Ok(Self { subject, has_key, is_for_tabletop: set == Some(TABLETOP) })
    }

    pub fn route(&self) -> Route {
        let print = |value: String| Route::new(Route::PRINT, value);
        let route = match &self.subject {
            Subject::Levels(series, ..) if series.parameter == JUNIOR.parameter => {
                print(series.parameter.into())
            }
            Subject::Levels(_, first, last) => print(format!("{first}-{last}")),
            Subject::Pack(shelf) => Pack::cards(shelf),
            Subject::Fresh(difficulty, seed) => print(format!("{FRESH}-{difficulty}-{seed}")),
        };
        let options = [
            (!self.has_key).then_some((KEY, "off")),
            self.is_for_tabletop.then_some((SET, TABLETOP)),
        ];
        options.into_iter().flatten().fold(route, |route, (name, value)| route.with(name, value))
    }

    /// All but those of a fresh set, which have to be made.
    pub fn cards(&self) -> Vec<Card> {
        let of_level = |level: Level| {
            let Puzzles::Published(file) = level.series.puzzles else { return None };
            let board = file.level(level.number)?.board;
            let name = msg::ScreenName {
                title: level.series.name.clone(),
                subtitle: msg::Level { level: level.number },
            };
            Some(Card { board, name: name.into(), route: level.route() })
        };
        match self.subject {
            Subject::Levels(series, first, last) => {
                (first..=last).filter_map(|number| of_level(Level { series, number })).collect()
            }
            Subject::Pack(ref shelf) => shelf
                .puzzles
                .iter()
                .enumerate()
                .map(|(index, (board, _))| Card::new(*board, shelf.name(index)))
                .collect(),
            Subject::Fresh(..) => Vec::new(),
        }
    }

    pub fn is_fresh(&self) -> bool {
        matches!(self.subject, Subject::Fresh(..))
    }

    /// The nth search for a fresh set.
    pub fn order(&self, nth: u32) -> Option<Order> {
        let Subject::Fresh(difficulty, seed) = self.subject else { return None };
        Some(on_demand::seeded(
            u64::from(seed) << 32 | u64::from(nth),
            QUICK_PARS[difficulty - 1],
            0,
        ))
    }

    pub fn takes(&self, board: &Board) -> bool {
        let cars = board.vehicles().iter().filter(|vehicle| vehicle.length() == CAR).count();
        !self.is_for_tabletop
            || board.planters().count() == 0 && cars <= 12 && board.vehicles().len() - cars <= 4
    }
}

impl Card {
    pub fn new(board: Board, name: Text) -> Self {
        Self { board, name, route: Custom::new(board).route() }
    }
}

/// `7`, or `1-12`.
fn levels(text: &str) -> Option<Subject> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let [first, last] = [first, last].map(|number| CAMPAIGN.numbering.parse(number).ok());
    (first? <= last?).then_some(Subject::Levels(CAMPAIGN, first?, last?))
}

fn fresh(text: &str) -> Option<Subject> {
    let (difficulty, seed) = text.strip_prefix(FRESH)?.strip_prefix('-')?.split_once('-')?;
    Some(Subject::Fresh(
        difficulty.parse().ok().filter(|it| (1..=QUICK_PARS.len()).contains(it))?,
        seed.parse().ok()?,
    ))
}
