//! A board that the route spells out. The route also says how the player came by it, so that
//! Back, Forward and a reload all agree on what follows it and where it leads back to.

use std::rc::Rc;

use super::dealer;
use super::identity::Source;
use super::supply::Supply;
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::{Shelf, Store};
use crate::app::text::{Text, msg};
use crate::app::view::{Back, Heading};
use crate::core::board::Board;

const PARAMETER: &str = "board";
const FROM: &str = "from";
const EDITOR: &str = "editor";
const TRAINING: &str = "training";
const NUMBER: &str = "number";

#[derive(Clone, Copy)]
enum Origin {
    /// A link, a paste or My puzzles.
    Anywhere,
    Editor,
    /// Training's list of puzzles to try again.
    Setbacks,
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

    pub fn setback(board: Board) -> Self {
        Self { board, origin: Origin::Setbacks }
    }

    pub fn collected(number: usize, store: &Store) -> Option<Self> {
        let &(board, _) = store.collection().shelf.puzzles.get(number.checked_sub(1)?)?;
        Some(Self { board, origin: Origin::Collection(number) })
    }

    pub(super) fn read(parameter: &Parameter, store: &Store) -> Option<Result<Self, Text>> {
        let from_board = |board| {
            let number = parameter.route.get(NUMBER).and_then(|number| number.parse().ok());
            match number.and_then(|number| Self::collected(number, store)) {
                Some(collected) if collected.board == board => collected,
                _ if parameter.route.get(FROM) == Some(EDITOR) => Self::draft(board),
                _ if parameter.route.get(FROM) == Some(TRAINING) => Self::setback(board),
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
            Origin::Setbacks => self.link().with(FROM, TRAINING),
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
                let shelf = &store.collection().shelf;
                let (last, is_named) = (
                    shelf.puzzles.len(),
                    shelf.puzzles.get(number - 1).is_some_and(|it| !it.1.is_empty()),
                );
                let place: Text = if is_named {
                    msg::PackPlace { number, last }.into()
                } else {
                    msg::BoardTotal { last }.into()
                };
                Heading::new(shelf.title(number - 1), place, self.list())
            }
            (None, Origin::Setbacks) => {
                Heading::new(msg::TRAINING, msg::TRAINING_SETBACKS, self.list())
            }
            (None, _) => Heading::new(msg::PUZZLE, msg::CUSTOM, Panel::Library),
        }
    }

    fn world(&self) -> &'static World {
        World::nth(self.board.vehicles().len() as u32)
    }

    fn next(&self, store: &Store) -> Option<Rc<dyn Source>> {
        Some(Rc::new(match self.origin {
            Origin::Collection(number) => Self::collected(number + 1, store)?,
            Origin::Setbacks => Self::setback(dealer::setback_after(&self.board, store)?),
            _ => return None,
        }))
    }

    fn list(&self) -> Panel {
        match self.origin {
            Origin::Collection(number) => Panel::Collection(number),
            Origin::Setbacks => Panel::Training,
            _ => Panel::Levels,
        }
    }

    fn onward(&self) -> Panel {
        if matches!(self.origin, Origin::Setbacks | Origin::Collection(_)) {
            self.list()
        } else {
            Panel::Menu
        }
    }

    fn shelf<'a>(&'a self, store: &'a Store) -> Option<&'a Shelf> {
        matches!(self.origin, Origin::Collection(_)).then(|| &store.collection().shelf)
    }

    fn back(&self) -> Option<Back> {
        let back =
            || Back { route: Some(Route::editor(Some(self.board))), label: msg::BACK_TO_EDITOR };
        matches!(self.origin, Origin::Editor).then(back)
    }
}
