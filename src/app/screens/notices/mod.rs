//! Dialogs that only have something to say.

use askama::Template;

use crate::app::contract::{Context, Problem, Screen};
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
