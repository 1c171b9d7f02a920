//! An empty lot with a progress bar, shown while a puzzle is being made.

use super::classic;
use super::context::Context;
use super::draw::motion::Millis;
use super::draw::{Mark, Sprite, lot};
use super::geometry::{Frame, Point};
use super::jobs::{Job, Reply};
use super::mode::{Mode, Stage};
use super::page::Page;
use super::route::Route;
use crate::core::generator::Order;

pub struct Waiting {
    route: Route,
    ground: Sprite,
    percent: u32,
}

impl Waiting {
    pub fn new(route: Route, order: Order, cx: &mut Context) -> Self {
        cx.jobs.forge(order);
        cx.announce("Making this puzzle.".into());
        Self { route, ground: lot::ground(classic::world_of(route)), percent: 0 }
    }
}

impl Mode for Waiting {
    fn name(&self) -> &'static str {
        "waiting"
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(classic::world_of(self.route))
    }

    fn draw(&self, _: &Context) -> Vec<Mark> {
        vec![self.ground.at(Point::default()), lot::barrier(0.0)]
    }

    fn describe(&self, page: &mut Page, _: Frame, _: &Context) {
        page.show("#busy", true).text("#busy-text", &"Making this puzzle…").attribute(
            "#busy progress",
            "value",
            &self.percent,
        );
    }

    fn settle(&mut self, _: &mut Context) -> Option<Millis> {
        None
    }

    fn reply(&mut self, job: &Job, reply: Reply, cx: &mut Context) {
        match (job, reply) {
            (Job::Forge(order), Reply::Progress(progress)) => {
                self.percent = order.percent_done(progress);
            }
            (_, Reply::Forged(_)) => cx.reopen = true,
            _ => {}
        }
    }
}
