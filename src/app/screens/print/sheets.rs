//! The pages: six cards to each, and then the answers.

use std::fmt::Write;

use askama::Template;
use qrcodegen::{QrCode, QrCodeEcc};

use super::request::Card;
use crate::app::text::{Text, msg};
use crate::app::view::Html;
use crate::app::view::diagram::{self, Diagram};
use crate::core::Direction;
use crate::core::search::Outcome;

const CARDS_A_PAGE: usize = 6;
/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Template)]
#[template(path = "screens/print/sheets.html")]
struct Sheets<'a> {
    cards: &'a [&'a Printed],
    has_key: bool,
}

/// A card that is ready. Its words stay `Text`, since the language may yet change.
pub struct Printed {
    pub card: Card,
    diagram: Html,
    par: Text,
    /// The code's side, and its dark modules as a path.
    code: (i32, String),
    answer: Text,
}

impl Printed {
    pub fn new(card: Card, outcome: &Outcome, link: &str) -> Self {
        Self {
            diagram: Html::of(&Diagram::lettered(&card.board)),
            par: diagram::par(Some(outcome)),
            code: qr_code(link),
            answer: answer(&card, outcome),
            card,
        }
    }
}

fn answer(card: &Card, outcome: &Outcome) -> Text {
    let Outcome::Solved(moves) = outcome else { return msg::NO_WAY_OUT };
    let written = moves.iter().filter_map(|slide| {
        let arrow = ["→", "↓", "←", "↑"]
            [Direction::along(card.board.vehicle(slide.label)?.axis(), slide.steps) as usize];
        Some(format!(
            "{}\u{2060}{arrow}\u{2060}{} ",
            slide.label.letter(),
            slide.steps.unsigned_abs()
        ))
    });
    Text::verbatim(written.collect::<String>())
}

/// Empty for a link that is too long for any code.
fn qr_code(link: &str) -> (i32, String) {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Medium) else {
        return (1, String::new());
    };
    let mut path = String::new();
    for y in 0..code.size() {
        let starts =
            (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y));
        for x in starts {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            write!(path, "M{} {}h{run}v1h-{run}", x + QUIET_ZONE, y + QUIET_ZONE).ok();
        }
    }
    (code.size() + 2 * QUIET_ZONE, path)
}

pub fn sheets(cards: &[&Printed], has_key: bool) -> Html {
    Html::of(&Sheets { cards, has_key })
}
