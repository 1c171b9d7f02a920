//! A board that the route spells out. The route also says how the player came by it, so that
//! Back, Forward and a reload all agree on what follows it and where it leads back to.

use std::rc::Rc;

use super::identity::Source;
use super::supply::Supply;
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::Store;
use crate::app::text::{Text, msg};
use crate::app::view::{Back, Heading};
use crate::core::board::Board;

const PARAMETER: &str = "board";
const FROM: &str = "from";
const EDITOR: &str = "editor";
const NUMBER: &str = "number";

#[derive(Clone, Copy)]
enum Origin {
    /// A link, a paste or My puzzles.
    Anywhere,
    Editor,
    /// Its number in the open collection, from 1.
    Collection(usize),
}

#[derive(Clone, Copy)]
pub struct Custom {
    board: Board,
    origin: Origin,
}

impl Custom {
    pub fn new(board: Board) -> Self {
        Self { board, origin: Origin::Anywhere }
    }

    /// The editor's board, being tried.
    pub fn draft(board: Board) -> Self {
        Self { board, origin: Origin::Editor }
    }

    pub fn collected(number: usize, store: &Store) -> Option<Self> {
        let board = *store.collection().boards.get(number.checked_sub(1)?)?;
        Some(Self { board, origin: Origin::Collection(number) })
    }

    pub(super) fn read(parameter: &Parameter, store: &Store) -> Option<Result<Self, Text>> {
        let from_board = |board| {
            let number = parameter.route.get(NUMBER).and_then(|number| number.parse().ok());
            match number.and_then(|number| Self::collected(number, store)) {
                Some(collected) if collected.board == board => collected,
                _ if parameter.route.get(FROM) == Some(EDITOR) => Self::draft(board),
                _ => Self::new(board),
            }
        };
        (parameter.name == PARAMETER).then(|| parameter.board().map(from_board))
    }
}

impl Source for Custom {
    fn route(&self) -> Route {
        match self.origin {
            Origin::Anywhere => self.link(),
            Origin::Editor => self.link().with(FROM, EDITOR),
            Origin::Collection(number) => self.link().with(NUMBER, number),
        }
    }

    fn link(&self) -> Route {
        Route::new(PARAMETER, self.board)
    }

    fn supply(&self) -> Supply {
        Supply::Board(self.board)
    }

    fn heading(&self, store: &Store) -> Heading {
        match (store.library().name_of(&self.board), self.origin) {
            (Some(name), _) => Heading::new(Text::verbatim(name), msg::MY_PUZZLES, Panel::Library),
            (None, Origin::Collection(number)) => {
                let last = store.collection().boards.len();
                Heading::new(msg::BoardNumber { number }, msg::BoardTotal { last }, self.list())
            }
            (None, _) => Heading::new(msg::PUZZLE, msg::CUSTOM, Panel::Library),
        }
    }

    fn world(&self) -> &'static World {
        World::nth(self.board.vehicles().len() as u32)
    }

    fn next(&self, store: &Store) -> Option<Rc<dyn Source>> {
        let Origin::Collection(number) = self.origin else { return None };
        Some(Rc::new(Self::collected(number + 1, store)?))
    }

    fn list(&self) -> Panel {
        match self.origin {
            Origin::Collection(number) => Panel::Collection(number),
            _ => Panel::Levels,
        }
    }

    fn back(&self) -> Option<Back> {
        let back =
            || Back { route: Some(Route::editor(Some(self.board))), label: msg::BACK_TO_EDITOR };
        matches!(self.origin, Origin::Editor).then(back)
    }
}
