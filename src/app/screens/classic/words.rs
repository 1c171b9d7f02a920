//! The coach's sentences. "Must" is only ever said of a goal that is forced.

use crate::app::draw::look;
use crate::app::text::{Choice, Text, figures, msg};
use crate::core::coach::{Chain, Detour, Goal, Journey, Link, Misstep};
use crate::core::{Aim, Board, Direction, Vehicle};

/// A place, as a person would name it.
struct Spot(Vehicle);

impl Choice for Spot {
    fn key(self) -> &'static str {
        let cell = self.0.first();
        match (cell.row() == 0, cell.column() == 0) {
            _ if self.0.is_red() && self.0.is_at_far_end() => "exit",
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

fn journey(aim: Aim, board: &Board) -> Option<Journey> {
    Some(Journey { from: board.vehicle(aim.label)?, to: aim.place(board)? })
}

pub fn way(link: Journey) -> (Direction, u8) {
    let steps = link.slide().steps;
    (Direction::along(link.from.axis(), steps), steps.unsigned_abs())
}

fn is_exit(link: Journey) -> bool {
    Spot(link.to).key() == "exit"
}

/// "The teal van must reach the top-left corner."
pub fn goal(goal: &Goal, board: &Board) -> Text {
    match journey(goal.aim, board) {
        Some(link) if is_exit(link) && goal.steps.len() == 1 => msg::GOAL_EXIT,
        Some(link) => {
            let ((direction, cells), vehicle) = (way(link), look::name(link.from));
            msg::Goal { is_forced: goal.is_forced, vehicle, spot: Spot(link.to), direction, cells }
                .into()
        }
        None => Text::default(),
    }
}

/// "Teal van to the top-left corner".
pub fn goal_name(aim: Aim, board: &Board) -> Text {
    journey(aim, board).map_or_else(Text::default, |link| {
        let ((direction, cells), vehicle) = (way(link), look::name(link.from));
        msg::GoalName { vehicle, spot: Spot(link.to), direction, cells }.into()
    })
}

/// For someone who cannot see the ghost.
pub fn goal_in_full(aim: Aim, board: &Board) -> Text {
    let say = |Journey { from, to }| {
        msg::GoalPlaces { place: figures::whereabouts(from), other: figures::whereabouts(to) }
            .into()
    };
    journey(aim, board).map_or_else(Text::default, say)
}

/// "That makes room for the red car."
pub fn purpose(other: Option<Vehicle>) -> Text {
    other.map_or_else(Text::default, |other| msg::MakesRoom { other: look::name(other) }.into())
}

/// The same of a goal, if its vehicle is in another's way as the board stands.
pub fn goal_purpose(goal: &Goal, board: &Board) -> Text {
    let other = || journey(goal.aim, board)?.makes_room(goal.steps.last()?, board);
    purpose(other().map(|other| other.from))
}

/// "Move the pink van up 2. That makes room for the teal taxi. Then: Teal taxi left 1."
pub fn reason(Chain(links): &Chain, goal: &Goal) -> Text {
    let sentences = |(index, link): (usize, &Link)| {
        let (from, (direction, cells)) = (link.journey.from, way(link.journey));
        let is_backwards = from.label() == goal.aim.label && direction != goal.aim.direction(from);
        let deed: Text = match index {
            0 if is_backwards => {
                msg::MoveItForNow { vehicle: look::name(from), direction, cells }.into()
            }
            0 => msg::MoveIt { vehicle: look::name(from), direction, cells }.into(),
            _ => msg::Then { name: look::slide(from, link.journey.slide().steps) }.into(),
        };
        deed.then(purpose(link.makes_room_for))
    };
    Text::sentences(links.iter().enumerate().map(sentences))
}

/// "Moves 9 to 17 came back to where they began."
pub fn detour(detour: &Detour) -> Text {
    msg::Detour {
        misstep: detour.misstep,
        moves: detour.cost(),
        first: detour.from + 1,
        last: detour.to,
    }
    .into()
}

/// "The idea: Teal van to the top-left corner." `board` is where the detour began.
pub fn missing(detour: &Detour, board: &Board) -> Text {
    // A move that only went the wrong distance had the idea already.
    if matches!(detour.misstep, Misstep::Short | Misstep::Long)
        || !detour.better.is_worth_naming(board)
    {
        return Text::default();
    }
    msg::DetourIdea { name: goal_name(detour.better.aim, board) }.into()
}
