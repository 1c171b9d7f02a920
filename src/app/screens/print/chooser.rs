//! Asks what to print.

use super::request::{Request, Subject};
use crate::app::contract::{Context, Screen};
use crate::app::draw::World;
use crate::app::modes::{CAMPAIGN, JUNIOR, Quick, level_at};
use crate::app::nav::{Panel, Route};
use crate::app::text::{Text, msg};
use crate::app::view::{Choices, Dialog, Row};
use crate::core::levels::{BLOCK, block_of};

/// `seed` is for the fresh sets on offer.
pub fn chooser(seed: u32, under: &dyn Screen, cx: &Context) -> Dialog {
    let row = |subject, title: Text, detail: Text| {
        Row::new(Request::of(subject).route().button(), title, detail)
    };
    let level = level_at(&under.route()).filter(|level| level.is_in(CAMPAIGN));
    let block = block_of(level.unwrap_or_else(|| CAMPAIGN.next_up(cx.record())).number);
    let chapter = Subject::Levels(CAMPAIGN, block * BLOCK + 1, (block + 1) * BLOCK);
    let sets = [
        row(chapter, msg::Chapter { number: block + 1 }.into(), World::nth(block).title()),
        row(
            Subject::Levels(JUNIOR, 1, JUNIOR.numbering.last),
            msg::JUNIOR,
            msg::CardCount { count: JUNIOR.numbering.last }.into(),
        ),
        Row::new(Route::new(Route::MAKE_PACK, "").button(), msg::MAKE_PACK, msg::MAKE_PACK_NOTE),
    ];
    let fresh = Quick::all(seed).zip(1..).map(|(quick, difficulty)| {
        row(
            Subject::Fresh(difficulty, seed),
            msg::PrintFresh { name: quick.name() }.into(),
            msg::AboutMoves { moves: quick.par() }.into(),
        )
    });
    let rows: Vec<_> = sets.into_iter().chain(fresh).collect();
    Choices::dialog("print", msg::PRINT_CARDS, under.section(&Panel::Print, cx).html, &rows)
}
