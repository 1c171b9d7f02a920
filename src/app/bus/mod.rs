//! Bus Jam on the screen. A move changes the attempt at once, and `station` then acts out what
//! happened.

mod guide;
mod hand;
mod layout;
mod livery;
mod page;
mod scene;
mod station;

use super::attempt::{Attempt, Game};
use super::context::Context;
use super::dialogs::Dialog;
use super::draw::motion::{Millis, Offsets};
use super::draw::world::World;
use super::draw::{Mark, Sprite};
use super::geometry::Frame;
use super::input::gesture::Gesture;
use super::input::keys::Key;
use super::jobs::{Job, Reply};
use super::mode::{Mode, Stage};
use super::page::Page;
use super::route::Route;
use super::sound::Sound;
use super::victory::Goal;
use crate::core::bus::grid::{self, Cells};
use crate::core::bus::{self, Jam, Move};
use crate::core::geometry::Direction;
use crate::core::progress::PuzzleId;
use guide::Guide;
use hand::{Hand, Intent};
use layout::Layout;
use station::Station;

/// How long the obstacle to a tap stays marked.
const BUMP: Millis = 700.0;

pub struct BusJam {
    number: u32,
    attempt: Attempt<Jam>,
    ground: Sprite,
    hand: Hand,
    guide: Guide,
    station: Station,
    /// The position last shown, and how far each parked bus still has to glide.
    shown: Jam,
    offsets: Offsets,
    /// What a tapped bus ran into, and until when to mark it.
    bump: Option<(Cells, Millis)>,
    is_crane_armed: bool,
    has_said_lost: bool,
    /// The difficulty score, once the worker has found it for `debug=1`.
    score: Option<u32>,
}

impl Game for Jam {
    fn is_won(&self) -> bool {
        Self::is_won(self)
    }

    fn counts(step: Move) -> bool {
        step != Move::SpareStall
    }

    fn write_move(&self, step: Move) -> String {
        step.to_string()
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        text.parse().ok()
    }
}

impl BusJam {
    pub fn open(number: u32, cx: &mut Context) -> Self {
        let start = bus::start(number);
        if cx.debug {
            cx.jobs.ask(Job::BusScore(number));
        }
        let (ground, guide) =
            (scene::ground(start.level(), World::of_level(number)), Guide::new(&start));
        let attempt = Attempt::open(Route::Bus(number), PuzzleId::bus(number), start, cx);
        Self {
            number,
            ground,
            guide,
            hand: Hand::default(),
            station: Station::at_rest(attempt.position()),
            shown: attempt.position().clone(),
            attempt,
            offsets: Offsets::default(),
            bump: None,
            is_crane_armed: false,
            has_said_lost: false,
            score: None,
        }
    }

    fn jam(&self) -> &Jam {
        self.attempt.position()
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(self.jam().level(), cx.screen.stage)
    }

    fn play(&mut self, step: Move, cx: &mut Context) {
        let mut happenings = Vec::new();
        if self.jam().play(step, &mut |happening| happenings.push(happening)).is_none() {
            return self.refuse(step, cx);
        }
        self.attempt.play(step, cx);
        self.station.enact(&happenings, cx.now());
        (self.is_crane_armed, self.bump) = (false, None);
        self.catch_up(cx);
        cx.play(Sound::Slide);
        cx.announce(format!(
            "{} {}.",
            page::narrate(step, &happenings, self.jam()),
            self.attempt.tally()
        ));
    }

    /// A tap that cannot go bumps, shows what is in the way, and costs nothing.
    fn refuse(&mut self, step: Move, cx: &mut Context) {
        let jam = self.jam();
        if let (Move::Tap(id), false) = (step, jam.is_lost())
            && let Some(at) = jam.spot(id)
        {
            let (bus, blocked) = (jam.bus(id), jam.in_the_way(id, at));
            let mut in_the_way = grid::spots(blocked);
            let nearest =
                if bus.heading.sign() > 0 { in_the_way.next() } else { in_the_way.last() };
            let (cells, name) = page::obstacle(jam, nearest.map_or(0, grid::Spot::bit));
            cx.announce(format!("{} is blocked by {name}.", livery::name(bus)));
            self.offsets.shake(id.into(), self.layout(cx).heading(bus.heading) * 2.0, cx.now());
            self.bump = Some((cells, cx.now() + BUMP));
        }
        self.has_said_lost = false;
        cx.play(Sound::Bump);
    }

    /// Lets each bus glide from where it was last shown.
    fn catch_up(&mut self, cx: &Context) {
        let (jam, layout) = (self.attempt.position(), self.layout(cx));
        for (id, at) in jam.parked() {
            let garage = jam.level().garages.iter().find(|garage| garage.buses.contains(&id));
            let was = self.shown.spot(id).map(|was| layout.centre(jam.bus(id).body(was)));
            let was = was.or(garage.map(|garage| layout.centre(garage.spot.bit())));
            if let Some(was) = was.filter(|_| self.shown.spot(id) != Some(at)) {
                self.offsets.follow(id.into(), layout.centre(jam.bus(id).body(at)) - was, cx.now());
            }
        }
        self.shown = jam.clone();
    }

    /// The position has jumped, by undo or the like, so nothing is left to act out.
    fn jumped(&mut self, cx: &mut Context) {
        self.station = Station::at_rest(self.jam());
        (self.hand, self.is_crane_armed, self.bump) = (Hand::default(), false, None);
        self.catch_up(cx);
    }

    fn obey(&mut self, intent: Option<Intent>, cx: &mut Context) {
        match intent {
            Some(Intent::Send(id)) if self.is_crane_armed => self.play(Move::Crane(id), cx),
            Some(Intent::Send(id)) => self.play(Move::Tap(id), cx),
            Some(Intent::Put(id, to, offset)) => {
                self.offsets.follow(id.into(), offset * -1.0, cx.now());
                if Some(to) != self.jam().spot(id) {
                    self.play(Move::Drag(id, to), cx);
                }
            }
            Some(Intent::Inspect) => cx.open(Dialog::Queue),
            None => {}
        }
    }

    /// Answers presses of Hint, as far as the guide's knowledge allows.
    fn give_hints(&mut self, cx: &mut Context) {
        while self.attempt.wants_hint() {
            let Some(step) = self.guide.move_at(self.jam()) else {
                return cx.jobs.ask(Job::BusHint(self.number, self.attempt.history().moves()));
            };
            self.hand.put_back();
            self.is_crane_armed = false;
            if self.attempt.answer_hint(step, cx) {
                self.play(step, cx);
            } else {
                cx.play(Sound::Hint);
                cx.announce(format!("Hint: {}", page::hint(step, self.jam(), true)));
            }
        }
    }
}

impl Mode for BusJam {
    fn name(&self) -> &'static str {
        "bus"
    }

    fn stage(&self, cx: &Context) -> Stage {
        Stage { world: World::of_level(self.number), extent: self.layout(cx).extent, road: None }
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        scene::draw(self, cx)
    }

    fn describe(&self, page: &mut Page, frame: Frame, cx: &Context) {
        page::describe(self, page, frame, cx);
    }

    fn settle(&mut self, cx: &mut Context) -> Option<Millis> {
        self.give_hints(cx);
        let now = cx.now();
        if cx.screen.reduced_motion {
            self.station = Station::at_rest(self.jam());
        }
        self.offsets.expire(now, cx.screen.reduced_motion);
        self.bump.take_if(|&mut (_, until)| now >= until);
        let is_still = !self.station.settle(now) && !self.offsets.is_moving();
        self.has_said_lost &= self.jam().is_lost();
        if self.jam().is_lost()
            && is_still
            && cx.dialog().is_none()
            && !std::mem::replace(&mut self.has_said_lost, true)
        {
            cx.open(Dialog::Lost);
        }
        let goal = Goal {
            name: "target",
            moves: self.jam().level().solution.len() as u32,
            most_stars: if self.jam().has_used_a_helper() { 2 } else { 3 },
            shown_at: self.station.last_departure().max(now),
        };
        let wakes = [
            self.attempt.settle(Some(goal), cx),
            (!is_still).then_some(now),
            self.bump.map(|(_, until)| until),
        ];
        wakes.into_iter().flatten().reduce(Millis::min)
    }

    fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        if matches!(cx.dialog(), Some(Dialog::Lost | Dialog::Rewind)) {
            cx.close();
        }
        match (action, Direction::named(value)) {
            ("next", _) => cx.destination = Route::Bus(self.number).next(),
            ("share", _) => cx.share_link(Route::Bus(self.number)),
            ("inspect", _) => cx.open(Dialog::Queue),
            ("hint", _) => self.attempt.press_hint(),
            ("spare", _) => self.play(Move::SpareStall, cx),
            ("crane", _) if self.jam().has_crane => {
                self.is_crane_armed = !self.is_crane_armed;
                cx.announce(
                    if self.is_crane_armed { page::CRANE } else { "Crane put away." }.into(),
                );
            }
            ("leave", _) => {
                self.hand.put_back();
                self.is_crane_armed = false;
            }
            ("rewind", _) => {
                let made = self.attempt.history().moves().len();
                self.attempt.rewind_to(made.saturating_sub(self.guide.rewind().0), cx);
                self.jumped(cx);
                self.attempt.press_hint();
            }
            ("nudge", Some(direction)) => self.key(Key::Move(direction), cx),
            ("confirm", _) => self.key(Key::Confirm, cx),
            _ if self.attempt.act(action, cx) => self.jumped(cx),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context) {
        let intent = self.hand.key(key, self.attempt.position(), &self.layout(cx), cx);
        self.obey(intent, cx);
        self.hand.keep_focus(self.attempt.position(), cx);
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        let intent = self.hand.gesture(gesture, self.attempt.position(), &self.layout(cx), cx);
        self.obey(intent, cx);
    }

    fn focus(&mut self, target: &str, cx: &mut Context) {
        let intent = self.hand.focus(target.parse().ok(), &self.layout(cx));
        self.obey(intent, cx);
    }

    fn reply(&mut self, job: &Job, reply: Reply, cx: &mut Context) {
        match (job, reply) {
            (Job::BusHint(_, played), Reply::BusWay(way)) => {
                if self.guide.learn(played, way, self.attempt.history(), cx) {
                    self.attempt.mark_helped(cx);
                    self.attempt.decline_hint();
                }
            }
            (_, Reply::BusScore(score)) => self.score = Some(score),
            _ => {}
        }
    }

    fn is_under_way(&self) -> bool {
        self.attempt.has_begun()
    }

    fn leave(&mut self, cx: &mut Context) {
        self.attempt.run_clock(false, cx);
    }

    fn follow(&mut self, id: &PuzzleId, cx: &mut Context) {
        if self.attempt.follow(id, cx) {
            self.jumped(cx);
        }
    }
}
