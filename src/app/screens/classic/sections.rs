//! What the panels can do with the puzzle being played.

use askama::Template;

use super::action::ClassicAction;
use super::game::Classic;
use crate::app::contract::{Actor, Context, Screen, Section};
use crate::app::modes::Pack;
use crate::app::nav::{Panel, Route};
use crate::app::play::PlayAction;
use crate::app::save::Shelf;
use crate::app::text::msg;
use crate::app::view::{Button, Buttons, Row};

#[derive(Template)]
#[template(path = "screens/classic/sections.html", blocks = ["tools", "solvers"])]
struct View<'a> {
    buttons: Buttons<'a, ClassicAction>,
    keep: Button,
}

pub fn of(game: &Classic, panel: &Panel, cx: &Context) -> Section {
    let board = game.start();
    let view = View { buttons: game.buttons(cx), keep: Panel::Keep(board).button() };
    match panel {
        Panel::Menu if game.solution.is_none() => Section::of(&view.as_tools()),
        Panel::About => Section::of(&view.as_solvers()),
        Panel::Create => {
            let edit = Route::editor(Some(board)).button();
            Section::of(&Row::new(edit, msg::EDIT_THIS, msg::EDIT_THIS_NOTE))
        }
        Panel::Print => {
            let (mut shelf, name) = (Shelf::default(), game.bar(cx).heading.name());
            shelf.add(board, &name.to_string());
            Section::of(&Row::new(Pack::cards(&shelf).button(), msg::THIS_PUZZLE, name))
        }
        _ => Section::default(),
    }
}
