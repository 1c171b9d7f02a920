//! A dialog that is only a list of ways on.

use askama::Template;

use super::dialog::{Dialog, Header};
use super::lists::Row;
use crate::app::text::Text;

#[derive(Template)]
#[template(path = "view/choices.html")]
pub struct Choices {
    id: &'static str,
    title: Text,
    rows: Vec<Row>,
}

impl Choices {
    pub fn dialog(id: &'static str, title: Text, rows: Vec<Row>) -> Dialog {
        Dialog::new(id, &Self { id, title, rows })
    }
}
