//! The positions of one set of vehicles, packed for searching.
//!
//! Lanes 0 to 5 are the rows and 6 to 11 the columns.

use super::lane::{CHANGES, CROSSINGS, LANES, Lane};
use crate::core::board::Board;
use crate::core::geometry::{Axis, Bitboard, EXIT_ROW, SIDE};
use crate::core::vehicle::{CAR, Label, Move, Vehicle};

const PER_AXIS: usize = SIDE as usize;
const LANE_COUNT: usize = 2 * PER_AXIS;
const DIGIT_BITS: usize = 4;

/// An expression for each of six lanes, joined by `|`. The wasm build, made for size, would not
/// unroll the loop itself.
macro_rules! or_over_lanes {
    (|$lane:ident| $body:expr) => {
        or_over_lanes!(|$lane| $body; 0 1 2 3 4 5)
    };
    (|$lane:ident| $body:expr; $($index:literal)*) => {
        $({ let $lane: usize = $index; $body })|*
    };
}

/// A position, held in two ways that a slide changes by one addition each.
#[derive(Clone, Copy, Default)]
pub struct Position {
    /// Each lane's arrangement number, four bits a lane.
    digits: u64,
    /// The digits as one mixed-radix number. It is below 6¹², so it always fits.
    pub rank: u32,
    /// One more than the number of the slide that led here, at eight a lane. A start has 0.
    via: u32,
}

impl Position {
    /// With no record of how it was reached.
    pub fn as_start(self) -> Self {
        Self { via: 0, ..self }
    }

    #[inline(always)]
    fn digit(self, lane: usize) -> usize {
        (self.digits >> (lane * DIGIT_BITS)) as usize & 7
    }

    #[inline(always)]
    fn plus(self, change: Self) -> Self {
        Self {
            digits: self.digits.wrapping_add(change.digits),
            rank: self.rank.wrapping_add(change.rank),
            via: change.via,
        }
    }

    fn times(self, factor: i8) -> Self {
        Self {
            digits: self.digits.wrapping_mul(factor as u64),
            rank: self.rank.wrapping_mul(factor as u32),
            via: 0,
        }
    }
}

/// The legal slides from a position: one byte a lane, rows in one word and columns in the other.
#[derive(Clone, Copy)]
pub struct Slides([u64; 2]);

/// The difference between two neighbouring positions.
#[derive(Clone, Copy)]
pub struct Slide {
    pub axis: Axis,
    pub lane: u8,
    pub length: u8,
    pub from: u8,
    pub steps: i8,
    /// The vehicle's place in its lane, from the left or top.
    order: usize,
}

/// The position `target` in the letters of `board`, if the two have the same vehicles.
pub fn in_letters_of(board: &Board, target: &Board) -> Option<Board> {
    let space = Space::new(board);
    Some(space.unpack(space.pack(target)?))
}

/// Which vehicles and planters a board has, wherever they stand. Boards that agree in this
/// number their positions alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Traffic {
    /// For each lane, the lengths of its vehicles in order. The red car's order comes last.
    lanes: u64,
    planters: u64,
}

pub struct Space {
    board: Board,
    lanes: [&'static Lane; LANE_COUNT],
    /// What one step of each lane's digit adds to a position.
    units: [Position; LANE_COUNT],
    /// What each bit of `Slides` adds to a position.
    changes: [Position; 128],
    /// The cells that each arrangement takes from the lanes across it, one byte a lane.
    crossings: [[u64; 8]; LANE_COUNT],
    /// Each arrangement's slides, by the cells that the lanes across it take.
    slides: [[&'static [u8; CROSSINGS]; 8]; LANE_COUNT],
    /// The cells that planters take from the rows and from the columns, one byte a lane.
    planters: [u64; 2],
    red_order: usize,
    /// The exit row's arrangements that have the red car at the exit, one bit each.
    solved: u8,
    /// By arrangement of the exit row, the slide that takes the red car to the exit.
    winning_slide: [u64; 8],
    /// One more than the highest rank.
    pub size: u32,
}

fn lane_of(vehicle: Vehicle) -> usize {
    usize::from(vehicle.lane()) + if vehicle.axis() == Axis::Vertical { PER_AXIS } else { 0 }
}

/// How many vehicles stand before this one in its lane.
fn order_in_lane(board: &Board, vehicle: Vehicle) -> usize {
    let before = |v: &&Vehicle| lane_of(**v) == lane_of(vehicle) && v.offset() < vehicle.offset();
    board.vehicles().iter().filter(before).count()
}

/// Moves bit `i` to the lowest bit of byte `i`.
fn spread(cells: u8) -> u64 {
    (u64::from(cells) * 0x0008_1020_4081) & 0x0101_0101_0101
}

fn planters_by_lane(planters: Bitboard) -> [u64; 2] {
    planters.cells().fold([0, 0], |[rows, columns], cell| {
        let (row, column) = (cell.row(), cell.column());
        [rows | 1 << (row * 8 + column), columns | 1 << (column * 8 + row)]
    })
}

impl Space {
    pub fn new(board: &Board) -> Self {
        let mut space = Self {
            board: *board,
            lanes: [&LANES[0]; LANE_COUNT],
            units: [Position::default(); LANE_COUNT],
            changes: [Position::default(); 128],
            crossings: [[0; 8]; LANE_COUNT],
            slides: [LANES[0].slides.each_ref(); LANE_COUNT],
            planters: planters_by_lane(board.planters()),
            red_order: order_in_lane(board, board.red()),
            solved: 0,
            winning_slide: [0; 8],
            size: 1,
        };
        let mut lengths = [([0; 3], 0); LANE_COUNT];
        for &vehicle in board.vehicles() {
            let (lengths, count) = &mut lengths[lane_of(vehicle)];
            lengths[order_in_lane(board, vehicle)] = vehicle.length();
            *count += 1;
        }
        for (index, (lengths, count)) in lengths.iter().enumerate() {
            space.add_lane(index, Lane::holding(&lengths[..*count]));
        }
        space.find_exit();
        space
    }

    fn add_lane(&mut self, index: usize, lane: &'static Lane) {
        let (axis, across) = (index / PER_AXIS, index % PER_AXIS);
        let unit = Position { digits: 1 << (index * DIGIT_BITS), rank: self.size, via: 0 };
        for (bit, &change) in CHANGES.iter().enumerate() {
            let via = (index * 8 + bit + 1) as u32;
            self.changes[axis * 64 + across * 8 + bit] = Position { via, ..unit.times(change) };
        }
        for (crossing, &cells) in self.crossings[index].iter_mut().zip(&lane.cells) {
            *crossing = spread(cells) << across;
        }
        self.lanes[index] = lane;
        self.slides[index] = lane.slides.each_ref();
        self.units[index] = unit;
        self.size *= lane.arrangements as u32;
    }

    fn find_exit(&mut self) {
        let lane = self.lanes[usize::from(EXIT_ROW)];
        let red = self.red_order;
        for to in (0..lane.arrangements).filter(|&to| lane.offsets[to][red] == SIDE - CAR) {
            self.solved |= 1 << to;
            for (bit, &change) in CHANGES.iter().enumerate() {
                let from = to.wrapping_add_signed(-isize::from(change));
                if let Some(slides) = self.winning_slide.get_mut(from) {
                    *slides |= 1 << (usize::from(EXIT_ROW) * 8 + bit);
                }
            }
        }
    }

    pub fn traffic(&self) -> Traffic {
        let code =
            |lane: &Lane| lane.lengths.iter().fold(1, |code, &it| code << 1 | u64::from(it - CAR));
        let lanes = self.lanes.iter().fold(0, |lanes, lane| lanes << 4 | code(lane));
        Traffic { lanes: lanes << 2 | self.red_order as u64, planters: self.planters[0] }
    }

    /// Packs a board, or gives `None` if its vehicles and planters are not this space's.
    pub fn pack(&self, board: &Board) -> Option<Position> {
        let mut offsets = [[0; 3]; LANE_COUNT];
        for &vehicle in board.vehicles() {
            offsets[lane_of(vehicle)][order_in_lane(board, vehicle)] = vehicle.offset();
        }
        let mut position = Position::default();
        for ((lane, unit), offsets) in self.lanes.iter().zip(self.units).zip(offsets) {
            let digit = lane.offsets[..lane.arrangements].iter().position(|&o| o == offsets)?;
            position = position.plus(unit.times(digit as i8));
        }
        (*board == self.board || self.unpack(position).lettered() == board.lettered())
            .then_some(position)
    }

    /// The position of the board that made this space.
    pub fn start(&self) -> Position {
        self.pack(&self.board).expect("a board lies in its own space")
    }

    pub fn unpack(&self, position: Position) -> Board {
        self.board.rearranged(|index| {
            let vehicle = self.board.vehicles()[index];
            let lane = lane_of(vehicle);
            self.lanes[lane].offsets[position.digit(lane)][order_in_lane(&self.board, vehicle)]
        })
    }

    pub fn red_offset(&self, position: Position) -> u8 {
        let row = usize::from(EXIT_ROW);
        self.lanes[row].offsets[position.digit(row)][self.red_order]
    }

    pub fn slide_between(&self, before: Position, after: Position) -> Slide {
        let index = (before.digits ^ after.digits).trailing_zeros() as usize / DIGIT_BITS;
        let lane = self.lanes[index];
        let (from, to) = (lane.offsets[before.digit(index)], lane.offsets[after.digit(index)]);
        let order = (0..from.len()).find(|&order| from[order] != to[order]).unwrap_or(0);
        Slide {
            axis: if index < PER_AXIS { Axis::Horizontal } else { Axis::Vertical },
            lane: (index % PER_AXIS) as u8,
            length: lane.lengths[order],
            from: from[order],
            steps: to[order] as i8 - from[order] as i8,
            order,
        }
    }

    fn mover(&self, Slide { axis, lane, order, .. }: Slide) -> Label {
        let is_mover = |v: &&Vehicle| {
            (v.axis(), v.lane()) == (axis, lane) && order_in_lane(&self.board, **v) == order
        };
        self.board.vehicles().iter().find(is_mover).map_or(Label::RED, |vehicle| vehicle.label())
    }

    /// The vehicle that moves between two neighbours, and its offset in the second.
    pub fn arrival(&self, before: Position, after: Position) -> (Label, u8) {
        let slide = self.slide_between(before, after);
        (self.mover(slide), slide.from.wrapping_add_signed(slide.steps))
    }

    /// Where one of a board's vehicles is in any position.
    pub fn offsets_of(&self, board: &Board, vehicle: Vehicle) -> impl Fn(Position) -> u8 {
        let (lane, order) = (lane_of(vehicle), order_in_lane(board, vehicle));
        move |position| self.lanes[lane].offsets[position.digit(lane)][order]
    }

    /// The moves that lead along a path. Slides of one vehicle in a row are one move.
    pub fn moves_along(&self, path: &[Position]) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for pair in path.windows(2) {
            let slide = self.slide_between(pair[0], pair[1]);
            let (label, steps) = (self.mover(slide), slide.steps);
            let earlier = moves.pop_if(|last| last.label == label).map_or(0, |last| last.steps);
            moves.push(Move { label, steps: earlier + steps });
        }
        moves
    }

    #[inline(always)]
    pub fn is_solved(&self, position: Position) -> bool {
        self.solved >> position.digit(EXIT_ROW.into()) & 1 == 1
    }

    #[inline(always)]
    pub fn slides(&self, position: Position) -> Slides {
        let in_rows = self.planters[0] | self.crossing(position, PER_AXIS);
        let in_columns = self.planters[1] | self.crossing(position, 0);
        Slides([
            self.slides_in(position, 0, in_rows),
            self.slides_in(position, PER_AXIS, in_columns),
        ])
    }

    /// The cells that six lanes, from `first` on, take from the lanes across them.
    #[inline(always)]
    fn crossing(&self, position: Position, first: usize) -> u64 {
        or_over_lanes!(|lane| self.crossings[first + lane][position.digit(first + lane)])
    }

    #[inline(always)]
    fn slides_in(&self, position: Position, first: usize, taken: u64) -> u64 {
        or_over_lanes!(|lane| {
            let by_crossing = self.slides[first + lane][position.digit(first + lane)];
            u64::from(by_crossing[(taken >> (lane * 8)) as usize & 63]) << (lane * 8)
        })
    }

    /// Those of `slides` that could lead a breadth-first search anywhere new. It has been wherever
    /// the last vehicle would go next. It has also tried each slide in an earlier lane that the
    /// last one did not disturb, since the two could be made in either order.
    ///
    /// A table would speed up a long search, but making it slows the generator's many short ones.
    #[inline(always)]
    pub fn untried(&self, position: Position, Slides([rows, columns]): Slides) -> Slides {
        let Some(via) = (position.via as usize).checked_sub(1) else {
            return Slides([rows, columns]);
        };
        let lane = via / 8;
        let wake = self.lanes[lane].wakes[position.digit(lane)][via % 8];
        let alongside = !u64::from(wake.repeats) << (lane % PER_AXIS * 8);
        let was_in_a_row = u64::from(lane < PER_AXIS).wrapping_neg();
        let across = spread(wake.disturbed) * 0xff;
        Slides([
            rows & (alongside & was_in_a_row | across & !was_in_a_row),
            columns & (alongside | was_in_a_row),
        ])
    }

    /// The solved position that one of `slides` leads to, if any does.
    #[inline(always)]
    pub fn win(&self, position: Position, slides: Slides) -> Option<Position> {
        let winning = slides.0[0] & self.winning_slide[position.digit(EXIT_ROW.into())];
        (winning != 0).then(|| position.plus(self.changes[winning.trailing_zeros() as usize]))
    }

    #[inline(always)]
    pub fn for_each_neighbour(
        &self,
        position: Position,
        slides: Slides,
        mut visit: impl FnMut(Position),
    ) {
        // One loop, since the processor can seldom guess where a loop ends.
        let mut rest = u128::from(slides.0[0]) | u128::from(slides.0[1]) << 64;
        while rest != 0 {
            visit(position.plus(self.changes[rest.trailing_zeros() as usize % 128]));
            rest &= rest - 1;
        }
    }
}
