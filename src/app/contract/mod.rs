//! What a screen and a mode are. Each is told of events, may read the `Context`, and changes nothing but itself:
//! for anything else it returns `Commands`, which the shell carries out.

mod actor;
mod commands;
mod context;
mod kinds;
mod mode;
mod visit;

pub use actor::Actor;
pub use commands::{Command, Commands, Dare, Problem};
pub use context::Context;
pub use kinds::{Input, PanelScreen, Routed, Screen, ScreenState, Section, plain, slow};
pub use mode::{
    Brief, Celebration, ExitButton, Extras, Game, Mode, Need, Next, PlayEvent, PlayState,
    SharedResult, Start, Win,
};
pub use visit::Visit;
