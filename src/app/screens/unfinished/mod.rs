//! Every unfinished game, to continue.

use std::convert::Infallible;

use askama::Template;

use crate::app::contract::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::source;
use crate::app::text::{figures, msg};
use crate::app::view::{Dialog, Header, Row};

/// The latest first. Reading them all is slow, so it is done once.
#[derive(Template)]
#[template(path = "screens/unfinished/unfinished.html")]
pub struct Unfinished {
    rows: Vec<Row>,
}

impl Unfinished {
    pub fn new(cx: &Context) -> Self {
        let mut rows: Vec<(u64, Row)> = Vec::new();
        for (id, attempt) in cx.store.attempts() {
            let Some(source) = source::of_id(&id, cx.store) else { continue };
            let (name, moves) = (source.heading(cx.store).name(), attempt.moves().len());
            let row = Row::new(source.route().button(), name, msg::MoveCount { moves })
                .with(figures::clock(attempt.ms.unwrap_or(0)));
            rows.insert(
                rows.partition_point(|&(stamp, _)| stamp > attempt.stamp),
                (attempt.stamp, row),
            );
        }
        Self { rows: rows.into_iter().map(|(_, row)| row).collect() }
    }
}

impl Actor for Unfinished {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl PanelScreen for Unfinished {
    fn view(&self, _: &dyn Screen, _: &Context) -> Dialog {
        Dialog::new("unfinished", self)
    }
}
