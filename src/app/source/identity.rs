//! All that the rest of the game may ask about which puzzle this is.

use std::rc::Rc;

use super::series::Level;
use super::supply::Supply;
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Route};
use crate::app::save::Store;
use crate::app::text::Text;
use crate::app::view::{Back, Caption, Heading};
use crate::core::coach::Technique;
use crate::core::date::Date;
use crate::core::progress::PuzzleId;

pub trait Source {
    fn route(&self) -> Route;

    /// The route to give a friend, who has none of this player's drafts or collections.
    fn link(&self) -> Route {
        self.route()
    }

    fn supply(&self) -> Supply;

    /// The name that it is saved under, unless that is its board.
    fn id(&self) -> Option<PuzzleId> {
        None
    }

    fn heading(&self, store: &Store) -> Heading;

    fn world(&self) -> &'static World;

    fn caption(&self) -> Option<Caption> {
        None
    }

    fn next(&self, _store: &Store) -> Option<Rc<dyn Source>> {
        None
    }

    /// Why Next may not lead here yet.
    fn lock(&self, _store: &Store) -> Option<Text> {
        None
    }

    /// What Levels opens.
    fn list(&self) -> Panel {
        Panel::Levels
    }

    /// What Next opens when no puzzle follows.
    fn onward(&self) -> Panel {
        Panel::Menu
    }

    fn back(&self) -> Option<Back> {
        None
    }

    /// A title for the win, in place of the one that its stars would earn.
    fn accolade(&self) -> Option<Text> {
        None
    }

    /// Its place in a numbered series.
    fn level(&self) -> Option<Level> {
        None
    }

    /// Whether it is one of the first that anyone plays, where a hand shows what to do.
    fn is_early(&self) -> bool {
        false
    }

    /// The technique that the coach leads the player through.
    fn lesson(&self) -> Option<Technique> {
        None
    }

    /// The day on which beginning it adds to the streak.
    fn date(&self) -> Option<Date> {
        None
    }
}
