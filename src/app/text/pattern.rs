//! A compiled message. `build.rs` writes these, and the game reads them.

pub type Pattern = Vec<Part>;

#[derive(serde::Serialize, serde::Deserialize)]
pub enum Part {
    Words(String),
    /// Arguments are numbered as they first appear in the English.
    Argument(usize),
    /// An argument, and the variants that it chooses among by key. The last is the default.
    Choice(usize, Vec<(String, Pattern)>),
    /// The pattern with a capital first letter.
    Capital(Pattern),
}
