//! The dialogs that belong to no one mode. One is open at a time.

mod calendar;
mod help;
mod levels;
mod library;
mod menu;
mod settings;
mod statistics;

pub use calendar::{share_daily, streak_line};
pub use menu::suggests_installing;

use super::context::Context;
use super::draw::motion::Millis;
use super::page::Page;
use super::route::{Address, Route};
use super::series::Series;
use crate::core::board::Board;
use crate::core::date::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Help,
    Win,
    /// The index of the move chosen, if any.
    Review(Option<usize>),
    /// A series, and a level to show.
    Levels(Series, u32),
    Jump(Series),
    /// A day of the month to show.
    Calendar(Date),
    Quick,
    Statistics,
    Settings,
    Transfer,
    Erase,
    Install,
    /// My puzzles, and the one whose removal awaits a second press.
    Library(Option<Board>),
    Keep(Board),
    Open,
    /// The number of a board to show.
    Collection(usize),
    CopyByHand(String),
    /// Bus Jam's: the whole line, a lost game, and a hint's offer to go back.
    Queue,
    Lost,
    Rewind,
    /// The lab's: its explanation, and its switches.
    About,
    Heuristics,
    Problem {
        title: &'static str,
        message: String,
        board: Option<Board>,
    },
}

impl Dialog {
    pub fn problem(title: &'static str, message: &str, board: Option<Board>) -> Self {
        Self::Problem { title, message: message.to_owned(), board }
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Help => "help",
            Self::Win => "win",
            Self::Review(_) => "review",
            Self::Levels(..) => "levels",
            Self::Jump(_) => "jump",
            Self::Calendar(_) => "calendar",
            Self::Quick => "quick",
            Self::Statistics => "statistics",
            Self::Settings => "settings",
            Self::Transfer => "transfer",
            Self::Erase => "erase",
            Self::Install => "install",
            Self::Library(_) => "library",
            Self::Keep(_) => "keep",
            Self::Open => "open",
            Self::Collection(_) => "collection",
            Self::CopyByHand(_) => "copy",
            Self::About => "about",
            Self::Heuristics => "heuristics",
            Self::Queue => "queue",
            Self::Lost => "lost",
            Self::Rewind => "rewind",
            Self::Problem { .. } => "problem",
        }
    }

    /// The dialog that a button opens by name.
    fn named(id: &str, route: Route, cx: &Context) -> Option<Self> {
        let day = if let Route::Daily(date) = route { date } else { cx.moment.today };
        let series = match cx.dialog() {
            Some(&Self::Levels(series, _)) => series,
            _ => Series::of(route).map_or(Series::Campaign, |(series, _)| series),
        };
        let all = [
            Self::Menu,
            Self::Help,
            Self::Win,
            Self::Jump(series),
            Self::Calendar(day),
            Self::Quick,
            Self::Statistics,
            Self::Settings,
            Self::Transfer,
            Self::Erase,
            Self::Library(None),
            Self::Open,
            Self::About,
            Self::Heuristics,
            Self::Collection(cx.collection.number_of(route).unwrap_or(1)),
        ];
        all.into_iter().find(|dialog| dialog.id() == id)
    }
}

/// Handles an action, unless it is the mode's.
pub fn act(action: &str, value: &str, route: Route, cx: &mut Context) -> bool {
    match action {
        "open" => Dialog::named(value, route, cx).into_iter().for_each(|dialog| cx.open(dialog)),
        "close" => cx.close(),
        "go" => cx.destination = Address::read(value).route.and_then(Result::ok),
        _ => {
            return levels::act(action, value, route, cx)
                || calendar::act(action, value, route, cx)
                || menu::act(action, value, cx)
                || settings::act(action, value, cx)
                || library::act(action, value, cx);
        }
    }
    true
}

pub fn take_file(action: &str, bytes: Vec<u8>, cx: &mut Context) {
    match action {
        "import" => settings::import(&bytes, cx),
        _ => library::read(bytes, cx),
    }
}

pub fn settle(cx: &mut Context) -> Option<Millis> {
    let next_slice = library::settle(cx);
    // In a dialog, feedback stays for as long as the dialog does.
    let until =
        cx.feedback.as_ref().map(|feedback| feedback.until).filter(|_| cx.dialog().is_none());
    if until.is_some_and(|until| cx.now() >= until) {
        cx.feedback = None;
    }
    next_slice.or(until.filter(|_| cx.feedback.is_some()))
}

pub fn describe(page: &mut Page, route: Route, cx: &Context) {
    for (kind, is_problem) in [("status", false), ("alert", true)] {
        let feedback = cx.feedback.as_ref().filter(|feedback| feedback.is_problem == is_problem);
        let text = feedback.map_or("", |feedback| &feedback.text);
        page.text(&format!("#toast .feedback [role={kind}]"), &"").text(
            &format!("#{} .feedback [role={kind}]", cx.dialog().map_or("toast", Dialog::id)),
            &text,
        );
    }
    let Some(dialog) = cx.dialog() else { return };
    match *dialog {
        Dialog::Menu => menu::describe(page, cx),
        Dialog::Help => help::describe(page),
        Dialog::Levels(series, around) => levels::describe(page, series, around, route, cx),
        Dialog::Jump(series) => levels::describe_jump(page, series),
        Dialog::Calendar(day) => calendar::describe(page, day, cx),
        Dialog::Quick => menu::describe_quick(page),
        Dialog::Statistics => statistics::describe(page, cx),
        Dialog::Settings => settings::describe(page, cx),
        Dialog::Library(doomed) => library::describe(page, doomed, cx),
        Dialog::Keep(board) => {
            page.value("#keep-name", &cx.store.library().name_of(&board).unwrap_or_default());
        }
        Dialog::Open => {
            page.show("#open-last", cx.collection.boards.len() > 1);
        }
        Dialog::Collection(around) => library::describe_collection(page, around, cx),
        Dialog::CopyByHand(ref text) => {
            page.value("#copy-text", text);
        }
        Dialog::Problem { title, ref message, board } => {
            let campaign = || Series::Campaign.carry_on(cx.store.results());
            let (onward, name) = match board {
                Some(_) => (cx.after(route).unwrap_or_else(campaign), "Play another"),
                None => (route, "Play on"),
            };
            page.text("#problem-title", &title)
                .text("#problem-message", message)
                .show("#problem-edit", board.is_some())
                .text("#problem-onward", &name)
                .attribute("#problem-onward", "data-value", &onward);
        }
        // The rest are fixed, or filled in by their mode.
        _ => {}
    }
}
