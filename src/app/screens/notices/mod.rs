//! Dialogs that only have something to say.

use std::convert::Infallible;

use askama::Template;

use crate::app::contract::{Actor, Command, Commands, Context, PanelScreen, Problem, Screen};
use crate::app::jobs::{Asset, Part, Status};
use crate::app::modes::home;
use crate::app::nav::{Nav, Route};
use crate::app::text::msg;
use crate::app::view::{Button, Dialog, Header};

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

pub fn problem(problem: &Problem, under: &dyn Screen, cx: &Context) -> Dialog {
    let next = under.mode().and_then(|mode| mode.next(true, cx).puzzle());
    let another = next.map_or_else(|| home(cx), |next| next.route());
    let ways = problem.board.map(|board| (Route::editor(Some(board)).button(), another.button()));
    Dialog::new("problem", &ProblemView { problem, ways })
}

/// For text that the clipboard would not take.
pub fn copy_by_hand(text: &str) -> Dialog {
    Dialog::new("copy", &CopyView { text })
}

/// Stands in for a dialog whose code has yet to come.
pub struct WaitingPanel {
    asset: Asset,
    then: Option<Command>,
}

#[derive(Template)]
#[template(path = "screens/notices/waiting.html")]
struct WaitingView {
    has_failed: bool,
}

impl WaitingPanel {
    pub fn new(part: Part, then: Command) -> Self {
        Self { asset: Asset::Part(part), then: Some(then) }
    }
}

impl Actor for WaitingPanel {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl PanelScreen for WaitingPanel {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        Dialog::new("waiting", &WaitingView { has_failed: cx.assets.has_failed(self.asset) })
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        if let Some(command) = self.then.take_if(|_| cx.assets.status(self.asset) == Status::Ready)
        {
            out.close();
            out.push(command);
        }
    }
}
