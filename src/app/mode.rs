//! What a screen must provide. `open` is the one place that knows which route leads to which.

use super::bus::BusJam;
use super::classic::Classic;
use super::context::Context;
use super::draw::motion::Millis;
use super::draw::world::World;
use super::draw::{Mark, lot};
use super::editor::Editor;
use super::geometry::{Frame, Rect};
use super::input::gesture::Gesture;
use super::input::keys::Key;
use super::jobs::{Job, Reply};
use super::lab::{MazeLab, Solvers};
use super::page::Page;
use super::route::Route;
use super::waiting::Waiting;
use crate::core::progress::PuzzleId;

/// Where a mode's drawing lies, in its own units.
pub struct Stage {
    pub world: &'static World,
    pub extent: Rect,
    /// A road to draw through the scenery.
    pub road: Option<Rect>,
}

impl Stage {
    pub fn of_lot(world: &'static World) -> Self {
        Self { world, extent: lot::EXTENT, road: Some(lot::EXIT_ROAD) }
    }
}

pub trait Mode {
    /// The parts of the page whose `data-on` lists this name are shown.
    fn name(&self) -> &'static str;

    fn is_classic(&self) -> bool {
        matches!(self.name(), "classic" | "waiting")
    }

    fn stage(&self, cx: &Context) -> Stage;

    fn draw(&self, cx: &Context) -> Vec<Mark>;

    fn describe(&self, page: &mut Page, frame: Frame, cx: &Context);

    /// Runs after every event, to bring derived state up to date. It gives the time at which it
    /// next wants to run; the present time means on the next frame.
    fn settle(&mut self, cx: &mut Context) -> Option<Millis>;

    /// A button, by its `data-action` and value.
    fn act(&mut self, _action: &str, _value: &str, _cx: &mut Context) {}

    fn key(&mut self, _key: Key, _cx: &mut Context) {}

    fn gesture(&mut self, _gesture: Gesture, _cx: &mut Context) {}

    /// The focus has reached the target with this `data-value`.
    fn focus(&mut self, _target: &str, _cx: &mut Context) {}

    fn reply(&mut self, _job: &Job, _reply: Reply, _cx: &mut Context) {}

    /// Whether reloading the page now would interrupt something.
    fn is_under_way(&self) -> bool {
        false
    }

    /// The player is going elsewhere.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Another tab has played this puzzle.
    fn follow(&mut self, _id: &PuzzleId, _cx: &mut Context) {}
}

pub fn open(route: Route, cx: &mut Context) -> Box<dyn Mode> {
    match route {
        Route::Bus(level) => Box::new(BusJam::open(level, cx)),
        Route::Lab(board) => Box::new(Solvers::open(board, cx)),
        Route::Maze(seed) => Box::new(MazeLab::open(seed, cx)),
        Route::Edit(board) => Box::new(Editor::open(board, cx)),
        _ => match Classic::open(route, cx) {
            Ok(classic) => Box::new(classic),
            Err(order) => Box::new(Waiting::new(route, order, cx)),
        },
    }
}
