//! The lab's explanations: in a panel, and at the foot of a large window.

use std::convert::Infallible;

use askama::Template;

use crate::app::nav::{Panel, Route};
use crate::app::screen::{Actor, Commands, Context, Help, PanelScreen, Screen};
use crate::app::text::{Marked, Text, msg};
use crate::app::view::{Bar, Dialog, Header, Heading};

#[derive(Template)]
#[template(path = "screens/lab/about.html")]
pub struct About;

impl Actor for About {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl PanelScreen for About {
    fn view(&self, _: &dyn Screen, _: &Context) -> Dialog {
        Dialog::new("about", self)
    }
}

#[derive(Template)]
#[template(source = "<p>{{ text }}</p><p>{{ msg::LAB_HELP_KEYS }}</p>", ext = "html")]
struct HowToPlay {
    text: Marked,
}

pub fn help(text: Marked) -> Help {
    Help::of(&HowToPlay { text })
}

pub fn bar(title: Text, game: Route) -> Bar {
    Bar {
        offers_about: true,
        ..Bar::aside(Heading::new(title, msg::HOW_IT_WORKS, Panel::About), game)
    }
}
