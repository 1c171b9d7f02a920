//! Bus Jam in words: on the page, in its dialogs, and for a screen reader.

use super::layout::Layout;
use super::{BusJam, livery};
use crate::app::context::Context;
use crate::app::dialogs::Dialog;
use crate::app::draw::paintwork::span;
use crate::app::draw::path_of;
use crate::app::geometry::{Frame, Rect};
use crate::app::page::Page;
use crate::app::words::{self, count};
use crate::core::bus::curve::INTRODUCTIONS;
use crate::core::bus::grid::{self, Cells, Spot};
use crate::core::bus::{Bus, Happening, Jam, Move, Place};

pub const CRANE: &str = "Choose any bus to lift into a stall, for two stars at most.";

pub fn whereabouts(bus: Bus, at: Spot) -> String {
    span(bus.heading.axis(), at.row(), at.column(), bus.length)
}

/// Whatever stands on a cell: all its cells, and its name.
pub fn obstacle(jam: &Jam, cell: Cells) -> (Cells, String) {
    match jam.parked().into_iter().find(|&(id, at)| jam.bus(id).body(at) & cell != 0) {
        Some((id, at)) => (
            jam.bus(id).body(at),
            format!("{}, {}", livery::name(jam.bus(id)), whereabouts(jam.bus(id), at)),
        ),
        None => {
            (cell, if jam.level().planters & cell == 0 { "a garage" } else { "a planter" }.into())
        }
    }
}

fn head_of_line(jam: &Jam) -> String {
    let run = jam.line().chunk_by(u8::eq).next();
    let next =
        run.map_or("nobody".into(), |run| format!("{} {}", run.len(), livery::words(run[0])));
    format!(
        "Next in line: {next}. {} free.",
        count(usize::from(jam.stalls()) - jam.stalled().count(), "stall")
    )
}

pub fn narrate(step: Move, happenings: &[Happening], jam: &Jam) -> String {
    let name = |id| livery::name(jam.bus(id));
    let mut said = match step {
        Move::Drag(id, to) => format!("{} moved to {}. ", name(id), whereabouts(jam.bus(id), to)),
        Move::Tap(id) | Move::Crane(id) => format!("{} took a stall. ", name(id)),
        Move::SpareStall => "The spare stall is open. ".into(),
    };
    for &happening in happenings {
        said += &match happening {
            Happening::Left { bus } => format!("{} left full. ", name(bus)),
            Happening::Released { bus } => format!("{} came out of its garage. ", name(bus)),
            _ => continue,
        };
    }
    said + &head_of_line(jam)
}

/// `in_full` adds the places, for someone who cannot see the mark.
pub fn hint(step: Move, jam: &Jam, in_full: bool) -> String {
    let (Move::Tap(id) | Move::Drag(id, _)) = step else { return String::new() };
    let (bus, Some(from)) = (jam.bus(id), jam.spot(id)) else { return String::new() };
    let place = if in_full { format!(" at {}", whereabouts(bus, from)) } else { String::new() };
    let (verb, way) = match step {
        Move::Drag(_, to) if in_full => {
            let steps = grid::way(from, to, jam.room_for(id));
            ("Drag", steps.iter().fold(String::new(), |way, step| way + ", " + step.name()))
        }
        Move::Drag(..) => ("Drag", " along the arrow".into()),
        _ => ("Tap", String::new()),
    };
    format!(
        "{verb} the {}{place}{way}. Press Hint again to play it.",
        livery::name(bus).to_ascii_lowercase()
    )
}

pub fn describe(game: &BusJam, page: &mut Page, frame: Frame, cx: &Context) {
    let (jam, layout) = (game.jam(), game.layout(cx));
    let level = jam.level();
    let target = |(id, at): (u8, Spot)| {
        let bus = jam.bus(id);
        let (size, centre) = (Layout::area(bus.body(at)), layout.centre(bus.body(at)));
        let way = if jam.in_the_way(id, at) == 0 { "clear" } else { "blocked" };
        let (name, seats, heading) = (livery::words(bus.colour), bus.seats(), bus.heading.name());
        Page::item(|item| {
            item.attribute("", "data-bus", &id)
                .attribute("", "data-value", &id)
                .label(
                    "",
                    &format!(
                        "{name} bus, {seats} seats, facing {heading}, {way}, {}",
                        whereabouts(bus, at)
                    ),
                )
                .place(Rect::around([centre]).grown_by(size.width / 2.0, size.height / 2.0), frame)
        })
    };
    let queue = Page::item(|item| {
        item.label("", &format!("{} Inspect the line and the garages", head_of_line(jam)))
            .attribute("", "data-value", &"queue")
            .place(layout.queue(), frame)
    });
    let (title, text) =
        match (game.attempt.hint(), INTRODUCTIONS.iter().find(|line| line.0 == game.number)) {
            _ if game.is_crane_armed => ("Crane", CRANE.into()),
            (Some(step), _) => ("Hint", hint(step, jam, false)),
            _ if jam.is_lost() => ("Out of stalls", "Undo, or open the spare stall.".into()),
            _ if jam.has_used_a_helper() => {
                ("Helper used", "Two stars at most. Undo returns it.".into())
            }
            (_, Some(&(_, title, text))) => (title, text.into()),
            _ => ("", String::new()),
        };
    page.items("#buses", jam.parked().into_iter().map(target))
        .flag("#buses", "data-turned", level.is_turned)
        .items("#line", std::iter::once(queue))
        .label("#board", &format!("The lot: {} rows by {} columns.", level.rows, level.columns))
        .text("#par-name", &"Target")
        .text("#par", &level.solution.len())
        .text("#caption-title", &title)
        .text("#caption-text", &text)
        .enable("#hint", true)
        .enable("#crane", jam.has_crane && !jam.is_lost() && !jam.is_won())
        .attribute("#crane", "aria-pressed", &game.is_crane_armed)
        .enable("[data-action=spare]", jam.has_spare && !jam.is_won());
    game.attempt.describe(page, cx);
    match cx.dialog() {
        Some(Dialog::Queue) => describe_queue(jam, page),
        Some(Dialog::Rewind) => {
            let (moves, is_doomed) = game.guide.rewind();
            let finding = if is_doomed {
                "This cannot be won without a helper."
            } else {
                "No way to win was found from here."
            };
            page.text("#rewind-finding", &finding).text("#rewind-moves", &count(moves, "move"));
        }
        _ => {}
    }
    if cx.debug {
        let parked = jam.parked();
        let filled: u32 = parked.iter().map(|&(id, _)| u32::from(jam.bus(id).length)).sum();
        let boxed_in = parked
            .iter()
            .filter(|&&(id, at)| jam.in_the_way(id, at) != 0 && jam.destinations(id) == 0);
        let score = game
            .score
            .map_or(words::NONE.into(), |tenths| format!("{}.{}", tenths / 10, tenths % 10));
        page.note(
            "#debug",
            &format!(
                "difficulty {score} · {}% filled · {} boxed in",
                filled * 100 / level.lot.count_ones(),
                boxed_in.count()
            ),
        );
    }
}

/// The whole line, the stalls and each garage: nothing that decides the game is hidden.
fn describe_queue(jam: &Jam, page: &mut Page) {
    let chip = |colour: u8, figure: String| {
        Page::item(|chip| {
            chip.attribute("path", "d", &path_of(&livery::drawing(colour)))
                .attribute(
                    "",
                    "style",
                    &format_args!("background:{}", livery::colour(colour).css()),
                )
                .label("svg", &livery::words(colour))
                .text("b", &figure)
        })
    };
    let group = |title: String, chips: Vec<Page>| {
        Page::item(|group| group.text("h3", &title).items("ol", chips.into_iter()))
    };
    let runs = jam.line().chunk_by(u8::eq).map(|run| chip(run[0], run.len().to_string()));
    let stalled = jam.stalled().map(|s| {
        chip(jam.bus(s.bus).colour, format!("{} of {}", s.seated, jam.bus(s.bus).seats()))
    });
    let mut groups = vec![group(
        format!("In stalls: {} of {}", jam.stalled().count(), jam.stalls()),
        stalled.collect(),
    )];
    for garage in &jam.level().garages {
        let stock = garage.buses.iter().filter(|&&id| jam.place(id) == Place::InGarage);
        let (row, column, facing) =
            (garage.spot.row() + 1, garage.spot.column() + 1, garage.facing.name());
        let title = format!("Garage at row {row}, column {column}, facing {facing}");
        groups.push(group(
            title,
            stock
                .map(|&id| jam.bus(id))
                .map(|bus| chip(bus.colour, count(bus.seats(), "seat")))
                .collect(),
        ));
    }
    groups.push(group(
        format!("{}, from the head", count(jam.line().len(), "passenger")),
        runs.collect(),
    ));
    page.items("#queue-groups", groups.into_iter());
}
