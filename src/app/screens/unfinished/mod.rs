//! Every unfinished game, to continue.

use crate::app::modes::route_to;
use askama::Template;

use crate::app::contract::Context;
use crate::app::modes::mode_at;
use crate::app::text::{figures, msg};
use crate::app::view::{Dialog, Header, Row};

/// The latest first.
#[derive(Template)]
#[template(path = "screens/unfinished/unfinished.html")]
struct Unfinished {
    rows: Vec<Row>,
}

pub fn dialog(cx: &Context) -> Dialog {
    let mut rows: Vec<(u64, Row)> = Vec::new();
    for (id, attempt) in cx.store.attempts() {
        let Some(mode) = route_to(&id, &attempt, cx).and_then(|route| mode_at(&route, cx)) else {
            continue;
        };
        let (name, moves) = (mode.brief(cx).bar.heading.name(), attempt.moves);
        let row = Row::new(mode.route().button(), name, msg::MoveCount { moves })
            .with(figures::clock(attempt.ms.unwrap_or(0)));
        rows.insert(
            rows.partition_point(|&(stamp, _)| stamp > attempt.stamp),
            (attempt.stamp, row),
        );
    }
    Dialog::new("unfinished", &Unfinished { rows: rows.into_iter().map(|(_, row)| row).collect() })
}
