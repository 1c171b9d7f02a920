//! Markup that a template has made, and that another may therefore take in as it is.

use std::fmt;

use askama::Template;
use askama::filters::HtmlSafe;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Html(String);

impl Html {
    pub fn of(view: &impl Template) -> Self {
        // Writing to a string cannot fail.
        Self(view.render().unwrap_or_default())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl HtmlSafe for Html {}
