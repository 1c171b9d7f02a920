//! A level of any series, as a mode.

use super::occasion;
use super::series::{Level, Puzzles};
use crate::app::contract::{
    Brief, Celebration, Commands, Context, Extras, Mode, Need, Next, PlayEvent, PlayState, Start,
    Win,
};
use crate::app::jobs::Job;
use crate::app::nav::{Panel, Route};
use crate::app::save::{Change, settings};
use crate::app::text::{Text, msg};
use crate::app::view::{Heading, Html, Tool};
use crate::core::Summary;
use crate::core::bus::Pick;

struct LevelMode {
    level: Level,
    /// `None` until the worker has chosen among several.
    candidate: Option<u8>,
    /// Whether this win is the one to offer Training and Junior.
    offers_easier: bool,
}

pub fn read(level: Level, route: &Route, cx: &Context) -> Result<Box<dyn Mode>, Text> {
    let (mut mode, candidates) = (LevelMode::new(level, cx), level.candidates());
    match route.parameters().find(|it| it.name == Level::PICK && candidates.len() > 1) {
        None => mode.candidate = Some(0),
        Some(given) if given.value == Route::FITTEST => {}
        Some(given) => {
            let refusal = msg::LinkNoPick { text: given.quoted(), last: candidates.end - 1 };
            mode.candidate =
                Some(given.value.parse().ok().filter(|it| candidates.contains(it)).ok_or(refusal)?);
        }
    }
    Ok(Box::new(mode))
}

impl LevelMode {
    /// On the candidate that the player is in the middle of, or has solved, or else the worker's choice.
    fn new(level: Level, cx: &Context) -> Self {
        let candidate = if level.candidates().len() == 1 {
            Some(0)
        } else {
            let begun = level.candidates().find(|&it| cx.store.has_attempt(&level.id(it)));
            let solved = level.candidates().find(|&it| cx.record().is_solved(&level.id(it)));
            begun.or(solved).or(cx.store.made().pick(level.number))
        };
        Self { level, candidate, offers_easier: false }
    }

    /// Whether the player has needed help on this level and the two before it.
    fn is_proving_hard(&self, cx: &Context) -> bool {
        let Level { series, number } = self.level;
        let needed_help = |it: Summary| it.stars > 0 && !it.is_unaided();
        series.is_locked
            && number >= 3
            && (number - 2..=number).all(|it| needed_help(series.level(it).summary(cx.record())))
    }
}

impl Mode for LevelMode {
    fn route(&self) -> Route {
        self.candidate.map_or(self.level.route(), |it| self.level.route_to(it))
    }

    fn brief(&self, _: &Context) -> Brief {
        let Level { series, number } = self.level;
        let rank = series.ranks().into_iter().find(|rank| rank.levels.contains(&number));
        let subtitle = rank.map_or_else(|| series.name.clone(), |rank| rank.name);
        let heading = Heading {
            is_boss: self.level.is_boss(),
            ..Heading::new(msg::Level { level: number }, subtitle, Panel::Jump)
        };
        let mut brief = Brief::new(heading, Panel::Levels, self.level.world());
        brief.is_early = (series.is_early)(number);
        if series.is_for_children {
            (brief.is_wordless, brief.is_for_children) = (true, true);
            (brief.bar.tool, brief.bar.heading.opens) = (Tool::GARAGE, Panel::Levels);
        }
        brief
    }

    fn start(&self, cx: &Context) -> Result<Start, Need> {
        let level = self.level.number;
        let candidate = self.candidate.ok_or(Need::job(Job::BusPick(level)))?;
        match self.level.series.puzzles {
            Puzzles::Published(file) => {
                let (board, par) =
                    file.level(level).map(|it| (it.board, it.par)).unwrap_or_default();
                Ok(Start::of_board(board, Some(par)))
            }
            Puzzles::Generated(game, _) => Ok(Start {
                id: self.level.id(candidate),
                game: game(Pick { level, candidate }, cx)?,
            }),
        }
    }

    fn next(&self, is_won: bool, cx: &Context) -> Next {
        let next = Level { number: self.level.number + 1, ..self.level };
        let next = Some(next).filter(|it| it.number <= it.series.numbering.last);
        match next.filter(|_| !is_won).and_then(|next| next.lock(cx)) {
            Some(lock) => Next::Barred(lock),
            None => Next::of(next.map(|it| Self::new(it, cx)), Panel::Menu),
        }
    }

    /// Going back over an old level does not lose the player's place.
    fn bookmark(&self, cx: &Context) -> Option<Route> {
        let Level { series, number } = self.level;
        let is_solved = |number| series.level(number).summary(cx.record()).stars > 0;
        let next_up = series.next_up(cx.record());
        if is_solved(number + 1) && !is_solved(next_up.number) && next_up.number != number {
            return Some(next_up.route());
        }
        Some(self.next(true, cx).puzzle()?.route())
    }

    fn hear(&mut self, event: PlayEvent, cx: &Context, out: &mut Commands) {
        if let PlayEvent::Celebrated = event {
            self.offers_easier =
                !cx.store.setting(settings::OFFERED_EASIER) && self.is_proving_hard(cx);
            if self.offers_easier {
                out.save(Change::Setting(settings::OFFERED_EASIER.to(true)));
            }
        }
    }

    fn extras(&self, state: PlayState, _: &Context) -> Extras {
        let ribbon = if state.has_begun { Html::default() } else { occasion::entrance(self.level) };
        Extras {
            caption: (self.level.series.caption)(self.level.number),
            ribbon,
            ..Extras::default()
        }
    }

    fn celebration(&self, win: &Win, cx: &Context) -> Celebration {
        occasion::celebration(self.level, win, self.offers_easier, cx)
    }
}
