//! The canvas, and the elements over it that give its pieces names and a place in the tab order.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::draw::{World, look, lot};
use crate::app::geometry::{CELL, Frame, Point, Rect};
use crate::app::input::{Action, Written};
use crate::app::text::{Text, figures, msg};
use crate::core::{Label, Traffic, Vehicle};

/// A drag that starts within this many CSS pixels of a phone's edge is the system's Back.
const SWIPE_EDGE: f32 = 24.0;

/// Where a screen's drawing lies, in its own units.
pub struct Stage {
    pub world: &'static World,
    pub extent: Rect,
    pub surround: Surround,
}

/// What the world's picture is laid around.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surround {
    Nothing,
    Lot,
    Scene,
}

impl Stage {
    pub fn of_lot(world: &'static World) -> Self {
        Self { world, extent: lot::EXTENT, surround: Surround::Lot }
    }

    /// A lot lies by the controls, where a thumb reaches it, and leaves the rest for its place.
    pub fn frame(&self, canvas: Rect, window: Rect, density: f32) -> Frame {
        let lean = match self.surround {
            Surround::Lot if window.is_wide() => Point::new(0.04, 0.5),
            Surround::Scene if window.is_wide() => Point::new(0.2, 0.5),
            Surround::Nothing => Point::new(0.5, 0.5),
            _ => Point::new(0.5, 1.0),
        };
        let most_scale = match self.surround {
            Surround::Lot => (window.width - 2.0 * SWIPE_EDGE) / (6.0 * CELL),
            _ => f32::MAX,
        };
        Frame::leaning(self.extent, canvas, density, lean, most_scale)
    }
}

/// What the canvas says of itself.
pub struct BoardView {
    pub label: Text,
    pub position: Option<Traffic>,
}

impl BoardView {
    pub fn labelled(label: impl Into<Text>) -> Self {
        Self { label: label.into(), position: None }
    }

    pub fn of(traffic: &Traffic) -> Self {
        let planter = |cell| msg::LotPlanter { place: figures::square(cell) }.into();
        let label = msg::LOT_SUMMARY.then(Text::sentences(traffic.planters().cells().map(planter)));
        Self { label, position: Some(*traffic) }
    }
}

#[derive(Template)]
#[template(path = "view/target.html")]
pub struct Target {
    /// What the focus's arrival does.
    action: Written,
    label: Text,
    /// Its left, top, width and height on the stage, in whole CSS pixels.
    area: [i32; 4],
    /// The attribute by which the page promises that it can be found.
    promised: Option<&'static str>,
    is_tab_stop: bool,
}

impl Target {
    pub fn new(action: &impl Action, label: impl Into<Text>, area: Rect, frame: Frame) -> Self {
        let Rect { x, y, width, height } = frame.transform().bounds(area);
        let area = [x, y, width, height].map(|pixels| pixels.round() as i32);
        Self {
            action: action.write(),
            label: label.into(),
            area,
            promised: None,
            is_tab_stop: true,
        }
    }

    pub fn promising(self, attribute: &'static str) -> Self {
        Self { promised: Some(attribute), ..self }
    }

    pub fn tab_stop(self, is_tab_stop: bool) -> Self {
        Self { is_tab_stop, ..self }
    }

    /// One for each vehicle.
    pub fn vehicles<A: Action>(
        traffic: &Traffic,
        select: fn(Label) -> A,
        frame: Frame,
    ) -> Vec<Self> {
        let target = |&vehicle: &Vehicle| {
            let area =
                Rect::around(lot::area(vehicle).corners().map(|it| lot::BAYS.nearest_to(it)));
            Self::new(&select(vehicle.label()), look::label(vehicle), area, frame)
                .promising("data-vehicle")
        };
        traffic.vehicles().iter().map(target).collect()
    }
}

impl HtmlSafe for Target {}
