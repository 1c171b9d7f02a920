//! What the shell has to say, whichever screen is up.

use crate::app::save::Trouble;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::app::view::Feedback;

const TOAST: Millis = 4000.0;

/// A problem that stays on the page until it ends or is dismissed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alert {
    Storage(Trouble),
    /// There is work for the workers, and their code could not be fetched.
    NoJobs,
    /// The browser will forget this frame's storage.
    Framed,
    Erased,
}

impl Alert {
    pub fn message(self) -> Text {
        match self {
            Self::Storage(trouble) => trouble.message(),
            Self::NoJobs => msg::PART_FAILED,
            Self::Framed => msg::FRAME_FORGETS,
            Self::Erased => msg::ERASED,
        }
    }
}

#[derive(Default)]
pub struct Notices {
    pub feedback: Feedback,
    feedback_until: Option<Millis>,
    pub dismissed: Vec<Alert>,
    pub announcement: Text,
    /// A live region stays silent unless its text changes, so a repeat differs by a space.
    pub is_repeat: bool,
}

impl Notices {
    pub fn tell(&mut self, status: Text, now: Millis) {
        self.feedback_until = (!status.is_empty()).then_some(now + TOAST);
        self.feedback = Feedback { status, alert: Text::default() };
    }

    pub fn warn(&mut self, alert: Text, now: Millis) {
        self.feedback_until = Some(now + 2.0 * TOAST);
        self.feedback = Feedback { status: Text::default(), alert };
    }

    pub fn clear_feedback(&mut self) {
        (self.feedback, self.feedback_until) = (Feedback::default(), None);
    }

    /// Takes away feedback that has had its time, or tells when that will be.
    pub fn expire(&mut self, now: Millis) -> Option<Millis> {
        if self.feedback_until.is_some_and(|until| now >= until) {
            self.clear_feedback();
        }
        self.feedback_until
    }

    pub fn announce(&mut self, text: Text) {
        self.is_repeat = text == self.announcement && !self.is_repeat;
        self.announcement = text;
    }
}
