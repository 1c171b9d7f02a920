//! Colours, and the few that every drawing shares.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const NIGHT: Self = Self::hex(0x0a0e1a);
    pub const RED: Self = Self::hex(0xff4757);
    pub const SIREN: Self = Self::hex(0x4d9fff);
    pub const GOLD: Self = Self::hex(0xffe066);
    pub const GO: Self = Self::hex(0x5dffb0);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub const fn opacity(self, percent: u32) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, (percent * 255 / 100) as u8])
    }

    pub fn towards(self, other: Self, percent: u32) -> Self {
        let mix = |a: u8, b: u8| (u32::from(a) * (100 - percent) + u32::from(b) * percent) / 100;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }
}
