//! What a control does. An action is an enum in Rust, and a name and a value only while it sits in
//! the markup. Both forms come from one declaration, so they cannot drift apart.

use crate::core::{Board, Cell, Date, Direction, Label};

/// An action as the markup holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub name: &'static str,
    pub value: String,
}

pub trait Action: Sized {
    /// `value` is what was written, or else what a field or a file holds.
    fn read(name: &str, value: &[u8]) -> Option<Self>;
    fn write(&self) -> Written;
}

/// What an action can carry.
pub trait Argument: Sized {
    fn read(value: &[u8]) -> Option<Self>;
    fn write(&self) -> String;
}

/// Declares an enum of actions, each with at most one argument. `with Variant(Other)` takes in all
/// of another enum's.
macro_rules! actions {
    (
        $(#[$about:meta])*
        pub enum $name:ident $(with $($outer:ident($inner:ty)),+)? {
            $($(#[$note:meta])* $variant:ident $(($argument:ty))?,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($($outer($inner),)+)?
            $($(#[$note])* $variant $(($argument))?,)*
        }

        $($(impl From<$inner> for $name {
            fn from(action: $inner) -> Self {
                Self::$outer(action)
            }
        })+)?

        impl $crate::app::input::Action for $name {
            fn read(name: &str, _value: &[u8]) -> Option<Self> {
                match name {
                    $(concat!(stringify!($name), ".", stringify!($variant)) => Some(
                        Self::$variant $((<$argument as $crate::app::input::Argument>::read(_value)?))?
                    ),)*
                    _ => None $($(.or(<$inner as $crate::app::input::Action>::read(name, _value).map(Self::$outer)))+)?,
                }
            }

            fn write(&self) -> $crate::app::input::Written {
                match self {
                    $($(Self::$outer(action) => $crate::app::input::Action::write(action),)+)?
                    $(Self::$variant $((actions!(@as $argument, argument)))? => $crate::app::input::Written {
                        name: concat!(stringify!($name), ".", stringify!($variant)),
                        value: None $(.or(Some(<$argument as $crate::app::input::Argument>::write(argument))))?.unwrap_or_default(),
                    },)*
                }
            }
        }
    };
    (@as $argument:ty, $binding:ident) => { $binding };
}

pub(crate) use actions;

/// For an actor that has no controls of its own.
impl Action for std::convert::Infallible {
    fn read(_: &str, _: &[u8]) -> Option<Self> {
        None
    }

    fn write(&self) -> Written {
        match *self {}
    }
}

macro_rules! arguments_as_text {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn read(value: &[u8]) -> Option<Self> {
                str::from_utf8(value).ok()?.parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

arguments_as_text!(u8, u32, usize, char, String, Board, Date);

impl Argument for Direction {
    fn read(value: &[u8]) -> Option<Self> {
        Self::named(str::from_utf8(value).ok()?)
    }

    fn write(&self) -> String {
        self.name().into()
    }
}

impl Argument for Label {
    fn read(value: &[u8]) -> Option<Self> {
        Self::new(char::read(value)?)
    }

    fn write(&self) -> String {
        self.letter().into()
    }
}

impl Argument for Cell {
    fn read(value: &[u8]) -> Option<Self> {
        Self::all().nth(usize::read(value)?)
    }

    fn write(&self) -> String {
        self.index().to_string()
    }
}

/// What the player typed into a field, or chose as a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bytes(pub Vec<u8>);

impl Argument for Bytes {
    fn read(value: &[u8]) -> Option<Self> {
        Some(Self(value.to_vec()))
    }

    fn write(&self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }
}
