//! Reads the page as a browser would: the app's markup, parsed, and searched with real selectors.

use gridlock::Board;
use gridlock::app::{App, Page};
use scraper::{ElementRef, Html, Selector};

use super::boards::board;
use super::tab::Tab;

pub struct Document {
    page: Page,
    html: Html,
}

impl Default for Document {
    fn default() -> Self {
        Self { page: Page::default(), html: Html::new_document() }
    }
}

impl Document {
    /// Takes the app's page, and holds each of its controls to the app's own rule.
    pub fn follow(&mut self, app: &App) {
        if *app.page() == self.page {
            return;
        }
        self.page = app.page().clone();
        let dialog = self.page.dialog.as_ref().map_or("", |dialog| dialog.html.as_str());
        self.html = Html::parse_document(&format!("<main>{}</main>{dialog}", self.page.main));
        for control in self.all("[data-action], [data-piece]") {
            let (name, value) = action(control);
            let is_allowed = app.permits(&name, value.as_bytes());
            let is_enabled = control.attr("aria-disabled").is_none();
            assert_eq!(is_allowed, Some(is_enabled), "{}", control.html());
        }
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.html.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub fn one(&self, selector: &str) -> ElementRef<'_> {
        *self.all(selector).first().unwrap_or_else(|| panic!("the page has no {selector}"))
    }

    /// What the player can reach: in the dialog if one is open, and otherwise on the page.
    pub fn reachable(&self, selector: &str) -> Vec<ElementRef<'_>> {
        let scope = if self.page.dialog.is_some() { "dialog" } else { "main" };
        self.all(&format!("{scope} {selector}"))
    }
}

/// The name and the value of what an element does.
pub fn action(element: ElementRef) -> (String, String) {
    let name = element.attr("data-action").or(element.attr("data-piece"));
    (name.unwrap().into(), element.attr("data-value").unwrap_or_default().into())
}

pub fn text(element: ElementRef) -> String {
    element.text().collect::<String>().trim().into()
}

pub fn name(element: ElementRef) -> String {
    element.attr("aria-label").map_or_else(|| text(element), String::from)
}

impl Tab {
    pub fn shows(&self, selector: &str) -> bool {
        !self.document.all(selector).is_empty()
    }

    pub fn text(&self, selector: &str) -> String {
        text(self.document.one(selector))
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.document.all(selector).into_iter().map(text).collect()
    }

    /// The element must be there, though the attribute need not.
    pub fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        self.document.one(selector).attr(name).map(String::from)
    }

    pub fn is_enabled(&self, selector: &str) -> bool {
        self.attribute(selector, "aria-disabled").is_none()
    }

    /// The names of the buttons that the player can reach.
    pub fn buttons(&self) -> Vec<String> {
        self.document
            .reachable("button[data-action]:not([disabled])")
            .into_iter()
            .map(name)
            .collect()
    }

    pub fn route(&self) -> String {
        self.history.last().unwrap().query.clone()
    }

    pub fn dialog(&self) -> Option<&'static str> {
        self.app.page().dialog.as_ref().map(|dialog| dialog.id)
    }

    pub fn board(&self) -> Board {
        board(&self.attribute("#board", "data-board").unwrap())
    }

    /// The stars in the win dialog, which must be open.
    pub fn stars(&self) -> u8 {
        self.attribute("#win", "data-stars").unwrap().parse().unwrap()
    }

    /// The passing word on what the player just did.
    pub fn feedback(&self) -> String {
        self.texts(".feedback p").concat()
    }

    /// The problems that stay on the page.
    pub fn alerts(&self) -> String {
        self.texts("#alert p").concat()
    }
}
