//! One puzzle for each date, its streak, and the result to share.

use super::identity::Source;
use super::supply::Supply;
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::{Help, Solve, Store};
use crate::app::text::{Text, figures, msg};
use crate::app::view::Heading;
use crate::core::date::Date;
use crate::core::levels::on_demand;
use crate::core::progress::{PuzzleId, Record, Results};

const PARAMETER: &str = "daily";

#[derive(Clone, Copy)]
pub struct Daily(pub Date);

impl Daily {
    pub(super) fn read(parameter: &Parameter) -> Option<Result<Self, Text>> {
        let refusal = |_| msg::LinkNoDaily { text: parameter.quoted() }.into();
        (parameter.name == PARAMETER).then(|| parameter.value.parse().map(Self).map_err(refusal))
    }

    pub(super) fn of_id(id: &PuzzleId) -> Option<Self> {
        id.within(PARAMETER).map(Self)
    }

    pub fn record(self, results: &Results) -> Option<Record> {
        results.get(&PuzzleId::daily(self.0))
    }

    /// It may have been solved early, from a link, and is then still to do for the streak.
    pub fn is_in_streak(self, results: &Results) -> bool {
        self.record(results).is_some_and(|record| record.on_the_day)
    }

    /// The first solve, in stars and counts. It gives away nothing of the board or the moves.
    pub fn shared_result(self, store: &Store, today: Date, link: &str) -> String {
        let results = store.results();
        let drawn = |stars: u8, is_hollow| {
            Text::verbatim(if is_hollow { "☆" } else { "★" }.repeat(stars.into()))
        };
        let result = match store.first_solve(&PuzzleId::daily(self.0)) {
            Some(Solve { stars, moves, ms, help, .. }) => Some(
                msg::DailyShareResult {
                    text: drawn(stars, help != Help::None),
                    moves,
                    help,
                    time: figures::clock(ms),
                }
                .into(),
            ),
            // A record's time and its badge may be from another solve than its moves.
            None => self.record(results).map(|Record { stars, moves, unaided, .. }| {
                msg::DailyShareBest {
                    text: drawn(stars, unaided.is_none_or(|best| best.moves > moves)),
                    moves,
                }
                .into()
            }),
        };
        let title = msg::DailyShareTitle { date: Text::verbatim(self.0) }.into();
        let lines: [Option<Text>; 3] = [Some(title), result, Some(streak(results, today))];
        lines.into_iter().flatten().map(|line| format!("{line}\n")).collect::<String>() + link
    }
}

/// "Streak: 3 days. Best: 7."
pub fn streak(results: &Results, today: Date) -> Text {
    let streaks = results.streaks(today);
    msg::Streak { days: streaks.current, best: streaks.best }.into()
}

pub fn solved(results: &Results) -> Vec<Record> {
    results.series::<Date>(PARAMETER).map(|(_, record)| record).collect()
}

impl Source for Daily {
    fn route(&self) -> Route {
        Route::new(PARAMETER, self.0)
    }

    fn supply(&self) -> Supply {
        Supply::Order(on_demand::daily(self.0))
    }

    fn id(&self) -> Option<PuzzleId> {
        Some(PuzzleId::daily(self.0))
    }

    fn heading(&self, _: &Store) -> Heading {
        Heading::new(msg::DAILY, figures::date(self.0), self.list())
    }

    fn world(&self) -> &'static World {
        World::nth(self.0.number() as u32)
    }

    fn list(&self) -> Panel {
        Panel::Calendar(self.0)
    }

    fn onward(&self) -> Panel {
        self.list()
    }

    fn date(&self) -> Option<Date> {
        Some(self.0)
    }
}
