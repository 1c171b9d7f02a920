//! What the panels can do with the puzzle being played.

use askama::Template;

use super::action::LotAction;
use super::game::{Coached, LotGame};
use crate::app::contract::{Actor, Context, Screen, Section};
use crate::app::modes::Pack;
use crate::app::nav::{Panel, Route};
use crate::app::play::PlayAction;
use crate::app::save::Shelf;
use crate::app::text::msg;
use crate::app::view::{Button, Buttons, Row};

#[derive(Template)]
#[template(path = "screens/lot/sections.html", blocks = ["tools", "keeping", "solvers"])]
struct View<'a> {
    buttons: Buttons<'a, LotAction>,
    edit: Button,
    keep: Button,
}

pub fn of(game: &LotGame<impl Coached>, panel: &Panel, cx: &Context) -> Section {
    let classic = game.start().as_classic();
    let view = View {
        buttons: game.buttons(cx),
        edit: Route::editor(classic).button(),
        keep: Panel::Keep(classic.unwrap_or_default()).button(),
    };
    match panel {
        Panel::Menu if game.solution.is_none() && !game.session.brief.is_for_children => {
            Section::of(&view.as_tools())
        }
        Panel::Help => game.start().help(),
        Panel::About if classic.is_some() => Section::of(&view.as_solvers()),
        Panel::Create if classic.is_some() => Section::of(&view.as_keeping()),
        Panel::Print if let Some(board) = classic => {
            let (mut shelf, name) = (Shelf::default(), game.bar(cx).heading.name());
            shelf.add(board, &name.to_string());
            Section::of(&Row::new(Pack::cards(&shelf).button(), msg::THIS_PUZZLE, name))
        }
        _ => Section::default(),
    }
}
