//! Training: whichever puzzle suits the player now.

use std::rc::Rc;

use super::custom::Custom;
use super::dealer;
use super::identity::Source;
use super::supply::{Need, Stock, Supply};
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::{OpenDeal, Store};
use crate::app::text::{Text, msg};
use crate::app::view::{Caption, Heading};
use crate::core::puzzle_id::PuzzleId;

const PARAMETER: &str = "training";

/// The puzzle that it has dealt, or what it is waiting for.
pub struct Training(Result<OpenDeal, Need>);

impl Training {
    pub fn address() -> Route {
        Route::new(PARAMETER, "")
    }

    pub(super) fn read(parameter: &Parameter, stock: Stock) -> Option<Result<Self, Text>> {
        (parameter.name == PARAMETER).then(|| Ok(Self(dealer::deal(stock))))
    }

    pub(super) fn of_id(id: &PuzzleId, store: &Store) -> Option<Self> {
        let open = store.open_deal().filter(|deal| PuzzleId::board(&deal.board) == *id);
        open.map(|deal| Self(Ok(deal)))
    }

    /// "You play at par 14".
    pub fn standing(store: &Store) -> Text {
        match store.training().level.or(store.open_deal().map(|open| open.deal.level)) {
            Some(par) => msg::TrainingLevel { par }.into(),
            None => msg::TRAINING_NEW,
        }
    }
}

impl Source for Training {
    fn route(&self) -> Route {
        Self::address()
    }

    fn link(&self) -> Route {
        self.deal().map_or_else(Self::address, |deal| Custom::new(deal.board).link())
    }

    fn supply(&self) -> Supply {
        match self.0.clone() {
            Ok(OpenDeal { board, .. }) => Supply::Ours(board),
            Err(need) => Supply::Awaited(need),
        }
    }

    fn heading(&self, store: &Store) -> Heading {
        Heading::new(msg::TRAINING, Self::standing(store), Panel::Training)
    }

    fn world(&self) -> &'static World {
        World::nth(self.deal().map_or(0, |deal| deal.board.occupied().count() as u32))
    }

    fn caption(&self) -> Option<Caption> {
        self.deal()?
            .deal
            .is_return
            .then(|| Caption::new(msg::TRAINING_RETURN, msg::TRAINING_RETURN_CAPTION))
    }

    /// Which puzzle that is, its route decides when it is followed.
    fn next(&self, _: &Store) -> Option<Rc<dyn Source>> {
        Some(Rc::new(Self(self.0.clone())))
    }

    fn need_ahead(&self, stock: Stock) -> Option<Need> {
        self.deal().and_then(|_| dealer::need_ahead(stock))
    }

    fn list(&self) -> Panel {
        Panel::Training
    }

    fn deal(&self) -> Option<OpenDeal> {
        self.0.clone().ok()
    }
}
