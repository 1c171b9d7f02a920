//! The boards of the open collection, a page at a time.

use askama::Template;

use crate::app::input::actions;
use crate::app::save::Collection;
use crate::app::screen::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::source::{Custom, Source};
use crate::app::text::{Text, msg};
use crate::app::view::{Buttons, Dialog, Feedback, Header, Tile};
use crate::core::progress::PuzzleId;

const PAGE: usize = 50;

actions! {
    pub enum CollectionAction {
        Earlier,
        Later,
        Jump(String),
    }
}

pub struct CollectionList {
    /// How many boards come before this page.
    before: usize,
}

#[derive(Template)]
#[template(path = "screens/library/collection.html")]
struct View<'a> {
    summary: Text,
    errors: Vec<Text>,
    tiles: Vec<Tile>,
    is_paged: bool,
    buttons: Buttons<'a, CollectionAction>,
    feedback: &'a Feedback,
}

impl CollectionList {
    pub fn around(number: usize) -> Self {
        Self { before: number.saturating_sub(1) / PAGE * PAGE }
    }
}

fn tile(number: usize, cx: &Context) -> Option<Tile> {
    Some(Tile {
        number: number as u32,
        name: msg::BoardNumber { number }.into(),
        route: Custom::collected(number, cx.store)?.route(),
        record: cx.results().get(&PuzzleId::board(&cx.store.collection().boards[number - 1])),
        ..Tile::default()
    })
}

impl Actor for CollectionList {
    type Action = CollectionAction;

    fn allows(&self, action: &CollectionAction, cx: &Context) -> bool {
        match action {
            CollectionAction::Earlier => self.before > 0,
            CollectionAction::Later => self.before + PAGE < cx.store.collection().boards.len(),
            CollectionAction::Jump(_) => true,
        }
    }

    fn act(&mut self, action: CollectionAction, cx: &Context, out: &mut Commands) {
        let last = cx.store.collection().boards.len();
        match action {
            CollectionAction::Earlier => self.before -= PAGE,
            CollectionAction::Later => self.before += PAGE,
            CollectionAction::Jump(number) => match number.trim().parse() {
                Ok(number) if (1..=last).contains(&number) => *self = Self::around(number),
                _ => out.warn(msg::CollectionRange { last }),
            },
        }
    }
}

impl PanelScreen for CollectionList {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let Collection { boards, errors, refused } = cx.store.collection();
        let view = View {
            summary: match *refused {
                0 => msg::CollectionSummary { count: boards.len() }.into(),
                total => msg::CollectionSummaryFaults { count: boards.len(), total }.into(),
            },
            errors: errors.iter().map(Text::from).collect(),
            tiles: (1..=PAGE).map_while(|place| tile(self.before + place, cx)).collect(),
            is_paged: boards.len() > PAGE,
            buttons: self.buttons(cx),
            feedback: cx.feedback,
        };
        Dialog::new("collection", &view)
    }
}
