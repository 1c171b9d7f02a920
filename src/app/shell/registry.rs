//! Which screen each route leads to, and which part holds each screen.

use super::code::{Code, Destination, ReadRoute};
use super::routed;
use crate::app::contract::{Context, Game, Mode, Need, PlayEvent, Start};
use crate::app::jobs::{Asset, Part};
use crate::app::modes;
use crate::app::nav::Route;
use crate::app::play::challenge;
use crate::app::screens::lot::LotGame;
use crate::app::screens::waiting::Waiting;
use crate::app::text::Text;

/// Those that play no puzzle. A mode's route leads to the screen for its rules.
fn screen(parameter: &str, code: &Code) -> Option<Result<ReadRoute, Part>> {
    let linked = code.screens.iter().find(|(name, _)| *name == parameter);
    routed::part_of(parameter).map(|part| linked.map(|&(_, read)| read).ok_or(part))
}

/// The first parameter that is ours decides, and with none this is `None`. An error is a message
/// for the player. Nothing happens until the destination is opened.
pub fn find(route: &Route, code: &Code, cx: &Context) -> Option<Result<Destination, Text>> {
    route.parameters().find_map(|parameter| match screen(parameter.name, code) {
        Some(Ok(read)) => Some(read(&parameter, cx)),
        Some(Err(part)) => Some(Ok(stand_in(route.without_options(), part))),
        None if code.mode.is_none() && modes::is_a_mode(&parameter) => {
            Some(Ok(stand_in(route.without_options(), Part::Jobs)))
        }
        None => Some(
            code.mode.unwrap_or(modes::read_series)(&parameter, cx)?.map(|mode| game(mode, code)),
        ),
    })
}

fn stand_in(route: Route, part: Part) -> Destination {
    Box::new(move |_, out| Box::new(Waiting::for_screen(route, part, out)))
}

fn game(mut mode: Box<dyn Mode>, &Code { duel, street, bus_jam, .. }: &Code) -> Destination {
    Box::new(move |cx, out| {
        mode.hear(PlayEvent::Opened, cx, out);
        let need = match mode.start(cx) {
            Ok(Start { id, game: Game::Classic(board, par) }) if challenge::is_waiting(&id, cx) => {
                match duel {
                    Some(open) => return open(mode, id, (board, par), cx, out),
                    None => Need::Asset(Asset::Part(Part::Panels)),
                }
            }
            Ok(Start { id, game: Game::Classic(board, par) }) => {
                return Box::new(LotGame::open(mode, id, board, par, cx, out));
            }
            Ok(Start { id, game: Game::Street(level) }) => match street {
                Some(open) => return open(mode, id, level, cx, out),
                None => Need::Asset(Asset::Part(Part::Streets)),
            },
            Ok(Start { id, game: Game::BusJam(pick) }) => match bus_jam {
                Some(open) => return open(mode, id, pick, cx, out),
                None => Need::Asset(Asset::Part(Part::BusJam)),
            },
            Err(need) => need,
        };
        Box::new(Waiting::for_puzzle(mode, need, cx, out))
    })
}
