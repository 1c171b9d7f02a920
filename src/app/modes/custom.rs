//! A board that the route spells out. The route also says how the player came by it, so that
//! Back, Forward and a reload all agree on what follows it and where it leads back to.

use super::dealer;
use crate::app::contract::{Brief, Celebration, Context, Mode, Need, Next, Start, Win};
use crate::app::draw::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::Store;
use crate::app::text::{Text, msg};
use crate::app::view::Heading;
use crate::core::Board;

pub const PARAMETER: &str = "board";
const FROM: &str = "from";
const EDITOR: &str = "editor";
const TRAINING: &str = "training";
const BACK: &str = "back";
const NUMBER: &str = "number";

#[derive(Clone)]
enum Origin {
    /// A link, a paste or My puzzles.
    Anywhere,
    Editor,
    /// Solve my board.
    Tabletop,
    /// Training's list of puzzles to try again.
    Setbacks,
    /// Its number in the open collection, from 1.
    Collection(usize),
    /// A screen that is waiting for the player to come back.
    Aside(Route),
}

#[derive(Clone)]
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

    /// A copy of a real board, on which the player is stuck.
    pub fn tabletop(board: Board) -> Self {
        Self { board, origin: Origin::Tabletop }
    }

    pub fn setback(board: Board) -> Self {
        Self { board, origin: Origin::Setbacks }
    }

    pub fn aside(board: Board, back: Route) -> Self {
        Self { board, origin: Origin::Aside(back) }
    }

    pub fn collected(number: usize, store: &Store) -> Option<Self> {
        let &(board, _) = store.collection().shelf.puzzles.get(number.checked_sub(1)?)?;
        Some(Self { board, origin: Origin::Collection(number) })
    }

    fn back(&self) -> Option<(Route, Text)> {
        match &self.origin {
            Origin::Editor => Some((Route::editor(Some(self.board)), msg::BACK_TO_EDITOR)),
            Origin::Tabletop => Some((Route::new(Route::SOLVE, self.board), msg::BACK)),
            Origin::Aside(back) => Some((back.clone(), msg::BACK)),
            _ => None,
        }
    }

    pub fn link(&self) -> Route {
        Route::new(PARAMETER, self.board)
    }
}

pub fn read(parameter: &Parameter, cx: &Context) -> Result<Box<dyn Mode>, Text> {
    let (board, route) = (parameter.board()?, parameter.route);
    let collected = route.get(NUMBER).and_then(|it| Custom::collected(it.parse().ok()?, cx.store));
    Ok(Box::new(match (collected, route.get(FROM)) {
        (Some(collected), _) if collected.board == board => collected,
        (_, Some(EDITOR)) => Custom::draft(board),
        (_, Some(Route::SOLVE)) => Custom::tabletop(board),
        (_, Some(TRAINING)) => Custom::setback(board),
        _ if let Some(back) = route.get(BACK) => Custom::aside(board, Route::of_link(back)),
        _ => Custom::new(board),
    }))
}

impl Mode for Custom {
    fn route(&self) -> Route {
        match self.origin {
            Origin::Anywhere => self.link(),
            Origin::Editor => self.link().with(FROM, EDITOR),
            Origin::Tabletop => self.link().with(FROM, Route::SOLVE),
            Origin::Setbacks => self.link().with(FROM, TRAINING),
            Origin::Collection(number) => self.link().with(NUMBER, number),
            Origin::Aside(ref back) => self.link().with(BACK, back),
        }
    }

    fn brief(&self, cx: &Context) -> Brief {
        let (heading, list) = match (&self.origin, cx.store.library().name_of(&self.board)) {
            (&Origin::Collection(number), _) => {
                let (shelf, list) = (&cx.store.collection().shelf, Panel::Collection(number));
                let last = shelf.puzzles.len();
                let is_named = shelf.puzzles.get(number - 1).is_some_and(|it| !it.1.is_empty());
                let place: Text = if is_named {
                    msg::PackPlace { title: msg::PACK, number, last }.into()
                } else {
                    msg::BoardTotal { last }.into()
                };
                (Heading::new(shelf.name(number - 1), place, list.clone()), list)
            }
            (Origin::Setbacks, _) => (
                Heading::new(msg::TRAINING, msg::TRAINING_SETBACKS, Panel::Training),
                Panel::Levels,
            ),
            (Origin::Tabletop, None) => {
                (Heading::new(msg::MY_BOARD, msg::SOLVE_MINE, Panel::Create), Panel::Levels)
            }
            (_, Some(name)) => {
                (Heading::new(Text::verbatim(name), msg::MY_PUZZLES, Panel::Library), Panel::Levels)
            }
            (_, None) => (Heading::new(msg::PUZZLE, msg::CUSTOM, Panel::Library), Panel::Levels),
        };
        let mut brief = Brief::new(heading, list, World::nth(self.board.vehicles().len() as u32));
        brief.bar.back = self.back();
        if let Origin::Collection(number) = self.origin {
            let puzzle = cx.store.collection().shelf.puzzles.get(number - 1);
            brief.name = puzzle.map(|(_, name)| name.clone()).unwrap_or_default();
        }
        brief.opens_with_hint = matches!(self.origin, Origin::Tabletop);
        Brief { link: Some(self.link()), ..brief }
    }

    fn start(&self, _: &Context) -> Result<Start, Need> {
        Ok(Start::of_board(self.board, None))
    }

    fn next(&self, _: bool, cx: &Context) -> Next {
        match self.origin {
            Origin::Collection(number) => {
                Next::of(Self::collected(number + 1, cx.store), Panel::Collection(number))
            }
            Origin::Setbacks => Next::of(
                dealer::setback_after(&self.board, cx.store).map(Self::setback),
                Panel::Training,
            ),
            _ => self.back().map_or(Next::Panel(Panel::Menu), |(route, _)| Next::Screen(route)),
        }
    }

    fn celebration(&self, _: &Win, cx: &Context) -> Celebration {
        let Origin::Collection(_) = self.origin else { return Celebration::default() };
        let lines = cx.store.collection().shelf.progress(cx.record()).into_iter().collect();
        Celebration { lines, ..Celebration::default() }
    }
}
