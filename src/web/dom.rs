//! Applies the app's page to the document, touching only what has changed.

use gridlock::app::page::{Change, Page};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlTemplateElement};

use super::js::{element, elements, find};

#[derive(Default)]
pub struct Dom {
    page: Page,
    dialog: Option<&'static str>,
}

fn dialog(id: &str) -> HtmlDialogElement {
    element(&format!("#{id}"))
}

impl Dom {
    pub fn update(&mut self, page: Page, wanted: Option<&'static str>) {
        // Content comes before a dialog opens, so that it takes the right focus and is read out.
        apply(&element("html"), &page, &self.page);
        let open = std::mem::replace(&mut self.dialog, wanted);
        if open != wanted {
            open.into_iter().for_each(|id| dialog(id).close());
            wanted.into_iter().for_each(|id| drop(dialog(id).show_modal()));
        }
        self.page = page;
    }

    pub fn page(&self) -> &Page {
        &self.page
    }
}

fn apply(root: &Element, page: &Page, before: &Page) {
    for (selector, change) in &page.0 {
        let old = before.0.iter().find(|(known, old)| known == selector && old.is_like(change));
        let old = old.map(|(_, old)| old);
        if old == Some(change) {
            continue;
        }
        let targets = match selector.as_str() {
            "" => vec![root.clone()],
            _ => elements(root.query_selector_all(selector)),
        };
        for target in targets {
            make(&target, change, old);
        }
    }
}

fn make(target: &Element, change: &Change, old: Option<&Change>) -> Option<()> {
    match change {
        Change::Text(text) => target.set_text_content(Some(text)),
        Change::Attribute(name, Some(value)) => target.set_attribute(name, value).ok()?,
        Change::Attribute(name, None) => target.remove_attribute(name).ok()?,
        Change::Value(value) => drop(Reflect::set(target, &"value".into(), &value.into())),
        Change::Items(items) => {
            let before = if let Some(Change::Items(before)) = old { &before[..] } else { &[] };
            fill(target, items, before)?;
        }
        // The painter's.
        Change::Figure(_) => {}
    }
    Some(())
}

/// Children are kept and reused, so that one with the focus keeps it.
fn fill(list: &Element, items: &[Page], before: &[Page]) -> Option<()> {
    let children = list.children();
    while children.length() as usize > items.len() {
        list.last_element_child()?.remove();
    }
    while (children.length() as usize) < items.len() {
        let template = find(&format!("#{}", list.get_attribute("data-template")?))?;
        let first =
            template.unchecked_into::<HtmlTemplateElement>().content().first_element_child()?;
        list.append_child(&first.clone_node_with_deep(true).ok()?).ok()?;
    }
    for (index, item) in items.iter().enumerate() {
        if before.get(index) != Some(item) {
            apply(
                &children.item(index as u32)?,
                item,
                before.get(index).unwrap_or(&Page::default()),
            );
        }
    }
    Some(())
}
