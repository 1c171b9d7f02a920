//! An empty lot with a progress bar, shown while a puzzle is being made or fetched.

use askama::Template;

use super::help;
use crate::app::contract::{
    Actor, Command, Commands, Context, Input, Mode, Need, PlayState, Screen, Section,
};
use crate::app::draw::{Mark, Sprite, World, lot};
use crate::app::geometry::{Frame, Point};
use crate::app::jobs::{Asset, Job, Reply};
use crate::app::nav::{Panel, Route};
use crate::app::play::view::{Controls, Tally};
use crate::app::play::{self, PlayAction};
use crate::app::text::msg;
use crate::app::view::{Bar, BoardView, Busy, Caption, Html, Parts, ScreenView, Stage};

pub struct Waiting {
    mode: Box<dyn Mode>,
    world: &'static World,
    need: Need,
    ground: Sprite,
    percent: u32,
}

#[derive(Template)]
#[template(source = "{{ caption }}{{ controls }}{{ exits }}", ext = "html")]
struct Idle {
    caption: Caption,
    controls: Controls,
    exits: Html,
}

impl Waiting {
    pub fn open(mode: Box<dyn Mode>, need: Need, cx: &Context, out: &mut Commands) -> Self {
        out.push(match need.clone() {
            Need::Job(job) => Command::Ask(job),
            Need::Bank => Command::Fetch(Asset::Bank),
        });
        out.announce(msg::SAID_MAKING);
        let world = mode.brief(cx).world;
        Self { ground: lot::ground(world), mode, world, need, percent: 0 }
    }

    fn has_failed(&self, cx: &Context) -> bool {
        self.need == Need::Bank && cx.assets.bank.has_failed()
    }
}

impl Actor for Waiting {
    type Action = PlayAction;

    fn allows(&self, action: &PlayAction, cx: &Context) -> bool {
        *action == PlayAction::Retry && self.has_failed(cx)
    }

    fn act(&mut self, _: PlayAction, _: &Context, out: &mut Commands) {
        out.push(Command::Fetch(Asset::Bank));
    }
}

impl Screen for Waiting {
    fn route(&self) -> Route {
        self.mode.route()
    }

    fn mode(&self) -> Option<&dyn Mode> {
        Some(&*self.mode)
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
        // Either the bank has come, or it has failed and the mode can do without.
        if self.need == Need::Bank && self.mode.start(cx).err() != Some(Need::Bank) {
            out.push(Command::Reopen);
        }
    }

    fn bar(&self, cx: &Context) -> Bar {
        self.mode.brief(cx).bar
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.world)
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
            exits: play::view::exits(&self.mode.extras(PlayState::default(), cx), &buttons),
        });
        let parts = Parts { figures: Html::of(&Tally::blank(cx)), controls, ..Parts::default() };
        let busy = Busy { text: msg::MAKING, percent: self.percent, cancel: None };
        let view = ScreenView::new("waiting", BoardView::labelled(msg::LOT_EMPTY), parts);
        ScreenView { busy: (!has_failed).then_some(busy), ..view }
    }

    fn section(&self, panel: &Panel, cx: &Context) -> Section {
        if *panel == Panel::Help { help::help(cx) } else { Section::default() }
    }
}
