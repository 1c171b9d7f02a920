//! Undo, redo and reset for every mode. Only moves change a game, so a start and a list of entries
//! are all there is to save.

use super::board::Board;
use super::vehicle::Move;

/// A position in some game.
pub trait Rules: Clone + PartialEq {
    type Move: Copy + PartialEq;

    /// The position after a move, or `None` if the move is illegal.
    fn after(&self, step: Self::Move) -> Option<Self>;

    /// Two moves in a row as one, if the game counts them so. It stands only where it has their effect.
    fn merged(_first: Self::Move, _second: Self::Move) -> Option<Self::Move> {
        None
    }
}

impl Rules for Board {
    type Move = Move;

    fn after(&self, slide: Move) -> Option<Self> {
        self.play(slide).ok()
    }

    fn merged(first: Move, second: Move) -> Option<Move> {
        (first.label == second.label).then(|| Move { steps: first.steps + second.steps, ..first })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played<M> {
    Move(M),
    Reset,
}

#[derive(Clone)]
pub struct History<R: Rules> {
    start: R,
    /// Each entry with the position that it led to. Those past `done` wait for redo.
    entries: Vec<(Played<R::Move>, R)>,
    done: usize,
}

impl<R: Rules> History<R> {
    pub fn new(start: R) -> Self {
        Self { start, entries: Vec::new(), done: 0 }
    }

    pub fn start(&self) -> &R {
        &self.start
    }

    pub fn position(&self) -> &R {
        self.position_after(self.done)
    }

    fn position_after(&self, entries: usize) -> &R {
        self.entries[..entries].last().map_or(&self.start, |(_, position)| position)
    }

    /// Every entry, undone ones included.
    pub fn entries(&self) -> impl Iterator<Item = Played<R::Move>> {
        self.entries.iter().map(|&(entry, _)| entry)
    }

    /// How many entries wait for redo.
    pub fn undone(&self) -> usize {
        self.entries.len() - self.done
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    /// The moves that count: those since the latest reset.
    pub fn moves(&self) -> Vec<R::Move> {
        let moves = self.entries[..self.done].iter().rev().map_while(|(entry, _)| match *entry {
            Played::Move(step) => Some(step),
            Played::Reset => None,
        });
        let mut moves: Vec<_> = moves.collect();
        moves.reverse();
        moves
    }

    /// The start, and the position after each move that counts.
    pub fn positions(&self) -> impl Iterator<Item = &R> {
        (self.done - self.moves().len()..=self.done).map(|entries| self.position_after(entries))
    }

    /// Plays a move if it is legal. It merges with the move before where the rules say so, and a
    /// merged move that goes nowhere is dropped.
    pub fn play(&mut self, step: R::Move) -> bool {
        let Some(position) = self.position().after(step) else { return false };
        self.entries.truncate(self.done);
        let merged = match self.entries.last() {
            Some(&(Played::Move(last), _)) => R::merged(last, step).filter(|&both| {
                let before = self.position_after(self.done - 1);
                *before == position || before.after(both).as_ref() == Some(&position)
            }),
            _ => None,
        };
        self.done -= usize::from(merged.is_some());
        self.entries.truncate(self.done);
        if merged.is_none() || position != *self.position() {
            self.push(Played::Move(merged.unwrap_or(step)), position);
        }
        true
    }

    /// Plays a player's move, which may cancel their last. It tells whether that made the count
    /// rise, or gives `None` if it is illegal.
    pub fn make(&mut self, step: R::Move) -> Option<bool> {
        let before = self.done;
        (self.take_back(step) || self.play(step)).then_some(self.done > before)
    }

    /// Drops the last move as if it had never been made, if `step` would only lead back from it.
    fn take_back(&mut self, step: R::Move) -> bool {
        let is_after_a_move =
            matches!(self.entries[..self.done].last(), Some((Played::Move(_), _)));
        let leads_back = is_after_a_move
            && self.position().after(step).as_ref() == Some(self.position_after(self.done - 1));
        if leads_back {
            self.done -= 1;
            self.entries.truncate(self.done);
        }
        leads_back
    }

    /// Goes back to the start, unless no move has been made since.
    pub fn reset(&mut self) -> bool {
        let has_moved = matches!(self.entries[..self.done].last(), Some((Played::Move(_), _)));
        if has_moved {
            self.entries.truncate(self.done);
            self.push(Played::Reset, self.start.clone());
        }
        has_moved
    }

    pub fn undo(&mut self) -> bool {
        let can = self.can_undo();
        self.done -= usize::from(can);
        can
    }

    pub fn redo(&mut self) -> bool {
        let can = self.undone() > 0;
        self.done += usize::from(can);
        can
    }

    fn push(&mut self, entry: Played<R::Move>, position: R) {
        self.entries.push((entry, position));
        self.done += 1;
    }
}
