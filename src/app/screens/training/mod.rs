//! Where the player stands in Training, how they got there, and the puzzles still to crack.

mod chart;

use askama::Template;
use chart::Chart;

use crate::app::contract::{Context, Screen};
use crate::app::nav::Nav;
use crate::app::source::{Custom, Source, Training, dealer};
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Button, Dialog, Header, Row};
use crate::core::training::Deal;

#[derive(Template)]
#[template(path = "screens/training/training.html")]
struct Standing {
    level: Text,
    chart: Option<Chart>,
    setbacks: Vec<Row>,
    play: Button,
}

pub fn dialog(under: &dyn Screen, cx: &Context) -> Dialog {
    let row = |deal: &Deal| {
        let name = msg::TrainingSetback { is_helped: deal.is_helped };
        Row::new(Custom::setback(deal.board).route().button(), name, figures::date(deal.day))
            .with(msg::ParOf { par: deal.par })
    };
    let is_there = under.route() == Training::address() && !under.state().is_won;
    let view = Standing {
        level: Training::standing(cx.store),
        chart: cx.store.training_level().and_then(|level| Chart::of(cx.store.training(), level)),
        setbacks: dealer::setbacks(cx.store).iter().map(row).collect(),
        play: if is_there { Nav::Close.button() } else { Training::address().button() },
    };
    Dialog::new("training", &view)
}
