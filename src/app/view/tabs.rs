//! A row of choices, of which one is on show.

use askama::Template;
use askama::filters::HtmlSafe;

use super::button::Button;
use crate::app::text::{Text, msg};

pub struct Tab {
    pub button: Button,
    pub name: Text,
    pub is_shown: bool,
    pub is_done: bool,
}

#[derive(Template)]
#[template(path = "view/tabs.html")]
pub struct Tabs {
    pub label: Text,
    pub tabs: Vec<Tab>,
}

impl HtmlSafe for Tabs {}
