//! What the player has met of Bus Jam, and what there is to show them now.

use crate::app::contract::Context;
use crate::app::play::Demonstration;
use crate::app::save::settings;
use crate::core::bus::curve::{FIRST_DRAG, FIRST_HELPERS};
use crate::core::bus::{Jam, Move};

pub struct Teaching {
    pub has_met_crane: bool,
    pub has_met_spare: bool,
    /// Whether this is one of the first levels, and has yet to be solved.
    pub is_early: bool,
    /// Whether it is early enough to need reminding that a bus can be dragged.
    pub may_forget_drags: bool,
    pub has_dragged: bool,
    /// What there is to show in a position, once that has been looked at.
    pub lesson: Option<(Jam, Option<Move>)>,
    pub hand: Demonstration,
}

impl Teaching {
    pub fn new(level: u32, is_solved: bool, cx: &Context) -> Self {
        let has_met = |setting| level >= FIRST_HELPERS || cx.store.setting(setting);
        Self {
            has_met_crane: has_met(settings::MET_CRANE),
            has_met_spare: has_met(settings::MET_SPARE),
            is_early: level <= FIRST_DRAG && !is_solved,
            may_forget_drags: level < FIRST_HELPERS && !is_solved,
            has_dragged: false,
            lesson: None,
            hand: Demonstration::new(false, cx.now()),
        }
    }

    pub fn shown(&self) -> Option<Move> {
        self.lesson.as_ref()?.1
    }

    pub fn put_off(&mut self, cx: &Context) {
        self.hand.put_off(cx.now());
    }
}
