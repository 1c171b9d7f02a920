//! A dialog that is only a list of ways on.

use askama::Template;

use super::dialog::{Dialog, Header};
use super::html::Html;
use super::lists::Row;
use crate::app::text::Text;

#[derive(Template)]
#[template(path = "view/choices.html")]
pub struct Choices {
    id: &'static str,
    title: Text,
    rows: Vec<Html>,
}

impl Choices {
    /// `first` is a row from the screen underneath, or nothing.
    pub fn dialog(id: &'static str, title: Text, first: Html, rows: &[Row]) -> Dialog {
        let rows = [first].into_iter().chain(rows.iter().map(Html::of));
        Dialog::new(
            id,
            &Self { id, title, rows: rows.filter(|row| *row != Html::default()).collect() },
        )
    }
}
