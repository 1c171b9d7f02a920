//! All that the rest of the game may ask about which puzzle this is.

use std::rc::Rc;

use super::series::Level;
use super::supply::{Need, Stock, Supply};
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Route};
use crate::app::save::{OpenDeal, Shelf, Store};
use crate::app::text::Text;
use crate::app::view::{Back, Caption, Heading};
use crate::core::coach::Technique;
use crate::core::daily::Daily;
use crate::core::puzzle_id::PuzzleId;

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

    /// What Next would have to wait for.
    fn need_ahead(&self, stock: Stock) -> Option<Need> {
        self.next(stock.store)?.supply().need(stock)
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

    fn is_boss(&self) -> bool {
        false
    }

    /// The pack or the collection that it is one of.
    fn shelf<'a>(&'a self, _store: &'a Store) -> Option<&'a Shelf> {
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

    /// Whether the player has needed help on this and on the two before it.
    fn is_proving_hard(&self, _store: &Store) -> bool {
        false
    }

    /// The technique that the coach leads the player through.
    fn lesson(&self) -> Option<Technique> {
        None
    }

    /// Beginning it on its date adds to the streak.
    fn daily(&self) -> Option<Daily> {
        None
    }

    /// The moves that a friend's link says they took.
    fn to_beat(&self) -> Option<u32> {
        None
    }

    /// What comes of a puzzle that Training dealt goes in its log, and not among the record.
    fn deal(&self) -> Option<OpenDeal> {
        None
    }
}
