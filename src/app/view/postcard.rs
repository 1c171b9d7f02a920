//! A place's landmark, with its name on a strip below.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::draw::{Theme, World};
use crate::app::text::{Text, msg};

#[derive(Template)]
#[template(path = "view/postcard.html")]
pub struct Postcard {
    world: &'static World,
    theme: Theme,
    /// It comes before the name.
    lead: Text,
    pub stars: Option<Text>,
}

impl Postcard {
    pub fn new(world: &'static World, lead: impl Into<Text>, theme: Theme) -> Self {
        Self { world, theme, lead: lead.into(), stars: None }
    }
}

impl HtmlSafe for Postcard {}
