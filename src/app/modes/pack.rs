//! A set of named boards that one link carries whole, so that nothing of it has to be saved.

use std::rc::Rc;

use askama::Template;

use super::custom::Custom;
use super::work;
use crate::app::contract::{
    Brief, Celebration, Commands, Context, Mode, Need, Next, PlayEvent, Start, Win,
};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::{Change, Shelf, tidy_title};
use crate::app::text::{Text, msg};
use crate::app::view::{Heading, Html};
use crate::core::class::MOST_BOARDS;
use crate::core::envelope::{self, BadCode};
use crate::core::packed::{Packed, unpacked};

/// Its value is the number of boards. In the older form of link, it is the boards themselves.
pub const PARAMETER: &str = Route::PACK;
const CODE: &str = "boards";
/// In the older form alone.
const NAMES: &str = "names";
const NUMBER: &str = "number";
/// The note that holds the route of the last pack played.
const LAST: &str = "last-pack";

/// The title, and each packed board with its name.
type Fields = (String, Vec<(String, String)>);

#[derive(Clone)]
pub struct Pack {
    shelf: Rc<Shelf>,
    /// Without a number. It is too slow to write at every event.
    route: Route,
    /// From 1, and always one that it has.
    number: usize,
}

#[derive(Template)]
#[template(path = "modes/hand_in.html")]
struct HandInButton {
    is_finished: bool,
}

impl Pack {
    /// A route with some boards added to it.
    pub fn written(route: Route, shelf: &Shelf) -> Route {
        let puzzles =
            shelf.puzzles.iter().map(|(board, name)| (Packed::of(board).to_string(), name.clone()));
        let fields: Fields = (shelf.title.clone(), puzzles.collect());
        route.with(PARAMETER, shelf.puzzles.len()).with_fragment(CODE, envelope::seal(&fields))
    }

    /// The boards that a route carries.
    pub fn shelf_in(route: &Route) -> Result<Shelf, Text> {
        let (title, puzzles) = match fields_in(route) {
            Ok((_, puzzles)) if puzzles.is_empty() => return Err(msg::LINK_CUT),
            Ok((_, puzzles)) if puzzles.len() > MOST_BOARDS => {
                return Err(msg::LinkLongPack { most: MOST_BOARDS }.into());
            }
            Ok(fields) => fields,
            Err(BadCode::Damaged) => return Err(msg::LINK_CUT),
            Err(BadCode::Newer) => return Err(msg::LINK_NEWER),
        };
        let mut shelf = Shelf { title: tidy_title(&title), puzzles: Vec::new() };
        for ((word, name), number) in puzzles.iter().zip(1..) {
            shelf.add(unpacked(word).ok_or(msg::LinkBadPack { number })?, name);
        }
        Ok(shelf)
    }

    pub fn last_played(cx: &Context) -> Option<Shelf> {
        Self::shelf_in(&Route::of_link(&cx.store.note(LAST).pop()?)).ok()
    }

    /// The route that prints some boards.
    pub fn cards(shelf: &Shelf) -> Route {
        Self::written(Route::new(Route::PRINT, PARAMETER), shelf)
    }

    pub fn link(shelf: &Shelf) -> Route {
        Self::written(Route::default(), shelf)
    }

    pub fn route_to(shelf: &Shelf, number: usize) -> Route {
        Self::link(shelf).with(NUMBER, number)
    }
}

fn is_older_form(value: &str) -> bool {
    value.starts_with(|letter: char| letter.is_ascii_alphabetic())
}

fn fields_in(route: &Route) -> Result<Fields, BadCode> {
    let value = route.get(PARAMETER).unwrap_or_default();
    if !is_older_form(value) {
        return envelope::open(route.get(CODE).unwrap_or_default());
    }
    let mut names = route.raw(NAMES).unwrap_or_default().split('\n');
    let puzzles =
        value.split('-').map(|word| (word.into(), names.next().unwrap_or_default().into()));
    Ok((String::new(), puzzles.collect()))
}

/// The index of the first board that is still to be solved in a pack.
fn first_to_play(shelf: &Shelf, route: &Route, cx: &Context) -> Option<usize> {
    // Format 1 kept no solves, and its packs are all in the older form.
    if route.get(PARAMETER).is_some_and(is_older_form) {
        shelf.first_unsolved(cx.record())
    } else {
        work::first_undone(shelf, cx)
    }
}

pub fn read(parameter: &Parameter, cx: &Context) -> Result<Box<dyn Mode>, Text> {
    let shelf = Pack::shelf_in(parameter.route)?;
    let given = parameter.route.get(NUMBER).and_then(|number| number.parse().ok());
    let given = given.filter(|number| (1..=shelf.puzzles.len()).contains(number));
    let number =
        given.or_else(|| Some(first_to_play(&shelf, parameter.route, cx)? + 1)).unwrap_or(1);
    let route = match parameter.route.raw(NAMES) {
        _ if !is_older_form(parameter.value) => Pack::link(&shelf),
        Some(names) => Route::new(PARAMETER, parameter.value).with(NAMES, names),
        None => Route::new(PARAMETER, parameter.value),
    };
    Ok(Box::new(Pack { route, shelf: Rc::new(shelf), number }))
}

impl Mode for Pack {
    fn route(&self) -> Route {
        self.route.clone().with(NUMBER, self.number)
    }

    fn brief(&self, cx: &Context) -> Brief {
        let (number, list) = (self.number, Panel::Pack(self.number));
        let place =
            msg::PackPlace { title: self.shelf.heading(), number, last: self.shelf.puzzles.len() };
        let heading = Heading::new(self.shelf.name(number - 1), place, list.clone());
        let (board, name) = self.shelf.puzzles[number - 1].clone();
        let Brief { world, link, .. } = Custom::new(board).brief(cx);
        Brief { link, name, ..Brief::new(heading, list, world) }
    }

    fn start(&self, _: &Context) -> Result<Start, Need> {
        Ok(Start::of_board(self.shelf.puzzles[self.number - 1].0, None))
    }

    fn next(&self, _: bool, _: &Context) -> Next {
        let next = Self { number: self.number + 1, ..self.clone() };
        Next::of((self.number < self.shelf.puzzles.len()).then_some(next), Panel::Pack(self.number))
    }

    fn hear(&mut self, event: PlayEvent, cx: &Context, out: &mut Commands) {
        match event {
            PlayEvent::Opened => out.save(Change::Note(LAST, vec![self.route.to_string()])),
            PlayEvent::Ending(entry) => work::keep_first_solve(entry, cx, out),
            _ => {}
        }
    }

    fn celebration(&self, _: &Win, cx: &Context) -> Celebration {
        let lines = self.shelf.progress(cx.record()).into_iter().collect();
        let is_finished = first_to_play(&self.shelf, &self.route, cx).is_none();
        Celebration {
            lines,
            html: Html::of(&HandInButton { is_finished }),
            ..Celebration::default()
        }
    }
}
