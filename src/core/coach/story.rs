//! A player's solve, told as the goals that they reached and the detours that cost most.

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::guide::Guide;
use super::line;
use super::weakness::Costs;
use crate::core::aim::Aim;
use crate::core::lot::Lot;
use crate::core::vehicle::Move;

const MOST_DETOURS: usize = 3;
/// A detour of this many moves can be put down to its first.
const BRIEF: usize = 3;

/// Places in the solve are counts of the moves made so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story<M = Move> {
    /// At the start, and after each move.
    pub moves_left: Vec<u32>,
    pub landmarks: Vec<Landmark<M>>,
    /// The costliest first. They never overlap.
    pub detours: Vec<Detour<M>>,
    pub costs: Option<Costs>,
}

/// A goal that lay ahead of the player at `from`, and that they reached at `to`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landmark<M = Move> {
    pub goal: Goal<M>,
    pub from: usize,
    pub to: usize,
}

/// Moves that ended no nearer to the exit than the player had been before them. Every move over
/// par lies in exactly one such stretch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detour<M = Move> {
    pub from: usize,
    pub to: usize,
    pub misstep: Misstep,
    /// What to do instead.
    pub better: Goal<M>,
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

impl<M> Detour<M> {
    pub fn cost(&self) -> usize {
        self.to - self.from
    }
}

impl<M: Copy> Story<M> {
    /// `None` unless the board can be solved. `tick` is called after each slow step.
    pub fn of<R: Lot<Move = M>>(
        start: &R,
        moves: &[M],
        guide: &impl Guide<R>,
        mut tick: impl FnMut(),
    ) -> Option<Self> {
        let mut positions = vec![*start];
        for &step in moves {
            positions.push(positions.last()?.after(step)?);
        }
        let moves_left: Vec<_> =
            positions.iter().map(|position| guide.moves_left(position)).collect::<Option<_>>()?;
        let mut landmarks = landmarks(&positions, &moves_left, |index| {
            tick();
            guide.goal(&positions[index], None)
        });
        let detour = |(from, to): (usize, usize)| {
            tick();
            // The goal that they went on to reach is the one that they were missing.
            let (here, missing) =
                (&positions[from], landmarks.iter().find(|landmark| landmark.to > from));
            let missing = missing.filter(|landmark| landmark.to < moves.len() && landmark.to >= to);
            let better =
                missing.and_then(|landmark| guide.goal_towards(landmark.goal.aim, here, None));
            let better = better.or_else(|| guide.goal(here, None))?;
            Some(Detour { from, to, misstep: misstep(here, &moves[from..to], guide), better })
        };
        let detours = costliest(&moves_left).into_iter().filter_map(detour).collect();
        landmarks.retain(|it| it.to < moves.len() && it.goal.is_worth_naming(&positions[it.from]));
        let costs = guide.costs(&positions);
        Some(Self { moves_left, landmarks, detours, costs })
    }
}

/// Each stretch runs from first coming within some distance of the exit to last being at it before
/// coming nearer still.
pub(super) fn stretches(moves_left: &[u32]) -> Vec<(usize, usize)> {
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

fn misstep<R: Lot>(position: &R, moves: &[R::Move], guide: &impl Guide<R>) -> Misstep {
    let played = match *moves {
        _ if line::after(position, moves) == *position => return Misstep::Circle,
        [first, ..]
            if moves.len() <= BRIEF
                && let Some(slide) = R::slide_of(first) =>
        {
            slide
        }
        _ => return Misstep::NoNearer,
    };
    let best = guide.best_move(position, Some(played.label)).and_then(R::slide_of);
    match best.filter(|best| best.label == played.label && best.steps * played.steps > 0) {
        Some(best) if best.steps.abs() > played.steps.abs() => Misstep::Short,
        Some(_) => Misstep::Long,
        None => Misstep::NoNearer,
    }
}

fn landmarks<R: Lot>(
    positions: &[R],
    moves_left: &[u32],
    mut goal_at: impl FnMut(usize) -> Option<Goal<R::Move>>,
) -> Vec<Landmark<R::Move>> {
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
fn arrival(aim: Aim, positions: &[impl Lot], moves_left: &[u32], from: usize) -> Option<usize> {
    let is_met = |at: usize| aim.is_met(positions[at].traffic());
    let mut later = from..positions.len();
    let useful = later.clone().find(|&at| is_met(at) && moves_left[at] < moves_left[from]);
    match useful {
        Some(at) => (from..at).rfind(|&before| !is_met(before)).map(|before| before + 1),
        None => later.find(|&at| is_met(at)),
    }
}
