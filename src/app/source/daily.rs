//! Three puzzles for each date, their streak, and the result to share.

use super::identity::Source;
use super::supply::Supply;
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::Store;
use crate::app::text::{Choice, Text, figures, msg};
use crate::app::time::Moment;
use crate::app::view::Heading;
use crate::core::daily::{Daily, Tier};
use crate::core::levels::{bank, on_demand};
use crate::core::puzzle_id::PuzzleId;
use crate::core::record::{FirstSolve, Record, Summary};

const PARAMETER: &str = "daily";
const TIER: &str = "tier";
const BEAT: &str = "beat";
const MOST_TO_BEAT: u32 = 999;

#[derive(Clone, Copy)]
pub struct DailyPuzzle {
    daily: Daily,
    /// A friend's moves, from their link. It is only ever shown.
    to_beat: Option<u32>,
}

impl Choice for Tier {
    fn key(self) -> &'static str {
        self.name()
    }
}

impl DailyPuzzle {
    pub(super) fn read(parameter: &Parameter) -> Option<Result<Self, Text>> {
        let read = || {
            let date =
                parameter.value.parse().or(Err(msg::LinkNoDaily { text: parameter.quoted() }))?;
            let tier = match parameter
                .route
                .parameters()
                .find(|it| it.name == TIER && !it.value.is_empty())
            {
                Some(tier) => {
                    tier.value.parse().or(Err(msg::LinkNoTier { text: tier.quoted() }))?
                }
                None => Tier::Classic,
            };
            let to_beat = parameter.route.get(BEAT).and_then(|moves| moves.parse().ok());
            Ok(Self {
                daily: tier.on(date),
                to_beat: to_beat.filter(|moves| (1..=MOST_TO_BEAT).contains(moves)),
            })
        };
        (parameter.name == PARAMETER).then(read)
    }

    pub(super) fn of_id(id: &PuzzleId) -> Option<Self> {
        Daily::of_id(id).map(|daily| Self { daily, to_beat: None })
    }
}

pub fn route(Daily { date, tier }: Daily) -> Route {
    let route = Route::new(PARAMETER, date);
    if tier == Tier::Classic { route } else { route.with(TIER, tier.name()) }
}

pub fn supply(Daily { date, tier }: Daily) -> Supply {
    match tier {
        Tier::Mini => Supply::Order(on_demand::mini(date)),
        Tier::Classic => Supply::Order(on_demand::daily(date)),
        Tier::Expert => Supply::Banked(bank::expert_line(date)),
    }
}

pub fn solved(record: &Record) -> impl Iterator<Item = (Daily, Summary)> {
    record.solved().filter_map(|(id, summary)| Some((Daily::of_id(id)?, summary)))
}

pub fn name(tier: Tier) -> Text {
    msg::TierName { tier }.into()
}

/// "Streak: 3 days. Best: 7."
pub fn streak(record: &Record, now: Moment) -> Text {
    let streaks = record.streaks(now.today, now.stamp);
    msg::Streak { days: streaks.current, best: streaks.best }.into()
}

/// The first solve, in stars, squares and counts. It gives away nothing of the board or the moves.
pub fn shared_result(daily: Daily, store: &Store, now: Moment, address: &str) -> String {
    let summary = store.record().summary(&daily.id());
    let Summary { first, stars, moves, best_moves, .. } = summary;
    let drawn = |stars: u8, is_hollow| {
        Text::verbatim(if is_hollow { "☆" } else { "★" }.repeat(stars.into()))
    };
    let result = match (first, moves) {
        (Some(FirstSolve { stars, moves, ms, help, .. }), _) => {
            let (text, time) = (drawn(stars, !help.is_unaided()), figures::clock(ms));
            msg::DailyShareResult { text, moves, help, time }.into()
        }
        // The first release kept only bests, which may be from different solves.
        (None, Some(moves)) => {
            msg::DailyShareBest { text: drawn(stars, best_moves != Some(moves)), moves }.into()
        }
        (None, None) => Text::default(),
    };
    let title = msg::DailyShareTitle { tier: daily.tier, date: Text::verbatim(daily.date) };
    let strip = first.and_then(|solve| solve.strip).map(|strip| Text::verbatim(strip.squares()));
    let lines = [title.into(), result, strip.unwrap_or_default(), streak(store.record(), now)];
    let score = first.map(|solve| solve.moves).or(moves);
    let link = DailyPuzzle { daily, to_beat: score }.route();
    let text: String =
        lines.iter().filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect();
    format!("{text}{address}{link}")
}

impl Source for DailyPuzzle {
    fn route(&self) -> Route {
        self.to_beat.into_iter().fold(self.link(), |route, moves| route.with(BEAT, moves))
    }

    fn link(&self) -> Route {
        route(self.daily)
    }

    fn supply(&self) -> Supply {
        supply(self.daily)
    }

    fn id(&self) -> Option<PuzzleId> {
        Some(self.daily.id())
    }

    fn heading(&self, _: &Store) -> Heading {
        Heading::new(name(self.daily.tier), figures::date(self.daily.date), self.list())
    }

    fn world(&self) -> &'static World {
        World::nth(self.daily.date.number() as u32)
    }

    fn list(&self) -> Panel {
        Panel::Calendar(self.daily.date)
    }

    fn onward(&self) -> Panel {
        self.list()
    }

    fn daily(&self) -> Option<Daily> {
        Some(self.daily)
    }

    fn to_beat(&self) -> Option<u32> {
        self.to_beat
    }
}
