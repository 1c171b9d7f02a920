//! How to play. The screen underneath gives the words.

use std::convert::Infallible;

use askama::Template;

use crate::app::contract::{Actor, Commands, Context, Instructions, PanelScreen, Screen};
use crate::app::nav::Nav;
use crate::app::text::msg;
use crate::app::view::{Dialog, Header, Html};

pub struct HowToPlay;

#[derive(Template)]
#[template(path = "screens/help/help.html")]
struct View {
    html: Html,
}

impl Actor for HowToPlay {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl PanelScreen for HowToPlay {
    fn view(&self, under: &dyn Screen, _: &Context) -> Dialog {
        let Instructions { html, figures, .. } = under.help();
        Dialog { figures, ..Dialog::new("help", &View { html }) }
    }
}
