//! The coach's sentences. "Must" is only ever said of a goal that is forced.

use crate::app::board::LotRules;
use crate::app::draw::look;
use crate::app::text::{Choice, Text, figures, msg};
use crate::core::coach::{Chain, Detour, Goal, Link, Misstep};
use crate::core::{Aim, Direction, Journey, Vehicle};

/// A place, as a person would name it.
struct Spot(Vehicle);

impl Choice for Spot {
    fn key(self) -> &'static str {
        let cell = self.0.first();
        match (cell.row() == 0, cell.column() == 0) {
            _ if self.0.is_at_exit() => "exit",
            _ if !self.0.is_at_kerb() => "lane",
            _ if !self.0.is_in_a_corner() => "kerb",
            (true, true) => "top-left",
            (true, false) => "top-right",
            (false, true) => "bottom-left",
            (false, false) => "bottom-right",
        }
    }
}

impl Choice for Misstep {
    fn key(self) -> &'static str {
        ["circle", "short", "long", "no-nearer"][self as usize]
    }
}

pub fn way(Journey { from, steps, .. }: Journey) -> (Direction, u8) {
    (Direction::along(from.axis(), steps), steps.unsigned_abs())
}

/// "The teal van must reach the top-left corner."
pub fn goal<R: LotRules>(goal: &Goal<R::Move>, position: &R) -> Text {
    let Some(journey @ Journey { from, to, .. }) = goal.aim.journey(position) else {
        return Text::default();
    };
    let ((direction, cells), vehicle, is_forced) = (way(journey), look::name(from), goal.is_forced);
    match goal.deed() {
        _ if to.is_red() && to.is_at_exit() && goal.steps.len() == 1 => msg::GOAL_EXIT,
        Some(deed) => msg::GoalOfDeed { is_forced, vehicle, deed: R::deed_name(deed) }.into(),
        None => msg::Goal { is_forced, vehicle, spot: Spot(to), direction, cells }.into(),
    }
}

/// "Teal van to the top-left corner".
pub fn goal_name<R: LotRules>(goal: &Goal<R::Move>, position: &R) -> Text {
    let Some(journey) = goal.aim.journey(position) else { return Text::default() };
    let ((direction, cells), vehicle) = (way(journey), look::name(journey.from));
    match goal.deed() {
        Some(deed) => msg::GoalOfDeedName { vehicle, deed: R::deed_name(deed) }.into(),
        None => msg::GoalName { vehicle, spot: Spot(journey.to), direction, cells }.into(),
    }
}

/// For someone who cannot see the ghost.
pub fn goal_in_full(aim: Aim, position: &impl LotRules) -> Text {
    let say = |Journey { from, to, .. }| {
        msg::GoalPlaces { place: figures::whereabouts(from), other: figures::whereabouts(to) }
            .into()
    };
    aim.journey(position).map_or_else(Text::default, say)
}

/// "That makes room for the red car."
fn room_made(other: Option<Vehicle>) -> Text {
    other.map_or_else(Text::default, |other| msg::MakesRoom { other: look::name(other) }.into())
}

/// The same of a move, after anything that it does with a rule.
pub fn purpose<R: LotRules>(link: Link) -> Text {
    let deed = link.deed.filter(|_| link.journey.steps != 0);
    let deed = deed.map_or_else(Text::default, |it| msg::ForDeed { deed: R::deed_name(it) }.into());
    deed.then(room_made(link.makes_room_for))
}

/// The same of a goal, if its vehicle is in another's way as the board stands.
pub fn goal_purpose<R: LotRules>(goal: &Goal<R::Move>, position: &R) -> Text {
    // Until a turn, some vehicle is not in the lane that the claim is about.
    let is_all_slides = goal.steps.iter().all(|step| R::slide_of(step.play).is_some());
    let other = || goal.steps.last()?.room_made(goal.aim.journey(position)?, position.traffic());
    room_made(other().filter(|_| is_all_slides).map(|other| other.from))
}

/// "Move the pink van up 2. That makes room for the teal taxi. Then: Teal taxi left 1."
pub fn reason<R: LotRules>(Chain(links): &Chain, goal: &Goal<R::Move>, position: &R) -> Text {
    let sentences = |(index, &link): (usize, &Link)| {
        let (from, (direction, cells)) = (link.journey.from, way(link.journey));
        let is_backwards = from.label() == goal.aim.label
            && direction != goal.aim.direction(from)
            && goal.deed().is_none();
        let order: Text = match index {
            0 if cells == 0 => msg::SaidItem { name: position.say(link.journey) }.into(),
            0 if is_backwards => {
                msg::MoveItForNow { vehicle: look::name(from), direction, cells }.into()
            }
            0 => msg::MoveIt { vehicle: look::name(from), direction, cells }.into(),
            _ => msg::Then { name: position.say(link.journey) }.into(),
        };
        order.then(purpose::<R>(link))
    };
    Text::sentences(links.iter().enumerate().map(sentences))
}

/// "Moves 9 to 17 came back to where they began."
pub fn detour<M>(detour: &Detour<M>) -> Text {
    msg::Detour {
        misstep: detour.misstep,
        moves: detour.cost(),
        first: detour.from + 1,
        last: detour.to,
    }
    .into()
}

/// "The idea: Teal van to the top-left corner." `position` is where the detour began.
pub fn missing<R: LotRules>(detour: &Detour<R::Move>, position: &R) -> Text {
    // A move that only went the wrong distance had the idea already.
    if matches!(detour.misstep, Misstep::Short | Misstep::Long)
        || !detour.better.is_worth_naming(position)
    {
        return Text::default();
    }
    msg::DetourIdea { name: goal_name(&detour.better, position) }.into()
}
