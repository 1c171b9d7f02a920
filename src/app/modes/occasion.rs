//! The journey's moments: the way into a chapter or a boss, and what a win adds to it.

use askama::Template;

use super::campaign::JUNIOR;
use super::series::{Branch, Level};
use super::training::Training;
use crate::app::contract::{Celebration, Context, Win};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Html, Postcard};
use crate::core::levels::BLOCK;

/// A ribbon that comes and goes by itself.
#[derive(Template)]
#[template(path = "modes/entrance.html")]
struct Entrance {
    number: u32,
    is_boss: bool,
    kind: Text,
    place: Text,
}

pub fn entrance(level: Level) -> Html {
    let (number, is_boss) = (level.number, level.is_boss());
    if !is_boss && (number == 1 || number % BLOCK != 1) {
        return Html::default();
    }
    let kind = if is_boss { msg::BOSS } else { (level.series.chapter)(number) };
    Html::of(&Entrance { number, is_boss, kind, place: level.world().title() })
}

#[derive(Template)]
#[template(path = "modes/occasion.html")]
struct Occasion {
    /// Training, and Junior.
    easier: Option<[Button; 2]>,
    /// What the end of a rank means.
    medal: Option<Text>,
    next_place: Option<Postcard>,
    branch: Option<Branch>,
}

pub fn celebration(level: Level, win: &Win, offers_easier: bool, cx: &Context) -> Celebration {
    let Level { series, number } = level;
    let (ranks, is_last) = (series.ranks(), number == series.numbering.last);
    let rank = ranks.iter().find(|rank| rank.levels.contains(&number));
    let completed = rank.filter(|rank| {
        (!win.entry.is_replay || *rank.levels.end() == number)
            && rank.levels.clone().all(|it| series.level(it).summary(cx.record()).stars > 0)
    });
    let medal = match ranks.iter().find(|rank| *rank.levels.start() == number + 1) {
        Some(next) => Some((series.next_rank)(next.name.clone())),
        None => rank.filter(|_| is_last).map(|_| {
            msg::JourneyEnd { count: series.stars(1..=number, cx.record()), total: 3 * number }
                .into()
        }),
    };
    let easier = offers_easier
        .then(|| [Training::address(), JUNIOR.next_up(cx.record()).route()].map(|it| it.button()));
    let next_place = (number % BLOCK == 0 && !is_last)
        .then(|| Postcard::new(series.level(number + 1).world(), msg::NEXT_STOP, cx.theme()));
    let branch = level.branch(cx.record()).filter(|_| level.is_boss());
    let title = series
        .accolade
        .cloned()
        .filter(|_| is_last && series.solved(cx.record()).len() == number as usize)
        .or(completed.map(|rank| (series.rank_done)(rank.name.clone())));
    Celebration {
        title: title.or(level.is_boss().then_some(msg::WIN_BOSS)),
        html: Html::of(&Occasion { easier, medal, next_place, branch }),
        ..Celebration::default()
    }
}
