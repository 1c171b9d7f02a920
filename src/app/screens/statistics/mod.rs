//! What the player has done, in a few pictures. Whatever they have not played is left out.

mod table;

use std::cmp::Reverse;

use askama::Template;
use table::Line;

use crate::app::contract::{Context, Screen};
use crate::app::modes::{CAMPAIGN, Level, Practice, Progress, SERIES, Series, Training, daily};
use crate::app::nav::Panel;
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Dialog, Header, LevelChart, Postcard, Row};
use crate::core::levels::{BLOCK, campaign};
use crate::core::record::LATEST_DAYS;
use crate::core::{Date, Record, Summary, sprint};

const MOST_RETRIES: usize = 3;
/// The days are shown in rows of this many, as the styles say too.
const FORTNIGHT: usize = 14;
/// The most chapters in a strip. A series that never ends shows its latest.
const MOST_CHAPTERS: u32 = 20;

#[derive(Template)]
#[template(path = "screens/statistics/statistics.html")]
struct View {
    /// Where the road most travelled has led.
    place: Option<Postcard>,
    roads: Vec<Road>,
    days: Vec<Day>,
    days_played: Text,
    streak: Option<Text>,
    training: Option<(Row, Option<LevelChart>)>,
    sprints: Vec<(Text, u32)>,
    practice: Option<Row>,
    retries: Vec<Row>,
    lines: Vec<Line>,
}

struct Road {
    next: Level,
    button: Button,
    solved: usize,
    progress: Progress,
}

struct Day {
    number: u8,
    was_played: bool,
    has_daily: bool,
}

fn road(series: &'static Series, record: &Record) -> Option<Road> {
    let (solved, next) = (series.solved(record).len(), series.next_up(record));
    let last =
        series.ranks().last().map_or(next.number.next_multiple_of(BLOCK), |it| *it.levels.end());
    let first = last.saturating_sub(MOST_CHAPTERS * BLOCK) + 1;
    let progress = next.progress(first..=last, record);
    (solved > 0).then(|| Road { next, button: next.route().button(), solved, progress })
}

/// Whole rows that end today, from the first that was played.
fn days(cx: &Context) -> Vec<Day> {
    let dates = (1 - LATEST_DAYS as i32..=0).filter_map(|back| cx.today().plus_days(back));
    let day = |date: Date| Day {
        was_played: cx.record().was_played_on(date),
        has_daily: cx.record().is_in_streak(date),
        number: date.day(),
    };
    let mut days: Vec<_> = dates.map(day).collect();
    let first = days.iter().position(|day| day.was_played);
    days.split_off(first.map_or(days.len(), |first| first / FORTNIGHT * FORTNIGHT))
}

fn furthest_over_par(results: &Record) -> Vec<Row> {
    let with_par = |(level, record): (u32, Summary)| {
        Some((level, record.moves?, campaign::LEVELS.level(level)?.par))
    };
    let mut solved: Vec<_> = CAMPAIGN.solved(results).into_iter().filter_map(with_par).collect();
    solved.retain(|&(_, moves, par)| moves > par);
    let mut take_worst = || {
        let (index, _) =
            solved.iter().enumerate().min_by_key(|(_, (_, moves, par))| Reverse(moves - par))?;
        let (level, moves, par) = solved.remove(index);
        let button = Level { series: CAMPAIGN, number: level }.route().button();
        Some(
            Row::new(button, msg::Level { level }, msg::OverParFigures { moves, par })
                .with(msg::OverPar { over: moves - par }),
        )
    };
    (0..MOST_RETRIES).map_while(|_| take_worst()).collect()
}

pub fn dialog(_: &dyn Screen, cx: &Context) -> Dialog {
    let (record, days) = (cx.record(), days(cx));
    let roads: Vec<_> = SERIES.into_iter().filter_map(|series| road(series, record)).collect();
    let postcard = |Road { next, .. }: &Road| {
        Postcard::new(next.world(), (next.series.chapter)(next.number), cx.theme())
    };
    let training = |level| {
        let row = Row::new(Panel::Training.button(), msg::TRAINING, Training::standing(cx.store));
        (row, LevelChart::of(record, level))
    };
    let untimed = msg::ScreenName { title: msg::SPRINT, subtitle: msg::SPRINT_NO_CLOCK };
    let best = |(name, is_timed)| {
        Some((name, sprint::best(is_timed, record).filter(|&boards| boards > 0)?))
    };
    let view = View {
        place: roads.iter().max_by_key(|road| road.solved).map(postcard),
        roads,
        days_played: msg::StatisticsDays {
            count: days.iter().filter(|day| day.was_played).count(),
            total: days.len(),
        }
        .into(),
        days,
        streak: (record.streaks(cx.today(), cx.moment.stamp).best > 0).then(|| daily::streak(cx)),
        training: cx.store.training().level.map(training),
        sprints: [(msg::SPRINT, true), (untimed.into(), false)]
            .into_iter()
            .filter_map(best)
            .collect(),
        practice: Practice::offer(cx),
        retries: furthest_over_par(record),
        lines: table::lines(record),
    };
    Dialog::new("statistics", &view)
}
