//! The clocks that the browser reads for the app.

use crate::core::Date;

/// Milliseconds on a clock that never goes back.
pub type Millis = f64;

/// When an event happened.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Millis,
    /// Milliseconds since 1970. It only orders saves; dates never come from it.
    pub stamp: u64,
    /// The local calendar date.
    pub today: Date,
}
