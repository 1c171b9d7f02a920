//! An empty lot with a progress bar, shown while a puzzle is being made.

use std::rc::Rc;

use askama::Template;

use super::help;
use crate::app::draw::{Mark, Sprite, lot};
use crate::app::geometry::{Frame, Point};
use crate::app::jobs::{Job, Reply};
use crate::app::nav::{Parameter, Route};
use crate::app::play::view::{Controls, Tally};
use crate::app::play::{self, PlayAction};
use crate::app::screen::{Actor, Command, Commands, Context, Help, Input, Routed, Screen};
use crate::app::source::{self, Source, Supply};
use crate::app::text::{Text, msg};
use crate::app::view::{Bar, BoardView, Busy, Caption, Html, Parts, ScreenView, Stage};
use crate::core::generator::Order;

pub struct Waiting {
    source: Rc<dyn Source>,
    ground: Sprite,
    percent: u32,
}

#[derive(Template)]
#[template(source = "{{ Caption::default() }}{{ controls }}", ext = "html")]
struct Idle {
    controls: Controls,
}

impl Routed for Waiting {
    type Address = (Rc<dyn Source>, Order);

    fn read(parameter: &Parameter, cx: &Context) -> Option<Result<Self::Address, Text>> {
        let source = source::read(parameter, cx.store)?.ok()?;
        let Supply::Order(order) = source.supply() else { return None };
        cx.jobs.forged(&order).is_none().then_some(Ok((source, order)))
    }

    fn open((source, order): Self::Address, _: &Context, out: &mut Commands) -> Self {
        out.ask(Job::Forge(order));
        out.announce(msg::SAID_MAKING);
        Self { ground: lot::ground(source.world()), source, percent: 0 }
    }
}

impl Actor for Waiting {
    type Action = PlayAction;

    fn allows(&self, _: &PlayAction, _: &Context) -> bool {
        false
    }

    fn act(&mut self, _: PlayAction, _: &Context, _: &mut Commands) {}
}

impl Screen for Waiting {
    fn route(&self) -> Route {
        self.source.route()
    }

    fn source(&self) -> Option<&dyn Source> {
        Some(&*self.source)
    }

    fn update(&mut self, input: Input, _: &Context, out: &mut Commands) {
        match input {
            Input::Reply(Job::Forge(order), Reply::Progress(progress)) => {
                self.percent = order.percent_done(progress)
            }
            Input::Reply(_, Reply::Forged(_)) => out.push(Command::Reopen),
            _ => {}
        }
    }

    fn bar(&self, cx: &Context) -> Bar {
        play::view::bar(&*self.source, cx)
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.source.world())
    }

    fn draw(&self, _: &Context) -> Vec<Mark> {
        vec![self.ground.at(Point::default()), lot::barrier(0.0)]
    }

    fn view(&self, _: Frame, cx: &Context) -> ScreenView {
        let controls = Html::of(&Idle { controls: Controls::new(&self.buttons(cx), cx) });
        let parts = Parts { figures: Html::of(&Tally::blank(cx)), controls, ..Parts::default() };
        let busy = Some(Busy { text: msg::MAKING, percent: self.percent, cancel: None });
        ScreenView {
            busy,
            ..ScreenView::new("waiting", BoardView::labelled(msg::LOT_EMPTY), parts)
        }
    }

    fn help(&self) -> Help {
        help::help()
    }
}
