//! The list of the rules.

use super::ambulance::Ambulance;
use super::bales::Bales;
use super::barrier::Barrier;
use super::ice::Ice;
use super::rule::Rule;
use super::tunnel::Tunnel;
use super::turntable::Turntable;
use crate::core::geometry::Cell;

macro_rules! rules {
    ($($rule:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum RuleKind {
            $($rule,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AnyRule {
            $($rule($rule),)*
        }

        impl RuleKind {
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            /// `None` unless a rule of this kind can lie on these cells.
            pub fn at(self, cells: &[Cell]) -> Option<AnyRule> {
                match self {
                    $(Self::$rule => $rule::at(cells).map(AnyRule::$rule),)*
                }
            }
        }

        impl AnyRule {
            pub fn kind(&self) -> RuleKind {
                match self {
                    $(Self::$rule(_) => RuleKind::$rule,)*
                }
            }

            pub fn get(&self) -> &dyn Rule {
                match self {
                    $(Self::$rule(rule) => rule,)*
                }
            }

            pub fn get_mut(&mut self) -> &mut dyn Rule {
                match self {
                    $(Self::$rule(rule) => rule,)*
                }
            }
        }
    };
}

rules! {
    Ambulance "ambulance",
    Ice "ice",
    Turntable "turntable",
    Barrier "barrier",
    Tunnel "tunnel",
    Bales "bales",
}
