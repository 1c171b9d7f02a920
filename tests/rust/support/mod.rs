//! Seeded boards, and a stand-in browser that drives the real app.

mod boards;
mod disk;
mod english;
mod files;
mod naive_street;
mod page;
mod player;
mod tab;

pub use boards::{SMALL, SMALL_SOLUTION, UNSOLVABLE, board, boards, seeded};
pub use disk::{Disk, ImportFile};
pub use english::PLURALS_CHOSEN;
pub use files::files;
pub use naive_street::NaiveStreet;
pub use tab::{Setup, Tab};
