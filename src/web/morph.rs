//! Makes an element's children match some markup, touching only what differs from the last markup.
//!
//! It compares old markup with new, and never with the document. So whatever the browser or the
//! player has done to an element stays: the focus, a canvas's size, typed text, an open `<details>`.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTemplateElement, Node};

use super::js::document;

pub struct Region {
    element: Element,
    markup: String,
    /// That markup, parsed.
    model: Node,
}

impl Region {
    /// Takes over an element, with whatever it holds already.
    pub fn new(element: Element) -> Self {
        let model = element.clone_node_with_deep(true).unwrap_or_else(|_| element.clone().into());
        Self { element, markup: String::new(), model }
    }

    pub fn element(&self) -> &Element {
        &self.element
    }

    pub fn show(&mut self, markup: &str) -> Option<()> {
        if markup != self.markup {
            let template: HtmlTemplateElement =
                document().create_element("template").ok()?.unchecked_into();
            template.set_inner_html(markup);
            let old = std::mem::replace(&mut self.model, template.content().into());
            markup.clone_into(&mut self.markup);
            children(&self.element, &old, &self.model)?;
        }
        Some(())
    }
}

fn children_of(node: &Node) -> Vec<Node> {
    std::iter::successors(node.first_child(), Node::next_sibling).collect()
}

/// Nodes with one key are the same node, changed. A control's key has its action, so that an
/// element with the focus never comes to do something else. Text has none.
fn key(node: &Node) -> Option<String> {
    let element = node.dyn_ref::<Element>()?;
    let name = ["id", "data-action"].into_iter().find_map(|name| element.get_attribute(name));
    Some(element.tag_name() + &name.unwrap_or_default())
}

/// Nodes that stay are never moved, since that would cost them the focus.
fn children(parent: &Node, old: &Node, new: &Node) -> Option<()> {
    let (live, old, new) = (children_of(parent), children_of(old), children_of(new));
    // Something else, such as a page translator, has rebuilt these.
    let is_foreign = live.len() != old.len();
    if is_foreign {
        parent.set_text_content(None);
    }
    let pairs = live.iter().zip(&old).filter(|_| !is_foreign);
    let mut rest = pairs.map(|(live, old)| (live, old, key(old))).peekable();
    let keys: Vec<_> = new.iter().map(key).collect();
    for (index, node) in new.iter().enumerate() {
        let is_spent = |(.., key): &(_, _, Option<String>)| {
            *key != keys[index] && (key.is_none() || !keys[index..].contains(key))
        };
        while let Some((live, ..)) = rest.next_if(is_spent) {
            parent.remove_child(live).ok()?;
        }
        match rest.next_if(|(.., key)| *key == keys[index]) {
            Some((live, old, _)) => update(live, old, node)?,
            None => {
                let copy = document().import_node_with_deep(node, true).ok()?;
                parent.insert_before(&copy, rest.peek().map(|&(live, ..)| live)).ok()?;
            }
        }
    }
    rest.try_for_each(|(live, ..)| parent.remove_child(live).ok().map(drop))
}

fn update(live: &Node, old: &Node, new: &Node) -> Option<()> {
    if old.is_equal_node(Some(new)) {
        return Some(());
    }
    let Some(element) = new.dyn_ref::<Element>() else {
        live.set_text_content(new.text_content().as_deref());
        return Some(());
    };
    attributes(live.unchecked_ref(), old.unchecked_ref(), element)?;
    children(live, old, new)
}

fn attributes(live: &Element, old: &Element, new: &Element) -> Option<()> {
    let names = old.get_attribute_names().concat(&new.get_attribute_names());
    for name in names.iter().filter_map(|name| name.as_string()) {
        match new.get_attribute(&name) {
            value if value == old.get_attribute(&name) => {}
            None => live.remove_attribute(&name).ok()?,
            Some(value) => {
                live.set_attribute(&name, &value).ok()?;
                // A field that the player has touched no longer follows its attribute.
                if name == "value" {
                    Reflect::set(live, &name.into(), &value.into()).ok()?;
                }
            }
        }
    }
    Some(())
}
