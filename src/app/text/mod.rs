//! Every word that a player sees or hears. `docs/text.md` says how to add one.

mod causes;
pub mod figures;
mod language;
mod locale;
mod message;
pub mod msg;
mod pattern;
mod wording;

pub use language::Language;
pub use locale::{Catalogue, Conventions, DateStyle, ListStyle, Locale};
pub use message::{Choice, Marked, Text};
