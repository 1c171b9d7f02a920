//! A lesson's caption, and the dialog at its end.

use askama::Template;

use super::action::ClassicAction;
use super::words;
use crate::app::contract::Context;
use crate::app::play::PlayAction;
use crate::app::source::{Lesson, Source};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Buttons, Caption, Dialog, Header};
use crate::core::board::Board;
use crate::core::coach::{Goal, Technique};

#[derive(Template)]
#[template(path = "screens/classic/learnt.html")]
struct Learnt<'a> {
    title: Text,
    moral: Text,
    game: Button,
    has_next: bool,
    buttons: Buttons<'a, ClassicAction>,
}

/// The technique is spelt out at the move that uses it.
pub fn caption(lesson: Lesson, goal: &Goal, board: &Board) -> Caption {
    match Technique::of(board, goal.steps[0].slide) == Some(lesson.0) {
        true => Caption::new(lesson.name(), lesson.summary().then(words::instruction(goal, board))),
        false => Caption::new(lesson.name(), words::reason(goal, board)),
    }
}

pub fn learnt(lesson: Lesson, buttons: Buttons<ClassicAction>, cx: &Context) -> Dialog {
    let view = Learnt {
        title: lesson.name(),
        moral: msg::LessonMoral { technique: lesson }.into(),
        game: cx.last_game().button(),
        has_next: lesson.next(cx.store).is_some(),
        buttons,
    };
    Dialog::new("learnt", &view)
}
