//! A puzzle's row in a list: its picture, its name and how the player has done on it.

use crate::app::contract::Context;
use crate::app::text::{Text, figures, msg};
use crate::app::view::diagram::Diagram;
use crate::app::view::{Button, Row};
use crate::core::{Board, PuzzleId};

pub fn row(board: Board, title: Text, button: Button, cx: &Context) -> Row {
    let result = cx.record().result(&PuzzleId::board(&board));
    let detail = result.map_or(msg::LIBRARY_UNSOLVED, figures::stars);
    Row { picture: Some(Diagram::thumbnail(&board)), ..Row::new(button, title, detail) }
}
