//! A win: its stars, its moment of celebration, and when its dialog opens.

use askama::Template;

use crate::app::contract::{Brief, Commands, Context, Win};
use crate::app::draw::Hero;
use crate::app::nav::Panel;
use crate::app::save::{Change, settings};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::app::view::Html;
use crate::core::record::{stars, two_star_limit};
use crate::core::{Entry, Help, Record, Summary};

/// The time from the winning move to the dialog, and to the last particle.
const UNTIL_DIALOG: Millis = 950.0;
pub const CELEBRATION: Millis = 1300.0;

/// What a solve is measured against.
#[derive(Clone, Copy)]
pub struct Scoring {
    pub moves: u32,
    /// A target is a known win. Only par is proved the least.
    pub is_target: bool,
    /// Fewer than three if a helper was used, which is help.
    pub most_stars: u8,
    /// When the winning move will have finished on the screen.
    pub shown_at: Millis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WinPhase {
    /// The winning move is still on its way.
    Arriving,
    Cheering,
    DialogOpen,
    DialogClosed,
}

pub struct Victory {
    pub scoring: Scoring,
    pub entry: Entry,
    /// Of the puzzle, before this.
    pub earlier: Summary,
    /// In every mode together.
    pub stars_before: u32,
    pub phase: WinPhase,
    /// Whether its dialog is the one to say that the browser may erase progress.
    pub warns_of_erasure: bool,
}

#[derive(Template)]
#[template(path = "play/prize.html")]
struct Prize {
    hero: Hero,
}

impl Scoring {
    /// Makes an attempt's entry that of a win. Every screen reads its stars and its help from there.
    pub fn judge(self, entry: Entry, record: &Record) -> Entry {
        let own = if self.most_stars < 3 { entry.help.max(Help::Helper) } else { entry.help };
        let help = match (own, record.summary(&entry.puzzle).help) {
            (_, Help::None) => own,
            (Help::None, _) => Help::Earlier,
            (_, earlier) => own.max(earlier),
        };
        Entry { stars: stars(entry.moves, self.moves).min(self.most_stars), help, ..entry }
    }
}

impl Victory {
    pub fn new(entry: Entry, mut scoring: Scoring, cx: &Context) -> Self {
        // It was celebrated before the page was reloaded.
        let is_old = cx.store.win(&entry.puzzle).is_some();
        if is_old {
            scoring.shown_at = cx.now() - CELEBRATION;
        }
        Self {
            scoring,
            earlier: cx.record().summary(&entry.puzzle),
            entry,
            stars_before: cx.record().stars(),
            phase: if is_old { WinPhase::Cheering } else { WinPhase::Arriving },
            warns_of_erasure: false,
        }
    }

    pub fn is_helped(&self) -> bool {
        !self.entry.help.is_unaided()
    }

    pub fn is_new_best(&self) -> bool {
        let Summary { best_moves, best_ms, .. } = self.earlier;
        !self.is_helped() && (Some(self.entry.moves), self.entry.ms) < (best_moves, best_ms)
    }

    pub fn announcement(&self) -> Text {
        let Scoring { moves: par, is_target, .. } = self.scoring;
        let Entry { moves, stars, .. } = self.entry;
        let solved = Text::from(msg::SaidSolved { moves, is_target, par, stars });
        if self.is_helped() { solved.then(msg::SAID_HELPED) } else { solved }
    }

    /// What the next star would take.
    pub fn advice(&self) -> Text {
        match self.entry.stars {
            stars @ ..3 if stars == self.scoring.most_stars => msg::WIN_CAPPED,
            stars if self.is_helped() && stars > self.earlier.solid_stars => msg::WIN_HOLLOW,
            3 => Text::default(),
            2 => msg::WinForThree { moves: self.scoring.moves }.into(),
            _ => msg::WinForTwo { moves: two_star_limit(self.scoring.moves) }.into(),
        }
    }

    /// How long the celebration has run. For a player who wants no motion it is over at once.
    pub fn age(&self, cx: &Context) -> Millis {
        if cx.wants_motion() { cx.now() - self.scoring.shown_at } else { CELEBRATION }
    }

    /// The car that its stars have opened.
    pub fn hero(&self, cx: &Context) -> Option<Hero> {
        Hero::ALL
            .into_iter()
            .rfind(|hero| self.stars_before < hero.stars && hero.stars <= cx.record().stars())
    }

    pub fn win(&self, cx: &Context) -> Win<'_> {
        let prize = self.hero(cx).map(|hero| Html::of(&Prize { hero }));
        Win { entry: &self.entry, prize: prize.unwrap_or_default() }
    }

    /// Tells whether the time has just come for its dialog.
    pub fn settle(&mut self, brief: &Brief, cx: &Context, out: &mut Commands) -> bool {
        let age = self.age(cx);
        if self.phase == WinPhase::Arriving && age >= 0.0 {
            self.phase = WinPhase::Cheering;
            out.play(Sound::Win { tune: brief.world.tune, is_grand: brief.bar.heading.is_boss });
        }
        let is_due = self.phase == WinPhase::Cheering && age >= UNTIL_DIALOG;
        if is_due {
            self.phase =
                if cx.is_dialog_open { WinPhase::DialogClosed } else { WinPhase::DialogOpen };
        }
        if self.phase == WinPhase::DialogOpen && cx.owes_storage_warning() {
            self.warns_of_erasure = true;
            out.save(Change::Setting(settings::WARNED_OF_ERASURE.to(true)));
        }
        out.wake_at((age < UNTIL_DIALOG).then_some(self.scoring.shown_at + UNTIL_DIALOG));
        out.redraw_at((age < CELEBRATION).then_some(cx.now()));
        is_due && self.phase == WinPhase::DialogOpen
    }
}
