//! A line of play, as the cells that each move touches. Moves that touch none in common can be made
//! in either order.

use crate::core::deed::Deed;
use crate::core::geometry::Bitboard;
use crate::core::journey::Journey;
use crate::core::lot::Lot;

#[derive(Clone, Copy)]
pub struct Played<M> {
    pub step: M,
    pub journey: Journey,
    pub deed: Option<Deed>,
    touched: Bitboard,
}

/// The moves, as far as they are legal.
pub fn replay<R: Lot>(start: &R, moves: &[R::Move]) -> Vec<Played<R::Move>> {
    let mut position = *start;
    let play = |&step: &R::Move| {
        let journey = position.journey(step)?;
        let (deed, touched) = (position.deed(journey), position.touched(journey));
        position = position.after(step)?;
        Some(Played { step, journey, deed, touched })
    };
    moves.iter().map_while(play).collect()
}

pub fn after<R: Lot>(start: &R, moves: &[R::Move]) -> R {
    moves.iter().fold(*start, |position, &step| position.after(step).unwrap_or(position))
}

/// The first later slide that enters a cell which this one leaves, while it is still this one's
/// doing that the cell is free. A turn changes lanes, so nothing is claimed across one.
pub fn beneficiary<M>(line: &[Played<M>], index: usize) -> Option<Journey> {
    let (mover, mut freed) = (line[index].journey.from.label(), line[index].journey.left());
    let mut slides =
        line[index..].iter().map(|it| it.journey).take_while(|it| it.steps != 0).skip(1);
    slides.find(|later| {
        if later.from.label() == mover {
            freed = freed - later.to.cells();
            return false;
        }
        later.entered().overlaps(freed)
    })
}

/// A move's deed, unless that is only a means to something that does not follow.
pub fn deed_to_tell<M>(line: &[Played<M>], index: usize) -> Option<Deed> {
    let (deed, mover) = (line[index].deed?, line[index].journey.from.label());
    let Some(end) = deed.prepares() else { return Some(deed) };
    let next = line[index + 1..]
        .iter()
        .find(|it| it.deed == Some(end) || it.journey.from.label() == mover)?;
    (next.deed == Some(end)).then_some(deed)
}

/// The same moves, with all that one needs made just before it, so that one thought is finished
/// before the next begins. The first `fixed` stay where they are.
pub fn in_order_of_thought<M: Copy>(line: &[Played<M>], fixed: usize) -> Vec<M> {
    let mut order: Vec<_> = (0..fixed.min(line.len())).collect();
    for last in (0..line.len()).rev() {
        place(line, last, &mut order);
    }
    order.into_iter().map(|index| line[index].step).collect()
}

/// How many moves that order has up to the last of the line: that one, and all that it needs.
pub fn count_needed<M>(line: &[Played<M>], fixed: usize) -> usize {
    let mut order: Vec<_> = (0..fixed.min(line.len())).collect();
    place(line, line.len() - 1, &mut order);
    order.len()
}

fn place<M>(line: &[Played<M>], index: usize, order: &mut Vec<usize>) {
    if !order.contains(&index) {
        // The latest first: what that needs in turn is then placed beside it.
        for earlier in
            (0..index).rev().filter(|&earlier| line[earlier].touched.overlaps(line[index].touched))
        {
            place(line, earlier, order);
        }
        order.push(index);
    }
}
