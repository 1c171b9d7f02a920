//! The menu, with where the player stands in each mode; and the choice of a Quick play.

use std::convert::Infallible;

use askama::Template;

use crate::app::nav::{Nav, Panel, Route};
use crate::app::screen::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::source::{
    BusJamLevels, Campaign, Daily, Endless, Junior, Level, Quick, Series, Source,
};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Dialog, Feedback, Header, Html, Row};

pub enum Menu {
    Main,
    /// The seed of the puzzles on offer.
    Quick(u32),
}

#[derive(Template)]
#[template(path = "screens/menu/menu.html")]
struct Main<'a> {
    cards: Vec<Card>,
    tools: Html,
    has_unfinished: bool,
    offers_installing: bool,
    feedback: &'a Feedback,
}

struct Card {
    button: Button,
    icon: &'static str,
    name: Text,
    standing: Text,
}

#[derive(Template)]
#[template(path = "screens/menu/quick.html")]
struct Difficulties {
    rows: Vec<Row>,
}

fn cards(cx: &Context) -> Vec<Card> {
    vec![
        series(&Campaign, "car", cx),
        daily(cx),
        series(&Endless, "endless", cx),
        series(&BusJamLevels, "bus", cx),
        series(&Junior, "junior", cx),
        Card {
            button: Panel::Quick.button(),
            icon: "bolt",
            name: msg::QUICK_PLAY,
            standing: msg::ANY_DIFFICULTY,
        },
    ]
}

fn series(series: &'static dyn Series, icon: &'static str, cx: &Context) -> Card {
    let next = Level::next_up(series, cx.results());
    let (level, count) = (next.number, series.solved(cx.results()).len());
    let standing = match series.ranks().last() {
        Some(rank) => msg::StandingOfAll { level, count, total: *rank.levels.end() }.into(),
        None => msg::Standing { level, count }.into(),
    };
    Card { button: next.route().button(), icon, name: series.name(), standing }
}

fn daily(cx: &Context) -> Card {
    let is_done = Daily(cx.today()).is_in_streak(cx.results());
    let standing = match cx.results().streaks(cx.today()).current {
        0 => msg::DailyStanding { is_done }.into(),
        days => msg::DailyStandingStreak { is_done, days }.into(),
    };
    Card { button: Panel::Today.button(), icon: "calendar", name: msg::DAILY, standing }
}

fn difficulty(quick: Quick) -> Row {
    Row::new(quick.route().button(), quick.name(), msg::AboutMoves { moves: quick.par() })
}

impl Actor for Menu {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl PanelScreen for Menu {
    fn view(&self, under: &dyn Screen, cx: &Context) -> Dialog {
        match *self {
            Self::Main => {
                let (tools, offers_installing) = (under.tools(cx), cx.offers_installing());
                Dialog::new(
                    "menu",
                    &Main {
                        cards: cards(cx),
                        tools,
                        has_unfinished: cx.store.count_attempts() > 0,
                        offers_installing,
                        feedback: cx.feedback,
                    },
                )
            }
            Self::Quick(seed) => Dialog::new(
                "quick",
                &Difficulties { rows: Quick::all(seed).map(difficulty).collect() },
            ),
        }
    }

    fn takes_paste(&self) -> bool {
        matches!(self, Self::Main)
    }
}
