//! The four shapes of vehicle, beside the lot, to drag on to it.

use super::pen::landing;
use crate::app::draw::{AnimatedBoard, Colour, Form, Mark, lot};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::input::Gesture;
use crate::core::vehicle::{CAR, TRUCK};
use crate::core::{Axis, Board, Cell, Piece, Vehicle};

pub const SHAPES: [(Axis, u8); 4] = [
    (Axis::Horizontal, CAR),
    (Axis::Horizontal, TRUCK),
    (Axis::Vertical, CAR),
    (Axis::Vertical, TRUCK),
];
const SCALE: f32 = 0.5;
/// How far the tray reaches from the lot.
const DEPTH: f32 = 170.0;

#[derive(Default)]
pub struct Tray {
    /// Whether it lies to the right of the lot, and not below.
    pub is_beside: bool,
    /// The shape in hand, where it was pressed, and how far it has been dragged.
    held: Option<(usize, Point, Point)>,
}

/// In the lot's first cell, with the letter that it would take.
fn sample(shape: usize, board: &Board) -> Option<Vehicle> {
    let &(axis, length) = SHAPES.get(shape)?;
    Vehicle::new(board.free_label(), Cell::new(0, 0)?, axis, length)
}

/// In the first place that has room for it.
pub fn first_fit(shape: usize, board: &Board) -> Option<Vehicle> {
    let sample = sample(shape, board)?;
    let placed = |cell| Vehicle::new(sample.label(), cell, sample.axis(), sample.length());
    Cell::all().filter_map(placed).find(|it| !board.occupied().overlaps(it.cells()))
}

impl Tray {
    fn area(&self) -> Rect {
        let lot = lot::EXTENT;
        match self.is_beside {
            true => Rect::new(lot.right() + 20.0, -12.0, DEPTH, 624.0),
            false => Rect::new(-12.0, lot.bottom(), 624.0, DEPTH),
        }
    }

    pub fn extent(&self) -> Rect {
        Rect::union([lot::EXTENT, self.area().grown(6.0)])
    }

    fn slot(&self, shape: usize) -> Rect {
        let (area, along) = (self.area(), 156.0 * shape as f32);
        match self.is_beside {
            true => Rect::new(area.x, area.y + along, DEPTH, 156.0),
            false => Rect::new(area.x + along, area.y, 156.0, DEPTH),
        }
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Tells whether a press has taken hold of a shape.
    pub fn press(&mut self, at: Point) -> bool {
        let shape = (0..SHAPES.len()).find(|&shape| self.slot(shape).contains(at));
        self.held = shape.map(|shape| (shape, at, Point::default()));
        self.is_holding()
    }

    /// The vehicle in hand, its offset, and where it would land.
    fn carried(&self, board: &Board) -> Option<(Vehicle, Point, Option<Vehicle>)> {
        let (shape, from, by) = self.held?;
        let vehicle = sample(shape, board)?;
        let offset = from + by - lot::area(vehicle).centre();
        let place = match landing(Piece::Vehicle(vehicle), offset) {
            Some(Piece::Vehicle(it)) if lot::BAYS.grown(25.0).contains(from + by) => Some(it),
            _ => None,
        };
        Some((vehicle, offset, place.filter(|it| !board.occupied().overlaps(it.cells()))))
    }

    /// Gives the vehicle to add, when one is dropped where it fits, or tapped.
    pub fn gesture(&mut self, gesture: Gesture, board: &Board) -> Option<Vehicle> {
        match gesture {
            Gesture::Drag { by } => {
                self.held.as_mut()?.2 = by;
                None
            }
            Gesture::Release { by } => {
                self.held.as_mut()?.2 = by;
                let carried = self.carried(board);
                self.held = None;
                carried?.2
            }
            Gesture::Tap => first_fit(self.held.take()?.0, board),
            Gesture::Press { .. } | Gesture::Cancel => {
                self.held = None;
                None
            }
        }
    }

    pub fn draw(&self, shown: &AnimatedBoard) -> Vec<Mark> {
        let (board, tray) = (shown.board(), Form::Box(self.area(), 20.0));
        let mut marks =
            vec![tray.clone().fill(shown.world().tarmac), tray.stroke(Colour::LINE, 3.0)];
        for (shape, vehicle) in (0..SHAPES.len()).filter_map(|it| Some((it, sample(it, board)?))) {
            let centred = lot::vehicle(vehicle, shown.hero, lot::area(vehicle).centre() * -1.0);
            marks.push(centred.moved(Affine::at(self.slot(shape).centre()).scaled(SCALE)));
        }
        if let Some((vehicle, offset, place)) = self.carried(board) {
            marks.extend(place.into_iter().flat_map(|it| lot::outline(lot::area(it), Colour::GO)));
            marks.push(lot::vehicle(vehicle, shown.hero, offset));
        }
        marks
    }
}
