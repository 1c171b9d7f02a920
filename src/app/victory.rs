//! A win: its stars, its moment of celebration, and the dialog that follows.

use super::context::Context;
use super::dialogs::{self, Dialog};
use super::draw::motion::Millis;
use super::page::Page;
use super::route::Route;
use super::sound::Sound;
use super::words;
use crate::core::levels::campaign;
use crate::core::progress::{Best, Record, stars, two_star_limit};

/// The time from the winning move to the dialog, and to the last particle.
const UNTIL_DIALOG: Millis = 720.0;
pub const CELEBRATION: Millis = 1300.0;

/// What a solve is measured against.
#[derive(Clone, Copy)]
pub struct Goal {
    /// "par", or "target" where the count is not proved the least.
    pub name: &'static str,
    pub moves: u32,
    pub most_stars: u8,
    /// When the winning move will have finished on the screen.
    pub shown_at: Millis,
}

pub struct Victory {
    goal: Goal,
    moves: u32,
    ms: u32,
    helped: bool,
    is_new_best: bool,
    has_cheered: bool,
    has_shown_dialog: bool,
}

impl Victory {
    pub fn new(
        goal: Goal,
        moves: u32,
        ms: u32,
        helped: bool,
        earlier: Option<Record>,
        cx: &mut Context,
    ) -> Self {
        let beats = |best: Best| moves < best.moves || moves == best.moves && ms < best.ms;
        let is_new_best = !helped && earlier.and_then(|record| record.unaided).is_some_and(beats);
        let victory = Self {
            goal,
            moves,
            ms,
            helped,
            is_new_best,
            has_cheered: false,
            has_shown_dialog: false,
        };
        let (moves, stars) = (words::count(moves, "move"), words::count(victory.stars(), "star"));
        cx.announce(format!("Solved in {moves}, {} {}. {stars}.", goal.name, goal.moves));
        victory
    }

    fn stars(&self) -> u8 {
        stars(self.moves, self.goal.moves).min(self.goal.most_stars)
    }

    pub fn record(&self, on_the_day: bool) -> Record {
        let unaided = (!self.helped).then_some(Best { moves: self.moves, ms: self.ms });
        Record { stars: self.stars(), moves: self.moves, unaided, on_the_day }
    }

    /// How long the celebration has run. For a player who wants no motion it is over at once.
    pub fn age(&self, cx: &Context) -> Millis {
        if cx.screen.reduced_motion { CELEBRATION } else { cx.now() - self.goal.shown_at }
    }

    pub fn settle(&mut self, cx: &mut Context) -> Option<Millis> {
        let age = self.age(cx);
        if age >= 0.0 && !std::mem::replace(&mut self.has_cheered, true) {
            cx.play(Sound::Win);
        }
        if age >= UNTIL_DIALOG
            && !std::mem::replace(&mut self.has_shown_dialog, true)
            && cx.dialog().is_none()
        {
            cx.open(Dialog::Win);
        }
        (age < CELEBRATION).then_some(cx.now())
    }

    pub fn describe(&self, page: &mut Page, route: Route, cx: &Context) {
        let is_dismissed = self.has_shown_dialog && cx.dialog().is_none();
        page.show("#hint", !is_dismissed).show("#result", is_dismissed).enable("#hint", false);
        if !matches!(cx.dialog(), Some(Dialog::Win)) {
            return;
        }
        let stars = self.stars();
        let title = match route {
            Route::Level(level) if level == campaign::NUMBERING.last => "You are a legend",
            _ => ["Solved", "Well driven", "Perfect"][usize::from(stars) - 1],
        };
        let is_daily = matches!(route, Route::Daily(_));
        let streak = if is_daily { dialogs::streak_line(cx) } else { String::new() };
        page.attribute("#win", "data-stars", &stars)
            .label("#win-stars", &format!("{stars} of 3 stars"))
            .text("#win-title", &title)
            .text("#win-moves", &self.moves)
            .text("#win-goal-name", &self.goal.name)
            .text("#win-goal", &self.goal.moves)
            .text("#win-time", &words::clock(self.ms))
            .show("#win-choose", cx.after(route).is_none())
            .note("#win-advice", &self.advice())
            .note("#win-streak", &streak)
            .show("#win-unaided", !self.helped)
            .show("#win-helped", self.helped)
            .show("#win-best", self.is_new_best)
            .show("#win-install", dialogs::suggests_installing(cx));
    }

    fn advice(&self) -> String {
        let Goal { moves: goal, most_stars, .. } = self.goal;
        match self.stars() {
            3 => String::new(),
            stars if stars == most_stars => "A helper caps the stars at two.".into(),
            2 => format!("Three stars take {}.", words::count(goal, "move")),
            _ => format!("Two stars take {} or fewer.", words::count(two_star_limit(goal), "move")),
        }
    }
}
