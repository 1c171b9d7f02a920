//! What each part of the code holds. Whatever only one of these functions can reach is left out of
//! the first download.

use super::code::{Code, ReadOn};
use super::{registry, routed};
use crate::app::contract::{Commands, Context, PanelScreen, Screen, plain, slow};
use crate::app::draw::add_sheet;
use crate::app::jobs::{Jobs, Part, Service};
use crate::app::modes::{self, Pack};
use crate::app::nav::{Panel, Route};
use crate::app::play::challenge;
use crate::app::screens::{
    bus, calendar, class, garage, help, lab, levels, library, lot, menu, players, print, settings,
    statistics, training, unfinished,
};
use crate::app::text::Text;
use crate::core::search::Cluster;
use crate::core::street;

pub fn jobs(code: &mut Code) {
    code.serve = Some(Service::serve);
    code.pump_jobs = Some(Jobs::pump);
    code.receive_reply = Some(Jobs::receive);
    lot::link_voice();
    code.mode = Some(modes::read);
    code.need_when_idle = Some(modes::need_when_idle);
}

pub fn panels(code: &mut Code) {
    routed::link::<{ Part::Panels as u8 }>(code);
    code.panel = Some(panel);
    code.dare = Some(challenge::send);
    code.duel = Some(|mode, id, (board, par), cx, out| {
        let guide = |board| Cluster::of(&board).into_distances();
        lot::LotGame::open(mode, id, board, par, cx, out).with_any_rival(guide, cx, out)
    });
    code.import = Some(|store, progress| Text::from(&store.import(progress)));
    code.carry_on = Some(modes::carry_on);
}

pub fn streets(code: &mut Code) {
    add_sheet(include_str!("../../../art/streets.txt"));
    code.street = Some(|mode, id, number, cx, out| {
        let street::Level { start, par } =
            street::Level::published(number).expect("a route names only levels that there are");
        lot::LotGame::open(mode, id, start, Some(par), cx, out).with_any_rival(
            street::Map::of,
            cx,
            out,
        )
    });
}

pub fn bus_jam(code: &mut Code) {
    add_sheet(include_str!("../../../art/bus.txt"));
    code.bus_jam =
        Some(|mode, id, pick, cx, out| Box::new(bus::BusJam::open(mode, id, pick, cx, out)));
}

pub fn workshop(code: &mut Code) {
    routed::link::<{ Part::Workshop as u8 }>(code);
    code.workshop_panel = Some(workshop_panel);
    code.read = Some(read);
}

pub fn lab(code: &mut Code) {
    routed::link::<{ Part::Lab as u8 }>(code);
}

fn panel(
    panel: Panel,
    under: &dyn Screen,
    cx: &Context,
    out: &mut Commands,
) -> Option<Box<dyn PanelScreen>> {
    let seed = cx.seed;
    Some(match panel {
        Panel::Menu => plain(|under, cx| menu::dialog(under, routed::cards(cx), cx)),
        Panel::More => plain(|under, cx| menu::more(under, routed::cards(cx), cx)),
        Panel::Create => plain(menu::create),
        Panel::Training => slow(training::dialog),
        Panel::Quick => plain(move |_, _| menu::quick_play(seed)),
        Panel::Help => plain(help::dialog),
        Panel::About => plain(lab::about),
        Panel::Levels => Box::new(levels::Levels::list(under, cx, out)),
        Panel::Jump => Box::new(levels::Levels::jump(under, cx)),
        Panel::Calendar(day) => Box::new(calendar::Calendar::at(day, under, cx)),
        Panel::Today => Box::new(calendar::Calendar::or_today(under, cx, out)?),
        Panel::Unfinished => slow(|_, cx| unfinished::dialog(routed::cards(cx), cx)),
        Panel::Name => Box::new(challenge::NameForm(None)),
        Panel::Players => Box::new(players::PlayerList::open(cx)),
        Panel::Garage => Box::new(garage::Garage),
        Panel::Statistics => plain(statistics::dialog),
        Panel::Settings => Box::new(settings::Settings::open(cx, out)),
        Panel::Install => Box::new(settings::Settings::install(cx, out)?),
        _ => return None,
    })
}

fn workshop_panel(
    panel: Panel,
    under: &dyn Screen,
    cx: &Context,
    _: &mut Commands,
) -> Option<Box<dyn PanelScreen>> {
    let seed = cx.seed;
    Some(match panel {
        Panel::Library => Box::new(library::MyPuzzles::default()),
        Panel::Keep(board) => Box::new(library::Keep::new(board, under, cx)),
        Panel::Open => Box::new(library::Open),
        Panel::Collection(number) => Box::new(library::CollectionList::opened(number)),
        Panel::Pack(number) => {
            Box::new(library::CollectionList::pack(number, &Pack::shelf_in(&under.route()).ok()?))
        }
        Panel::HandIn => Box::new(library::HandInForm {
            pack: Pack::shelf_in(&under.route()).ok()?,
            has_link: false,
        }),
        Panel::Readings(boards) => plain(move |_, _| library::readings(&boards)),
        Panel::Print => plain(move |under, cx| print::chooser(seed, under, cx)),
        _ => return None,
    })
}

/// Opens a link at once, or begins on a board or a collection.
fn read(bytes: Vec<u8>, code: &Code, cx: &Context, out: &mut Commands) -> Option<ReadOn> {
    let is_sound = |route: &Route| Some(registry::find(route, code, cx)?.is_ok());
    if let Some(route) = class::route_for(&bytes).or_else(|| library::link_in(&bytes, is_sound)) {
        out.go(route);
        return None;
    }
    let mut reading = Some(library::Reading::of(bytes).map_err(|why| out.warn(why)).ok()?);
    Some(Box::new(move |out| {
        reading = reading.take().and_then(|reading| reading.advance(out));
        reading.is_some()
    }))
}
