//! The coach's sentences. "Must" is only ever said of a goal that is forced.

use crate::app::draw::look;
use crate::app::text::{Choice, Text, figures, msg};
use crate::core::coach::{Chain, Detour, Goal, Link, Misstep, Step};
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

fn journey(aim: Aim, board: &Board) -> Option<Link> {
    Some(Link { from: board.vehicle(aim.label)?, to: aim.place(board)? })
}

fn way(link: Link) -> (Direction, u8) {
    let steps = link.slide().steps;
    (Direction::along(link.from.axis(), steps), steps.unsigned_abs())
}

fn is_exit(link: Link) -> bool {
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
    let say = |Link { from, to }| {
        msg::GoalPlaces { place: figures::whereabouts(from), other: figures::whereabouts(to) }
            .into()
    };
    journey(aim, board).map_or_else(Text::default, say)
}

/// "That makes room for the red car."
pub fn purpose(step: Option<&Step>, board: &Board) -> Text {
    let other = step.and_then(|step| board.vehicle(step.makes_room_for?));
    other.map_or_else(Text::default, |other| msg::MakesRoom { other: look::name(other) }.into())
}

/// Whether it takes the goal's own vehicle away from the goal.
fn is_backwards(link: Link, goal: &Goal) -> bool {
    link.from.label() == goal.aim.label && way(link).0 != goal.aim.direction(link.from)
}

/// "Move the pink van up 2."
pub fn instruction(goal: &Goal, board: &Board) -> Text {
    let Some(&link) = Chain::of(board, &goal.moves()).0.first() else { return Text::default() };
    let ((direction, cells), vehicle) = (way(link), look::name(link.from));
    match is_backwards(link, goal) {
        _ if goal.steps.len() == 1 => msg::ChainFree { vehicle, direction, cells }.into(),
        true => msg::MoveItForNow { vehicle, direction, cells }.into(),
        false => msg::MoveIt { vehicle, direction, cells }.into(),
    }
}

/// What is in the way of what, and the move to make.
pub fn reason(goal: &Goal, board: &Board) -> Text {
    let (Chain(links), instruction) = (Chain::of(board, &goal.moves()), instruction(goal, board));
    let name = |link: Link| look::name(link.from);
    let blocking: Text = match links[..] {
        [first, second, _] => {
            let again = look::short_name(second.from, links.iter().map(|link| link.from));
            msg::ChainTwo { vehicle: name(second), other: name(first), name: again }.into()
        }
        [first, _] => msg::ChainOne { vehicle: name(first) }.into(),
        _ if goal.steps.len() == 1 => return instruction,
        _ => return instruction.then(purpose(goal.steps.first(), board)),
    };
    opening(goal, &links, board).then(blocking).then(instruction)
}

/// Where the chain's last vehicle is to go, and what that has to do with the goal.
fn opening(goal: &Goal, links: &[Link], board: &Board) -> Text {
    let (Some(&last), Some(hero)) = (links.last(), board.vehicle(goal.aim.label)) else {
        return Text::default();
    };
    let (vehicle, (direction, _)) = (look::name(last.from), way(last));
    match links.iter().find(|link| link.from == hero) {
        None => msg::ChainStep { other: look::name(hero), vehicle, direction }.into(),
        Some(&own) if own != last => msg::ChainFirst { vehicle, direction }.into(),
        Some(&own) if is_backwards(own, goal) => msg::ChainDetour { vehicle, direction }.into(),
        Some(_) => msg::ChainGoal { is_forced: goal.is_forced, vehicle, direction }.into(),
    }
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
    msg::DetourIdea { name: goal_name(detour.better.aim, board) }.into()
}
