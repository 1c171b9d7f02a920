//! Turns gestures and keys into edited boards. The cursor is the selection: whatever stands on its
//! cell is what Remove removes.

use super::action::PenAction;
use crate::app::contract::Commands;
use crate::app::draw::{AnimatedBoard, CELL, look, lot};
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Gesture, Key};
use crate::app::sound::Sound;
use crate::app::text::{figures, msg};
use crate::app::time::Millis;
use crate::app::view::Focus;
use crate::core::vehicle::{CAR, TRUCK};
use crate::core::{Axis, Board, Cell, Direction, Label, Piece, Vehicle};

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

/// Where a piece that has been dragged so far comes down. Overshooting the kerb lands it against that.
pub fn landing(piece: Piece, by: Point) -> Option<Piece> {
    let area = lot::piece_area(piece);
    let room = lot::BAYS.grown_by(-area.width / 2.0, -area.height / 2.0);
    let shift = (room.nearest_to(area.centre() + by) - area.centre()) * (1.0 / CELL);
    piece.shifted(shift.x.round() as i8, shift.y.round() as i8)
}

impl Pen {
    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn is_carrying(&self) -> bool {
        self.is_carrying
    }

    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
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

    pub fn select(&mut self, cell: Option<Cell>) {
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
        let landing = landing(piece, by).filter(|&to| board.with_moved(piece, to).is_some());
        Some(Preview::Carry(piece, by, landing))
    }

    pub fn gesture(
        &mut self,
        gesture: Gesture,
        shown: &mut AnimatedBoard,
        now: Millis,
        out: &mut Commands,
    ) -> Option<Board> {
        let board = *shown.board();
        match gesture {
            Gesture::Press { at, .. } => {
                self.stroke =
                    lot::cell_at(at).map(|cell| Stroke { cell, from: at, by: Point::default() });
                (self.cursor, self.is_carrying) = (lot::cell_at(at), false);
                out.play(Sound::Select);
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
                Self::commit(preview?, shown, now, out)
            }
            Gesture::Tap => toggle_planter(self.stroke.take()?.cell, &board, out),
            Gesture::Cancel => {
                self.stroke = None;
                None
            }
        }
    }

    fn commit(
        preview: Preview,
        shown: &mut AnimatedBoard,
        now: Millis,
        out: &mut Commands,
    ) -> Option<Board> {
        let board = *shown.board();
        match preview {
            Preview::Draw(vehicle) => add(vehicle, &board, out),
            Preview::Discard(piece, _) => {
                out.announce(msg::SAID_REMOVED);
                Some(board.without(piece))
            }
            Preview::Carry(piece, by, landing) => {
                if let Piece::Vehicle(vehicle) = piece {
                    shown.drop_at(vehicle, by, now);
                }
                out.announce(if landing.is_some() { msg::SAID_MOVED } else { msg::SAID_NO_ROOM });
                board.with_moved(piece, landing?)
            }
        }
    }

    pub fn remove(&mut self, board: &Board, out: &mut Commands) -> Option<Board> {
        let piece = self.removable(board)?;
        self.is_carrying = false;
        out.announce(msg::SAID_REMOVED);
        Some(board.without(piece))
    }

    pub fn key(&mut self, key: Key, shown: &AnimatedBoard, out: &mut Commands) -> Option<Board> {
        let board = shown.board();
        let Some(cell) = self.cursor else {
            self.move_cursor(Cell::all().next(), out);
            return None;
        };
        let edited = match (key, board.piece_at(cell)) {
            (Key::Move(direction), Some(piece)) if self.is_carrying => {
                self.carry(piece, direction, board, out)
            }
            (Key::Move(direction), _) => {
                self.move_cursor(cell.beside(direction).or(Some(cell)), out);
                return None;
            }
            (Key::Aim(direction), piece) => self.draw(cell, piece, direction, shown, out),
            (Key::Confirm, Some(_)) => {
                self.is_carrying = !self.is_carrying;
                out.announce(if self.is_carrying {
                    msg::SAID_PICKED_UP
                } else {
                    msg::SAID_PUT_DOWN
                });
                return None;
            }
            (Key::Confirm, None) => toggle_planter(cell, board, out),
        };
        if edited.is_none() {
            out.play(Sound::Bump);
            out.announce(msg::SAID_NO_ROOM);
        }
        edited
    }

    /// Makes an action's selection, or gives the key that it stands for.
    pub fn act(&mut self, action: PenAction, board: &Board) -> Option<Key> {
        match action {
            PenAction::SelectVehicle(label) => {
                self.select(board.vehicle(label).map(Vehicle::first))
            }
            PenAction::SelectCell(cell) => self.select(Some(cell)),
            PenAction::Nudge(direction) => return Some(Key::Move(direction)),
            PenAction::Draw(direction) => return Some(Key::Aim(direction)),
            PenAction::Confirm => return Some(Key::Confirm),
        }
        None
    }

    fn move_cursor(&mut self, cell: Option<Cell>, out: &mut Commands) {
        self.cursor = cell;
        if let Some(cell) = cell {
            out.focus(Focus::piece(&PenAction::SelectCell(cell)));
        }
    }

    /// Moves the piece to the next place where it fits, hopping over others.
    fn carry(
        &mut self,
        piece: Piece,
        direction: Direction,
        board: &Board,
        out: &mut Commands,
    ) -> Option<Board> {
        let (columns, rows) = direction.step();
        let (steps, moved) = (1..6).find_map(|steps| {
            Some((steps, board.with_moved(piece, piece.shifted(columns * steps, rows * steps)?)?))
        })?;
        self.move_cursor(self.cursor?.step(direction.axis(), direction.sign() * steps), out);
        out.announce(msg::SAID_MOVED);
        Some(moved)
    }

    /// Draws a car from an empty cell, or stretches the car at the cursor into a truck.
    fn draw(
        &mut self,
        cell: Cell,
        piece: Option<Piece>,
        direction: Direction,
        shown: &AnimatedBoard,
        out: &mut Commands,
    ) -> Option<Board> {
        let board = shown.board();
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
        self.move_cursor(cell.beside(direction), out);
        add(vehicle, &board, out)
    }
}

pub fn add(vehicle: Vehicle, board: &Board, out: &mut Commands) -> Option<Board> {
    out.announce(msg::SaidAdded {
        vehicle: look::name(vehicle),
        place: figures::whereabouts(vehicle),
    });
    board.with(Piece::Vehicle(vehicle))
}

fn toggle_planter(cell: Cell, board: &Board, out: &mut Commands) -> Option<Board> {
    let (said, edited) = match board.piece_at(cell) {
        None => (msg::SAID_PLANTER_ADDED, board.with(Piece::Planter(cell))?),
        Some(planter @ Piece::Planter(_)) => (msg::SAID_PLANTER_REMOVED, board.without(planter)),
        Some(Piece::Vehicle(_)) => return None,
    };
    out.announce(said);
    Some(edited)
}
