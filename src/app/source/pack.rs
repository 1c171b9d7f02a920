//! A set of named boards that one link carries whole, so that nothing of it has to be saved.

use std::rc::Rc;

use super::custom::Custom;
use super::identity::Source;
use super::supply::Supply;
use crate::app::draw::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::{Shelf, Store};
use crate::app::text::{Text, msg};
use crate::app::view::Heading;
use crate::core::packed::Packed;

const PARAMETER: &str = Route::PACK;
const NAMES: &str = "names";
const NUMBER: &str = "number";

#[derive(Clone)]
pub struct Pack {
    shelf: Rc<Shelf>,
    /// From 1, and always one that it has.
    number: usize,
}

impl Pack {
    pub const MOST_BOARDS: usize = 50;

    /// A route with some boards added to it, as many as a pack takes.
    pub fn written(route: Route, shelf: &Shelf) -> Route {
        let puzzles = || shelf.puzzles.iter().take(Self::MOST_BOARDS);
        let boards: Vec<_> = puzzles().map(|(board, _)| Packed::of(board).to_string()).collect();
        let names: Vec<_> = puzzles().map(|(_, name)| name.as_str()).collect();
        let route = route.with(PARAMETER, boards.join("-"));
        // The mark at the end keeps a last name's full stop from being taken for a sentence's.
        if names.concat().is_empty() { route } else { route.with(NAMES, names.join("\n") + "\n") }
    }

    /// The boards that a route carries.
    pub fn shelf_in(route: &Route) -> Result<Shelf, Text> {
        let mut names = route.raw(NAMES).unwrap_or_default().split('\n');
        let (words, mut shelf) =
            (route.get(PARAMETER).unwrap_or_default().split('-'), Shelf::default());
        for (word, number) in words.zip(1..) {
            if number > Self::MOST_BOARDS {
                return Err(msg::LinkLongPack { most: Self::MOST_BOARDS }.into());
            }
            let board =
                word.parse().ok().and_then(Packed::board).ok_or(msg::LinkBadPack { number })?;
            shelf.add(board, names.next().unwrap_or_default());
        }
        Ok(shelf)
    }

    /// With no number, it opens on the first board that is still to be solved.
    pub(super) fn read(parameter: &Parameter, store: &Store) -> Option<Result<Self, Text>> {
        let open = |shelf: Shelf| {
            let given = parameter.route.get(NUMBER).and_then(|number| number.parse().ok());
            let given = given.filter(|number| (1..=shelf.puzzles.len()).contains(number));
            let number =
                given.or(shelf.first_unsolved(store.record()).map(|index| index + 1)).unwrap_or(1);
            Self { shelf: Rc::new(shelf), number }
        };
        (parameter.name == PARAMETER).then(|| Self::shelf_in(parameter.route).map(open))
    }

    /// The route that prints some boards.
    pub fn cards(shelf: &Shelf) -> Route {
        Self::written(Route::new(Route::PRINT, PARAMETER), shelf)
    }

    pub fn route_to(shelf: &Shelf, number: usize) -> Route {
        Self::written(Route::default(), shelf).with(NUMBER, number)
    }

    fn board(&self) -> Custom {
        Custom::new(self.shelf.puzzles[self.number - 1].0)
    }
}

impl Source for Pack {
    fn route(&self) -> Route {
        Self::route_to(&self.shelf, self.number)
    }

    fn link(&self) -> Route {
        self.board().link()
    }

    fn supply(&self) -> Supply {
        self.board().supply()
    }

    fn heading(&self, _: &Store) -> Heading {
        let place = msg::PackPlace { number: self.number, last: self.shelf.puzzles.len() };
        Heading::new(self.shelf.title(self.number - 1), place, self.list())
    }

    fn world(&self) -> &'static World {
        self.board().world()
    }

    fn next(&self, _: &Store) -> Option<Rc<dyn Source>> {
        (self.number < self.shelf.puzzles.len())
            .then(|| Rc::new(Self { number: self.number + 1, ..self.clone() }) as _)
    }

    fn list(&self) -> Panel {
        Panel::Pack(self.number)
    }

    fn onward(&self) -> Panel {
        self.list()
    }

    fn shelf<'a>(&'a self, _: &'a Store) -> Option<&'a Shelf> {
        Some(&self.shelf)
    }
}
