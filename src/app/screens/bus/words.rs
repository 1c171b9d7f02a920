//! What happens in Bus Jam, in sentences.

use super::livery;
use super::livery::Livery;
use crate::app::text::{ListStyle, Text, figures, msg};
use crate::core::bus::grid::{Cells, Spot};
use crate::core::bus::{Bus, BusEvent, Jam, Move, Reason, grid};

pub fn whereabouts(bus: Bus, at: Spot) -> Text {
    figures::span(at, bus.heading.axis(), bus.length)
}

/// Whatever stands on a cell in a bus's way: all its cells, and a sentence that says so.
pub fn blocked(bus: Bus, cell: Cells, jam: &Jam) -> (Cells, Text) {
    let vehicle = livery::name(bus);
    let mut parked = jam.parked().into_iter().map(|(id, at)| (jam.bus(id), at));
    match parked.find(|&(other, at)| other.body(at) & cell != 0) {
        Some((other, at)) => {
            let place = whereabouts(other, at);
            (
                other.body(at),
                msg::BlockedByVehicle { vehicle, other: livery::name(other), place }.into(),
            )
        }
        None if jam.level().planters & cell == 0 => (cell, msg::BlockedByGarage { vehicle }.into()),
        None => (cell, msg::BlockedByPlanter { vehicle }.into()),
    }
}

pub fn next_in_line(jam: &Jam) -> Text {
    let next = |run: &[u8]| msg::LineNext { count: run.len(), livery: Livery(run[0]) }.into();
    jam.line().chunk_by(u8::eq).next().map_or(msg::LINE_EMPTY, next)
}

pub fn head_of_line(jam: &Jam) -> Text {
    next_in_line(jam).then(msg::StallsFree { stalls: jam.free_stalls() })
}

pub fn cause_of_loss(jam: &Jam) -> Text {
    jam.line().first().map_or_else(Text::default, |&head| msg::Lost { livery: Livery(head) }.into())
}

pub fn narrate(step: Move, events: &[BusEvent], jam: &Jam) -> Text {
    let name = |id| livery::name(jam.bus(id));
    let moved: Text = match step {
        Move::Drag(id, to) => {
            msg::BusMoved { bus: name(id), place: whereabouts(jam.bus(id), to) }.into()
        }
        Move::Tap(id) | Move::Crane(id) => msg::BusTookStall { bus: name(id) }.into(),
        Move::SpareStall => msg::SPARE_OPENED,
    };
    let followed = events.iter().filter_map(|&event| match event {
        BusEvent::Left { bus } => Some(msg::BusLeft { bus: name(bus) }.into()),
        BusEvent::Released { bus } => Some(msg::BusReleased { bus: name(bus) }.into()),
        _ => None,
    });
    moved.then(Text::sentences(followed)).then(head_of_line(jam))
}

/// Who is next, what to do, and what comes of it.
pub fn hint(step: Move, jam: &Jam) -> Text {
    let deed: Text = match step {
        Move::Tap(id) => msg::HintTap { bus: livery::name(jam.bus(id)) }.into(),
        Move::Drag(id, _) => msg::HintDrag { bus: livery::name(jam.bus(id)) }.into(),
        _ => return Text::default(),
    };
    explained(deed, step, jam)
}

fn explained(deed: Text, step: Move, jam: &Jam) -> Text {
    let Reason { boarders, frees, releases } = jam.reason_for(step).unwrap_or_default();
    let gain = match (step, frees) {
        (Move::Drag(dragged, _), Some(id)) if dragged == id => msg::HINT_CLEARS,
        (_, Some(id)) => msg::HintFrees { bus: livery::name(jam.bus(id)) }.into(),
        _ if releases => msg::HINT_RELEASES,
        (Move::Drag(..), _) => msg::HINT_MAKES_ROOM,
        _ if boarders == 0 => msg::HINT_WAITS,
        _ => Text::default(),
    };
    let next = jam.line().first().map(|&head| msg::HintNext { livery: Livery(head) }.into());
    let boarding = (boarders > 0).then(|| msg::HintBoards { count: boarders }.into());
    Text::sentences([next, Some(deed), boarding, Some(gain)].into_iter().flatten())
}

/// With the places, for someone who cannot see the mark.
pub fn hint_in_full(step: Move, jam: &Jam) -> Text {
    let (Move::Tap(id) | Move::Drag(id, _)) = step else { return Text::default() };
    let Some(from) = jam.spot(id) else { return Text::default() };
    let in_full = |deed| explained(deed, step, jam).then(msg::HINT_AGAIN_PLAY);
    let (bus, place) = (livery::name(jam.bus(id)), whereabouts(jam.bus(id), from));
    let Move::Drag(_, to) = step else { return in_full(msg::HintTapInFull { bus, place }.into()) };
    let steps = grid::way(from, to, jam.room_for(id)).into_iter();
    let steps = steps.map(|direction| Text::from(msg::DirectionName { direction }));
    let way = Text::list(steps, ListStyle::Steps);
    in_full(msg::HintDragInFull { bus, place, way }.into())
}
