//! The places that every mode is played in: six worlds, each with a few streets. A street's picture
//! is in `art/places`, and what its lot is paved and planted with is in `art/worlds.txt`.

use super::colour::Colour;
use super::mark::Mark;
use super::sheet::{art, sprite};
use crate::app::geometry::Point;
use crate::app::sound::Tune;
use crate::app::text::{Text, msg};
use crate::core::levels::block_of;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct World {
    pub name: &'static str,
    pub neon: Colour,
    pub ground: Colour,
    pub tarmac: Colour,
    /// The land beside a road.
    pub verge: Colour,
    pub tune: Tune,
    /// The chapter of the campaign that is set here, counted from 1.
    chapter: usize,
}

const fn world(name: &'static str, [neon, ground, tarmac, verge]: [u32; 4], tune: Tune) -> World {
    World {
        name,
        neon: Colour::hex(neon),
        ground: Colour::hex(ground),
        tarmac: Colour::hex(tarmac),
        verge: Colour::hex(verge),
        tune,
        chapter: 0,
    }
}

const KINDS: [World; 6] = [
    world("city", [0x38bdf8, 0x0a0e1a, 0x151c30, 0x283250], Tune::Fanfare),
    world("snow", [0xbae6fd, 0x0e1a2e, 0x1a2a45, 0x46628e], Tune::Bells),
    world("beach", [0x2dd4bf, 0x061a22, 0x24272e, 0x54503f], Tune::Calypso),
    world("night", [0xa78bfa, 0x090718, 0x171334, 0x2a2c54], Tune::Lullaby),
    world("desert", [0xfb923c, 0x190e10, 0x2b1c1c, 0x5a362b], Tune::Whistle),
    world("autumn", [0xfbbf24, 0x12110d, 0x1f1f22, 0x37361d], Tune::Reel),
];

/// The worlds take turns, and each visit is to another street.
pub static WORLDS: [World; 20] = {
    let (mut all, mut index) = ([KINDS[0]; 20], 0);
    while index < all.len() {
        all[index] = World { chapter: index + 1, ..KINDS[index % KINDS.len()] };
        index += 1;
    }
    all
};

impl World {
    pub fn nth(turn: u32) -> &'static Self {
        &WORLDS[turn as usize % WORLDS.len()]
    }

    pub fn of_level(level: u32) -> &'static Self {
        Self::nth(block_of(level))
    }

    /// "Fountain Square".
    pub fn title(&self) -> Text {
        msg::PlaceName { number: self.chapter }.into()
    }

    /// Relative to the page.
    pub fn picture(&self) -> String {
        format!("places/{}.svg", self.file_name())
    }

    /// A photograph of its landmark, which is far quicker to show than the picture.
    pub fn postcard(&self) -> String {
        format!("postcards/{}.webp", self.file_name())
    }

    fn file_name(&self) -> String {
        format!("{}-{}", self.name, self.chapter.div_ceil(KINDS.len()))
    }

    /// The texture of a lot, six cells square.
    pub fn surface(&self) -> Vec<Mark> {
        art(&format!("{}.surface", self.name), self.neon)
    }

    pub fn planter(&self, centre: Point) -> Mark {
        sprite(&format!("{}.planter", self.name), self.neon, 0).at(centre)
    }
}
