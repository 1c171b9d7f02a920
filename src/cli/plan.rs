//! `levels plan`: finds a seed for each campaign level. A recorded seed that still fits is kept.

use std::cmp::Reverse;

use super::{Failure, progress_bar};
use gridlock::core::Puzzle;
use gridlock::core::levels::lessons::lesson_at;
use gridlock::core::levels::recipe::{RECORDED, Recipe};
use gridlock::core::levels::{campaign, check};
use rayon::prelude::*;

/// Fixed, so that the number of cores changes nothing.
const BATCH: u32 = 8;
const MOST_BATCHES: u32 = 5000;

struct Planner {
    chosen: Vec<(u32, Puzzle)>,
    /// Every search so far, with what it found. One that fell short may suit an easier level.
    tried: Vec<(Recipe, Puzzle)>,
}

pub fn plan() -> Result<Vec<Recipe>, Failure> {
    let bar = progress_bar(campaign::NUMBERING.last.into());
    // The scarcest boards choose first: the lessons, then the hardest down to the easiest.
    let mut levels: Vec<_> = (1..=campaign::NUMBERING.last).collect();
    levels.sort_by_key(|&level| {
        lesson_at(level).is_none().then(|| Reverse(Recipe::attempt(level, 0).least_par))
    });
    let recorded: Vec<_> = RECORDED.lines().filter_map(Recipe::from_line).collect();
    let tried = recorded.into_par_iter().map(generated).collect();
    let (mut planner, mut recipes) = (Planner { chosen: Vec::new(), tried }, Vec::new());
    for level in levels {
        let recipe = planner.choose(level);
        recipes.push((
            level,
            recipe.ok_or_else(|| {
                Failure::Shortfall(format!("no seed was found for level {level}"))
            })?,
        ));
        bar.inc(1);
    }
    recipes.sort_by_key(|&(level, _)| level);
    Ok(recipes.into_iter().map(|(_, recipe)| recipe).collect())
}

impl Planner {
    fn choose(&mut self, level: u32) -> Option<Recipe> {
        let mut considered = 0;
        for batch in 0..MOST_BATCHES {
            // A level's own recorded seed comes first.
            let own = self.tried.get(level as usize - 1).filter(|_| batch == 0);
            let mut fresh = own.into_iter().chain(&self.tried[considered..]);
            if let Some(&(recipe, puzzle)) = fresh.find(|(_, puzzle)| self.suits(level, puzzle)) {
                self.chosen.push((level, puzzle));
                return Some(recipe);
            }
            considered = self.tried.len();
            let recipes =
                (0..BATCH).into_par_iter().map(|n| Recipe::attempt(level, batch * BATCH + n));
            self.tried.par_extend(recipes.map(generated));
        }
        None
    }

    fn suits(&self, level: u32, puzzle: &Puzzle) -> bool {
        let wanted = Recipe::attempt(level, 0);
        puzzle.par == wanted.least_par
            && puzzle.board.planters().count() <= wanted.most_planters
            && check::misfits(level, puzzle, &self.chosen).is_empty()
    }
}

fn generated(recipe: Recipe) -> (Recipe, Puzzle) {
    (recipe, recipe.order().generate().puzzle)
}
