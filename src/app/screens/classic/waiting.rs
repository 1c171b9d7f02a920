//! An empty lot with a progress bar, shown while a puzzle is being made or fetched.

use std::rc::Rc;

use askama::Template;

use super::action::ClassicAction;
use super::{help, steering};
use crate::app::contract::{Actor, Command, Commands, Context, Input, Routed, Screen, Section};
use crate::app::draw::{Mark, Sprite, lot};
use crate::app::geometry::{Frame, Point};
use crate::app::jobs::{Asset, Job, Reply};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::play::view::{Controls, Tally};
use crate::app::play::{self, PlayAction};
use crate::app::source::{self, Need, Source};
use crate::app::text::{Text, msg};
use crate::app::view::{Bar, BoardView, Busy, Caption, Html, Parts, ScreenView, Stage};

pub struct Waiting {
    source: Rc<dyn Source>,
    need: Need,
    ground: Sprite,
    percent: u32,
}

#[derive(Template)]
#[template(source = "{{ caption }}{{ controls }}{{ steering }}", ext = "html")]
struct Idle {
    caption: Caption,
    controls: Controls,
    steering: Html,
}

impl Routed for Waiting {
    type Address = (Rc<dyn Source>, Need);

    fn read(parameter: &Parameter, cx: &Context) -> Option<Result<Self::Address, Text>> {
        let source = source::read(parameter, cx.stock())?.ok()?;
        source.supply().need(cx.stock()).map(|need| Ok((source, need)))
    }

    fn open((source, need): Self::Address, _: &Context, out: &mut Commands) -> Self {
        out.push(need.job().map_or(Command::Fetch(Asset::Bank), Command::Ask));
        out.announce(msg::SAID_MAKING);
        Self { ground: lot::ground(source.world()), source, need, percent: 0 }
    }
}

impl Waiting {
    fn has_failed(&self, cx: &Context) -> bool {
        self.need == Need::Bank && cx.assets.bank.has_failed()
    }
}

impl Actor for Waiting {
    type Action = ClassicAction;

    fn allows(&self, action: &ClassicAction, cx: &Context) -> bool {
        *action == PlayAction::Retry.into() && self.has_failed(cx)
    }

    fn act(&mut self, _: ClassicAction, _: &Context, out: &mut Commands) {
        out.push(Command::Fetch(Asset::Bank));
    }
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
            Input::Reply(Job::Generate(order), Reply::Progress(progress)) => {
                self.percent = order.percent_done(progress)
            }
            Input::Reply(_, Reply::Percent(percent)) => self.percent = percent,
            Input::Reply(_, Reply::Generated(_) | Reply::BusPicked(_)) => out.push(Command::Reopen),
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        // Training can do without the bank.
        let gives_up = self.has_failed(cx) && self.source.daily().is_none();
        if gives_up || self.need == Need::Bank && cx.assets.bank.ready().is_some() {
            out.push(Command::Reopen);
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
        let (buttons, has_failed) = (self.buttons(cx), self.has_failed(cx));
        let caption =
            Caption::untitled(msg::BANK_FAILED).beside(buttons.of(PlayAction::Retry), msg::RETRY);
        let controls = Html::of(&Idle {
            caption: if has_failed { caption } else { Caption::default() },
            controls: Controls::new(&buttons, cx),
            steering: steering::buttons(&*self.source, &buttons),
        });
        let parts = Parts { figures: Html::of(&Tally::blank(cx)), controls, ..Parts::default() };
        let busy = (!has_failed).then_some(Busy {
            text: msg::MAKING,
            percent: self.percent,
            cancel: None,
        });
        ScreenView {
            busy,
            ..ScreenView::new("waiting", BoardView::labelled(msg::LOT_EMPTY), parts)
        }
    }

    fn section(&self, panel: &Panel, _: &Context) -> Section {
        if *panel == Panel::Help { help::help() } else { Section::default() }
    }
}
