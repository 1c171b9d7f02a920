//! Lays a place's picture behind the stage. The browser paints it, on a layer of its own, so it
//! costs a frame of the game nothing.

use askama::Template;

use super::stage::{Stage, Surround};
use crate::app::draw::Theme;
use crate::app::geometry::{Affine, Frame, Point, Rect};

/// Every place's `viewBox`, and the lot with its kerb within that.
const PICTURE: Rect = Rect::new(-800.0, -500.0, 2200.0, 1600.0);
const LOT: Rect = Rect::new(-40.0, -40.0, 680.0, 680.0);
/// The middle of the road out.
const ROAD: f32 = 250.0;

#[derive(Template)]
#[template(path = "view/scenery.html")]
pub struct Scenery {
    address: String,
    /// Each one's place in the window, and then the picture's place in it, in whole CSS pixels.
    pieces: Vec<([i32; 4], [i32; 4])>,
}

impl Scenery {
    /// How far down a scene the picture's road meets it, when the picture lies on either side.
    pub fn road_beside(scene: Rect) -> f32 {
        scene.y + scene.height * (ROAD - LOT.y) / LOT.height
    }

    /// `canvas` is where the stage lies in the window.
    pub fn new(stage: &Stage, theme: Theme, frame: Frame, canvas: Rect, window: Rect) -> Self {
        let to_window = Affine::at(canvas.origin()).around(frame.transform());
        let scene = to_window.bounds(stage.extent);
        let is_beside = canvas.width - scene.width > canvas.height - scene.height;
        let pieces = match stage.surround {
            Surround::Nothing => Vec::new(),
            Surround::Lot => vec![(window, to_window)],
            Surround::Scene => parted(scene, window, is_beside).into(),
        };
        let whole = |it: Rect| [it.x, it.y, it.width, it.height].map(|px| px.round() as i32);
        let place = |(piece, to_window): (Rect, Affine)| {
            (whole(piece), whole(to_window.bounds(PICTURE).shifted(piece.origin() * -1.0)))
        };
        // That moves the landmark from above the lot to beside it.
        let fragment = if is_beside && window.is_wide() { "#wide" } else { "" };
        let address = stage.world.picture(theme) + fragment;
        Self { address, pieces: pieces.into_iter().map(place).collect() }
    }
}

/// A scene that is not square takes the lot's place all the same: the picture is cut through its
/// middle, where the scene hides the cut, and each half is set against one end.
fn parted(scene: Rect, window: Rect, is_beside: bool) -> [(Rect, Affine); 2] {
    let scale = if is_beside { scene.height / LOT.height } else { scene.width / LOT.width };
    let middle = Point::new(scene.centre().x.round(), scene.centre().y.round());
    let (end, start) = match is_beside {
        true => (Point::new(middle.x, window.bottom()), Point::new(middle.x, 0.0)),
        false => (Point::new(window.right(), middle.y), Point::new(0.0, middle.y)),
    };
    [(0, end), (2, start)].map(|(corner, cut)| {
        let origin = scene.corners()[corner] - LOT.corners()[corner] * scale;
        (Rect::around([window.corners()[corner], cut]), Affine::at(origin).scaled(scale))
    })
}
