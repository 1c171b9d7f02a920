//! A classic board as it appears on the stage. Whatever changes the position (a move, undo, a
//! solution, an edit), the vehicles glide from where they were last shown.

use super::context::Context;
use super::draw::motion::{Millis, Offsets};
use super::draw::paintwork::Paintwork;
use super::draw::world::World;
use super::draw::{Mark, Scene, Sprite, lot};
use super::geometry::{Frame, Point};
use super::page::Page;
use crate::core::board::Board;
use crate::core::geometry::Direction;
use crate::core::vehicle::{Label, Move, Vehicle};

pub struct Traffic {
    board: Board,
    world: &'static World,
    paintwork: Paintwork,
    ground: Sprite,
    offsets: Offsets,
}

impl Traffic {
    /// Colours are chosen for `start`, and kept as the vehicles move.
    pub fn new(start: &Board, board: Board, world: &'static World) -> Self {
        Self::painted(Paintwork::of(start), board, world)
    }

    pub fn painted(paintwork: Paintwork, board: Board, world: &'static World) -> Self {
        Self { board, world, paintwork, ground: lot::ground(world), offsets: Offsets::default() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn world(&self) -> &'static World {
        self.world
    }

    pub fn paintwork(&self) -> &Paintwork {
        &self.paintwork
    }

    /// Moves on to a position, and asks for a frame while anything is still gliding.
    pub fn show(&mut self, board: Board, cx: &Context) -> Option<Millis> {
        for &vehicle in board.vehicles() {
            let is_same =
                |old: &Vehicle| (old.axis(), old.length()) == (vehicle.axis(), vehicle.length());
            let old = self.board.vehicle(vehicle.label()).filter(is_same);
            if let Some(old) = old.filter(|&old| old != vehicle) {
                let travel = lot::area(vehicle).origin() - lot::area(old).origin();
                self.offsets.follow(vehicle.label().index(), travel, cx.now());
            }
        }
        self.board = board;
        self.offsets.expire(cx.now(), cx.screen.reduced_motion);
        self.offsets.is_moving().then_some(cx.now())
    }

    /// A dragged vehicle has been let go `offset` from its place.
    pub fn drop_at(&mut self, label: Label, offset: Point, cx: &Context) {
        if offset != Point::default() {
            self.offsets.follow(label.index(), offset * -1.0, cx.now());
        }
    }

    pub fn shake(&mut self, label: Label, towards: Point, cx: &Context) {
        self.offsets.shake(label.index(), towards, cx.now());
    }

    pub fn offset(&self, label: Label, cx: &Context) -> Point {
        self.offsets.of(label.index(), cx.now())
    }

    /// The lot and its planters.
    pub fn ground(&self) -> Vec<Mark> {
        let mut marks = vec![self.ground.at(Point::default())];
        marks.extend(lot::planters(&self.board, self.world));
        marks
    }

    pub fn vehicle(&self, vehicle: Vehicle, offset: Point) -> Mark {
        lot::vehicle(vehicle, self.paintwork.colour(vehicle.label()), offset)
    }

    /// A still of another position of the same vehicles.
    pub fn picture(&self, board: &Board) -> Scene {
        lot::picture(board, &self.paintwork, self.world, &self.ground)
    }

    /// "Blue truck down 2".
    pub fn say(&self, slide: Move) -> String {
        self.board.vehicle(slide.label).map_or_else(String::new, |vehicle| {
            let direction = Direction::along(vehicle.axis(), slide.steps).name();
            format!("{} {direction} {}", self.paintwork.name(vehicle), slide.steps.unsigned_abs())
        })
    }

    /// The position for assistive technology: a named, focusable element over each vehicle.
    pub fn describe(&self, page: &mut Page, frame: Frame) {
        let target = |&vehicle: &Vehicle| {
            let letter = vehicle.label().letter();
            Page::item(|item| {
                item.attribute("", "data-vehicle", &letter)
                    .attribute("", "data-value", &letter)
                    .label("", &self.paintwork.describe(vehicle))
                    .place(lot::area(vehicle), frame)
            })
        };
        let mut summary =
            "The lot: 6 rows by 6 columns, with the exit at the right of row 3.".to_owned();
        for cell in self.board.planters().cells() {
            summary +=
                &format!(" A planter at row {}, column {}.", cell.row() + 1, cell.column() + 1);
        }
        page.attribute("#board", "data-board", &self.board)
            .label("#board", &summary)
            .items("#vehicles", self.board.vehicles().iter().map(target));
    }
}
