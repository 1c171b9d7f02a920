//! `explain`: a shortest solution as goals, and each move's reason.

use super::answer::{Answer, par_text};
use gridlock::core::coach::{self, Goal, Step};
use gridlock::{Board, Cluster};
use serde_json::json;

pub fn explain(board: &Board) -> Answer {
    let cluster = Cluster::of(board);
    let (par, goals) = (cluster.par(), coach::explain(board, &cluster.into_distances(), || {}));
    let mut lines = vec![format!("{} {board}", par_text(par))];
    lines.extend(goals.iter().flat_map(|goal| in_words(goal, board)));
    let goals: Vec<_> = goals.iter().map(|goal| {
        let step = |step: &Step| json!({ "move": step.play.to_string(), "makes_room_for": step.makes_room_for.map(|label| label.letter()) });
        json!({
            "vehicle": goal.aim.label.letter(),
            "to": goal.aim.place(board).map(|place| place.first().index()),
            "forced": goal.is_forced,
            "moves": goal.steps.iter().map(step).collect::<Vec<_>>(),
        })
    }).collect();
    Answer {
        text: lines.join("\n"),
        json: json!({ "board": board.to_string(), "par": par, "goals": goals }),
    }
}

fn in_words(goal: &Goal, board: &Board) -> Vec<String> {
    let Some(place) = goal.aim.place(board) else { return Vec::new() };
    let (name, verb) = (place.label().letter(), if goal.is_forced { "must go" } else { "goes" });
    let (way, row, column) =
        (goal.aim.direction(place).name(), place.first().row() + 1, place.first().column() + 1);
    let heading = match place.is_red() && place.is_at_far_end() {
        true => format!("  {name} {verb} {way} to the exit"),
        false => format!("  {name} {verb} {way} to row {row}, column {column}"),
    };
    let step = |&Step { play: slide, makes_room_for, .. }| match makes_room_for {
        Some(other) => format!("    {slide} makes room for {}", other.letter()),
        None => format!("    {slide}"),
    };
    std::iter::once(heading).chain(goal.steps.iter().map(step)).collect()
}
