//! A player's solve, told as the goals that they reached and the detours that cost most.

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::line;
use super::technique::Technique;
use super::weakness::Costs;
use crate::core::aim::Aim;
use crate::core::board::Board;
use crate::core::search::Distances;
use crate::core::vehicle::Move;

const MOST_DETOURS: usize = 3;
/// A detour of this many moves can be put down to its first.
const BRIEF: usize = 3;

/// Places in the solve are counts of the moves made so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// At the start, and after each move.
    pub moves_left: Vec<u32>,
    pub landmarks: Vec<Landmark>,
    /// The costliest first. They never overlap.
    pub detours: Vec<Detour>,
    pub costs: Costs,
}

/// A goal that lay ahead of the player at `from`, and that they reached at `to`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landmark {
    pub goal: Goal,
    pub from: usize,
    pub to: usize,
}

/// Moves that ended no nearer to the exit than the player had been before them. Every move over
/// par lies in exactly one such stretch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detour {
    pub from: usize,
    pub to: usize,
    pub misstep: Misstep,
    /// What to do instead.
    pub better: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Misstep {
    /// It ended in the very position that it began in.
    Circle,
    /// Its first move would have gained by going further, or less far.
    Short,
    Long,
    NoNearer,
}

impl Detour {
    pub fn cost(&self) -> usize {
        self.to - self.from
    }
}

impl Story {
    /// `None` unless the board can be solved. `tick` is called after each slow step.
    pub fn of(
        board: &Board,
        moves: &[Move],
        distances: &Distances,
        mut tick: impl FnMut(),
    ) -> Option<Self> {
        let mut positions = vec![*board];
        for &slide in moves {
            positions.push(positions.last()?.play(slide).ok()?);
        }
        let moves_left: Vec<_> = positions
            .iter()
            .map(|position| distances.moves_left(position))
            .collect::<Option<_>>()?;
        let mut landmarks = landmarks(&positions, &moves_left, |index| {
            tick();
            Goal::of(&positions[index], None, distances)
        });
        let detour = |(from, to): (usize, usize)| {
            tick();
            // The goal that they went on to reach is the one that they were missing.
            let (here, missing) =
                (&positions[from], landmarks.iter().find(|landmark| landmark.to > from));
            let missing = missing.filter(|landmark| landmark.to < moves.len() && landmark.to >= to);
            let better = missing
                .and_then(|landmark| Goal::towards(landmark.goal.aim, here, None, distances));
            let better = better.or_else(|| Goal::of(here, None, distances))?;
            Some(Detour { from, to, misstep: misstep(here, &moves[from..to], distances), better })
        };
        let detours = costliest(&moves_left).into_iter().filter_map(detour).collect();
        landmarks.retain(|it| it.to < moves.len() && it.goal.is_worth_naming(&positions[it.from]));
        let costs = Self::costs(&positions, distances);
        Some(Self { moves_left, landmarks, detours, costs })
    }

    /// Each stretch of a solve: the technique that it began or ended by needing, and the moves lost in it.
    pub fn blame(positions: &[Board], distances: &Distances) -> Vec<(Option<Technique>, usize)> {
        let moves_left: Vec<_> =
            positions.iter().map_while(|it| distances.moves_left(it)).collect();
        let needed = |index: usize| Technique::needed_at(&positions[index], distances);
        stretches(&moves_left)
            .into_iter()
            .map(|(from, to)| (needed(from).or_else(|| needed(to)), to - from))
            .collect()
    }

    pub fn costs(positions: &[Board], distances: &Distances) -> Costs {
        let mut costs = Costs::default();
        for (technique, lost) in Self::blame(positions, distances) {
            if let Some(technique) = technique {
                costs.add(technique, lost);
            }
        }
        costs
    }
}

/// Each stretch runs from first coming within some distance of the exit to last being at it before
/// coming nearer still.
fn stretches(moves_left: &[u32]) -> Vec<(usize, usize)> {
    let (mut stretches, mut from) = (Vec::new(), 0);
    for (index, &left) in moves_left.iter().enumerate() {
        if left < moves_left[from] {
            stretches.push((from, index - 1));
            from = index;
        }
    }
    stretches
}

fn costliest(moves_left: &[u32]) -> Vec<(usize, usize)> {
    let (all, mut stretches) = (stretches(moves_left), Vec::<(usize, usize)>::new());
    for (start, end) in all {
        stretches
            .insert(stretches.partition_point(|(from, to)| to - from >= end - start), (start, end));
    }
    // One that is slight beside the worst is noise.
    let worst = stretches.first().map_or(0, |(from, to)| to - from);
    stretches.retain(|(from, to)| to > from && 5 * (to - from) >= worst);
    stretches.truncate(MOST_DETOURS);
    stretches
}

fn misstep(board: &Board, moves: &[Move], distances: &Distances) -> Misstep {
    let played = match *moves {
        _ if line::after(board, moves) == *board => return Misstep::Circle,
        [played, ..] if moves.len() <= BRIEF => played,
        _ => return Misstep::NoNearer,
    };
    match distances.best_move(board, Some(played.label)) {
        Some(best) if best.label != played.label || best.steps * played.steps < 0 => {
            Misstep::NoNearer
        }
        Some(best) if best.steps.abs() > played.steps.abs() => Misstep::Short,
        _ => Misstep::Long,
    }
}

fn landmarks(
    positions: &[Board],
    moves_left: &[u32],
    mut goal_at: impl FnMut(usize) -> Option<Goal>,
) -> Vec<Landmark> {
    let (mut landmarks, mut from) = (Vec::new(), 0);
    while let Some(goal) = goal_at(from) {
        let reached = arrival(goal.aim, positions, moves_left, from);
        // They may have found another way, where a goal is not forced.
        let Some(next) =
            reached.or((from..positions.len()).find(|&later| moves_left[later] < moves_left[from]))
        else {
            break;
        };
        landmarks.extend(reached.map(|to| Landmark { goal, from, to }));
        from = next;
    }
    landmarks
}

/// When an aim was met to some purpose: the first time that the player is nearer the exit with it
/// met, counted from the move that met it.
fn arrival(aim: Aim, positions: &[Board], moves_left: &[u32], from: usize) -> Option<usize> {
    let mut later = from..positions.len();
    let useful =
        later.clone().find(|&at| aim.is_met(&positions[at]) && moves_left[at] < moves_left[from]);
    match useful {
        Some(at) => {
            (from..at).rfind(|&before| !aim.is_met(&positions[before])).map(|before| before + 1)
        }
        None => later.find(|&at| aim.is_met(&positions[at])),
    }
}
