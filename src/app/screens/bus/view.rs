//! Bus Jam on the page.

use askama::Template;

use super::action::BusAction;
use super::game::BusJam;
use super::layout::Layout;
use super::livery::Livery;
use super::teaching::Teaching;
use super::words;
use crate::app::contract::Context;
use crate::app::geometry::{Frame, Rect};
use crate::app::play::PlayAction;
use crate::app::play::view::{Controls, Tally};
use crate::app::text::{Text, msg};
use crate::app::view::{BoardView, Buttons, Caption, Html, Nudges, ScreenView, Target, parts};
use crate::core::bus::grid::Spot;
use crate::core::bus::{Jam, Move};

#[derive(Template)]
#[template(path = "screens/bus/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    tally: Tally,
    line: Target,
    buses: Vec<Target>,
    is_turned: bool,
    caption: Caption,
    controls: Controls,
    nudges: Nudges,
    buttons: Buttons<'a, BusAction>,
}

#[derive(Template)]
#[template(path = "screens/bus/helpers.html", blocks = ["helpers", "keys"])]
struct Helpers<'a> {
    is_crane_armed: bool,
    teaching: &'a Teaching,
    buttons: &'a Buttons<'a, BusAction>,
}

pub fn page(game: &BusJam, buttons: Buttons<BusAction>, frame: Frame, cx: &Context) -> ScreenView {
    let (jam, layout) = (game.jam(), game.layout);
    let (level, extras) = (jam.level(), game.session.extras(cx));
    let own = Helpers {
        is_crane_armed: game.is_crane_armed,
        teaching: &game.teaching,
        buttons: &buttons,
    };
    let mut controls = Controls::of(&game.session, &buttons, cx);
    (controls.helpers, controls.keys) = (Html::of(&own.as_helpers()), Html::of(&own.as_keys()));
    controls.rungs = Some(2 * u8::from(game.session.coach.shown().is_some()));
    let line = words::head_of_line(jam).then(msg::LINE_INSPECT);
    let parts = parts!(Page {
        tally: Tally {
            goal_name: msg::TARGET,
            ..Tally::of(&game.session, Some(level.solution.len() as u32), &extras, cx)
        },
        line: Target::new(&BusAction::SelectLine, line, layout.queue(), frame),
        buses: jam
            .parked_by_place()
            .into_iter()
            .map(|(id, at)| target(id, at, jam, &layout, frame))
            .collect(),
        is_turned: level.is_turned,
        caption: caption(game, &buttons).or(extras.caption).unwrap_or_default(),
        controls,
        nudges: Nudges::new(&buttons, BusAction::Nudge),
        buttons,
    });
    let board = BoardView::labelled(msg::BusLot { rows: level.rows, columns: level.columns });
    let debug = if cx.visit.is_debug { statistics(game) } else { Text::default() };
    ScreenView { debug, ..ScreenView::new("bus", board, parts) }
}

/// It lies square, and the styles turn and tilt it with the lot.
fn target(id: u8, at: Spot, jam: &Jam, layout: &Layout, frame: Frame) -> Target {
    let bus = jam.bus(id);
    let (size, centre) =
        (Layout::area(bus.body(at)), layout.centre(bus.body(at)) + layout.rise() * 0.6);
    let label = msg::BusLabel {
        livery: Livery(bus.colour),
        seats: bus.seats(),
        direction: bus.heading,
        is_clear: jam.in_the_way(id, at) == 0,
        place: words::whereabouts(bus, at),
    };
    let area = Rect::around([centre])
        .grown_by(size.width * layout.scale / 2.0, size.height * layout.scale / 2.0);
    Target::new(&BusAction::Select(id), label, area, frame).promising("data-bus")
}

fn caption(game: &BusJam, buttons: &Buttons<BusAction>) -> Option<Caption> {
    let jam = game.jam();
    Some(match game.session.coach.shown() {
        _ if game.is_crane_armed => Caption::new(msg::CRANE, msg::CRANE_ARMED),
        _ if let Some(waiting) = game.session.waiting() => waiting,
        Some(step) => Caption {
            dismiss: Some(buttons.of(BusAction::PutBack)),
            ..Caption::new(msg::HINT, words::hint(step, jam))
        },
        _ if jam.is_lost() => {
            Caption::new(msg::LOST_TITLE, msg::LostCaption { has_spare: jam.has_spare })
        }
        _ if let Some(Move::Crane(_)) = game.teaching.shown() => {
            Caption::new(msg::CRANE, msg::CRANE_NEW)
        }
        _ if game.teaching.shown() == Some(Move::SpareStall) => {
            Caption::new(msg::SPARE, msg::SPARE_NEW)
        }
        _ if jam.free_stalls() == 1 && !jam.is_won() => {
            Caption::new(msg::LAST_STALL, words::next_in_line(jam))
        }
        _ if jam.has_used_a_helper() => Caption::new(msg::HELPER_USED, msg::HELPER_USED_CAPTION),
        _ => game.session.helped_caption(buttons.of(PlayAction::Retry))?,
    })
}

fn statistics(game: &BusJam) -> Text {
    let (jam, parked) = (game.jam(), game.jam().parked());
    let filled: u32 = parked.iter().map(|&(id, _)| u32::from(jam.bus(id).length)).sum();
    let is_boxed_in =
        |&&(id, at): &&(u8, Spot)| jam.in_the_way(id, at) != 0 && jam.destinations(id) == 0;
    let score = |score: u32| msg::Decimal { units: score / 10, tenths: score % 10 }.into();
    Text::from(msg::BusDebug {
        text: game.score.map_or(msg::UNKNOWN, score),
        percent: filled * 100 / jam.level().lot.count_ones(),
        count: parked.iter().filter(is_boxed_in).count(),
    })
}
