//! A win: its stars, its moment of celebration, and when its dialog opens.

use crate::app::contract::{Commands, Context};
use crate::app::save::{Change, Help, Solve, settings};
use crate::app::sound::Sound;
use crate::app::source::Source;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::core::progress::{Best, Record, stars, two_star_limit};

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
    pub moves: u32,
    pub ms: u32,
    pub helped: bool,
    pub earlier: Option<Record>,
    /// In every mode together.
    pub stars_before: u32,
    pub phase: WinPhase,
    /// Whether its dialog is the one to say that the browser may erase progress.
    pub warns_of_erasure: bool,
    /// Whether it is the one to offer Training and Junior.
    pub offers_easier: bool,
}

impl Victory {
    pub fn stars(&self) -> u8 {
        stars(self.moves, self.scoring.moves).min(self.scoring.most_stars)
    }

    pub fn is_new_best(&self) -> bool {
        let beats = |best: Best| (self.moves, self.ms) < (best.moves, best.ms);
        !self.helped && self.earlier.and_then(|record| record.unaided).is_some_and(beats)
    }

    pub fn record(&self, on_the_day: bool) -> Record {
        let unaided = (!self.helped).then_some(Best { moves: self.moves, ms: self.ms });
        Record { stars: self.stars(), moves: self.moves, unaided, on_the_day }
    }

    /// The store has the kind of help, unless it was the first release that gave it.
    pub fn solve(&self, cx: &Context) -> Solve {
        Solve {
            stamp: cx.moment.stamp,
            stars: self.stars(),
            moves: self.moves,
            ms: self.ms,
            help: if self.helped { Help::Hints } else { Help::None },
            strip: None,
        }
    }

    /// For a win that was celebrated before the page was reloaded.
    pub fn skip_celebration(&mut self, cx: &Context) {
        (self.phase, self.scoring.shown_at) = (WinPhase::Cheering, cx.now() - CELEBRATION);
    }

    pub fn announcement(&self) -> Text {
        let Scoring { moves: par, is_target, .. } = self.scoring;
        let solved =
            Text::from(msg::SaidSolved { moves: self.moves, is_target, par, stars: self.stars() });
        if self.helped { solved.then(msg::SAID_HELPED) } else { solved }
    }

    /// What the next star would take.
    pub fn advice(&self) -> Text {
        let solid = self.earlier.map_or(0, |record| record.unaided_stars(Some(self.scoring.moves)));
        match self.stars() {
            stars @ ..3 if stars == self.scoring.most_stars => msg::WIN_CAPPED,
            stars if self.helped && stars > solid => msg::WIN_HOLLOW,
            3 => Text::default(),
            2 => msg::WinForThree { moves: self.scoring.moves }.into(),
            _ => msg::WinForTwo { moves: two_star_limit(self.scoring.moves) }.into(),
        }
    }

    /// How long the celebration has run. For a player who wants no motion it is over at once.
    pub fn age(&self, cx: &Context) -> Millis {
        if cx.wants_motion() { cx.now() - self.scoring.shown_at } else { CELEBRATION }
    }

    pub fn settle(&mut self, source: &dyn Source, cx: &Context, out: &mut Commands) {
        let age = self.age(cx);
        if self.phase == WinPhase::Arriving && age >= 0.0 {
            self.phase = WinPhase::Cheering;
            out.play(Sound::Win { tune: source.world().tune, is_grand: source.is_boss() });
        }
        if self.phase == WinPhase::Cheering && age >= UNTIL_DIALOG {
            self.phase =
                if cx.is_dialog_open { WinPhase::DialogClosed } else { WinPhase::DialogOpen };
        }
        if self.phase == WinPhase::DialogOpen && cx.owes_storage_warning() {
            self.warns_of_erasure = true;
            out.save(Change::Setting(settings::WARNED_OF_ERASURE.to(true)));
        }
        let may_offer = self.phase == WinPhase::DialogOpen
            && self.helped
            && !cx.store.setting(settings::OFFERED_EASIER);
        if may_offer && source.is_proving_hard(cx.store) {
            self.offers_easier = true;
            out.save(Change::Setting(settings::OFFERED_EASIER.to(true)));
        }
        out.wake_at((age < UNTIL_DIALOG).then_some(self.scoring.shown_at + UNTIL_DIALOG));
        out.redraw_at((age < CELEBRATION).then_some(cx.now()));
    }
}
