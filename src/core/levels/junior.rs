//! Forty short levels for a child: few vehicles, no planters, and a new idea each time.

use super::check::{broken, faults_of_any_level, look_different};
use super::file::LevelFile;
use super::{Numbering, campaign};
use crate::core::coach::Technique;
use crate::core::generator::Order;
use crate::core::geometry::Direction;
use crate::core::puzzle::Puzzle;
use crate::core::search::solve;

pub const NUMBERING: Numbering = Numbering { name: "Junior levels", last: 40 };
pub static LEVELS: LevelFile = LevelFile::new(include_str!("../../../levels/junior.txt"));
/// The last level of each par, from 2 to 7.
const LAST_OF_EACH_PAR: [u32; 6] = [2, 7, 14, 22, 31, 40];
const MOST_VEHICLES: usize = 6;
const TRIES: u64 = 20_000;

fn par_of(level: u32) -> u32 {
    2 + LAST_OF_EACH_PAR.iter().filter(|&&last| last < level).count() as u32
}

/// Each move of its solution, with nothing of where on the lot it is made: its technique,
/// its vehicle's length and its direction.
fn plot(puzzle: &Puzzle) -> Vec<(Option<Technique>, u8, Direction)> {
    let mut board = puzzle.board;
    let step = |slide| {
        let (technique, before) = (Technique::of(&board, slide), board);
        board = board.play(slide).ok()?;
        let vehicle = before.vehicle(slide.label)?;
        Some((technique, vehicle.length(), Direction::along(vehicle.axis(), slide.steps)))
    };
    solve(&puzzle.board).into_iter().flatten().map_while(step).collect()
}

/// The move of its plot that has the most advanced technique.
fn idea(puzzle: &Puzzle) -> Option<(Option<Technique>, u8, Direction)> {
    plot(puzzle).into_iter().max_by_key(|(technique, ..)| technique.map(|it| it as usize))
}

/// Why a puzzle cannot be the level that follows these.
pub fn misfits(puzzle: &Puzzle, earlier: &[Puzzle]) -> Vec<&'static str> {
    let (board, own) = (puzzle.board, plot(puzzle));
    let is_taken = campaign::LEVELS.all().iter().any(|level| level.board == board)
        || Technique::ALL.iter().any(|it| it.exercise() == board);
    let claims = [
        (puzzle.par == par_of(earlier.len() as u32 + 1), "its par is out of step"),
        (board.vehicles().len() <= MOST_VEHICLES, "it has more than six vehicles"),
        (board.planters().count() == 0, "it has planters"),
        (!is_taken, "it is a campaign level or a lesson"),
        (
            earlier.iter().all(|other| other.par != puzzle.par || plot(other) != own),
            "it is solved as another level is",
        ),
        (
            earlier.last().is_none_or(|last| idea(last) != idea(puzzle)),
            "it has its neighbour's idea",
        ),
        // The red car is half of the smallest boards, and always starts in much the same place.
        (
            earlier.last().is_none_or(|last| puzzle.par < 4 || look_different(&last.board, &board)),
            "it shares half its placements with a neighbour",
        ),
    ];
    [faults_of_any_level(puzzle), broken(claims)].concat()
}

/// For each level in turn, the first seed that fits. It stops short if one has none.
pub fn build() -> Vec<Puzzle> {
    let mut levels = Vec::new();
    for level in 1..=NUMBERING.last {
        let order = |attempt| Order {
            seed: u64::from(level) * 1_000_000 + attempt,
            par: par_of(level)..=par_of(level),
            most_planters: 0,
            budget: 400_000,
        };
        let puzzles = (0..TRIES).map(|attempt| order(attempt).generate().puzzle);
        let mut small = puzzles.filter(|puzzle| puzzle.board.vehicles().len() <= MOST_VEHICLES);
        let Some(puzzle) = small.find(|puzzle| misfits(puzzle, &levels).is_empty()) else { break };
        levels.push(puzzle);
    }
    levels
}
