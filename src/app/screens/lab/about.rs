//! The lab's explanations: in a panel, and at the foot of a large window.

use std::convert::Infallible;

use askama::Template;

use crate::app::contract::{Actor, Commands, Context, Instructions, PanelScreen, Screen};
use crate::app::nav::{Nav, Panel, Route};
use crate::app::text::{Marked, Text, msg};
use crate::app::view::{Bar, Button, Dialog, Header, Heading};

pub struct About;

#[derive(Template)]
#[template(path = "screens/lab/about.html")]
struct View {
    maze: Button,
    solvers: Button,
    /// The solvers, on the puzzle being played.
    on_this: Option<Button>,
}

impl Actor for About {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl PanelScreen for About {
    fn view(&self, under: &dyn Screen, cx: &Context) -> Dialog {
        // Each leads back to the maze or the board that was being watched.
        let watch = |parameter, first: Route| match cx.visit.aside(parameter).unwrap_or(&first) {
            route if *route == under.route() => Nav::Close.button(),
            route => route.button(),
        };
        let (maze, solvers) =
            (watch(Route::MAZE, Route::maze(None)), watch(Route::SOLVERS, Route::solvers(None)));
        Dialog::new("about", &View { maze, solvers, on_this: under.solvers(cx) })
    }
}

#[derive(Template)]
#[template(source = "<p>{{ text }}</p><p>{{ msg::LAB_HELP_KEYS }}</p>", ext = "html")]
struct HowToPlay {
    text: Marked,
}

pub fn help(text: Marked) -> Instructions {
    Instructions::of(&HowToPlay { text })
}

pub fn bar(title: Text, game: Route) -> Bar {
    Bar {
        offers_about: true,
        ..Bar::aside(Heading::new(title, msg::HOW_IT_WORKS, Panel::About), game)
    }
}
