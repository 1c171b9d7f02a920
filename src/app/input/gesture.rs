//! Turns pointer events into gestures. One pointer at a time owns the drag. Until it moves a piece it
//! may be a resting thumb, so another that presses or sets off takes over.

use super::pointer::{Over, Phase, Pointer, TAP_SLOP};
use crate::app::geometry::{Frame, Point};

/// Places are in the drawing's units, and `by` is measured from the press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press { at: Point, is_touch: bool },
    Drag { by: Point },
    Release { by: Point },
    Tap,
    Cancel,
}

struct Finger {
    pressed: Pointer,
    has_strayed: bool,
}

#[derive(Default)]
pub struct DragTracker {
    /// Every pointer that is down on the stage.
    fingers: Vec<Finger>,
    owner: Option<i32>,
}

impl DragTracker {
    /// `is_holding` says whether the owner has hold of a piece.
    pub fn track(&mut self, pointer: Pointer, frame: Frame, is_holding: bool) -> Vec<Gesture> {
        let is_press =
            pointer.phase == Phase::Down && pointer.is_main_held && pointer.over == Over::Stage;
        let is_owner = |finger: &Finger| Some(finger.pressed.id) == self.owner;
        let is_busy = is_holding && self.fingers.iter().any(|it| is_owner(it) && it.has_strayed);
        let known = self.fingers.extract_if(.., |it| it.pressed.id == pointer.id).next();
        let is_new = known.is_none();
        let new = (is_press && !is_busy).then_some(Finger { pressed: pointer, has_strayed: false });
        let Some(mut finger) = known.or(new) else { return Vec::new() };

        let pixels = pointer.at - finger.pressed.at;
        let sets_off = !finger.has_strayed && pixels.length() > TAP_SLOP;
        finger.has_strayed |= sets_off;
        let by = pixels * (1.0 / frame.scale);
        let gesture = match pointer.phase {
            _ if is_new => None,
            Phase::Move if pointer.is_touch || pointer.is_main_held => Some(Gesture::Drag { by }),
            // While another button is held, the main one's release comes as a move.
            Phase::Up | Phase::Move if finger.has_strayed => Some(Gesture::Release { by }),
            Phase::Up | Phase::Move => Some(Gesture::Tap),
            // A second press means that its release was lost.
            Phase::Cancel | Phase::Down => Some(Gesture::Cancel),
        };
        let mut gestures = Vec::new();
        if self.owner != Some(pointer.id) && (is_new || sets_off && !is_busy) {
            gestures.extend(self.owner.replace(pointer.id).map(|_| Gesture::Cancel));
            gestures.push(Gesture::Press {
                at: frame.to_units(finger.pressed.at),
                is_touch: pointer.is_touch,
            });
        }
        gestures.extend(gesture.filter(|_| self.owner == Some(pointer.id)));
        if matches!(gesture, None | Some(Gesture::Drag { .. })) {
            self.fingers.push(finger);
        } else {
            self.owner.take_if(|owner| *owner == pointer.id);
        }
        gestures
    }

    pub fn is_active(&self) -> bool {
        !self.fingers.is_empty()
    }

    pub fn cancel(&mut self) -> Option<Gesture> {
        self.fingers.clear();
        self.owner.take().map(|_| Gesture::Cancel)
    }
}

/// Of some pieces and their distances from a press, the nearest within a fingertip's reach.
pub fn nearest<T>(pieces: impl Iterator<Item = (T, f32)>) -> Option<T> {
    const REACH: f32 = 22.0;
    let in_reach = pieces.filter(|&(_, distance)| distance <= REACH);
    in_reach.min_by_key(|&(_, distance)| (distance * 100.0) as u32).map(|(piece, _)| piece)
}
