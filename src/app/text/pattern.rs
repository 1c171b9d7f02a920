//! A compiled message. The build writes these as JSON, and the game reads them.

pub type Pattern = Vec<Part>;

#[derive(serde::Serialize, serde::Deserialize)]
pub enum Part {
    #[serde(rename = "w")]
    Words(String),
    /// Arguments are numbered as they first appear in the English.
    #[serde(rename = "a")]
    Argument(usize),
    /// What chooses, and the variants that it chooses among by key. The last is the default.
    #[serde(rename = "c")]
    Choice(Pattern, Vec<(String, Pattern)>),
    /// The pattern with a capital first letter.
    #[serde(rename = "C")]
    Capital(Pattern),
    /// The pattern in a grammatical form that the language names, such as a case.
    #[serde(rename = "i")]
    Inflected(Pattern, String),
    /// The name of the form that has been asked for.
    #[serde(rename = "f")]
    Form,
}
