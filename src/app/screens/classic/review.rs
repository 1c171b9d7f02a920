//! Looks back over a solve, one move at a time.

use askama::Template;

use super::action::ClassicAction;
use super::chart::{self, Verdict};
use crate::app::draw::painter::Figure;
use crate::app::draw::{AnimatedBoard, Colour, lot};
use crate::app::jobs::{Advice, Step};
use crate::app::text::{Choice, Text, msg};
use crate::app::view::{Button, Buttons, Dialog};
use crate::core::board::Board;
use crate::core::history::History;

#[derive(Default)]
pub struct Review {
    /// The index of the move that the player chose.
    choice: Option<usize>,
}

#[derive(Template)]
#[template(path = "screens/classic/review.html")]
struct View<'a> {
    buttons: Buttons<'a, ClassicAction>,
    /// `None` until the worker has judged the solve.
    findings: Option<Findings>,
}

struct Findings {
    summary: Text,
    number: usize,
    verdict: Text,
    played: Text,
    best: Text,
    chips: Vec<Chip>,
}

struct Chip {
    button: Button,
    verdict: &'static str,
    label: Text,
}

fn first_slip(steps: &[Step]) -> Option<usize> {
    Verdict::of_each(steps).position(|verdict| verdict != Verdict::Progress)
}

impl Review {
    pub fn at(number: usize) -> Self {
        Self { choice: Some(number.saturating_sub(1)) }
    }

    /// The index of the move on show: the one chosen, else the first that cost par.
    pub fn chosen(&self, steps: &[Step]) -> usize {
        self.choice.or(first_slip(steps)).unwrap_or(0).min(steps.len().saturating_sub(2))
    }

    pub fn dialog(
        &self,
        advice: Option<&Advice>,
        history: &History<Board>,
        shown: &AnimatedBoard,
        buttons: Buttons<ClassicAction>,
    ) -> Dialog {
        let found =
            advice.and_then(|advice| self.findings(&advice.steps, history, shown, &buttons));
        let (findings, figures) = found.unzip();
        Dialog {
            figures: figures.unwrap_or_default(),
            ..Dialog::new("review", &View { buttons, findings })
        }
    }

    fn findings(
        &self,
        steps: &[Step],
        history: &History<Board>,
        shown: &AnimatedBoard,
        buttons: &Buttons<ClassicAction>,
    ) -> Option<(Findings, Vec<Figure>)> {
        let index = self.chosen(steps);
        let (verdict, number) = (Verdict::of_each(steps).nth(index)?, index + 1);
        let (board, played) = (history.positions().nth(index)?, *history.moves().get(index)?);
        let better = steps[index].best.filter(|_| verdict != Verdict::Progress);

        let mut picture = shown.picture(board);
        picture.marks.extend(lot::suggestion(board, played, Colour::WHITE));
        picture
            .marks
            .extend(better.iter().flat_map(|&best| lot::suggestion(board, best, Colour::GO)));
        let figures = vec![
            Figure { id: "review-board", scene: picture },
            Figure { id: "review-chart", scene: chart::draw(steps, index) },
        ];
        let chip = |(verdict, number): (Verdict, usize)| Chip {
            button: buttons.of(ClassicAction::ReviewMove(number)),
            verdict: verdict.key(),
            label: msg::ReviewMove { number, verdict }.into(),
        };
        let slip = |index: usize| msg::ReviewFirstSlip { number: index + 1 }.into();
        let findings = Findings {
            summary: first_slip(steps).map_or(msg::REVIEW_PERFECT, slip),
            number,
            verdict: msg::ReviewVerdict { number, verdict, moves: steps[number].moves_left }.into(),
            played: shown.say(played),
            best: better.map_or(msg::REVIEW_WAS_BEST, |best| shown.say(best)),
            chips: Verdict::of_each(steps).zip(1..).map(chip).collect(),
        };
        Some((findings, figures))
    }
}
