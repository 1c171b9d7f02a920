//! What each mark means within one board: empty, a planter, the red car or another vehicle.

use super::fault::{Fault, Name, excerpt};
use super::found::{Found, Note};
use crate::core::board::Board;
use crate::core::geometry::{Axis, Bitboard, CELLS, Cell, Direction, EXIT_ROW, SIDE};
use crate::core::notation::vehicle_on;
use crate::core::traffic::Piece;
use crate::core::vehicle::{CAR, Label, Vehicle};

/// How surely a text marks a vehicle as the red car.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RedSign {
    None,
    /// By a label that some collections give the red car, and others any vehicle.
    Shared,
    /// By a label that no other car would have.
    Own,
    /// It says so.
    Stated,
}

impl RedSign {
    pub fn of(label: &str) -> Self {
        match label {
            "A" | "a" | "0" | "2" | "P" | "#" => Self::Shared,
            "X" | "x" | "R" | "r" | "red" | "Red" | "RED" => Self::Own,
            _ => Self::None,
        }
    }
}

/// A vehicle under the name that its file gave it. Its label means nothing yet.
pub struct Named {
    pub name: Name,
    pub vehicle: Vehicle,
    pub sign: RedSign,
}

/// Pieces that do not overlap, before any is known for the red car.
#[derive(Default)]
pub struct Lot {
    pub vehicles: Vec<Named>,
    pub planters: Bitboard,
    notes: Vec<Note>,
}

fn could_be_red(vehicle: Vehicle) -> bool {
    (vehicle.axis(), vehicle.lane(), vehicle.length()) == (Axis::Horizontal, EXIT_ROW, CAR)
}

pub fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_mark(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || ".-_#*@$%".contains(symbol)
}

/// Marks that are empty on every board.
pub fn is_empty_mark(mark: &str) -> bool {
    matches!(mark, "" | "." | "-" | "_")
}

/// Each mark and the cells that have it, in reading order.
struct Marks<'a>(Vec<(&'a str, Bitboard)>);

impl<'a> Marks<'a> {
    fn of(cells: &'a [String]) -> Self {
        let mut marks: Vec<(&str, Bitboard)> = Vec::new();
        for (cell, mark) in Cell::all().zip(cells) {
            match marks.iter_mut().find(|(known, _)| known == mark) {
                Some((_, cells)) => *cells = *cells | cell.into(),
                None => marks.push((mark, cell.into())),
            }
        }
        Self(marks)
    }

    fn cells(&self, wanted: &str) -> Bitboard {
        self.0.iter().find(|(mark, _)| *mark == wanted).map_or(Bitboard::EMPTY, |&(_, cells)| cells)
    }

    fn vehicle(&self, mark: &str) -> Option<Vehicle> {
        vehicle_on(Label::RED, self.cells(mark)).ok()
    }

    /// Removes the marks that `is_taken` accepts, and tells whether there were any.
    fn take(&mut self, is_taken: impl Fn(&str) -> bool) -> bool {
        let before = self.0.len();
        self.0.retain(|(mark, _)| !is_taken(mark));
        self.0.len() < before
    }

    fn has_capitals(&self) -> bool {
        self.0.iter().any(|(mark, _)| mark.starts_with(|c: char| c.is_ascii_uppercase()))
    }

    /// Removes the empty cells, and gives the mark that planters would have.
    ///
    /// `o` and `0` are empty unless the board has another empty mark and they form a vehicle.
    fn take_empties(&mut self) -> Result<&'static str, Fault> {
        let marks_empties_by_number = self.cells("-1").count() > 0 || self.cells("0").count() > 3;
        if marks_empties_by_number && self.cells("").count() > 0 {
            return Err(Fault::MissingCell);
        }
        let has_minus_one = self.take(|mark| mark == "-1");
        let mut has_empties = self.take(is_empty_mark) || has_minus_one;
        if !has_empties || self.vehicle("o").is_none() {
            has_empties |= self.take(|mark| mark == "o");
        } else if self.has_capitals() {
            return Err(Fault::AmbiguousEmpty);
        }
        if !has_minus_one && (!has_empties || self.vehicle("0").is_none()) {
            has_empties |= self.take(|mark| mark == "0");
        }
        // Line notation that has been put into capitals.
        let is_shouted = !has_empties && self.vehicle("O").is_none() && self.take(|m| m == "O");
        Ok(if is_shouted { "X" } else { "x" })
    }

    /// Removes the planters. Their mark is the red car's instead if no other car has a better claim.
    fn take_planters(&mut self, planter: &str) -> Bitboard {
        let is_rival = |&(mark, _): &(&str, Bitboard)| {
            mark != planter
                && self.vehicle(mark).is_some_and(could_be_red)
                && (RedSign::of(mark) > RedSign::None || self.has_capitals())
        };
        if self.vehicle(planter).is_some_and(could_be_red) && !self.0.iter().any(is_rival) {
            return Bitboard::EMPTY;
        }
        let cells = self.cells(planter);
        self.take(|mark| mark == planter);
        cells
    }
}

/// The board that 36 cells spell.
pub fn board_from_cells(cells: &[String]) -> Result<Found, Fault> {
    Lot::of_cells(cells)?.assemble()
}

impl Lot {
    pub fn of_cells(cells: &[String]) -> Result<Self, Fault> {
        let mut marks = Marks::of(cells);
        let planter = marks.take_empties()?;
        // A lot of nothing but vehicles and planters is no puzzle, so then that mark is the empty cell's.
        let is_full = marks.0.iter().map(|(_, cells)| cells.count()).sum::<usize>() == cells.len();
        let empty = ["x", "X"].into_iter().find(|mark| is_full && marks.cells(mark).count() > 3);
        marks.take(|mark| Some(mark) == empty);
        let planters = marks.take_planters(planter);
        let mut lot = Self { planters, ..Self::default() };
        lot.notes.extend(empty.map(|mark| Note::EmptyMark(mark.into())));
        for (mark, cells) in marks.0 {
            let name = Name::Given(excerpt(mark));
            let vehicle =
                vehicle_on(Label::RED, cells).map_err(|why| Fault::Shape(name.clone(), why))?;
            lot.vehicles.push(Named { name, vehicle, sign: RedSign::of(mark) });
        }
        Ok(lot)
    }

    /// The same lot, turned or mirrored so that an exit on some side is at the right of the third
    /// row. With no lane given, the exit is in line with the vehicle that is named as the red car.
    pub fn with_exit_at(mut self, side: Direction, lane: Option<usize>) -> Result<Self, Fault> {
        let faces = |it: &&Named| it.sign > RedSign::None && it.vehicle.axis() == side.axis();
        let red = self.vehicles.iter().filter(faces).max_by_key(|it| it.sign);
        let usual =
            if side == Direction::Right { Some(EXIT_ROW) } else { red.map(|it| it.vehicle.lane()) };
        let lane = lane.or(usual.map(usize::from)).ok_or(Fault::NoRedCar)?;
        if !(2..=3).contains(&lane) {
            return Err(Fault::ExitOutOfReach(lane + 1));
        }
        let flipped = |index: u8, is_flipped| if is_flipped { SIDE - 1 - index } else { index };
        let turn = |cell: Cell| {
            let (row, column, is_across) =
                (cell.row(), cell.column(), side.axis() == Axis::Horizontal);
            let (across, along) = if is_across { (row, column) } else { (column, row) };
            Cell::new(flipped(across, lane == 3), flipped(along, side.sign() < 0))
        };
        let turned = |cells: Bitboard| {
            cells.cells().filter_map(turn).fold(Bitboard::EMPTY, |all, cell| all | cell.into())
        };
        for named in &mut self.vehicles {
            named.vehicle =
                vehicle_on(Label::RED, turned(named.vehicle.cells())).unwrap_or(named.vehicle);
        }
        self.notes.extend(((side, lane) != (Direction::Right, 2)).then_some(Note::Turned(side)));
        Ok(Self { planters: turned(self.planters), ..self })
    }

    /// The only car across the third row or, of several, the one that is said or labelled to be red.
    pub fn red(&self) -> Result<&Named, Fault> {
        let candidates: Vec<_> =
            self.vehicles.iter().filter(|it| could_be_red(it.vehicle)).collect();
        let is_stated = candidates.iter().any(|it| it.sign == RedSign::Stated);
        let least = if is_stated { RedSign::Stated } else { RedSign::Shared };
        let labelled: Vec<_> = candidates.iter().filter(|it| it.sign >= least).collect();
        match (&candidates[..], &labelled[..]) {
            ([], _) => Err(Fault::NoRedCar),
            ([red], _) | (_, &[red]) => Ok(red),
            _ => {
                Err(Fault::WhichRedCar(candidates.iter().map(|named| named.name.clone()).collect()))
            }
        }
    }

    /// The one car whose label can only mean that it is the red car.
    pub fn own_red(&self) -> Option<Vehicle> {
        let cars =
            self.vehicles.iter().filter(|it| it.vehicle.length() == CAR && it.sign >= RedSign::Own);
        Some(cars.max_by_key(|it| (it.sign, could_be_red(it.vehicle)))?.vehicle)
    }

    /// A board is in doubt if it has no empty cell, or passes over a labelled red car for an unlabelled one.
    pub fn assemble(&self) -> Result<Found, Fault> {
        let found = self.assemble_unchecked()?;
        let passes_over = self.red()?.sign == RedSign::None && self.own_red().is_some();
        let is_full = found.board.occupied().count() == CELLS;
        if passes_over || is_full { Err(Fault::Doubtful(vec![found.board])) } else { Ok(found) }
    }

    /// Capital letters are kept if the red car is `A`.
    pub fn assemble_unchecked(&self) -> Result<Found, Fault> {
        let red = self.red()?;
        let mut board = Board::with_red(red.vehicle.labelled(Label::RED)).ok_or(Fault::NoRedCar)?;
        let mut keeps_letters = red.name.given() == "A";
        for named in self.vehicles.iter().filter(|named| named.vehicle != red.vehicle) {
            let own = named.name.given().parse().ok().and_then(Label::new);
            let own = own.filter(|&label| board.vehicle(label).is_none());
            keeps_letters &= own.is_some();
            let vehicle = named.vehicle.labelled(own.unwrap_or(board.free_label()));
            board = board.with(Piece::Vehicle(vehicle)).unwrap_or(board);
        }
        let board = board.filled(self.planters.cells().map(Piece::Planter));
        let board = if keeps_letters { board } else { board.lettered() };
        let assumed = (red.sign == RedSign::None).then(|| Note::RedCar(red.name.clone()));
        Ok(Found::new(board).noting(self.notes.iter().cloned().chain(assumed)))
    }
}
