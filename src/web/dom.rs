//! Binds the app's page to the document. Nothing else writes to it.

use super::js::{document, element};
use super::morph::Region;
use gridlock::app::Page;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

pub struct Dom {
    page: Page,
    main: Region,
    scenery: Region,
    dialog: Region,
}

impl Dom {
    pub fn new() -> Self {
        let (main, dialog) = (Region::new(element("main")), Region::new(element("#dialog")));
        Self { page: Page::default(), main, scenery: Region::new(element("#scenery")), dialog }
    }

    pub fn update(&mut self, page: &Page) {
        if *page == self.page {
            return;
        }
        if page.title != self.page.title {
            document().set_title(&page.title);
        }
        if page.root_attributes() != self.page.root_attributes() {
            let root: Element = element("html");
            for (name, value) in page.root_attributes() {
                root.set_attribute(name, value).ok();
            }
        }
        if page.body_attributes() != self.page.body_attributes() {
            let body: Element = element("body");
            for (name, value) in page.body_attributes() {
                body.set_attribute(name, &value).ok();
            }
        }
        if page.theme_colour() != self.page.theme_colour() {
            element::<Element>("meta[name=theme-color]")
                .set_attribute("content", &page.theme_colour())
                .ok();
        }
        self.main.show(page.main.as_str());
        self.scenery.show(page.scenery.as_str());
        let id = |page: &Page| page.dialog.as_ref().map(|dialog| dialog.id);
        let is_another = id(page) != id(&self.page);
        // Closing gives the focus back to where it was, which removing would not.
        if is_another && let Some(dialog) = self.open_dialog() {
            dialog.close();
        }
        self.dialog.show(page.dialog.as_ref().map_or("", |dialog| dialog.html.as_str()));
        if is_another && let Some(dialog) = self.open_dialog() {
            dialog.show_modal().ok();
        }
        self.page = page.clone();
    }

    fn open_dialog(&self) -> Option<HtmlDialogElement> {
        self.dialog.element().first_element_child().map(JsCast::unchecked_into)
    }
}
