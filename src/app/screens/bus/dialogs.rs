//! Bus Jam's dialogs, other than the win.

use super::action::BusAction;
use super::livery::{self, Livery};
use super::words;
use crate::app::draw::{Theme, path_of};
use crate::app::nav::Nav;
use crate::app::play::PlayAction;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Buttons, Dialog, Header};
use crate::core::bus::{BusLocation, Garage, Jam};
use askama::Template;

#[derive(Clone, Copy)]
pub enum BusDialog {
    /// The whole line, the stalls and each garage: nothing that decides the game is hidden.
    Queue,
    Lost,
    /// A hint's offer to take moves back, and whether that is proved necessary.
    Rewind {
        /// How many entries of the history will stand.
        to: usize,
        moves: usize,
        is_doomed: bool,
    },
}

#[derive(Template)]
#[template(path = "screens/bus/lost.html")]
struct Lost<'a> {
    cause: Text,
    has_spare: bool,
    buttons: Buttons<'a, BusAction>,
}

#[derive(Template)]
#[template(path = "screens/bus/rewind.html")]
struct Rewind<'a> {
    finding: Text,
    buttons: Buttons<'a, BusAction>,
}

#[derive(Template)]
#[template(path = "screens/bus/queue.html")]
struct Queue {
    groups: Vec<(Text, Vec<Chip>)>,
}

struct Chip {
    symbol: &'static str,
    colour: String,
    name: Text,
    figure: Text,
}

impl BusDialog {
    pub fn view(self, jam: &Jam, buttons: Buttons<BusAction>) -> Dialog {
        match self {
            Self::Queue => Dialog::new("queue", &queue(jam)),
            Self::Lost => Dialog::new(
                "lost",
                &Lost { cause: words::cause_of_loss(jam), has_spare: jam.has_spare, buttons },
            ),
            Self::Rewind { moves, is_doomed, .. } => {
                let finding = match is_doomed {
                    true if jam.has_spare || jam.has_crane && !jam.is_lost() => msg::REWIND_DOOMED,
                    true => msg::REWIND_LOST,
                    false => msg::REWIND_NOT_FOUND,
                };
                Dialog::new(
                    "rewind",
                    &Rewind { finding: finding.then(msg::RewindDistance { moves }), buttons },
                )
            }
        }
    }
}

fn chip(colour: u8, figure: impl Into<Text>) -> Chip {
    Chip {
        symbol: path_of(&livery::drawing(colour)),
        colour: livery::colour(colour).css(Theme::default()),
        name: msg::LiveryName { livery: Livery(colour) }.into(),
        figure: figure.into(),
    }
}

fn queue(jam: &Jam) -> Queue {
    let stalled = jam.stalled().map(|stalled| {
        let bus = jam.bus(stalled.bus);
        chip(bus.colour, msg::CountOfTotal { count: stalled.seated, total: bus.seats() })
    });
    let stalls = msg::QueueStalls { count: jam.stalled().count(), total: jam.stalls() };
    let mut groups = vec![(stalls.into(), stalled.collect())];
    groups.extend(jam.level().garages.iter().map(|garage| stock(garage, jam)));
    let runs = jam.line().chunk_by(u8::eq).map(|run| chip(run[0], figures::number(run.len())));
    groups.push((msg::QueuePassengers { count: jam.line().len() }.into(), runs.collect()));
    Queue { groups }
}

fn stock(garage: &Garage, jam: &Jam) -> (Text, Vec<Chip>) {
    let stored = garage.buses.iter().filter(|&&id| jam.place(id) == BusLocation::InGarage);
    let chips =
        stored.map(|&id| chip(jam.bus(id).colour, msg::SeatCount { seats: jam.bus(id).seats() }));
    let title = msg::QueueGarage { place: figures::square(garage.spot), direction: garage.facing };
    (title.into(), chips.collect())
}
