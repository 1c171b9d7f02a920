//! The menu, with where the player stands in each mode; Quick play; and the offer to install.

use super::{Dialog, calendar};
use crate::app::context::Context;
use crate::app::event::Effect;
use crate::app::page::Page;
use crate::app::route::Route;
use crate::app::series::Series;
use crate::core::levels::on_demand::QUICK;

/// Installing is offered once this many puzzles are solved, and never on arrival.
const WINS_BEFORE_INSTALL: usize = 3;

fn offers_installing(cx: &Context) -> bool {
    let wins = cx.store.results().iter().len();
    wins >= WINS_BEFORE_INSTALL && (cx.can_install || cx.device.installs_by_hand)
}

/// The win dialog mentions it for a few wins, and then leaves it to the menu.
pub fn suggests_installing(cx: &Context) -> bool {
    offers_installing(cx) && cx.store.results().iter().len() < 2 * WINS_BEFORE_INSTALL
}

pub fn act(action: &str, value: &str, cx: &mut Context) -> bool {
    match (action, value.parse::<usize>()) {
        ("quick", Ok(index)) if index < QUICK.len() => {
            let seed = cx.fresh_seed();
            cx.go(Route::Quick(index, seed));
        }
        ("install", _) if cx.can_install => cx.effects.push(Effect::Install),
        ("install", _) => cx.open(Dialog::Install),
        _ => return false,
    }
    true
}

pub fn describe(page: &mut Page, cx: &Context) {
    let results = cx.store.results();
    for series in Series::ALL {
        let (level, solved) = (series.next_up(results), series.solved(results).len());
        let standing = match series {
            Series::Campaign => {
                format!("Level {level} · {solved} of {} solved", series.numbering().last)
            }
            _ => format!("Level {level} · {solved} solved"),
        };
        let card = format!("#menu-{}", series.key());
        page.attribute(&card, "data-value", &series.route(level))
            .text(&format!("{card} small"), &standing);
    }
    let today = if calendar::is_today_done(cx) { "Solved" } else { "New today" };
    let standing = match results.streaks(cx.moment.today).current {
        0 => today.into(),
        streak => format!("{today} · {streak}-day streak"),
    };
    page.text("#menu-daily small", &standing).show("#menu-install", offers_installing(cx));
}

pub fn describe_quick(page: &mut Page) {
    let choice = |(index, (name, par)): (usize, &(&str, u32))| {
        Page::item(|row| {
            row.attribute("button", "data-value", &index)
                .attribute("button", "data-action", &"quick")
                .text("b", name)
                .text("small", &format_args!("About {par} moves"))
        })
    };
    page.items("#quick-choices", QUICK.iter().enumerate().map(choice));
}
