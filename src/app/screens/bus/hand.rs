//! Turns gestures and keys into what the player means. A bus in hand goes cell by cell towards the
//! finger, so it rounds corners as the finger does and never passes through anything.

use super::action::BusAction;
use super::layout::Layout;
use super::words::whereabouts;
use crate::app::contract::Commands;
use crate::app::draw::CELL;
use crate::app::geometry::{Point, Rect};
use crate::app::input::gesture::nearest;
use crate::app::input::{Gesture, Key, next_towards};
use crate::app::sound::Sound;
use crate::app::text::msg;
use crate::app::view::Focus;
use crate::core::bus::Jam;
use crate::core::bus::grid::{Cells, Spot};
use crate::core::{Axis, Direction};

pub enum Intent {
    Send(u8),
    /// A bus is swiped off the lot along its arrow, and has come this far.
    Swipe(u8, Point),
    OpenSpare,
    /// A bus is put down on a spot, from this far off its place.
    Put(u8, Spot, Point),
    Inspect,
}

#[derive(Clone, Copy)]
struct Grip {
    bus: u8,
    from: Spot,
    at: Spot,
    /// The last spot passed where it may stop.
    stop: Spot,
    /// How far it leans out of `at`, in cells.
    lean: Point,
}

#[derive(Default)]
pub struct Hand {
    selected: Option<u8>,
    grip: Option<Grip>,
    /// Whether the line or a garage has the press or the focus.
    is_on_queue: bool,
    is_on_spare: bool,
    /// The keys' choice stays while a finger plays, but is not drawn.
    is_pointing: bool,
    /// A screen reader's buttons carry a bus, and the focus has to travel between them.
    outlasts_focus: bool,
}

fn place(spot: Spot) -> Point {
    Point::new(spot.column().into(), spot.row().into())
}

fn open_step(from: Spot, direction: Direction, room: Cells) -> Option<Spot> {
    from.beside(direction).filter(|to| room & to.bit() != 0)
}

/// The bus whose roof or wall shows at a point, or else the nearest. `Some(None)` is a garage.
fn piece_at(at: Point, jam: &Jam, layout: &Layout) -> Option<Option<u8>> {
    let buses = jam.parked().into_iter().map(|(id, spot)| (Some(id), jam.bus(id).body(spot)));
    let garages = jam.level().garages.iter().map(|garage| (None, garage.spot.bit()));
    let pieces: Vec<_> =
        buses.chain(garages).map(|(id, cells)| (id, Layout::area(cells))).collect();
    let under = |height: f32| layout.to_lot(at - layout.rise() * height);
    let seen = [1.0, 0.75, 0.5, 0.25, 0.0].into_iter().find_map(|height| {
        pieces.iter().find(|(_, area)| area.grown(-8.0).contains(under(height)))
    });
    seen.map(|&(id, _)| id)
        .or_else(|| nearest(pieces.iter().map(|&(id, area)| (id, area.distance_to(under(0.5))))))
}

impl Grip {
    fn new(bus: u8, jam: &Jam) -> Option<Self> {
        let at = jam.spot(bus)?;
        Some(Self { bus, from: at, at, stop: at, lean: Point::default() })
    }

    fn step(&mut self, direction: Direction, jam: &Jam) -> Option<()> {
        self.at =
            open_step(self.at, direction, jam.room_for(self.bus)).filter(|_| !jam.is_lost())?;
        if jam.bus(self.bus).fits(jam.level().lot) & self.at.bit() != 0 {
            self.stop = self.at;
        }
        Some(())
    }

    /// `by` is in cells, along the lot's own axes.
    fn pull(&mut self, by: Point, jam: &Jam) {
        loop {
            let gap = place(self.from) + by - place(self.at);
            let across = Direction::along(Axis::Horizontal, gap.x.signum() as i8);
            let down = Direction::along(Axis::Vertical, gap.y.signum() as i8);
            let ways = if gap.x.abs() > gap.y.abs() { [across, down] } else { [down, across] };
            let far = |way: Direction| gap.dot(Point::unit(way));
            if ways.into_iter().any(|way| far(way) > 0.5 && self.step(way, jam).is_some()) {
                continue;
            }
            // It leans each way that has room, and both ways at once only if the corner has too.
            let (room, mut corner) = (jam.room_for(self.bus), self.at);
            self.lean = Point::default();
            for way in ways {
                if let Some(next) = open_step(self.at, way, room).and(open_step(corner, way, room))
                {
                    (corner, self.lean) =
                        (next, self.lean + Point::unit(way) * far(way).clamp(0.0, 0.5));
                }
            }
            return;
        }
    }

    /// Whether a pull of so many cells has gone along a clear bus's arrow, and over the lot's edge.
    fn is_swipe(&self, by: Point, jam: &Jam) -> bool {
        let bus = jam.bus(self.bus);
        let (ahead, aside) =
            (by.dot(Point::unit(bus.heading)), by.dot(Point::unit(bus.heading.turned())));
        let to_edge = (jam.level().way_out(bus, self.from) & jam.level().lot).count_ones() as f32;
        jam.is_clear(self.bus) && ahead > to_edge + 0.4 && aside.abs() < 0.5 + 0.25 * ahead
    }

    fn offset(&self, layout: &Layout) -> Point {
        layout.turn((place(self.at) - place(self.from) + self.lean) * CELL)
    }
}

impl Hand {
    pub fn ringed(&self) -> Option<u8> {
        self.selected.filter(|_| !self.is_pointing)
    }

    pub fn hold_through_focus(&mut self) {
        self.outlasts_focus = true;
    }

    /// A bus that the keys were carrying is put down.
    pub fn lose_focus(&mut self, layout: &Layout) -> Option<Intent> {
        if self.is_pointing || self.outlasts_focus { None } else { self.put_down(layout) }
    }

    /// The bus in hand, how far it is from its place, and where it would be put down.
    pub fn held(&self, layout: &Layout) -> Option<(u8, Point, Spot)> {
        self.grip.map(|grip| (grip.bus, grip.offset(layout), grip.stop))
    }

    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    pub fn put_back(&mut self) {
        self.grip = None;
    }

    fn put_down(&mut self, layout: &Layout) -> Option<Intent> {
        self.grip.take().map(|grip| Intent::Put(grip.bus, grip.stop, grip.offset(layout)))
    }

    /// Keeps the focus on the chosen bus or, once that has left its place in `before`, on the next.
    pub fn keep_focus(&mut self, before: &Jam, jam: &Jam, out: &mut Commands) {
        let Some(chosen) = self.selected else { return };
        let place = jam.spot(chosen).or(before.spot(chosen)).map_or(0, Spot::index);
        let parked = jam.parked_by_place();
        self.selected =
            parked.iter().find(|(_, at)| at.index() >= place).or(parked.last()).map(|&(id, _)| id);
        if let Some(id) = self.selected {
            out.focus(Focus::piece(&BusAction::Select(id)));
        }
    }

    /// Choosing something else puts down the bus in hand.
    pub fn focus(&mut self, bus: Option<u8>, layout: &Layout) -> Option<Intent> {
        (self.selected, self.is_on_queue) = (bus, bus.is_none());
        self.is_pointing &= self.grip.is_some();
        self.grip.filter(|grip| Some(grip.bus) != bus).and_then(|_| self.put_down(layout))
    }

    pub fn gesture(
        &mut self,
        gesture: Gesture,
        jam: &Jam,
        layout: &Layout,
        out: &mut Commands,
    ) -> Option<Intent> {
        match gesture {
            Gesture::Press { at, .. } => {
                let pressed = piece_at(at, jam, layout);
                self.is_on_queue = pressed == Some(None) || layout.queue().contains(at);
                self.is_on_spare = layout.stall(jam.level().stalls).contains(at);
                (self.is_pointing, self.grip) =
                    (true, pressed.flatten().and_then(|id| Grip::new(id, jam)));
                self.grip?;
                out.play(Sound::Select);
                None
            }
            Gesture::Drag { by } => {
                self.grip.as_mut()?.pull(layout.unturn(by) * (1.0 / CELL), jam);
                None
            }
            Gesture::Release { by } => {
                self.gesture(Gesture::Drag { by }, jam, layout, out);
                let Some(grip) =
                    self.grip.take_if(|grip| grip.is_swipe(layout.unturn(by) * (1.0 / CELL), jam))
                else {
                    return self.put_down(layout);
                };
                let ahead = Point::unit(jam.bus(grip.bus).heading);
                Some(Intent::Swipe(
                    grip.bus,
                    layout.turn(ahead * layout.unturn(grip.offset(layout)).dot(ahead)),
                ))
            }
            Gesture::Tap if std::mem::take(&mut self.is_on_queue) => Some(Intent::Inspect),
            Gesture::Tap if std::mem::take(&mut self.is_on_spare) => Some(Intent::OpenSpare),
            Gesture::Tap => self.grip.take().map(|grip| Intent::Send(grip.bus)),
            Gesture::Cancel => {
                self.grip.take().map(|grip| Intent::Put(grip.bus, grip.from, grip.offset(layout)))
            }
        }
    }

    pub fn key(
        &mut self,
        key: Key,
        jam: &Jam,
        layout: &Layout,
        out: &mut Commands,
    ) -> Option<Intent> {
        (self.is_pointing, self.outlasts_focus) = (false, false);
        let area =
            |(id, at): (u8, Spot)| (id, layout.to_scene.bounds(Layout::area(jam.bus(id).body(at))));
        let chosen = self.selected.and_then(|id| Some((id, jam.spot(id)?)));
        match (key, chosen) {
            (Key::Confirm, _) if self.is_on_queue => Some(Intent::Inspect),
            (Key::Confirm, Some((id, _))) => self.put_down(layout).or(Some(Intent::Send(id))),
            (Key::Move(direction), Some((id, _))) => {
                let mut grip = self.grip.or(Grip::new(id, jam))?;
                let has_moved = grip.step(direction, jam).is_some();
                self.grip = Some(grip).filter(|grip| grip.at != grip.from);
                let place = whereabouts(jam.bus(id), grip.at);
                out.play(if has_moved { Sound::Select } else { Sound::Bump });
                out.announce(match has_moved {
                    true if grip.at == grip.stop => msg::CarryCanStop { place }.into(),
                    true => msg::CarryCannotStop { place }.into(),
                    false => msg::CARRY_BLOCKED,
                });
                None
            }
            (key, chosen) => {
                let (from, direction) = match (key, chosen) {
                    (Key::Aim(direction), Some(bus)) => (area(bus).1, direction),
                    _ => (
                        Rect::new(layout.ring.x, layout.ring.y - CELL, CELL, CELL),
                        Direction::Down,
                    ),
                };
                let next = next_towards(from, direction, jam.parked().into_iter().map(area))?;
                out.play(Sound::Select);
                self.focus(Some(next), layout)
            }
        }
    }
}
