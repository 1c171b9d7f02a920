//! The whole page, as one value. The browser layer makes the document match it.

use askama::Template;

use super::state::Shell;
use crate::app::nav::Nav;
use crate::app::text::{Text, msg};
use crate::app::view::{Dialog, Feedback, Html, ScreenView};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub theme_colour: String,
    pub body_attributes: Vec<(&'static str, String)>,
    /// The children of `<main>`.
    pub main: Html,
    pub dialog: Option<Dialog>,
}

#[derive(Template)]
#[template(path = "shell/page.html")]
struct Main<'a> {
    bar: Html,
    screen: ScreenView,
    announcement: &'a Text,
    is_repeat: bool,
    alerts: &'a Text,
    feedback: Feedback,
}

impl Page {
    pub(super) fn of(shell: &Shell) -> Self {
        let (cx, notices, dialog) = (shell.context(), &shell.services.notices, shell.dialog());
        let (bar, world) = (shell.screen.bar(&cx), shell.screen.stage(&cx).world);
        let main = Main {
            bar: Html::of(&bar),
            screen: shell.screen.view(shell.frame(), &cx),
            announcement: &notices.announcement,
            is_repeat: notices.is_repeat,
            alerts: &notices.alerts,
            feedback: if dialog.is_some() { Feedback::default() } else { notices.feedback.clone() },
        };
        let title = msg::PageTitle { title: bar.heading.title, subtitle: bar.heading.subtitle };
        Self {
            title: Text::from(title).to_string(),
            theme_colour: world.ground.css(),
            body_attributes: vec![
                ("data-mode", main.screen.mode.into()),
                ("data-world", world.name.into()),
                ("style", format!("--neon:{};--ground:{}", world.neon.css(), world.ground.css())),
            ],
            main: Html::of(&main),
            dialog,
        }
    }
}
