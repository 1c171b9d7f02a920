//! What the shell remembers of the way here.

use crate::app::draw::Theme;
use crate::app::nav::Route;
use crate::app::text::Language;

#[derive(Default)]
pub struct Visit {
    pub is_debug: bool,
    /// Whether a key has been used to play, which shows that there is a keyboard.
    pub has_used_keys: bool,
    /// The ones that the address named.
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    /// The code of the challenge that the present address came with.
    pub challenge: Option<String>,
    /// The last one played, even if that was a lesson or a draft.
    pub puzzle: Option<Route>,
    /// The screens seen since that last puzzle, the latest last.
    asides: Vec<Route>,
}

impl Visit {
    pub fn arrive(&mut self, route: &Route, is_a_puzzle: bool) {
        if !is_a_puzzle {
            return self.asides.push(route.clone());
        }
        (self.puzzle, self.asides) = (Some(route.clone()), Vec::new());
    }

    /// They were another player's. The visit itself goes on, so it does not become fresh.
    pub fn forget_screens(&mut self) {
        (self.puzzle, self.asides) = (None, vec![Route::default()]);
    }

    /// Whether no screen has been seen yet.
    pub fn is_fresh(&self) -> bool {
        self.puzzle.is_none() && self.asides.is_empty()
    }

    /// Where the player was on the screen that a parameter names, since the last puzzle.
    pub fn aside(&self, parameter: &str) -> Option<&Route> {
        self.asides.iter().rfind(|route| route.get(parameter).is_some())
    }
}
