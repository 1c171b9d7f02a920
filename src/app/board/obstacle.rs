//! What stops a vehicle.

use super::rules::LotRules;
use crate::app::draw::look;
use crate::app::text::{Text, figures, msg};
use crate::core::{Cell, Move, Piece, Vehicle};

#[derive(Clone, PartialEq)]
pub enum Obstacle {
    Piece(Piece),
    /// A part of a toy, with its name.
    Toy(Cell, Text),
}

impl Obstacle {
    pub fn at(cell: Cell, position: &impl LotRules) -> Option<Self> {
        let toy = || position.toys().iter().find_map(|toy| toy.name_at(cell, position));
        position.traffic().piece_at(cell).map(Self::Piece).or_else(|| Some(Self::Toy(cell, toy()?)))
    }

    /// The longest legal slide short of one that is wanted, and what lies just beyond that, unless
    /// it is the kerb.
    pub fn before(wanted: i8, vehicle: Vehicle, position: &impl LotRules) -> (i8, Option<Self>) {
        let short = position
            .stops(vehicle)
            .into_iter()
            .filter(|it| it * wanted.signum() > 0 && it.abs() < wanted.abs());
        let steps = short.max_by_key(|it| it.abs()).unwrap_or(0);
        let there =
            position.after(Move { label: vehicle.label(), steps }.into()).unwrap_or(*position);
        let ahead = there.cell_ahead(vehicle.carried(steps), wanted.signum());
        (steps, ahead.and_then(|cell| Self::at(cell, &there)))
    }

    pub fn name(&self) -> Text {
        match self {
            &Self::Piece(Piece::Vehicle(vehicle)) => look::label(vehicle),
            Self::Piece(Piece::Planter(_)) => msg::A_PLANTER,
            Self::Toy(_, name) => name.clone(),
        }
    }

    /// "Blue truck is blocked by a planter."
    pub fn blocking(self, vehicle: Text) -> Text {
        match self {
            Self::Piece(Piece::Vehicle(other)) => {
                let place = figures::whereabouts(other);
                msg::BlockedByVehicle { vehicle, other: look::name(other), place }.into()
            }
            Self::Piece(Piece::Planter(_)) => msg::BlockedByPlanter { vehicle }.into(),
            Self::Toy(_, name) => msg::BlockedByToy { vehicle, name }.into(),
        }
    }
}
