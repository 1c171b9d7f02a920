//! `levels plan-bank`: finds a seed for each line that the bank does not have yet.

use std::cmp::Reverse;

use super::{Failure, progress_bar};
use gridlock::core::levels::bank::{self, RECORDED};
use gridlock::core::levels::recipe::Recipe;
use gridlock::core::likeness::Likeness;
use rayon::prelude::*;

const MOST_ROUNDS: u32 = 2000;

pub fn plan() -> Result<Vec<Recipe>, Failure> {
    let mut recipes: Vec<_> = RECORDED.lines().map(Recipe::from_line).collect();
    let mut taken = bank::taken();
    let known = recipes.par_iter().flatten().map(|recipe| recipe.order().generate().puzzle);
    taken.par_extend(known.map(|puzzle| Likeness::of(&puzzle.board)));
    recipes.resize(bank::SIZE, None);
    let bar = progress_bar(bank::SIZE as u64);
    // Each round tries every open line once, and judges them in order, so the cores change nothing.
    for round in 0..MOST_ROUNDS {
        let mut open: Vec<_> = (0..bank::SIZE).filter(|&line| recipes[line].is_none()).collect();
        open.sort_by_key(|&line| Reverse(bank::least_par(line)));
        bar.set_position((bank::SIZE - open.len()) as u64);
        let generate = |&line: &usize| bank::attempt(line, round).order().generate().puzzle;
        let puzzles: Vec<_> = open.par_iter().with_max_len(1).map(generate).collect();
        for (&aimed_at, puzzle) in open.iter().zip(puzzles) {
            let fits = |&&line: &&usize| recipes[line].is_none() && bank::suits(line, puzzle.par);
            if let Some(&line) = open.iter().find(fits)
                && bank::misfits(line, &puzzle, &taken).is_empty()
            {
                taken.push(Likeness::of(&puzzle.board));
                recipes[line] = Some(bank::attempt(aimed_at, round));
            }
        }
    }
    let all = recipes.into_iter().collect::<Option<_>>();
    all.ok_or_else(|| Failure::Shortfall("no seed was found for some lines of the bank".into()))
}
