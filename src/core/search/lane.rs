//! All that can happen within one row or column, worked out at compile time.

use crate::core::geometry::SIDE;

const MOST_ARRANGEMENTS: usize = 6;
/// A slide changes a lane's arrangement number by one of these. Bit `i` of a slide set stands for
/// `CHANGES[i]`.
pub const CHANGES: [i8; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];

const MOST_VEHICLES: usize = 3;
pub const CROSSINGS: usize = 1 << SIDE;

/// The ways to park one sequence of vehicles in a lane, and the slides between them.
pub struct Lane {
    pub lengths: &'static [u8],
    pub arrangements: usize,
    /// Each vehicle's offset, by arrangement.
    pub offsets: [[u8; MOST_VEHICLES]; MOST_ARRANGEMENTS],
    /// The cells covered, by arrangement.
    pub cells: [u8; MOST_ARRANGEMENTS],
    /// The set of legal slides, by arrangement and by the cells that other lanes or planters take.
    /// Eight rows, so that a masked digit needs no bounds check.
    pub slides: [[u8; CROSSINGS]; 8],
    /// By the arrangement reached, and the slide that reached it.
    pub wakes: [[Wake; 8]; 8],
}

/// What a slide leaves behind it.
#[derive(Clone, Copy)]
pub struct Wake {
    /// The cells that it took, freed or passed over.
    pub disturbed: u8,
    /// The slides that would move the same vehicle again.
    pub repeats: u8,
}

pub static LANES: [Lane; 8] = [
    Lane::new(&[]),
    Lane::new(&[2]),
    Lane::new(&[3]),
    Lane::new(&[2, 2]),
    Lane::new(&[2, 3]),
    Lane::new(&[3, 2]),
    Lane::new(&[3, 3]),
    Lane::new(&[2, 2, 2]),
];

const fn run(offset: u8, length: u8) -> u8 {
    ((1 << length) - 1) << offset
}

impl Lane {
    /// The lane that holds vehicles of these lengths, in this order.
    pub fn holding(lengths: &[u8]) -> &'static Self {
        let lane = LANES.iter().find(|lane| lane.lengths == lengths);
        lane.expect("every sequence of vehicles that fits in a lane is listed")
    }

    const fn new(lengths: &'static [u8]) -> Self {
        let mut lane = Self {
            lengths,
            arrangements: 0,
            offsets: [[0; MOST_VEHICLES]; MOST_ARRANGEMENTS],
            cells: [0; MOST_ARRANGEMENTS],
            slides: [[0; CROSSINGS]; 8],
            wakes: [[Wake { disturbed: 0, repeats: 0 }; 8]; 8],
        };
        lane.park(0, 0, [0; MOST_VEHICLES], 0);
        let mut from = 0;
        while from < lane.arrangements {
            let mut bit = 0;
            while bit < CHANGES.len() {
                lane.allow(from, bit);
                bit += 1;
            }
            from += 1;
        }
        lane
    }

    /// Lists every arrangement of the vehicles from `vehicle` on, in the cells from `offset` on.
    const fn park(&mut self, vehicle: usize, mut offset: u8, mut parked: [u8; 3], cells: u8) {
        if vehicle == self.lengths.len() {
            self.offsets[self.arrangements] = parked;
            self.cells[self.arrangements] = cells;
            self.arrangements += 1;
            return;
        }
        let length = self.lengths[vehicle];
        while offset + length <= SIDE {
            parked[vehicle] = offset;
            self.park(vehicle + 1, offset + length, parked, cells | run(offset, length));
            offset += 1;
        }
    }

    /// Records one change of arrangement under every crossing that leaves its way clear.
    const fn allow(&mut self, from: usize, bit: usize) {
        let to = from.wrapping_add_signed(CHANGES[bit] as isize);
        let Some(swept) = self.swept(from, to) else { return };
        let mut crossing = 0;
        while crossing < CROSSINGS {
            if crossing as u8 & swept == 0 {
                self.slides[from][crossing] |= 1 << bit;
            }
            crossing += 1;
        }
        self.wakes[to][bit] = Wake {
            disturbed: swept & !(self.cells[from] & self.cells[to]),
            repeats: self.repeats(from, to),
        };
    }

    /// The slides from `to` that end where one slide from `from` could have, or at `from` itself.
    const fn repeats(&self, from: usize, to: usize) -> u8 {
        let (mut repeats, mut bit) = (0, 0);
        while bit < CHANGES.len() {
            let end = to.wrapping_add_signed(CHANGES[bit] as isize);
            if end == from || self.swept(from, end).is_some() && self.swept(to, end).is_some() {
                repeats |= 1 << bit;
            }
            bit += 1;
        }
        repeats
    }

    /// The cells driven over between two arrangements, if they differ by exactly one vehicle.
    const fn swept(&self, from: usize, to: usize) -> Option<u8> {
        let mut swept = None;
        let mut vehicle = 0;
        while to < self.arrangements && vehicle < self.lengths.len() {
            let (a, b) = (self.offsets[from][vehicle], self.offsets[to][vehicle]);
            if a != b {
                if swept.is_some() {
                    return None;
                }
                swept = Some(run(if a < b { a } else { b }, a.abs_diff(b) + self.lengths[vehicle]));
            }
            vehicle += 1;
        }
        swept
    }
}
