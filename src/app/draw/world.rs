//! The places that every mode is played in: six worlds, each with a few streets. A street's picture
//! is in `art/places`, and what its lot is paved and planted with is in `art/worlds.txt`.

use super::colour::Colour;
use super::mark::Mark;
use super::sheet::{art, sprite};
use super::theme::Theme;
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

const fn world(
    name: &'static str,
    [neon, ground, tarmac, verge]: [Colour; 4],
    tune: Tune,
) -> World {
    World { name, neon, ground, tarmac, verge, tune, chapter: 0 }
}

const KINDS: [World; 6] = [
    world(
        "city",
        [Colour::CITY_NEON, Colour::CITY_GROUND, Colour::CITY_TARMAC, Colour::CITY_VERGE],
        Tune::Fanfare,
    ),
    world(
        "snow",
        [Colour::SNOW_NEON, Colour::SNOW_GROUND, Colour::SNOW_TARMAC, Colour::SNOW_VERGE],
        Tune::Bells,
    ),
    world(
        "beach",
        [Colour::BEACH_NEON, Colour::BEACH_GROUND, Colour::BEACH_TARMAC, Colour::BEACH_VERGE],
        Tune::Calypso,
    ),
    world(
        "night",
        [Colour::NIGHT_NEON, Colour::NIGHT_GROUND, Colour::NIGHT_TARMAC, Colour::NIGHT_VERGE],
        Tune::Lullaby,
    ),
    world(
        "desert",
        [Colour::DESERT_NEON, Colour::DESERT_GROUND, Colour::DESERT_TARMAC, Colour::DESERT_VERGE],
        Tune::Whistle,
    ),
    world(
        "autumn",
        [Colour::AUTUMN_NEON, Colour::AUTUMN_GROUND, Colour::AUTUMN_TARMAC, Colour::AUTUMN_VERGE],
        Tune::Reel,
    ),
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
    pub fn picture(&self, theme: Theme) -> String {
        format!("places/{}.svg", self.file_name(theme))
    }

    /// A photograph of its landmark, which is far quicker to show than the picture.
    pub fn postcard(&self, theme: Theme) -> String {
        format!("postcards/{}.webp", self.file_name(theme))
    }

    fn file_name(&self, theme: Theme) -> String {
        let ending = if theme == Theme::Day { ".day" } else { "" };
        format!("{}-{}{ending}", self.name, self.chapter.div_ceil(KINDS.len()))
    }

    /// The texture of a lot, six cells square.
    pub fn surface(&self) -> Vec<Mark> {
        art(&format!("{}.surface", self.name), self.neon)
    }

    pub fn planter(&self, centre: Point) -> Mark {
        sprite(&format!("{}.planter", self.name), self.neon, 0).at(centre)
    }
}
