//! The boards of the open collection or of a pack, a page at a time.

use super::maker::Source;
use super::outlets::{Outlet, Outlets};
use super::reading::notes;
use super::row::row;
use crate::app::contract::{Actor, Commands, Context, Mode, PanelScreen, Screen};
use crate::app::input::actions;
use crate::app::jobs::Solutions;
use crate::app::modes::{Custom, Pack};
use crate::app::nav::Panel;
use crate::app::save::{Collection, Shelf};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Buttons, Dialog, Feedback, Header, Row, Tile, diagram};
use crate::core::PuzzleId;
use crate::core::reader::{Fault, ReadError};
use askama::Template;

const PAGE: usize = 50;

actions! {
    pub enum CollectionAction with Send(Outlet) {
        Earlier,
        Later,
        Jump(String),
        /// A board's number.
        Play(usize),
    }
}

pub struct CollectionList {
    /// How many boards come before this page.
    before: usize,
    /// `None` is the open collection.
    pack: Option<Shelf>,
    solutions: Solutions,
}

#[derive(Template)]
#[template(path = "screens/library/collection.html")]
struct View<'a> {
    title: Text,
    summary: Text,
    notes: Vec<Text>,
    outlets: Outlets,
    /// One that is only a doubt has a button, which shows the boards that it could mean.
    errors: Vec<(Text, Option<Button>)>,
    is_pack: bool,
    has_pages: bool,
    /// A collection of several pages has tiles, and any other list has rows.
    rows: Vec<Row>,
    tiles: Vec<Tile>,
    buttons: Buttons<'a, CollectionAction>,
    feedback: &'a Feedback,
}

impl CollectionList {
    pub fn opened(number: usize) -> Self {
        Self {
            before: number.saturating_sub(1) / PAGE * PAGE,
            pack: None,
            solutions: Solutions::default(),
        }
    }

    pub fn pack(number: usize, shelf: &Shelf) -> Self {
        Self { pack: Some(shelf.clone()), ..Self::opened(number) }
    }

    fn shelf<'a>(&'a self, cx: &'a Context) -> &'a Shelf {
        self.pack.as_ref().unwrap_or(&cx.store.collection().shelf)
    }

    fn has_tiles(&self, cx: &Context) -> bool {
        self.pack.is_none() && self.shelf(cx).puzzles.len() > PAGE
    }

    fn tile(&self, number: usize, cx: &Context) -> Option<Tile> {
        let (shelf, index) = (self.shelf(cx), number - 1);
        Some(Tile {
            number: number as u32,
            name: shelf.name(index),
            summary: cx.record().summary(&PuzzleId::board(&shelf.puzzles.get(index)?.0)),
            route: Custom::collected(number, cx.store)?.route(),
            ..Tile::default()
        })
    }

    fn row(&self, number: usize, cx: &Context) -> Option<Row> {
        let (shelf, button) = (self.shelf(cx), self.buttons(cx).of(CollectionAction::Play(number)));
        let (board, _) = shelf.puzzles.get(number - 1)?;
        Some(
            row(*board, shelf.name(number - 1), button, cx)
                .with(diagram::par(self.solutions.of(board))),
        )
    }
}

fn choice(error: &ReadError) -> Option<Button> {
    let Fault::Doubtful(boards) = &error.fault else { return None };
    Some(Panel::Readings(boards.clone()).button())
}

impl Actor for CollectionList {
    type Action = CollectionAction;

    fn allows(&self, action: &CollectionAction, cx: &Context) -> bool {
        match action {
            CollectionAction::Earlier => self.before > 0,
            CollectionAction::Later => self.before + PAGE < self.shelf(cx).puzzles.len(),
            _ => true,
        }
    }

    fn act(&mut self, action: CollectionAction, cx: &Context, out: &mut Commands) {
        let last = self.shelf(cx).puzzles.len();
        match action {
            CollectionAction::Send(outlet) => outlet.send(self.shelf(cx), cx, out),
            CollectionAction::Play(number) => {
                match (&self.pack, Custom::collected(number, cx.store)) {
                    (Some(pack), _) => out.go(Pack::route_to(pack, number)),
                    (None, Some(board)) => out.go(board.route()),
                    (None, None) => {}
                }
            }
            CollectionAction::Earlier => self.before -= PAGE,
            CollectionAction::Later => self.before += PAGE,
            CollectionAction::Jump(number) => match number.trim().parse() {
                Ok(number) if (1..=last).contains(&number) => {
                    self.before = Self::opened(number).before
                }
                _ => out.warn(msg::CollectionRange { last }),
            },
        }
    }
}

impl PanelScreen for CollectionList {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let (unread, shelf) = (Collection::default(), self.shelf(cx));
        let opened = if self.pack.is_some() { &unread } else { cx.store.collection() };
        let count = shelf.puzzles.len();
        let size: Text = match opened.refused {
            0 => msg::CollectionSummary { count }.into(),
            total => msg::CollectionSummaryFaults { count, total }.into(),
        };
        let places = |is_shown| (self.before + 1..).take(if is_shown { PAGE } else { 0 });
        let view = View {
            title: if self.pack.is_some() { shelf.heading() } else { msg::COLLECTION },
            summary: size.then(shelf.progress(cx.record()).unwrap_or_default()),
            errors: opened.errors.iter().map(|error| (error.into(), choice(error))).collect(),
            is_pack: self.pack.is_some(),
            has_pages: count > PAGE,
            notes: notes(opened).collect(),
            outlets: Outlets::new(&self.buttons(cx)),
            rows: places(!self.has_tiles(cx)).map_while(|number| self.row(number, cx)).collect(),
            tiles: places(self.has_tiles(cx)).map_while(|number| self.tile(number, cx)).collect(),
            buttons: self.buttons(cx),
            feedback: cx.feedback,
        };
        Dialog::new("collection", &view)
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        let puzzles = &self.pack.as_ref().unwrap_or(&cx.store.collection().shelf).puzzles;
        if !self.has_tiles(cx) {
            let mut page = puzzles.iter().skip(self.before).take(PAGE).map(|it| it.0);
            let is_busy = self.solutions.advance(&mut page);
            out.wake_at(is_busy.then_some(cx.now()));
        }
    }
}
