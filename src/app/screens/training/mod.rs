//! Where the player stands in Training, how they got there, and the puzzles still to crack.

use crate::app::contract::{Context, Mode, Screen};
use crate::app::modes::{Custom, Practice, Training, dealer};
use crate::app::nav::Nav;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Button, Dialog, Header, LevelChart, Row};
use crate::core::Board;
use crate::core::training::Round;
use askama::Template;

#[derive(Template)]
#[template(path = "screens/training/training.html")]
struct Standing {
    level: Text,
    chart: Option<LevelChart>,
    practice: Option<Row>,
    setbacks: Vec<Row>,
    play: Button,
}

pub fn dialog(under: &dyn Screen, cx: &Context) -> Dialog {
    let row = |(round, board): (&Round, Board)| {
        let name = msg::TrainingSetback { is_helped: round.is_helped };
        Row::new(Custom::setback(board).route().button(), name, figures::date(round.day))
            .with(msg::ParOf { par: round.deal.par })
    };
    let is_there = under.route() == Training::address() && !under.state().is_won;
    let view = Standing {
        level: Training::standing(cx.store),
        chart: cx.store.training().level.and_then(|level| LevelChart::of(cx.record(), level)),
        practice: Practice::offer(cx),
        setbacks: dealer::setbacks(cx.store).into_iter().map(row).collect(),
        play: if is_there { Nav::Close.button() } else { Training::address().button() },
    };
    Dialog::new("training", &view)
}
