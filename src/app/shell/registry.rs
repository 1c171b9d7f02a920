//! Which screen each route leads to, and each panel.

use std::cell::RefCell;

use crate::app::contract::{
    Commands, Context, Game, Mode, PanelScreen, Plain, PlayEvent, Routed, Screen, Start,
};
use crate::app::modes::{self, Pack};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::screens::{
    bus, calendar, classic, editor, garage, help, lab, levels, library, menu, print, settings,
    statistics, training, unfinished,
};
use crate::app::text::{Locale, Text};
use crate::app::view::Dialog;

type Reader = fn(&Parameter, &Context) -> Result<Destination, Text>;

/// Those that play no puzzle. A mode's route leads to the screen for its rules.
const SCREENS: [(&str, Reader); 4] = [
    (Route::EDITOR, screen::<editor::Editor>),
    (Route::SOLVERS, screen::<lab::Solvers>),
    (Route::MAZE, screen::<lab::MazeLab>),
    (Route::PRINT, screen::<print::Print>),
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
        Panel::Menu => plain(menu::dialog),
        Panel::Create => plain(menu::create),
        Panel::Training => slow(training::dialog),
        Panel::Quick => plain(move |_, _| menu::quick_play(seed)),
        Panel::Help => plain(help::dialog),
        Panel::About => plain(lab::about),
        Panel::Levels => Box::new(levels::Levels::list(under, cx, out)),
        Panel::Jump => Box::new(levels::Levels::jump(under, cx)),
        Panel::Calendar(day) => Box::new(calendar::Calendar::at(day, under, cx)),
        Panel::Today => Box::new(calendar::Calendar::or_today(under, cx, out)?),
        Panel::Unfinished => slow(|_, cx| unfinished::dialog(cx)),
        Panel::Garage => Box::new(garage::Garage),
        Panel::Statistics => plain(statistics::dialog),
        Panel::Settings => Box::new(settings::Settings::open(cx, out)),
        Panel::Install => Box::new(settings::Settings::install(cx, out)?),
        Panel::Library => Box::new(library::MyPuzzles::default()),
        Panel::Keep(board) => Box::new(library::Keep(board)),
        Panel::Open => Box::new(library::Open),
        Panel::Collection(number) => Box::new(library::CollectionList::opened(number)),
        Panel::Pack(number) => {
            Box::new(library::CollectionList::pack(number, &Pack::shelf_in(&under.route()).ok()?))
        }
        Panel::Print => plain(move |under, cx| print::chooser(seed, under, cx)),
    })
}

pub fn plain(view: impl Fn(&dyn Screen, &Context) -> Dialog + 'static) -> Box<dyn PanelScreen> {
    Box::new(Plain(view))
}

/// For one that is too slow to make again after every event.
fn slow(view: fn(&dyn Screen, &Context) -> Dialog) -> Box<dyn PanelScreen> {
    let made = RefCell::new(None);
    plain(move |under, cx| {
        let (language, mut made) = (Locale::in_force().map(|it| it.language), made.borrow_mut());
        made.take_if(|(spoken, _)| *spoken != language);
        made.get_or_insert_with(|| (language, view(under, cx))).1.clone()
    })
}

/// A screen that a route has been found to lead to, ready to open.
pub type Destination = Box<dyn FnOnce(&Context, &mut Commands) -> Box<dyn Screen>>;

/// The first parameter that is ours decides, and with none this is `None`. An error is a message
/// for the player. Nothing happens until the destination is opened.
pub fn find(route: &Route, cx: &Context) -> Option<Result<Destination, Text>> {
    route.parameters().find_map(|parameter| {
        match SCREENS.iter().find(|it| it.0 == parameter.name) {
            Some((_, read)) => Some(read(&parameter, cx)),
            None => Some(modes::read(&parameter, cx)?.map(game)),
        }
    })
}

fn screen<S: Routed>(parameter: &Parameter, cx: &Context) -> Result<Destination, Text> {
    let address = S::read(parameter, cx)?;
    Ok(Box::new(|cx, out| Box::new(S::open(address, cx, out))))
}

fn game(mut mode: Box<dyn Mode>) -> Destination {
    Box::new(|cx, out| {
        mode.hear(PlayEvent::Opened, cx, out);
        match mode.start(cx) {
            Ok(Start { id, game: Game::Classic(board, par) }) => {
                Box::new(classic::Classic::open(mode, id, board, par, cx, out))
            }
            Ok(Start { id, game: Game::BusJam(pick) }) => {
                Box::new(bus::BusJam::open(mode, id, pick, cx, out))
            }
            Err(need) => Box::new(classic::Waiting::open(mode, need, cx, out)),
        }
    })
}
