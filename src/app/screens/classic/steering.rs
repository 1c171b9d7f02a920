//! The ways to another puzzle than this: Training's Easier, Skip and Harder, and a Daily's tiers.

use askama::Template;

use super::action::ClassicAction;
use crate::app::contract::{Commands, Context};
use crate::app::save::{Change, OpenDeal};
use crate::app::source::{Source, Training, daily};
use crate::app::text::msg;
use crate::app::view::{Buttons, Html, Tab, Tabs};
use crate::core::daily::{Daily, Tier};
use crate::core::record::{Entry, Exit};
use crate::core::training::LEVELS;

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

pub fn allows(news: Exit, source: &dyn Source) -> bool {
    source.deal().is_some_and(|OpenDeal { deal, .. }| match news {
        Exit::Easier => deal.level > *LEVELS.start(),
        Exit::Harder => deal.level < *LEVELS.end(),
        _ => true,
    })
}

pub fn leave(exit: Exit, mut entry: Entry, out: &mut Commands) {
    if let Some(deal) = &mut entry.deal
        && (entry.stars == 0 || exit != Exit::Skipped)
    {
        deal.exit = Some(exit);
    }
    out.save(Change::End(entry));
    out.go(Training::address());
}

pub fn tiers(Daily { date, tier: shown }: Daily, cx: &Context) -> Tabs {
    let tab = |tier: Tier| Tab {
        button: daily::route(tier.on(date)).button(),
        name: daily::name(tier),
        is_shown: tier == shown,
        is_done: cx.record().is_solved(&tier.on(date).id()),
    };
    Tabs { label: msg::TIERS, tabs: Tier::ALL.map(tab).into() }
}
