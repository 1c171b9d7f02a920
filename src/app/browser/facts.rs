//! What the browser says of itself.

use crate::app::geometry::Rect;
use crate::app::sound::AudioState;
use crate::app::time::{Millis, Moment};

/// An entry in the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryEntry {
    /// With any fragment.
    pub query: String,
    /// Whether it was added for a dialog, over another with the same query.
    pub is_spare: bool,
}

/// Whether the game would open with no network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Offline {
    /// There are no service workers here, as over plain HTTP.
    #[default]
    Impossible,
    NotYet,
    Ready,
}

/// Found out once.
#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The page's address, without a query.
    pub address: String,
    /// The one for links to name instead, if the build was given one.
    pub public_address: Option<String>,
    /// Whether another site shows the game in a frame.
    pub is_framed: bool,
    pub seed: u64,
    /// The player's preferences, as tags, the best first.
    pub languages: Vec<String>,
    pub has_touch: bool,
    /// Whether a finger is its main pointer, as on a phone but not a laptop with a touchscreen.
    pub is_handheld: bool,
    pub has_vibration: bool,
    pub has_share_sheet: bool,
    pub can_share_files: bool,
    /// `navigator.standalone`, which only Apple's browsers have.
    pub is_on_home_screen: Option<bool>,
    pub is_webkit: bool,
    pub is_firefox: bool,
    /// Whether the page was reloaded or returned to, and not opened from a link.
    pub is_reloaded: bool,
    /// As the page loaded.
    pub offline: Offline,
}

impl Device {
    /// Desktop browsers and Firefox offer vibration too, and do nothing with it.
    pub fn can_vibrate(&self) -> bool {
        self.is_handheld && self.has_vibration && !self.is_firefox
    }

    /// At a desk a download is what the player expects.
    pub fn shares_files(&self) -> bool {
        self.can_share_files && (self.has_touch || self.drops_downloads())
    }

    /// An installed iOS app takes a download without a word, and saves nothing.
    pub fn drops_downloads(&self) -> bool {
        self.is_on_home_screen == Some(true)
    }

    pub fn has_silent_switch(&self) -> bool {
        self.is_webkit && self.has_touch
    }

    /// Safari's engine keeps a frame's storage in memory alone.
    pub fn forgets_on_closing(&self) -> bool {
        self.is_webkit && self.is_framed
    }

    /// Safari's engine erases a site's storage after seven days of browsing without a visit.
    pub fn forgets_after_a_week(&self) -> bool {
        self.is_webkit && self.is_on_home_screen != Some(true)
    }

    /// An iOS browser, where the player must add the game to the home screen by hand.
    pub fn installs_by_hand(&self) -> bool {
        self.has_touch && self.is_on_home_screen == Some(false)
    }
}

/// Rectangles are in CSS pixels from the window's top left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Display {
    pub window: Rect,
    pub stage: Rect,
    pub density: f32,
    pub reduced_motion: bool,
    /// Whether the device itself is set to a dark look.
    pub is_dark: bool,
}

/// Taken afresh with every event.
#[derive(Clone, Copy, Debug)]
pub struct Readings {
    pub moment: Moment,
    /// When the player made the input in hand, on the clock of `moment.now`.
    pub input_time: Millis,
    pub audio: AudioState,
}

/// The latest word on everything that outlasts an event.
pub struct Browser {
    pub device: Device,
    pub display: Display,
    pub is_visible: bool,
    pub offline: Offline,
    /// Whether it holds a prompt for installing.
    pub can_install: bool,
}
