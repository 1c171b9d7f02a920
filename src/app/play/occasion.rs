//! The journey's moments: the way into a chapter or a boss, and what a win adds to it.

use askama::Template;
use askama::filters::HtmlSafe;

use super::victory::Victory;
use crate::app::contract::Context;
use crate::app::draw::{Hero, World};
use crate::app::nav::Panel;
use crate::app::source::{Level, Source};
use crate::app::text::{Text, msg};
use crate::app::view::Postcard;
use crate::core::levels::{BLOCK, block_of};

/// A ribbon that comes and goes by itself.
#[derive(Template)]
#[template(path = "play/entrance.html")]
pub struct Entrance {
    number: u32,
    is_boss: bool,
    kind: Text,
    place: Text,
}

impl Entrance {
    pub fn of(source: &dyn Source) -> Option<Self> {
        let (number, is_boss) = (source.level()?.number, source.is_boss());
        let chapter = || msg::Chapter { number: block_of(number) + 1 }.into();
        let kind = if is_boss { msg::BOSS } else { chapter() };
        let opens_a_chapter = number > 1 && number % BLOCK == 1;
        (is_boss || opens_a_chapter).then(|| Self {
            number,
            is_boss,
            kind,
            place: source.world().title(),
        })
    }
}

impl HtmlSafe for Entrance {}

#[derive(Template)]
#[template(path = "play/occasion.html")]
pub struct Occasion {
    /// In place of the title that the stars would earn.
    pub title: Option<Text>,
    /// What the end of a rank means.
    medal: Option<Text>,
    next_place: Option<Postcard>,
    pub hero: Option<Hero>,
}

impl Occasion {
    pub fn of(victory: &Victory, source: &dyn Source, cx: &Context) -> Self {
        let is_won =
            |hero: &Hero| victory.stars_before < hero.stars && cx.record().stars() >= hero.stars;
        let closing = source.level().filter(|level| level.number % BLOCK == 0);
        let (title, medal) = closing.and_then(|level| end_of_rank(level, cx)).unzip();
        let onward = closing.filter(|level| level.number < level.series.numbering().last);
        Self {
            title: title.or(source.is_boss().then_some(msg::WIN_BOSS)),
            medal,
            next_place: onward
                .map(|level| Postcard::new(World::of_level(level.number + 1), msg::NEXT_STOP)),
            hero: Hero::ALL.into_iter().rfind(is_won),
        }
    }
}

/// A title, and the words beside the medal.
fn end_of_rank(Level { series, number }: Level, cx: &Context) -> Option<(Text, Text)> {
    let mut ranks = series.ranks().into_iter().skip_while(|rank| *rank.levels.end() != number);
    let title = msg::WinRank { name: ranks.next()?.name }.into();
    Some(match ranks.next() {
        Some(next) => (title, msg::NextRank { name: next.name }.into()),
        None => {
            let count = series.stars(1..=number, cx.record());
            (
                series.accolade().unwrap_or(title),
                msg::JourneyEnd { count, total: 3 * number }.into(),
            )
        }
    })
}

impl HtmlSafe for Occasion {}
