//! Dialogs that only have something to say.

use std::convert::Infallible;

use askama::Template;

use crate::app::contract::{Actor, Commands, Context, PanelScreen, Problem, Screen};
use crate::app::modes::home;
use crate::app::nav::{Nav, Route};
use crate::app::text::msg;
use crate::app::view::{Button, Dialog, Header};

pub enum Notice {
    Problem(Problem),
    /// Text that the clipboard would not take.
    CopyByHand(String),
}

#[derive(Template)]
#[template(path = "screens/notices/problem.html")]
struct ProblemView<'a> {
    problem: &'a Problem,
    /// For a board that cannot be played: the ways to edit it, and to play another.
    ways: Option<(Button, Button)>,
}

#[derive(Template)]
#[template(path = "screens/notices/copy.html")]
struct CopyView<'a> {
    text: &'a str,
}

impl Actor for Notice {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl PanelScreen for Notice {
    fn view(&self, under: &dyn Screen, cx: &Context) -> Dialog {
        match self {
            Self::Problem(problem) => {
                let next = under.mode().and_then(|mode| mode.next(true, cx).puzzle());
                let another = next.map_or_else(|| home(cx), |next| next.route());
                let ways = problem
                    .board
                    .map(|board| (Route::editor(Some(board)).button(), another.button()));
                Dialog::new("problem", &ProblemView { problem, ways })
            }
            Self::CopyByHand(text) => Dialog::new("copy", &CopyView { text }),
        }
    }
}
