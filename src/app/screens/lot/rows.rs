//! A hint's reason as rows that match its arrows: a number, the vehicle, its move, and whom it frees.

use askama::Template;

use super::words;
use crate::app::board::LotRules;
use crate::app::draw::{Figure, Hero, lot};
use crate::app::text::{Text, msg};
use crate::app::view::Html;
use crate::core::Direction;
use crate::core::coach::Chain;

/// For each row, the canvases of its two vehicles.
const CANVASES: [[&str; 2]; 3] =
    [["mover-1", "freed-1"], ["mover-2", "freed-2"], ["mover-3", "freed-3"]];

struct Row {
    canvases: [&'static str; 2],
    /// `None` for a turn.
    direction: Option<Direction>,
    cells: u8,
    way: Text,
    /// What it does with a rule. That takes the place of its gain.
    deed: Option<Text>,
    /// What it does for the other vehicle, if there is one.
    gain: Option<Text>,
}

#[derive(Template)]
#[template(path = "screens/lot/rows.html")]
struct Rows {
    rows: Vec<Row>,
    is_wordless: bool,
    has_deeds: bool,
}

pub fn of<R: LotRules>(Chain(links): &Chain, hero: Hero, is_wordless: bool) -> (Html, Vec<Figure>) {
    let (mut rows, mut figures) = (Vec::new(), Vec::new());
    for (link, canvases) in links.iter().zip(CANVASES) {
        let (direction, cells) = words::way(link.journey);
        let other = link.makes_room_for.filter(|_| !is_wordless && link.deed.is_none());
        for (vehicle, id) in [link.journey.from].into_iter().chain(other).zip(canvases) {
            figures.push(Figure { id, scene: lot::portrait(vehicle, hero) });
        }
        let way =
            if cells == 0 { msg::HINT_TURN } else { msg::HintWay { direction, cells }.into() };
        let direction = Some(direction).filter(|_| cells > 0);
        let deed = link.deed.filter(|_| cells > 0).map(R::deed_name);
        let gain =
            other.map(|_| if link.frees { msg::HINT_ROW_FREES } else { msg::HINT_ROW_HELPS });
        rows.push(Row { canvases, direction, cells, way, deed, gain });
    }
    let has_deeds = rows.iter().any(|row| row.deed.is_some());
    (
        if rows.is_empty() {
            Html::default()
        } else {
            Html::of(&Rows { rows, is_wordless, has_deeds })
        },
        figures,
    )
}
