//! Training: whichever puzzle suits the player now.

use super::custom::Custom;
use super::dealer;
use crate::app::contract::{
    Brief, Celebration, Commands, Context, ExitButton, Extras, Mode, Need, Next, PlayEvent,
    PlayState, Start, Win,
};
use crate::app::draw::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::{Change, OpenDeal, Store};
use crate::app::text::{Text, msg};
use crate::app::view::{Caption, Heading, Tool};
use crate::core::record::{Deal, Exit};
use crate::core::training::LEVELS;

pub const PARAMETER: &str = "training";
const EXITS: [(Exit, &str, Text); 3] = [
    (Exit::Easier, "easier", msg::EASIER),
    (Exit::Skipped, "end", msg::SKIP),
    (Exit::Harder, "harder", msg::HARDER),
];

/// The puzzle is dealt when the mode is opened. It is `None` until then, and while one is being made.
pub struct Training(Option<OpenDeal>);

impl Training {
    pub fn address() -> Route {
        Route::new(PARAMETER, "")
    }

    /// "You play at par 14".
    pub fn standing(store: &Store) -> Text {
        store.training().level.map_or(msg::TRAINING_NEW, |par| msg::TrainingLevel { par }.into())
    }

    fn deal(&self) -> Option<Deal> {
        self.0.map(|open| open.deal)
    }
}

pub fn read(_: &Parameter, _: &Context) -> Result<Box<dyn Mode>, Text> {
    Ok(Box::new(Training(None)))
}

impl Mode for Training {
    fn route(&self) -> Route {
        Self::address()
    }

    fn brief(&self, cx: &Context) -> Brief {
        let standing = match self.deal().filter(|_| cx.store.training().level.is_none()) {
            Some(first) => msg::TrainingLevel { par: first.level }.into(),
            None => Self::standing(cx.store),
        };
        let world = World::nth(self.0.map_or(0, |open| open.board.occupied().count() as u32));
        let heading = Heading::new(msg::TRAINING, standing, Panel::Training);
        let mut brief = Brief::new(heading, Panel::Levels, world);
        brief.bar.tool = Tool::TRAINING;
        Brief { link: self.0.map(|open| Custom::new(open.board).link()), ..brief }
    }

    fn start(&self, cx: &Context) -> Result<Start, Need> {
        Ok(Start::of_ours(self.0.map_or_else(|| dealer::deal(cx), Ok)?.board))
    }

    /// Leaving a puzzle counts against the level, so only a button that says so may do it.
    fn next(&self, is_won: bool, cx: &Context) -> Next {
        let is_open = cx
            .store
            .open_deal()
            .zip(self.deal())
            .is_some_and(|(open, own)| open.deal.stamp == own.stamp);
        if is_open && !is_won {
            Next::Barred(msg::TRAINING_UNSOLVED)
        } else {
            Next::Puzzle(Box::new(Self(None)))
        }
    }

    fn need_ahead(&self, cx: &Context) -> Option<Need> {
        self.0.and_then(|_| dealer::need_ahead(cx))
    }

    fn hear(&mut self, event: PlayEvent, cx: &Context, out: &mut Commands) {
        match event {
            PlayEvent::Opened if let Ok(open) = dealer::deal(cx) => {
                self.0 = Some(open);
                out.save(Change::Deal(open));
            }
            PlayEvent::Ending(entry) => entry.deal = self.deal(),
            PlayEvent::Leaving(index, entry) => {
                let exit = EXITS[index].0;
                entry.deal = self.deal().map(|deal| Deal { exit: Some(exit), ..deal });
                // One that has come back already counts for nothing.
                let counts = entry.stars == 0 && entry.deal.is_some_and(|deal| !deal.is_return);
                if exit == Exit::Skipped && counts {
                    out.tell(msg::TRAINING_SKIPPED);
                }
            }
            _ => {}
        }
    }

    fn extras(&self, _: PlayState, cx: &Context) -> Extras {
        let level = self.deal().map(|deal| cx.store.training().level.unwrap_or(deal.level));
        let button = |(exit, icon, name)| {
            let limit = match exit {
                Exit::Easier => *LEVELS.start(),
                Exit::Harder => *LEVELS.end(),
                Exit::Skipped => 0,
            };
            ExitButton { icon, name, is_allowed: level.is_some_and(|level| level != limit) }
        };
        let caption = self
            .deal()
            .filter(|deal| deal.is_return)
            .map(|_| Caption::new(msg::TRAINING_RETURN, msg::TRAINING_RETURN_CAPTION));
        Extras { caption, exits: EXITS.map(button).into(), ..Extras::default() }
    }

    fn celebration(&self, _: &Win, cx: &Context) -> Celebration {
        let par = dealer::level(cx.store);
        let line =
            self.deal().map(|deal| msg::WinLevel { contest: deal.level.cmp(&par), par }.into());
        Celebration { lines: line.into_iter().collect(), ..Celebration::default() }
    }
}
