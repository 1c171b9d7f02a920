//! What each level is made of, and when each mechanic arrives.

use super::grid::{self, Cells};
use crate::core::levels::{BLOCK, Rhythm, block_of, is_boss};

pub const FIRST_DRAG: u32 = 3;
const FIRST_LONG_BUS: u32 = 5;
const FIRST_PLANTER: u32 = 7;
/// From here Crane and Spare are on show, even to a player who has not yet needed them.
pub const FIRST_HELPERS: u32 = 11;
const FIRST_GARAGE: u32 = 13;
const FIRST_SHAPE: u32 = 17;
const FIRST_TURNED: u32 = 23;
const FOUR_STALLS: u32 = 27;
const THREE_STALLS: u32 = 101;

/// What a level is the first to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    Taps,
    Stalls,
    Drags,
    TheLine,
    LongBuses,
    Planters,
    Helpers,
    Garages,
    Shapes,
    Turned,
    FourStalls,
    ThreeStalls,
}

impl Novelty {
    pub fn at(level: u32) -> Option<Self> {
        Some(match level {
            1 => Self::Taps,
            2 => Self::Stalls,
            FIRST_DRAG => Self::Drags,
            4 => Self::TheLine,
            FIRST_LONG_BUS => Self::LongBuses,
            FIRST_PLANTER => Self::Planters,
            FIRST_HELPERS => Self::Helpers,
            FIRST_GARAGE => Self::Garages,
            FIRST_SHAPE => Self::Shapes,
            FIRST_TURNED => Self::Turned,
            FOUR_STALLS => Self::FourStalls,
            THREE_STALLS => Self::ThreeStalls,
            _ => return None,
        })
    }
}

const SIZES: [(u8, u8); 9] =
    [(5, 6), (6, 6), (6, 7), (6, 8), (7, 8), (7, 9), (8, 9), (8, 10), (8, 11)];
/// A turned lot is wider on the screen, so this is the largest whose cells stay big enough to touch.
const LARGEST_TURNED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Rectangle,
    Blob,
    Ring,
    Diamond,
    Twins,
    Hourglass,
}

pub struct Plan {
    pub columns: u8,
    pub rows: u8,
    pub outline: Outline,
    pub is_turned: bool,
    /// Those in garages included.
    pub buses: usize,
    pub has_long_buses: bool,
    pub colours: u8,
    pub planters: usize,
    pub garages: usize,
    pub drags: usize,
    pub stalls: u8,
}

pub const GARAGE_STOCK: usize = 3;

impl Plan {
    pub fn of(level: u32) -> Self {
        let block = block_of(level);
        let first = [8, 13, 17, 20, 22, 23]
            .get(block as usize)
            .copied()
            .unwrap_or(24 + 2 * (block / 10).min(3));
        let buses = Rhythm { first, eighth: first + 6, boss: first + 8 }.at(level) as usize;
        // The level that introduces a mechanic has no other that is optional.
        let is_introduction =
            [FIRST_GARAGE, FIRST_SHAPE, FIRST_TURNED, FOUR_STALLS].contains(&level);
        let has = |first: u32, every: u32| {
            level == first
                || level > first && !is_introduction && (level - first).is_multiple_of(every)
        };
        let garages = usize::from(has(FIRST_GARAGE, 3) || is_boss(level) && block > 0)
            * (1 + usize::from(block > 3));
        let outline = match (level - level.min(FIRST_SHAPE)) / 2 {
            turn if has(FIRST_SHAPE, 2) => {
                Outline::SHAPES[(turn + turn / BLOCK) as usize % Outline::SHAPES.len()]
            }
            _ => Outline::Rectangle,
        };
        let is_turned = has(FIRST_TURNED, 5);
        let planters = if level < FIRST_PLANTER { 0 } else { 1 + buses / 14 };

        // Hundredths of a cell for each bus on the lot: the fewer, the more crowded.
        let elbow_room = 340 - 8 * block.min(4) - 2 * block.min(24);
        let holds = |(columns, rows): (u8, u8)| {
            let cells = outline.cells(columns, rows, level).count_ones();
            (cells * 100 / elbow_room) as usize + garages * (GARAGE_STOCK - 1)
        };
        let sizes = if is_turned { &SIZES[..=LARGEST_TURNED] } else { &SIZES[..] };
        let size =
            sizes.iter().find(|&&size| holds(size) >= buses).unwrap_or(&sizes[sizes.len() - 1]);
        let buses = buses.min(holds(*size));
        Self {
            columns: size.0,
            rows: size.1,
            outline,
            is_turned,
            buses,
            has_long_buses: level >= FIRST_LONG_BUS,
            colours: 2 + [2, 6, 15, 45, 105].iter().filter(|&&from| level >= from).count() as u8,
            planters,
            garages,
            drags: if level < FIRST_DRAG { 0 } else { 1 + buses / 5 },
            stalls: 5 - u8::from(level >= FOUR_STALLS) - u8::from(level >= THREE_STALLS),
        }
    }
}

impl Outline {
    const SHAPES: [Self; 5] = [Self::Diamond, Self::Ring, Self::Hourglass, Self::Blob, Self::Twins];

    /// `salt` varies a blob.
    pub fn cells(self, columns: u8, rows: u8, salt: u32) -> Cells {
        let inside = |spot: &grid::Spot| {
            // From the middle, in hundredths of the half-width and half-height.
            let across = (2 * i32::from(spot.column()) + 1) * 100 / i32::from(columns) - 100;
            let down = (2 * i32::from(spot.row()) + 1) * 100 / i32::from(rows) - 100;
            let (x, y) = (across.abs(), down.abs());
            let quarter = u32::from(across > 0) + 2 * u32::from(down > 0);
            match self {
                Self::Rectangle => true,
                Self::Diamond => x + y <= 128,
                Self::Ring => (x > 32 || y > 32) && x + y < 170,
                Self::Hourglass => x <= 42 + y * 7 / 10,
                Self::Twins => y > 14 && x + y < 170,
                Self::Blob => {
                    x * x + y * y <= 7000 + 2400 * ((salt / 2 % 97 + quarter * 3) % 4) as i32
                }
            }
        };
        grid::spots(grid::rectangle(columns, rows))
            .filter(inside)
            .fold(0, |cells, spot| cells | spot.bit())
    }
}
