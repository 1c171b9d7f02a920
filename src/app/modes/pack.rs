//! A set of named boards that one link carries whole, so that nothing of it has to be saved.

use std::rc::Rc;

use super::custom::Custom;
use crate::app::contract::{Brief, Celebration, Context, Mode, Need, Next, Start, Win};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::Shelf;
use crate::app::text::{Text, msg};
use crate::app::view::Heading;
use crate::core::packed::Packed;

pub const PARAMETER: &str = Route::PACK;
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

    /// The route that prints some boards.
    pub fn cards(shelf: &Shelf) -> Route {
        Self::written(Route::new(Route::PRINT, PARAMETER), shelf)
    }

    pub fn route_to(shelf: &Shelf, number: usize) -> Route {
        Self::written(Route::default(), shelf).with(NUMBER, number)
    }
}

/// With no number, it opens on the first board that is still to be solved.
pub fn read(parameter: &Parameter, cx: &Context) -> Result<Box<dyn Mode>, Text> {
    let shelf = Pack::shelf_in(parameter.route)?;
    let given = parameter.route.get(NUMBER).and_then(|number| number.parse().ok());
    let given = given.filter(|number| (1..=shelf.puzzles.len()).contains(number));
    let number = given.or(shelf.first_unsolved(cx.record()).map(|index| index + 1)).unwrap_or(1);
    Ok(Box::new(Pack { shelf: Rc::new(shelf), number }))
}

impl Mode for Pack {
    fn route(&self) -> Route {
        Self::route_to(&self.shelf, self.number)
    }

    fn brief(&self, cx: &Context) -> Brief {
        let (number, list) = (self.number, Panel::Pack(self.number));
        let place = msg::PackPlace { number, last: self.shelf.puzzles.len() };
        let heading = Heading::new(self.shelf.title(number - 1), place, list.clone());
        let Brief { world, link, .. } = Custom::new(self.shelf.puzzles[number - 1].0).brief(cx);
        Brief { link, ..Brief::new(heading, list, world) }
    }

    fn start(&self, _: &Context) -> Result<Start, Need> {
        Ok(Start::of_board(self.shelf.puzzles[self.number - 1].0, None))
    }

    fn next(&self, _: bool, _: &Context) -> Next {
        let next = Self { number: self.number + 1, ..self.clone() };
        Next::of((self.number < self.shelf.puzzles.len()).then_some(next), Panel::Pack(self.number))
    }

    fn celebration(&self, _: &Win, cx: &Context) -> Celebration {
        let lines = self.shelf.progress(cx.record()).into_iter().collect();
        Celebration { lines, ..Celebration::default() }
    }
}
