//! The boards of the open collection or of a pack, a page at a time.

use askama::Template;

use super::outlets::Outlets;
use super::reading::notes;
use crate::app::input::actions;
use crate::app::save::{Collection, Shelf};
use crate::app::screen::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::screens::library::outlets::Outlet;
use crate::app::source::{Custom, Pack, Source};
use crate::app::text::{Text, msg};
use crate::app::view::{Buttons, Dialog, Feedback, Header, Tile};
use crate::core::progress::PuzzleId;

const PAGE: usize = Pack::MOST_BOARDS;

actions! {
    pub enum CollectionAction with Send(Outlet) {
        Earlier,
        Later,
        Jump(String),
    }
}

pub struct CollectionList {
    /// How many boards come before this page.
    before: usize,
    /// `None` is the open collection.
    pack: Option<Shelf>,
}

#[derive(Template)]
#[template(path = "screens/library/collection.html")]
struct View<'a> {
    title: Text,
    summary: Text,
    notes: Vec<Text>,
    outlets: Outlets,
    errors: Vec<Text>,
    tiles: Vec<Tile>,
    is_paged: bool,
    buttons: Buttons<'a, CollectionAction>,
    feedback: &'a Feedback,
}

impl CollectionList {
    pub fn opened(number: usize) -> Self {
        Self { before: number.saturating_sub(1) / PAGE * PAGE, pack: None }
    }

    pub fn pack(number: usize, shelf: &Shelf) -> Self {
        Self { pack: Some(shelf.clone()), ..Self::opened(number) }
    }

    fn shelf<'a>(&'a self, cx: &'a Context) -> &'a Shelf {
        self.pack.as_ref().unwrap_or(&cx.store.collection().shelf)
    }

    fn tile(&self, number: usize, cx: &Context) -> Option<Tile> {
        let (shelf, index) = (self.shelf(cx), number - 1);
        Some(Tile {
            number: number as u32,
            name: shelf.title(index),
            record: cx.results().get(&PuzzleId::board(&shelf.puzzles.get(index)?.0)),
            route: if self.pack.is_some() {
                Pack::route_to(shelf, number)
            } else {
                Custom::collected(number, cx.store)?.route()
            },
            ..Tile::default()
        })
    }
}

impl Actor for CollectionList {
    type Action = CollectionAction;

    fn allows(&self, action: &CollectionAction, cx: &Context) -> bool {
        match action {
            CollectionAction::Earlier => self.before > 0,
            CollectionAction::Later => self.before + PAGE < self.shelf(cx).puzzles.len(),
            CollectionAction::Jump(_) | CollectionAction::Send(_) => true,
        }
    }

    fn act(&mut self, action: CollectionAction, cx: &Context, out: &mut Commands) {
        let last = self.shelf(cx).puzzles.len();
        match action {
            CollectionAction::Send(Outlet::File) => Outlet::File.send(self.shelf(cx), cx, out),
            // A link and a set of cards take the page that is on show.
            CollectionAction::Send(outlet) => {
                let page = self.shelf(cx).puzzles.iter().skip(self.before).take(PAGE);
                outlet.send(&Shelf { puzzles: page.cloned().collect() }, cx, out);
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
        let view = View {
            title: if self.pack.is_some() { msg::PACK } else { msg::COLLECTION },
            summary: size.then(shelf.progress(cx.results()).unwrap_or_default()),
            errors: opened.errors.iter().map(Text::from).collect(),
            notes: notes(opened).collect(),
            outlets: Outlets::new(&self.buttons(cx)),
            tiles: (1..=PAGE).map_while(|place| self.tile(self.before + place, cx)).collect(),
            is_paged: count > PAGE,
            buttons: self.buttons(cx),
            feedback: cx.feedback,
        };
        Dialog::new("collection", &view)
    }
}
