//! Markup that a template has made, and that another may therefore take in as it is.

use std::fmt;

use askama::Template;
use askama::filters::HtmlSafe;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Html(String);

impl Html {
    pub fn of(view: &impl Template) -> Self {
        let mut markup = String::new();
        // Writing to a string cannot fail.
        view.render_into(&mut markup).ok();
        Self(markup)
    }

    pub fn push(&mut self, more: &Self) {
        self.0 += &more.0;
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

impl askama::FastWritable for Html {
    fn write_into(&self, out: &mut dyn fmt::Write, _: &dyn askama::Values) -> askama::Result<()> {
        Ok(out.write_str(&self.0)?)
    }
}
