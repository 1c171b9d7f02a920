//! Applies the app's page to the document, touching only what has changed.

use gridlock::app::art::Scene;
use gridlock::app::page::{Change, Page};
use gridlock::app::space::{Frame, Rect};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlTemplateElement};

use super::canvas::Surface;
use super::js::{element, elements, find, window};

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
        let root: Element = element("html");
        // Content comes before a dialog opens, so that it takes the right focus and is read out.
        // Figures come after, since they need their size.
        apply(&root, &page, &self.page, false);
        let open = std::mem::replace(&mut self.dialog, wanted);
        if open != wanted {
            open.into_iter().for_each(|id| dialog(id).close());
            wanted.into_iter().for_each(|id| drop(dialog(id).show_modal()));
        }
        apply(&root, &page, &self.page, true);
        self.page = page;
    }

    /// Has the figures painted again, at their new size.
    pub fn forget_figures(&mut self) {
        self.page.0.retain(|(_, change)| !matches!(change, Change::Figure(_)));
    }
}

fn apply(root: &Element, page: &Page, before: &Page, figures: bool) {
    for (selector, change) in &page.0 {
        let old = before.0.iter().find(|(known, old)| known == selector && old.is_like(change));
        let old = old.map(|(_, old)| old);
        if matches!(change, Change::Figure(_)) != figures || old == Some(change) {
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
        Change::Figure(scene) => {
            let size =
                Rect::new(0.0, 0.0, target.client_width() as f32, target.client_height() as f32);
            let density = Scene::figure_density(window().device_pixel_ratio() as f32);
            let frame = Frame::fit(scene.extent, size, density);
            Surface::new(target.clone().unchecked_into()).paint(
                scene.marks.clone(),
                frame,
                size,
                density,
            );
        }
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
                false,
            );
        }
    }
    Some(())
}
