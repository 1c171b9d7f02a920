//! A colour has a value by night and another by day, so a drawing is the same in both looks until it
//! is painted. Each of `art/colours.txt` is a constant here.

use super::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([[u8; 4]; 2]);

include!(concat!(env!("OUT_DIR"), "/colours.rs"));

impl Colour {
    pub const NONE: Self = Self::new(0, 0);

    /// Each is `0xrrggbbaa`.
    pub(super) const fn new(night: u32, day: u32) -> Self {
        Self([night.to_be_bytes(), day.to_be_bytes()])
    }

    /// This by night, and another by day.
    pub const fn by_day(self, other: Self) -> Self {
        Self([self.0[Theme::Night as usize], other.0[Theme::Day as usize]])
    }

    /// That share of its own.
    pub fn opacity(self, percent: u32) -> Self {
        Self(self.0.map(|[r, g, b, a]| [r, g, b, (u32::from(a) * percent / 100) as u8]))
    }

    pub fn towards(mut self, other: Self, percent: u32) -> Self {
        for (own, other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = ((u32::from(*own) * (100 - percent) + u32::from(*other) * percent) / 100) as u8;
        }
        self
    }

    pub fn rgba(self, theme: Theme) -> [u8; 4] {
        self.0[theme as usize]
    }

    pub fn css(self, theme: Theme) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.rgba(theme)))
    }
}
