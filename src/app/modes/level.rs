//! A level of any series, as a mode.

use super::occasion;
use super::series::Level;
use crate::app::contract::{
    Brief, Celebration, Commands, Context, Extras, Mode, Need, Next, PlayEvent, PlayState, Start,
    Win,
};
use crate::app::draw::World;
use crate::app::nav::{Panel, Route};
use crate::app::save::{Change, settings};
use crate::app::text::msg;
use crate::app::view::{Heading, Html};

pub struct LevelMode {
    level: Level,
    /// Whether this win is the one to offer Training and Junior.
    offers_easier: bool,
}

impl LevelMode {
    pub fn new(level: Level) -> Self {
        Self { level, offers_easier: false }
    }
}

impl Mode for LevelMode {
    fn route(&self) -> Route {
        self.level.route()
    }

    fn brief(&self, _: &Context) -> Brief {
        let Level { series, number } = self.level;
        let rank = series.ranks().into_iter().find(|rank| rank.levels.contains(&number));
        let subtitle = rank.map_or_else(|| series.name(), |rank| rank.name);
        let heading = Heading {
            is_boss: self.level.is_boss(),
            ..Heading::new(msg::Level { level: number }, subtitle, Panel::Jump)
        };
        Brief {
            is_early: number <= series.early_levels(),
            ..Brief::new(heading, Panel::Levels, World::of_level(number))
        }
    }

    fn start(&self, cx: &Context) -> Result<Start, Need> {
        self.level.series.start(self.level.number, cx)
    }

    fn next(&self, is_won: bool, cx: &Context) -> Next {
        let next = Level { number: self.level.number + 1, ..self.level };
        let next = Some(next).filter(|it| it.number <= it.series.numbering().last);
        match next.filter(|_| !is_won).and_then(|next| next.lock(cx)) {
            Some(lock) => Next::Barred(lock),
            None => Next::of(next.map(Self::new), Panel::Menu),
        }
    }

    fn hear(&mut self, event: PlayEvent, cx: &Context, out: &mut Commands) {
        if let PlayEvent::Celebrated = event {
            self.offers_easier = !cx.store.setting(settings::OFFERED_EASIER)
                && self.level.series.is_proving_hard(self.level.number, cx.record());
            if self.offers_easier {
                out.save(Change::Setting(settings::OFFERED_EASIER.to(true)));
            }
        }
    }

    fn extras(&self, state: PlayState, _: &Context) -> Extras {
        let ribbon = if state.has_begun { Html::default() } else { occasion::entrance(self.level) };
        Extras {
            caption: self.level.series.caption(self.level.number),
            ribbon,
            ..Extras::default()
        }
    }

    fn celebration(&self, win: &Win, cx: &Context) -> Celebration {
        occasion::celebration(self.level, win, self.offers_easier, cx)
    }
}
