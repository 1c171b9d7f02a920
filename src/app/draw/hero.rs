//! The red cars in the garage. Each is a drawing in `art/heroes.txt`, with a marking in white.

use super::colour::Colour;
use super::mark::Scene;
use super::painter::Figure;
use super::sheet::sprite;
use crate::app::geometry::{Point, Rect};
use crate::app::text::{Choice, Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    /// Its name in the art, the catalogue and the save.
    pub key: &'static str,
    /// The stars that open it.
    pub stars: u32,
}

impl Choice for Hero {
    fn key(self) -> &'static str {
        self.key
    }
}

impl Hero {
    pub const FIRST: Self = Self::ALL[0];
    pub const ALL: [Self; 8] = [
        Self { key: "coupe", stars: 0 },
        Self { key: "ladybird", stars: 15 },
        Self { key: "squad", stars: 45 },
        Self { key: "rally", stars: 90 },
        Self { key: "fire", stars: 150 },
        Self { key: "hot-rod", stars: 240 },
        Self { key: "racer", stars: 400 },
        Self { key: "rocket", stars: 600 },
    ];

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|hero| hero.key == key)
    }

    pub fn name(self) -> Text {
        msg::HeroName { hero: self }.into()
    }

    /// Its picture, for the canvas whose id is its key.
    pub fn portrait(self) -> Figure {
        let marks = vec![sprite(self.key, Colour::RED, 0).at(Point::default())];
        Figure {
            id: self.key,
            scene: Scene { extent: Rect::new(-110.0, -55.0, 220.0, 110.0), marks },
        }
    }
}
