//! The ways to another puzzle than this: Training's Easier, Skip and Harder, and a Daily's tiers.

use askama::Template;

use super::action::ClassicAction;
use crate::app::contract::{Commands, Context};
use crate::app::save::Change;
use crate::app::source::{Source, Training, daily};
use crate::app::text::msg;
use crate::app::view::{Buttons, Html, Tab, Tabs};
use crate::core::daily::{Daily, Tier};
use crate::core::progress::PuzzleId;
use crate::core::training::{LEVELS, News, Steer};

#[derive(Template)]
#[template(path = "screens/classic/steering.html")]
struct Steering<'a> {
    buttons: &'a Buttons<'a, ClassicAction>,
}

/// Nothing, outside Training.
pub fn buttons(source: &dyn Source, buttons: &Buttons<ClassicAction>) -> Html {
    if source.route() == Training::address() {
        Html::of(&Steering { buttons })
    } else {
        Html::default()
    }
}

pub fn allows(news: News, source: &dyn Source) -> bool {
    source.deal().is_some_and(|deal| match news {
        News::Steered(Steer::Easier) => deal.level > *LEVELS.start(),
        News::Steered(Steer::Harder) => deal.level < *LEVELS.end(),
        _ => true,
    })
}

pub fn leave(news: News, source: &dyn Source, out: &mut Commands) {
    let Some(deal) = source.deal() else { return };
    out.save(Change::Training(deal, news));
    out.save(Change::DropAttempt(PuzzleId::board(&deal.board)));
    out.go(Training::address());
}

pub fn tiers(Daily { date, tier: shown }: Daily, cx: &Context) -> Tabs {
    let tab = |tier: Tier| Tab {
        button: daily::route(tier.on(date)).button(),
        name: daily::name(tier),
        is_shown: tier == shown,
        is_done: cx.results().get(&PuzzleId::daily(tier.on(date))).is_some(),
    };
    Tabs { label: msg::TIERS, tabs: Tier::ALL.map(tab).into() }
}
