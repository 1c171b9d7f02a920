//! The pages: six cards to each, and then the answers.

use askama::Template;

use super::qr;
use super::request::Card;
use crate::app::text::{Text, msg};
use crate::app::view::Html;
use crate::app::view::diagram::{self, Diagram};
use crate::core::Direction;
use crate::core::search::Outcome;

const CARDS_A_PAGE: usize = 6;

#[derive(Template)]
#[template(path = "screens/print/sheets.html")]
struct Sheets<'a> {
    cards: Vec<(Text, &'a Printed)>,
    has_key: bool,
}

/// A card that is ready. Its words stay `Text`, since the language may yet change.
pub struct Printed {
    pub card: Card,
    diagram: Html,
    par: Text,
    code: Option<qr::Code>,
    answer: Text,
}

impl Printed {
    pub fn new(card: Card, outcome: &Outcome, link: &str) -> Self {
        Self {
            diagram: Html::of(&Diagram::lettered(&card.board)),
            par: diagram::par(Some(outcome)),
            code: qr::code(link, msg::PRINT_CODE),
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

pub fn sheets(cards: &[&Printed], has_key: bool) -> Html {
    let name = |card: &Card, number: usize| {
        if card.name.is_empty() { msg::BoardNumber { number }.into() } else { card.name.clone() }
    };
    let cards = cards.iter().zip(1..).map(|(&it, number)| (name(&it.card, number), it)).collect();
    Html::of(&Sheets { cards, has_key })
}
