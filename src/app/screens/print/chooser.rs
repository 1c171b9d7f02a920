//! Asks what to print.

use std::convert::Infallible;

use super::request::{Request, Subject};
use crate::app::contract::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::draw::World;
use crate::app::nav::Panel;
use crate::app::save::Shelf;
use crate::app::source::{Campaign, Junior, Level, Quick, Series, Source};
use crate::app::text::{Text, msg};
use crate::app::view::{Choices, Dialog, Row};
use crate::core::levels::{BLOCK, block_of};

/// With the seed of the fresh sets on offer.
pub struct Chooser(pub u32);

impl Actor for Chooser {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl PanelScreen for Chooser {
    fn view(&self, under: &dyn Screen, cx: &Context) -> Dialog {
        let row = |subject, title: Text, detail: Text| {
            Row::new(Request::of(subject).route().button(), title, detail)
        };
        let this = under.puzzle().map(|board| {
            let (mut shelf, name) = (Shelf::default(), under.bar(cx).heading.name());
            shelf.add(board, &name.to_string());
            row(Subject::Pack(shelf), msg::THIS_PUZZLE, name)
        });
        let level = under.source().and_then(Source::level).filter(|level| level.is_in(&Campaign));
        let block =
            block_of(level.unwrap_or_else(|| Level::next_up(&Campaign, cx.results())).number);
        let chapter = Subject::Levels(&Campaign, block * BLOCK + 1, (block + 1) * BLOCK);
        let sets = [
            row(chapter, msg::Chapter { number: block + 1 }.into(), World::nth(block).title()),
            row(
                Subject::Levels(&Junior, 1, Junior.numbering().last),
                msg::JUNIOR,
                msg::CardCount { count: Junior.numbering().last }.into(),
            ),
            Row::new(Panel::Library.button(), msg::MY_PUZZLES, msg::PRINT_CHOOSE),
        ];
        let fresh = Quick::all(self.0).zip(1..).map(|(quick, difficulty)| {
            row(
                Subject::Fresh(difficulty, self.0),
                msg::PrintFresh { name: quick.name() }.into(),
                msg::AboutMoves { moves: quick.par() }.into(),
            )
        });
        Choices::dialog(
            "print",
            msg::PRINT_CARDS,
            this.into_iter().chain(sets).chain(fresh).collect(),
        )
    }
}
