//! A place's landmark, with its name on a strip below.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::draw::World;
use crate::app::text::{Text, msg};

#[derive(Template)]
#[template(path = "view/postcard.html")]
pub struct Postcard {
    world: &'static World,
    /// It comes before the name.
    lead: Text,
    pub stars: Option<Text>,
}

impl Postcard {
    pub fn new(world: &'static World, lead: impl Into<Text>) -> Self {
        Self { world, lead: lead.into(), stars: None }
    }
}

impl HtmlSafe for Postcard {}
