//! A best-first search for a win: always expand the position with the fewest buses left. It may
//! give up, so its failure proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid;
use super::moves::Move;
use super::rules::Jam;
use crate::core::history::Rules;

/// Positions met are remembered in this many bits. A collision only skips one.
const MEMORY_BITS: usize = 1 << 20;
/// Sending a bus off is worth this many drags.
const DRAGS_A_BUS: u32 = 3;

pub struct Found {
    pub moves: Option<Vec<Move>>,
    pub expanded: usize,
}

/// `guided` searches follow the level's own solution where they can, and skip doomed positions.
/// Blind ones know only the rules.
pub fn best_first(start: &Jam, most_expanded: usize, guided: bool) -> Found {
    // Each position is kept as its parent and a move, and made only when its turn comes.
    let mut expanded: Vec<(Jam, usize, Move, u32)> = Vec::new();
    let mut open = BinaryHeap::new();
    let mut choices: Vec<(usize, Move)> = Vec::new();
    let mut met = vec![0u64; MEMORY_BITS / 64];
    let mut next = Some((start.clone(), 0, Move::SpareStall, 0));
    while let Some((jam, parent, step, drags)) =
        next.take().filter(|_| expanded.len() < most_expanded)
    {
        let (index, left, is_won) = (expanded.len(), jam.to_come().count() as u32, jam.is_won());
        for step in if jam.is_lost() { Vec::new() } else { promising_moves(&jam, guided) } {
            let cost = if matches!(step, Move::Tap(_)) {
                (left - 1) * DRAGS_A_BUS
            } else {
                left * DRAGS_A_BUS + drags + 1
            };
            let order = if guided { turn_of(&jam, step) } else { 0 };
            open.push(Reverse((cost, order, Reverse(choices.len()))));
            choices.push((index, step));
        }
        expanded.push((jam, parent, step, drags));
        if is_won {
            let path = std::iter::successors(Some(index), |&at| Some(expanded[at].1))
                .take_while(|&at| at > 0);
            let mut moves: Vec<_> = path.map(|at| expanded[at].2).collect();
            moves.reverse();
            return Found { moves: Some(start.shortened(moves)), expanded: index };
        }
        while next.is_none()
            && let Some(Reverse((.., Reverse(choice)))) = open.pop()
        {
            let (parent, step) = choices[choice];
            let (before, .., drags) = &expanded[parent];
            let is_tap = matches!(step, Move::Tap(_));
            let jam = before.after(step).filter(|jam| {
                let bit = (jam.fingerprint() >> 44) as usize;
                let is_new = met[bit / 64] >> (bit % 64) & 1 == 0;
                met[bit / 64] |= 1 << (bit % 64);
                is_new && !(guided && is_tap && is_doomed(jam))
            });
            next = jam.map(|jam| (jam, parent, step, if is_tap { 0 } else { drags + 1 }));
        }
    }
    Found { moves: None, expanded: expanded.len() }
}

/// When the level's own solution makes this move, or else first moves this bus.
fn turn_of(jam: &Jam, step: Move) -> usize {
    let bus = |step: &Move| {
        if let Move::Tap(bus) | Move::Drag(bus, _) = *step { Some(bus) } else { None }
    };
    let solution = &jam.level().solution;
    let exact = solution.iter().position(|&known| known == step).map(|turn| 2 * turn);
    exact
        .or_else(|| Some(2 * solution.iter().position(|known| bus(known) == bus(&step))? + 1))
        .unwrap_or(0)
}

/// Every tap, and for each bus the nearest drag that frees it and the nearest that frees another.
fn promising_moves(jam: &Jam, guided: bool) -> Vec<Move> {
    let parked = jam.parked();
    let blocked: Vec<_> = parked
        .iter()
        .map(|&(id, at)| (jam.in_the_way(id, at), jam.level().way_out(jam.bus(id), at)))
        .collect();
    let mut moves = Vec::new();
    for (&(id, at), &(in_its_way, _)) in parked.iter().zip(&blocked) {
        let (bus, destinations) = (jam.bus(id), jam.destinations(id));
        let mut drag = |is_good: &dyn Fn(grid::Spot) -> bool| {
            let distance =
                |to: &grid::Spot| to.column().abs_diff(at.column()) + to.row().abs_diff(at.row());
            let to = grid::spots(destinations).filter(|&to| is_good(to)).min_by_key(distance);
            moves.extend(to.map(|to| Move::Drag(id, to)));
        };
        if in_its_way != 0 {
            drag(&|to| jam.in_the_way(id, to) == 0);
        }
        let doorways = jam
            .level()
            .garages
            .iter()
            .map(|garage| (garage.doorway() & bus.body(at), garage.doorway()));
        for (_, lane) in blocked
            .iter()
            .copied()
            .chain(doorways)
            .filter(|&(by, _)| by != 0 && by & !bus.body(at) == 0)
        {
            drag(&|to| bus.body(to) & lane == 0);
        }
        if in_its_way == 0 {
            moves.push(Move::Tap(id));
        }
    }
    moves.extend(
        jam.level().solution.iter().filter(|step| guided && matches!(step, Move::Drag(..))),
    );
    moves
}

/// A proof that the game cannot be won without a helper: even if any bus could leave at any time,
/// the stalls would run out. Calling a bus before its colour heads the line never helps, so the
/// only choice is between a short bus and a long one.
pub fn is_doomed(jam: &Jam) -> bool {
    const MOST_TRIES: usize = 400;
    let mut open = vec![jam.clone()];
    for _ in 0..MOST_TRIES {
        let Some(jam) = open.pop() else { return true };
        let Some(&colour) = jam.line().first() else { return false };
        for length in [3, 2] {
            let bus = jam
                .to_come()
                .find(|&id| (jam.bus(id).colour, jam.bus(id).length) == (colour, length));
            let mut next = jam.clone();
            if bus.and_then(|bus| next.summon(bus, &mut |_| {})).is_some() {
                open.push(next);
            }
        }
    }
    false
}
