//! Gives each rule of a street its toy.

use super::ambulance::AmbulanceToy;
use super::bales::BalesToy;
use super::barrier::BarrierToy;
use super::ice::IceToy;
use super::tunnel::TunnelToy;
use super::turntable::TurntableToy;
use super::{tunnel, turntable};
use crate::app::board::rules::{Handle, LotRules};
use crate::app::board::toy::Toy;
use crate::app::draw::Mark;
use crate::app::text::{Choice, Text, msg};
use crate::core::street::Street;
use crate::core::street::rules::AnyRule;
use crate::core::{Deed, Lot, Vehicle};

impl LotRules for Street {
    fn toys(&self) -> Vec<Box<dyn Toy<Self>>> {
        let toy = |rule| -> Box<dyn Toy<Self>> {
            match rule {
                AnyRule::Ambulance(rule) => Box::new(AmbulanceToy::new(rule, self)),
                AnyRule::Ice(rule) => Box::new(IceToy::new(rule)),
                AnyRule::Turntable(rule) => Box::new(TurntableToy::new(rule, self)),
                AnyRule::Barrier(rule) => Box::new(BarrierToy::new(rule, self)),
                AnyRule::Tunnel(rule) => Box::new(TunnelToy::new(rule)),
                AnyRule::Bales(rule) => Box::new(BalesToy::new(rule)),
            }
        };
        self.rules().into_iter().map(toy).collect()
    }

    fn handle(&self) -> Option<Handle> {
        self.rules().into_iter().find_map(|rule| match rule {
            AnyRule::Turntable(rule) => Some(turntable::handle(rule)),
            _ => None,
        })
    }

    fn in_lane(&self, vehicle: Vehicle, marks: Vec<Mark>) -> Vec<Mark> {
        if self.joins_ends(vehicle) {
            vec![tunnel::round_the_lane(vehicle.axis(), marks)]
        } else {
            marks
        }
    }

    fn deed_name(deed: Deed) -> Text {
        msg::DeedName { kind: deed }.into()
    }
}

impl Choice for Deed {
    fn key(self) -> &'static str {
        ["leave", "cross", "board", "clear", "turn", "hold", "pass", "tunnel", "push"]
            [self as usize]
    }
}
