//! A Sprint on the page.

use askama::Template;

use super::action::SprintAction;
use super::address::Address;
use super::game::{Phase, Sprint};
use super::saved::SavedRun;
use crate::app::board::{BoardAction, readings};
use crate::app::contract::{Context, Section};
use crate::app::geometry::Frame;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{
    BoardView, Button, Buttons, Caption, Html, Nudges, ScreenView, Tab, Tabs, Target, parts,
};
use crate::core::sprint::{PURSE, Round, SKIP_MOVES, SKIP_TIME, TIME};

#[derive(Template)]
#[template(path = "screens/sprint/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    sprint: &'a Sprint,
    round: Round,
    /// The time or the spare moves that are left, and that in hundredths of what a run begins with.
    left: Text,
    percent: u32,
    is_urgent: bool,
    track: Html,
    vehicles: Vec<Target>,
    caption: Caption,
    /// The other Sprints, until this one has begun.
    tabs: Option<Tabs>,
    skip_cost: Text,
    nudges: Nudges,
    readings: Vec<(Button, Text)>,
    buttons: Buttons<'a, SprintAction>,
}

#[derive(Template)]
#[template(path = "screens/sprint/help.html")]
struct Help;

pub fn help() -> Section {
    Section::of(&Help)
}

pub fn page(
    sprint: &Sprint,
    buttons: Buttons<SprintAction>,
    frame: Frame,
    cx: &Context,
) -> ScreenView {
    let (run, is_shown) = (&sprint.run, sprint.phase == Phase::Playing);
    let (left, percent, skip_cost) = if run.is_timed {
        let ms = 1000 * sprint.seconds_left(cx);
        (figures::clock(ms), 100 * ms / TIME, msg::SecondsLost { count: SKIP_TIME / 1000 }.into())
    } else {
        (
            figures::number(run.purse()),
            100 * run.purse() / PURSE,
            Text::verbatim(format_args!("−{SKIP_MOVES}")),
        )
    };
    let parts = parts!(Page {
        sprint,
        round: run.round(0),
        left,
        percent: percent.min(100),
        is_urgent: sprint.is_urgent(cx),
        track: sprint
            .rival
            .as_ref()
            .map(|it| it.track(sprint.clock.ms(cx.now()), &buttons, cx))
            .unwrap_or_default(),
        vehicles: if is_shown { sprint.board.targets(frame) } else { Vec::new() },
        caption: caption(sprint, cx),
        tabs: (!sprint.clock.has_begun() && sprint.rival.is_none()).then(|| tabs(
            sprint.address,
            &buttons,
            cx
        )),
        skip_cost,
        nudges: Nudges::new(&buttons, BoardAction::Nudge),
        readings: readings().map(|(action, name)| (buttons.of(action), name)).collect(),
        buttons,
    });
    let board = if is_shown {
        BoardView::of(sprint.board.position())
    } else {
        BoardView::labelled(msg::LOT_EMPTY)
    };
    ScreenView::new("sprint", board, parts)
}

fn caption(sprint: &Sprint, cx: &Context) -> Caption {
    Caption::untitled(match SavedRun::first_of_today(cx).and_then(|first| first.score) {
        _ if sprint.clock.has_begun() => Text::default(),
        Some(count) if sprint.address.is_today(cx) => msg::SprintFirstTry { count }.into(),
        _ if sprint.run.is_timed => msg::SPRINT_CAPTION,
        _ => msg::SPRINT_UNTIMED_CAPTION,
    })
}

fn tabs(here: Address, buttons: &Buttons<SprintAction>, cx: &Context) -> Tabs {
    let tab = |button, name, is_shown| Tab { button, name, is_shown, is_done: false };
    let tabs = vec![
        tab(Address::today(here.is_timed, cx).route().button(), msg::TODAY, here.is_today(cx)),
        tab(buttons.of(SprintAction::Again), msg::SPRINT_FRESH, !here.is_today(cx)),
        tab(
            Address { is_timed: !here.is_timed, ..here }.route().button(),
            msg::SPRINT_NO_CLOCK,
            !here.is_timed,
        ),
    ];
    Tabs { label: msg::SPRINT, tabs }
}
