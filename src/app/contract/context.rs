//! What a screen may know. None of it can be changed from here.

use super::visit::Visit;
use crate::app::browser::Browser;
use crate::app::draw::{Hero, Theme};
use crate::app::jobs::Assets;
use crate::app::nav::Route;
use crate::app::save::{Store, settings};
use crate::app::time::{Millis, Moment};
use crate::app::view::Feedback;
use crate::core::{Date, Record};

/// Installing is offered once this many puzzles are solved, and never on arrival.
const WINS_BEFORE_INSTALL: usize = 3;

pub struct Context<'a> {
    pub moment: Moment,
    pub browser: &'a Browser,
    pub store: &'a Store,
    pub assets: &'a Assets,
    pub visit: &'a Visit,
    /// For the open dialog to show.
    pub feedback: &'a Feedback,
    pub is_dialog_open: bool,
    /// A new random number with each event.
    pub seed: u32,
}

impl Context<'_> {
    pub fn now(&self) -> Millis {
        self.moment.now
    }

    pub fn today(&self) -> Date {
        self.moment.today
    }

    pub fn record(&self) -> &Record {
        self.store.record()
    }

    /// The present, but later than every entry of the record, even if the clock has been put back.
    pub fn after_the_record(&self) -> Moment {
        let last = self.record().entries().last().map_or(0, |entry| entry.stamp);
        Moment { stamp: self.moment.stamp.max(last.saturating_add(1)), ..self.moment }
    }

    /// Whether nothing has been solved yet.
    pub fn is_new_player(&self) -> bool {
        self.record().solved_count() == 0
    }

    /// The car that they chose, unless the stars that opened it have been erased.
    pub fn hero(&self) -> Hero {
        let chosen = self.store.setting(settings::HERO);
        if self.record().stars() >= chosen.stars { chosen } else { Hero::FIRST }
    }

    /// The address's choice, or else the player's. `None` leaves it to the device.
    pub fn chosen_theme(&self) -> Option<Theme> {
        self.visit.theme.or(self.store.setting(settings::THEME))
    }

    pub fn theme(&self) -> Theme {
        let devices = if self.browser.display.is_dark { Theme::Night } else { Theme::Day };
        self.chosen_theme().unwrap_or(devices)
    }

    /// Whether the stage has the player's attention.
    pub fn is_attended(&self) -> bool {
        self.browser.is_visible && !self.is_dialog_open
    }

    pub fn wants_motion(&self) -> bool {
        !self.browser.display.reduced_motion
    }

    /// A route's whole address.
    pub fn link(&self, route: &Route) -> String {
        let device = &self.browser.device;
        format!("{}{route}", device.public_address.as_ref().unwrap_or(&device.address))
    }

    pub fn offers_installing(&self) -> bool {
        let is_possible = self.browser.can_install || self.browser.device.installs_by_hand();
        is_possible && self.record().solved_count() >= WINS_BEFORE_INSTALL
    }

    /// Whether to say now that the browser may erase everything: once, when there is something to lose.
    pub fn owes_storage_warning(&self) -> bool {
        self.browser.device.forgets_after_a_week()
            && self.record().solved_count() >= WINS_BEFORE_INSTALL
            && !self.store.setting(settings::WARNED_OF_ERASURE)
    }

    /// The win dialog mentions it for a few wins, and then leaves it to the menu.
    pub fn suggests_installing(&self) -> bool {
        self.offers_installing() && self.record().solved_count() < 2 * WINS_BEFORE_INSTALL
    }
}
