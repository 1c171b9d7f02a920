//! The lab's explanations: in a panel, and at the foot of a large window.

use askama::Template;

use crate::app::contract::{Context, Screen, Section};
use crate::app::modes::last_game;
use crate::app::nav::{Nav, Panel, Route};
use crate::app::text::{Marked, Text, msg};
use crate::app::view::{Bar, Button, Dialog, Header, Heading, Html};

#[derive(Template)]
#[template(path = "screens/lab/about.html")]
struct View {
    maze: Button,
    solvers: Button,
    /// The solvers, on the puzzle being played.
    on_this: Html,
}

pub fn about(under: &dyn Screen, cx: &Context) -> Dialog {
    // Each leads back to the maze or the board that was being watched.
    let watch = |parameter, first: Route| match cx.visit.aside(parameter).unwrap_or(&first) {
        route if *route == under.route() => Nav::Close.button(),
        route => route.button(),
    };
    let (maze, solvers) =
        (watch(Route::MAZE, Route::maze(None)), watch(Route::SOLVERS, Route::solvers(None)));
    Dialog::new("about", &View { maze, solvers, on_this: under.section(&Panel::About, cx).html })
}

#[derive(Template)]
#[template(source = "<p>{{ text }}</p><p>{{ msg::LAB_HELP_KEYS }}</p>", ext = "html")]
struct HowToPlay {
    text: Marked,
}

pub fn help(text: Marked) -> Section {
    Section::of(&HowToPlay { text })
}

pub fn bar(title: Text, cx: &Context) -> Bar {
    let game = cx.visit.puzzle.clone().unwrap_or_else(|| last_game(cx));
    Bar::aside(Heading::new(title, msg::HOW_IT_WORKS, Panel::About), game)
}
