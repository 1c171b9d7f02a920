//! Every unfinished game, to continue.

use askama::Template;

use crate::app::contract::Context;
use crate::app::modes::{mode_at, route_to};
use crate::app::save::SavedAttempt;
use crate::app::text::{figures, msg};
use crate::app::view::diagram::Diagram;
use crate::app::view::{Card, Dialog, Header, Row};
use crate::core::PuzzleId;

/// The latest first.
#[derive(Template)]
#[template(path = "screens/unfinished/unfinished.html")]
struct Unfinished {
    rows: Vec<Row>,
}

/// `cards` are those of screens that are no mode's.
pub fn dialog(cards: Vec<Card>, cx: &Context) -> Dialog {
    let game = |(id, attempt): (PuzzleId, SavedAttempt)| {
        let mode = mode_at(&route_to(&id, &attempt, cx)?, cx)?;
        Some((mode.brief(cx).bar.heading.name(), mode.route(), id, attempt))
    };
    let games: Vec<_> = cx.store.attempts().into_iter().filter_map(game).collect();
    let mut rows: Vec<(u64, Row)> = Vec::new();
    for (name, route, id, attempt) in &games {
        // Two puzzles may go by one name, as two boards from links do.
        let namesakes = || games.iter().filter(|other| other.0 == *name);
        let subtitle =
            msg::BoardNumber { number: namesakes().filter(|other| other.2 <= *id).count() };
        let name = if namesakes().count() > 1 {
            msg::ScreenName { title: name.clone(), subtitle }.into()
        } else {
            name.clone()
        };
        let row = Row::new(route.button(), name, msg::MoveCount { moves: attempt.moves })
            .with(figures::clock(attempt.ms.unwrap_or(0)));
        let picture = id.packed().and_then(|it| it.board()).map(|it| Diagram::thumbnail(&it));
        let row = Row { picture, ..row };
        rows.insert(
            rows.partition_point(|&(stamp, _)| stamp > attempt.stamp),
            (attempt.stamp, row),
        );
    }
    let paused = cards
        .into_iter()
        .filter(|it| it.is_paused)
        .map(|it| Row::new(it.button, it.name, it.standing));
    let rows = paused.chain(rows.into_iter().map(|(_, row)| row)).collect();
    Dialog::new("unfinished", &Unfinished { rows })
}
