//! A compiled message. The build writes these with postcard, and the game reads them.

pub type Pattern = Vec<Part>;

#[derive(serde::Serialize, serde::Deserialize)]
pub enum Part {
    Words(String),
    /// Arguments are numbered as they first appear in the English.
    Argument(usize),
    /// What chooses, and the variants that it chooses among by key. The last is the default.
    Choice(Pattern, Vec<(String, Pattern)>),
    /// The pattern with a capital first letter.
    Capital(Pattern),
    /// The pattern in a grammatical form that the language names, such as a case.
    Inflected(Pattern, String),
    /// The name of the form that has been asked for.
    Form,
}
