//! What the hand shows, and when: the first tap, the first drag, and each helper as it first
//! becomes useful.

use super::game::BusJam;
use super::solid::Solid;
use super::{marks, visitors};
use crate::app::contract::{Command, Commands, Context};
use crate::app::draw::Mark;
use crate::app::draw::motion::length;
use crate::app::geometry::Point;
use crate::app::play::Demonstration;
use crate::app::save::{Change, settings};
use crate::app::text::msg;
use crate::core::bus::curve::FIRST_DRAG;
use crate::core::bus::{Jam, Move};

impl BusJam {
    /// Looks at each new position for something to teach.
    pub(super) fn teach(&mut self, cx: &Context, out: &mut Commands) {
        let (jam, moves) = (self.session.position(), self.session.history().moves());
        if self.teaching.lesson.as_ref().is_none_or(|(seen, _)| seen != jam) {
            let (teaching, level) = (&mut self.teaching, self.pick.level);
            teaching.has_dragged |= moves.iter().any(|step| matches!(step, Move::Drag(..)));
            let helper = useful_helper(jam, level, cx);
            let is_stuck = jam.parked().into_iter().all(|(id, _)| !jam.is_clear(id));
            // Any other way than the known one may cost a star.
            let is_taught =
                |step: &Move| level >= FIRST_DRAG || is_stuck || !matches!(step, Move::Drag(..));
            let plain = self
                .session
                .coach
                .known_move(jam)
                .or(jam.plain_move().filter(is_taught))
                .filter(|_| teaching.is_early || teaching.may_forget_drags && is_stuck);
            let is_news = match helper.or(plain) {
                Some(Move::Tap(_)) => level == 1 && moves.is_empty(),
                Some(Move::Drag(..)) => level == FIRST_DRAG && !teaching.has_dragged,
                other => other.is_some(),
            };
            teaching.hand = Demonstration::new(is_news, cx.now());
            teaching.lesson = Some((jam.clone(), helper.or(plain)));
            if let Some(helper) = helper {
                self.introduce(helper, out);
            }
        }
        if self.is_showing() && cx.is_attended() {
            out.redraw_at(self.teaching.hand.wake_at(cx));
        }
    }

    fn introduce(&mut self, helper: Move, out: &mut Commands) {
        let (has_met, setting, words) = match helper {
            Move::SpareStall => {
                (&mut self.teaching.has_met_spare, settings::MET_SPARE, msg::SPARE_NEW)
            }
            _ => (&mut self.teaching.has_met_crane, settings::MET_CRANE, msg::CRANE_NEW),
        };
        if !std::mem::replace(has_met, true) {
            out.push(Command::Rearranged);
        }
        out.save(Change::Setting(setting.to(true)));
        out.push(Command::AnnounceMore(words));
    }

    /// A hint says more, so the hand gives way to one.
    fn is_showing(&self) -> bool {
        let is_busy = self.hand.is_holding() || self.session.coach.shown().is_some();
        self.teaching.shown().is_some() && !is_busy
    }

    pub(super) fn demonstrated(&self, cx: &Context) -> Vec<Mark> {
        let Some(step) = self.teaching.shown().filter(|_| self.is_showing()) else {
            return Vec::new();
        };
        let (jam, layout) = (self.jam(), &self.layout);
        let centre =
            |id| jam.spot(id).map_or(Point::default(), |at| layout.centre(jam.bus(id).body(at)));
        let draw = |path: &[Point], ghost: &dyn Fn(Point) -> Option<Mark>| {
            self.teaching.hand.draw(
                path,
                ghost,
                marks::step(step, jam, layout).into_iter().collect(),
                layout.extent.bottom(),
                cx,
            )
        };
        match step {
            Move::Tap(id) => draw(&[centre(id) + layout.rise()], &|_| None),
            Move::SpareStall => draw(&[layout.stall(jam.level().stalls).centre()], &|_| None),
            Move::Drag(id, to) => {
                let path =
                    marks::drag_path(id, to, jam).into_iter().map(|at| layout.to_roofs().apply(at));
                let facing = layout.heading(jam.bus(id).heading);
                let ghost = |by| {
                    Some(Solid::bus(jam.bus(id), centre(id) + by, facing, layout.scale).whole())
                };
                draw(&path.collect::<Vec<_>>(), &ghost)
            }
            Move::Crane(id) => {
                let stall = jam.free_stall().unwrap_or(0);
                let path = [centre(id), layout.berth(stall, jam.bus(id).length)];
                let ghost = |by: Point| {
                    Some(visitors::flying(
                        jam.bus(id),
                        path[0],
                        stall,
                        by.length() / length(&path),
                        layout,
                    ))
                };
                let mut marks = draw(&path, &ghost);
                // The crane does the carrying, so while it moves there is no hand.
                marks.truncate(1);
                marks
            }
        }
    }
}

/// A helper that has never been shown, and would help now.
fn useful_helper(jam: &Jam, level: u32, cx: &Context) -> Option<Move> {
    let is_new = |setting| !cx.store.setting(setting) && !jam.is_won();
    if is_new(settings::MET_SPARE) && jam.has_spare && jam.free_stalls() <= 1 {
        return Some(Move::SpareStall);
    }
    let is_due =
        is_new(settings::MET_CRANE) && jam.has_crane && level > FIRST_DRAG && !jam.is_lost();
    jam.wanted().next().filter(|_| is_due && jam.plain_move().is_none()).map(Move::Crane)
}
