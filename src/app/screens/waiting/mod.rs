//! An empty lot with a progress bar, shown while a puzzle is being made, or something is fetched.

use askama::Template;

use crate::app::contract::{
    Actor, Command, Commands, Context, Input, Mode, Need, PlayState, Screen, ScreenState,
};
use crate::app::draw::{Mark, Sprite, WORLDS, World, lot};
use crate::app::geometry::{Frame, Point};
use crate::app::jobs::{Asset, Job, Part, Reply, Status};
use crate::app::modes::last_game;
use crate::app::nav::{Nav, Panel, Route};
use crate::app::play::view::{Controls, Tally};
use crate::app::play::{self, PlayAction};
use crate::app::text::msg;
use crate::app::view::{Bar, BoardView, Busy, Caption, Heading, Html, Parts, ScreenView, Stage};

pub struct Waiting {
    route: Route,
    mode: Option<Box<dyn Mode>>,
    world: &'static World,
    need: Need,
    ground: Sprite,
    percent: Option<u32>,
}

#[derive(Template)]
#[template(source = "{{ caption }}{{ controls }}{{ exits }}", ext = "html")]
struct Idle {
    caption: Caption,
    controls: Controls,
    exits: Html,
}

impl Waiting {
    pub fn for_puzzle(mode: Box<dyn Mode>, need: Need, cx: &Context, out: &mut Commands) -> Self {
        let waiting = Self::open(mode.route(), mode.brief(cx).world, need, out);
        Self { mode: Some(mode), ..waiting }
    }

    pub fn for_screen(route: Route, part: Part, out: &mut Commands) -> Self {
        Self::open(route, &WORLDS[0], Need::Asset(Asset::Part(part)), out)
    }

    fn open(route: Route, world: &'static World, need: Need, out: &mut Commands) -> Self {
        match need.clone() {
            Need::Job(job) => {
                out.ask(*job);
                out.announce(msg::SAID_MAKING);
            }
            Need::Asset(asset) => out.push(Command::Fetch(asset)),
        }
        Self { route, mode: None, ground: lot::ground(world), world, need, percent: None }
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
        self.route.clone()
    }

    fn mode(&self) -> Option<&dyn Mode> {
        self.mode.as_deref()
    }

    fn update(&mut self, input: Input, _: &Context, out: &mut Commands) {
        match input {
            Input::Reply(Job::Generate(order), Reply::Progress(progress)) => {
                self.percent = Some(order.percent_done(progress))
            }
            Input::Reply(_, Reply::Percent(percent)) => self.percent = Some(percent),
            Input::Reply(_, Reply::Generated(_) | Reply::BusPicked(_)) => out.push(Command::Reopen),
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        let is_over = match (&self.need, &self.mode) {
            // A mode may be able to do without a bank that has failed.
            (&Need::BANK, Some(mode)) => mode.start(cx).err() != Some(Need::BANK),
            (&Need::Asset(asset), _) => cx.assets.status(asset) == Status::Ready,
            (Need::Job(_), _) => false,
        };
        if is_over {
            out.push(Command::Reopen);
        }
    }

    fn bar(&self, cx: &Context) -> Bar {
        match &self.mode {
            Some(mode) => mode.brief(cx).bar,
            None => {
                Bar::aside(Heading::new(msg::GRIDLOCK, msg::LOADING, Panel::Menu), last_game(cx))
            }
        }
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.world)
    }

    fn draw(&self, _: &Context) -> Vec<Mark> {
        vec![self.ground.at(Point::default()), lot::barrier(0.0)]
    }

    fn view(&self, _: Frame, cx: &Context) -> ScreenView {
        let (text, failure) = match self.need {
            Need::Job(_) => (msg::MAKING, None),
            Need::Asset(asset) => {
                let why = if asset == Asset::Bank { msg::BANK_FAILED } else { msg::PART_FAILED };
                (msg::LOADING, cx.assets.has_failed(asset).then_some(why))
            }
        };
        let busy = failure.is_none().then_some(Busy { text, percent: self.percent, cancel: None });
        let retry = |why| Caption::untitled(why).beside(Nav::FetchAgain.button(), msg::RETRY);
        let extras = self.mode().map(|mode| mode.extras(PlayState::default(), cx));
        let buttons = self.buttons(cx);
        let controls = Html::of(&Idle {
            caption: failure.map(retry).unwrap_or_default(),
            controls: Controls::new(&buttons, cx),
            exits: play::view::exits(&extras.unwrap_or_default(), &buttons),
        });
        let parts = Parts { figures: Html::of(&Tally::blank(cx)), controls, ..Parts::default() };
        ScreenView {
            busy,
            ..ScreenView::new("waiting", BoardView::labelled(msg::LOT_EMPTY), parts)
        }
    }

    fn state(&self) -> ScreenState {
        ScreenState { is_a_stand_in: self.mode.is_none(), ..ScreenState::default() }
    }
}
