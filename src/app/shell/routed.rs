//! The screens that a route names, other than those of the modes, and the part that holds each.

use super::code::{Code, Destination};
use crate::app::contract::{Context, Routed};
use crate::app::jobs::Part;
use crate::app::nav::Parameter;
use crate::app::screens::{class, editor, lab, library, print, sprint};
use crate::app::text::Text;
use crate::app::view::Card;

macro_rules! screens {
    ($($screen:ty => $part:ident,)*) => {
        pub fn part_of(parameter: &str) -> Option<Part> {
            $(if parameter == <$screen>::PARAMETER { return Some(Part::$part); })*
            None
        }

        pub fn cards(cx: &Context) -> Vec<Card> {
            [$(<$screen>::card(cx),)*].into_iter().flatten().collect()
        }

        /// The part is a constant, so that the compiler leaves every other part's screens out.
        pub fn link<const PART: u8>(code: &mut Code) {
            $(if const { PART == Part::$part as u8 } { code.screens.push((<$screen>::PARAMETER, read::<$screen>)); })*
        }
    };
}

screens! {
    sprint::Sprint => Panels,
    editor::Editor => Workshop,
    editor::Tabletop => Workshop,
    library::Maker => Workshop,
    class::Class => Workshop,
    print::Print => Workshop,
    print::Wall => Workshop,
    lab::Solvers => Lab,
    lab::MazeLab => Lab,
}

fn read<S: Routed>(parameter: &Parameter, cx: &Context) -> Result<Destination, Text> {
    let address = S::read(parameter, cx)?;
    Ok(Box::new(|cx, out| Box::new(S::open(address, cx, out))))
}
