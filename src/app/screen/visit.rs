//! What the shell remembers of the way here.

use crate::app::nav::Route;
use crate::app::source::Source;

#[derive(Default)]
pub struct Visit {
    pub is_debug: bool,
    pub(super) puzzle: Option<Route>,
    /// The last puzzle that was not a draft.
    pub(super) game: Option<Route>,
    /// The screens seen since that last puzzle, the latest last.
    asides: Vec<Route>,
}

impl Visit {
    pub fn arrive(&mut self, route: &Route, source: Option<&dyn Source>) {
        let Some(source) = source else { return self.asides.push(route.clone()) };
        (self.puzzle, self.asides) = (Some(route.clone()), Vec::new());
        if source.back().is_none() {
            self.game = Some(route.clone());
        }
    }

    /// Where the player was on the screen that a parameter names, since the last puzzle.
    pub fn aside(&self, parameter: &str) -> Option<&Route> {
        self.asides.iter().rfind(|route| route.get(parameter).is_some())
    }
}
