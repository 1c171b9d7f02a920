//! Turns gestures and keys into edited boards. The cursor is the selection: whatever stands on its
//! cell is what Remove removes.

use crate::app::context::Context;
use crate::app::draw::{CELL, lot};
use crate::app::geometry::{Point, Rect};
use crate::app::input::gesture::Gesture;
use crate::app::input::keys::Key;
use crate::app::sound::Sound;
use crate::app::traffic::Traffic;
use crate::core::board::{Board, Piece};
use crate::core::geometry::{Axis, Cell, Direction};
use crate::core::vehicle::{CAR, Label, TRUCK, Vehicle};

/// A press on a cell, which draws if the cell is empty and carries its piece if not.
#[derive(Clone, Copy)]
struct Stroke {
    cell: Cell,
    from: Point,
    by: Point,
}

#[derive(Default)]
pub struct Pen {
    cursor: Option<Cell>,
    /// Whether the arrow keys move the piece at the cursor.
    is_carrying: bool,
    stroke: Option<Stroke>,
}

/// What releasing the pointer now would do.
pub enum Preview {
    Draw(Vehicle),
    /// The piece, how far it has been dragged, and where it would land.
    Carry(Piece, Point, Option<Piece>),
    Discard(Piece, Point),
}

/// A vehicle of `length` that begins at `cell` and runs in a direction, if there is room.
fn drawn(
    board: &Board,
    label: Label,
    cell: Cell,
    direction: Direction,
    length: u8,
) -> Option<Vehicle> {
    let far_end = cell.step(direction.axis(), direction.sign() * (length as i8 - 1))?;
    let vehicle = Vehicle::new(label, cell.min(far_end), direction.axis(), length)?;
    (!board.occupied().overlaps(vehicle.cells())).then_some(vehicle)
}

pub fn describe_cell(cell: Cell, traffic: &Traffic) -> String {
    let place = format!("row {}, column {}", cell.row() + 1, cell.column() + 1);
    match traffic.board().piece_at(cell) {
        Some(Piece::Vehicle(vehicle)) => {
            format!("{}, at {place}", traffic.paintwork().name(vehicle))
        }
        Some(Piece::Planter(_)) => format!("Planter, {place}"),
        None => format!("Empty, {place}"),
    }
}

impl Pen {
    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn is_carrying(&self) -> bool {
        self.is_carrying
    }

    pub fn put_down(&mut self) {
        self.is_carrying = false;
    }

    pub fn selected(&self, board: &Board) -> Option<Piece> {
        board.piece_at(self.cursor?)
    }

    pub fn removable(&self, board: &Board) -> Option<Piece> {
        self.selected(board).filter(|&piece| piece != Piece::Vehicle(board.red()))
    }

    pub fn focus(&mut self, target: &str, board: &Board) {
        let vehicle =
            target.parse().ok().and_then(Label::new).and_then(|label| board.vehicle(label));
        let cell = vehicle.map(Vehicle::first).or_else(|| Cell::all().nth(target.parse().ok()?));
        self.is_carrying &= cell == self.cursor;
        self.cursor = cell;
    }

    pub fn preview(&self, board: &Board) -> Option<Preview> {
        let Stroke { cell, from, by } = self.stroke?;
        let Some(piece) = board.piece_at(cell) else {
            let reach = from + by - Rect::of_square(cell).centre();
            let (axis, far) = if by.x.abs() > by.y.abs() {
                (Axis::Horizontal, reach.x)
            } else {
                (Axis::Vertical, reach.y)
            };
            let cells = (far / CELL).round() as i8;
            let mut lengths = (CAR..=TRUCK.min(cells.unsigned_abs().saturating_add(1))).rev();
            let direction = Direction::along(axis, cells);
            return lengths
                .find_map(|n| drawn(board, board.free_label(), cell, direction, n))
                .map(Preview::Draw);
        };
        let is_red = piece == Piece::Vehicle(board.red());
        let by = if is_red { Point::new(by.x, 0.0) } else { by };
        if !is_red && !lot::BAYS.grown(25.0).contains(from + by) {
            return Some(Preview::Discard(piece, by));
        }
        // Overshooting the kerb a little still lands the piece against it.
        let room = lot::BAYS
            .grown_by(-lot::piece_area(piece).width / 2.0, -lot::piece_area(piece).height / 2.0);
        let centre = lot::piece_area(piece).centre();
        let shift = (room.nearest_to(centre + by) - centre) * (1.0 / CELL);
        let landing = piece.shifted(shift.x.round() as i8, shift.y.round() as i8);
        Some(Preview::Carry(piece, by, landing.filter(|&to| board.with_moved(piece, to).is_some())))
    }

    pub fn gesture(
        &mut self,
        gesture: Gesture,
        traffic: &mut Traffic,
        cx: &mut Context,
    ) -> Option<Board> {
        let board = *traffic.board();
        match gesture {
            Gesture::Press { at, .. } => {
                self.stroke =
                    lot::cell_at(at).map(|cell| Stroke { cell, from: at, by: Point::default() });
                (self.cursor, self.is_carrying) = (lot::cell_at(at), false);
                cx.play(Sound::Select);
                None
            }
            Gesture::Drag { by } => {
                self.stroke.as_mut()?.by = by;
                None
            }
            Gesture::Release { by } => {
                self.stroke.as_mut()?.by = by;
                let preview = self.preview(&board);
                (self.stroke, self.cursor) = (None, None);
                Self::commit(preview?, traffic, cx)
            }
            Gesture::Tap => toggle_planter(self.stroke.take()?.cell, &board, cx),
            Gesture::Cancel => {
                self.stroke = None;
                None
            }
        }
    }

    fn commit(preview: Preview, traffic: &mut Traffic, cx: &mut Context) -> Option<Board> {
        let board = *traffic.board();
        match preview {
            Preview::Draw(vehicle) => add(vehicle, &board, traffic, cx),
            Preview::Discard(piece, _) => {
                cx.announce("Removed.".into());
                Some(board.without(piece))
            }
            Preview::Carry(piece, by, landing) => {
                if let Piece::Vehicle(vehicle) = piece {
                    traffic.drop_at(vehicle.label(), by, cx);
                }
                cx.announce(if landing.is_some() { "Moved." } else { "No room there." }.into());
                board.with_moved(piece, landing?)
            }
        }
    }

    pub fn remove(&mut self, traffic: &Traffic, cx: &mut Context) -> Option<Board> {
        let piece = self.removable(traffic.board())?;
        self.is_carrying = false;
        cx.announce("Removed.".into());
        Some(traffic.board().without(piece))
    }

    pub fn key(&mut self, key: Key, traffic: &Traffic, cx: &mut Context) -> Option<Board> {
        let board = traffic.board();
        let Some(cell) = self.cursor else {
            self.move_cursor(Cell::all().next(), cx);
            return None;
        };
        let edited = match (key, board.piece_at(cell)) {
            (Key::Move(direction), Some(piece)) if self.is_carrying => {
                self.carry(piece, direction, board, cx)
            }
            (Key::Move(direction), _) => {
                self.move_cursor(cell.beside(direction).or(Some(cell)), cx);
                return None;
            }
            (Key::Aim(direction), piece) => self.draw(cell, piece, direction, traffic, cx),
            (Key::Confirm, Some(_)) => {
                self.is_carrying = !self.is_carrying;
                cx.announce(if self.is_carrying { "Picked up." } else { "Put down." }.into());
                return None;
            }
            (Key::Confirm, None) => toggle_planter(cell, board, cx),
            (Key::Action(..), _) => return None,
        };
        if edited.is_none() {
            cx.play(Sound::Bump);
            cx.announce("No room there.".into());
        }
        edited
    }

    fn move_cursor(&mut self, cell: Option<Cell>, cx: &mut Context) {
        self.cursor = cell;
        cx.focus(format!("#cells > :nth-child({})", cell.map_or(0, Cell::index) + 1));
    }

    /// Moves the piece to the next place where it fits, hopping over others.
    fn carry(
        &mut self,
        piece: Piece,
        direction: Direction,
        board: &Board,
        cx: &mut Context,
    ) -> Option<Board> {
        let (columns, rows) = direction.step();
        let (steps, moved) = (1..6).find_map(|steps| {
            Some((steps, board.with_moved(piece, piece.shifted(columns * steps, rows * steps)?)?))
        })?;
        self.move_cursor(self.cursor?.step(direction.axis(), direction.sign() * steps), cx);
        cx.announce("Moved.".into());
        Some(moved)
    }

    /// Draws a car from an empty cell, or stretches the car at the cursor into a truck.
    fn draw(
        &mut self,
        cell: Cell,
        piece: Option<Piece>,
        direction: Direction,
        traffic: &Traffic,
        cx: &mut Context,
    ) -> Option<Board> {
        let board = traffic.board();
        let (board, vehicle) = match piece {
            None => (*board, drawn(board, board.free_label(), cell, direction, CAR)?),
            Some(piece @ Piece::Vehicle(car))
                if car.axis() == direction.axis() && car.length() == CAR =>
            {
                let (without, tail) =
                    (board.without(piece), car.cells().cells().nth((direction.sign() < 0).into())?);
                (without, drawn(&without, car.label(), tail, direction, TRUCK)?)
            }
            Some(_) => return None,
        };
        self.move_cursor(cell.beside(direction), cx);
        add(vehicle, &board, traffic, cx)
    }
}

fn add(vehicle: Vehicle, board: &Board, traffic: &Traffic, cx: &mut Context) -> Option<Board> {
    cx.announce(format!("Added {}.", traffic.paintwork().describe(vehicle)));
    board.with(Piece::Vehicle(vehicle))
}

fn toggle_planter(cell: Cell, board: &Board, cx: &mut Context) -> Option<Board> {
    let (said, edited) = match board.piece_at(cell) {
        None => ("Planter added.", board.with(Piece::Planter(cell))?),
        Some(planter @ Piece::Planter(_)) => ("Planter removed.", board.without(planter)),
        Some(Piece::Vehicle(_)) => return None,
    };
    cx.announce(said.into());
    Some(edited)
}
