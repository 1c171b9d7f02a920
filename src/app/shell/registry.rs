//! Which screen each route leads to, and each panel.

use crate::app::contract::{Commands, Context, PanelScreen, Plain, Routed, Screen};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::screens::{
    bus, calendar, classic, editor, garage, help, lab, levels, library, menu, print, settings,
    statistics, training, unfinished,
};
use crate::app::text::Text;
use crate::app::view::Dialog;

const SCREENS: &[fn(&Parameter, &Context) -> Found] = &[
    screen::<classic::Classic>,
    screen::<classic::Waiting>,
    screen::<bus::BusJam>,
    screen::<editor::Editor>,
    screen::<lab::Solvers>,
    screen::<lab::MazeLab>,
    screen::<print::Print>,
];

/// `None` if opening it did something else instead.
pub fn panel(
    panel: Panel,
    under: &dyn Screen,
    cx: &Context,
    out: &mut Commands,
) -> Option<Box<dyn PanelScreen>> {
    let seed = cx.seed;
    Some(match panel {
        Panel::Menu => Box::new(menu::Menu::Main),
        Panel::Create => Box::new(menu::Menu::Create),
        Panel::Training => once(training::dialog(under, cx)),
        Panel::Quick => Box::new(menu::Menu::Quick(seed)),
        Panel::Help => plain(help::dialog),
        Panel::About => plain(lab::about),
        Panel::Levels => Box::new(levels::Levels::list(under, cx, out)),
        Panel::Jump => Box::new(levels::Levels::jump(under, cx)),
        Panel::Calendar(day) => Box::new(calendar::Calendar::at(day, under, cx)),
        Panel::Today => Box::new(calendar::Calendar::or_today(under, cx, out)?),
        Panel::Unfinished => once(unfinished::dialog(cx)),
        Panel::Garage => Box::new(garage::Garage),
        Panel::Statistics => plain(statistics::dialog),
        Panel::Settings => Box::new(settings::Settings::open(cx, out)),
        Panel::Install => Box::new(settings::Settings::install(cx, out)?),
        Panel::Library => Box::new(library::MyPuzzles::default()),
        Panel::Keep(board) => Box::new(library::Keep(board)),
        Panel::Open => Box::new(library::Open),
        Panel::Collection(number) => Box::new(library::CollectionList::opened(number)),
        Panel::Pack(number) => {
            Box::new(library::CollectionList::pack(number, under.source()?.shelf(cx.store)?))
        }
        Panel::Print => plain(move |under, cx| print::chooser(seed, under, cx)),
    })
}

fn plain(view: impl Fn(&dyn Screen, &Context) -> Dialog + 'static) -> Box<dyn PanelScreen> {
    Box::new(Plain(view))
}

/// For one that is too slow to make again after every event.
fn once(dialog: Dialog) -> Box<dyn PanelScreen> {
    plain(move |_, _| dialog.clone())
}

/// A screen that a route has been found to lead to, ready to open.
pub type Destination = Box<dyn FnOnce(&Context, &mut Commands) -> Box<dyn Screen>>;

/// `None` if nothing is asked for. An error is a message for the player.
pub type Found = Option<Result<Destination, Text>>;

/// The first parameter that is some screen's decides. Those that are not ours are ignored.
pub fn find(route: &Route, cx: &Context) -> Found {
    route.parameters().find_map(|parameter| SCREENS.iter().find_map(|read| read(&parameter, cx)))
}

fn screen<S: Routed>(parameter: &Parameter, cx: &Context) -> Found {
    let destination =
        |address| -> Destination { Box::new(|cx, out| Box::new(S::open(address, cx, out))) };
    Some(S::read(parameter, cx)?.map(destination))
}
