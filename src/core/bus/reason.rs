//! What a move does for the game, for a hint to say.

use super::grid;
use super::moves::Move;
use super::rules::{BusEvent, Jam};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    /// The passengers who board, onto any bus.
    pub boarders: usize,
    /// A bus that was blocked and is then clear: of several, the one that the line wants soonest.
    pub frees: Option<u8>,
    /// Whether a bus comes out of a garage.
    pub releases: bool,
}

impl Jam {
    /// `None` if the move is illegal.
    pub fn reason_for(&self, step: Move) -> Option<Reason> {
        let mut reason = Reason::default();
        let after = self.play(step, &mut |event| match event {
            BusEvent::Boarded { .. } => reason.boarders += 1,
            BusEvent::Released { .. } => reason.releases = true,
            _ => {}
        })?;
        let parked = self.parked().into_iter().map(|(id, _)| id);
        let freed = parked.filter(|&id| !self.is_clear(id) && after.is_clear(id));
        let wait =
            |&id: &u8| after.line().iter().take_while(|&&it| it != self.bus(id).colour).count();
        Some(Reason { frees: freed.min_by_key(wait), ..reason })
    }

    /// Whether a bus is parked, and could drive straight off.
    pub fn is_clear(&self, id: u8) -> bool {
        self.spot(id).is_some_and(|at| self.in_the_way(id, at) == 0)
    }

    /// The parked buses of the colour at the head of the line.
    pub fn wanted(&self) -> impl Iterator<Item = u8> {
        let parked = self.parked().into_iter().map(|(id, _)| id);
        parked.filter(|&id| self.line().first() == Some(&self.bus(id).colour))
    }

    /// The plain way to serve the head of the line: a tap, or else the shortest drag that allows one.
    pub fn plain_move(&self) -> Option<Move> {
        let drags = self.wanted().flat_map(|id| {
            let ways_out =
                grid::spots(self.destinations(id)).filter(move |&to| self.in_the_way(id, to) == 0);
            ways_out.map(move |to| (id, to))
        });
        let steps = |&(id, to): &(u8, grid::Spot)| {
            self.spot(id).map(|at| grid::way(at, to, self.room_for(id)).len())
        };
        let tap = self.wanted().find(|&id| self.is_clear(id)).map(Move::Tap);
        tap.or_else(|| drags.min_by_key(steps).map(|(id, to)| Move::Drag(id, to)))
            .filter(|_| !self.is_lost())
    }
}
