//! What the HTML should show, as a list of patches. The markup itself is in `index.html`; the
//! browser layer applies the patches that differ from last time.

use std::fmt::Display;

use super::draw::Scene;
use super::geometry::{Frame, Rect};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Always text, never markup.
    Text(String),
    /// `None` removes the attribute.
    Attribute(&'static str, Option<String>),
    /// The value of a field.
    Value(String),
    /// The children: one copy of the element's `data-template` for each page.
    Items(Vec<Page>),
    /// A still picture on a canvas.
    Figure(Scene),
}

/// Changes, each to all the elements that a selector matches. Within an item, the selector `""`
/// is the item itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page(pub Vec<(String, Change)>);

impl Page {
    pub fn item(fill: impl FnOnce(&mut Self) -> &mut Self) -> Self {
        let mut page = Self::default();
        fill(&mut page);
        page
    }

    pub fn text(&mut self, selector: &str, text: &dyn Display) -> &mut Self {
        self.set(selector, Change::Text(text.to_string()))
    }

    /// Text in an element that is hidden while there is none.
    pub fn note(&mut self, selector: &str, text: &str) -> &mut Self {
        self.text(selector, &text).show(selector, !text.is_empty())
    }

    pub fn attribute(
        &mut self,
        selector: &str,
        name: &'static str,
        value: &dyn Display,
    ) -> &mut Self {
        self.set(selector, Change::Attribute(name, Some(value.to_string())))
    }

    /// An attribute that is either `true` or absent.
    pub fn flag(&mut self, selector: &str, name: &'static str, on: bool) -> &mut Self {
        self.set(selector, Change::Attribute(name, on.then(|| "true".into())))
    }

    pub fn show(&mut self, selector: &str, shown: bool) -> &mut Self {
        self.flag(selector, "hidden", !shown)
    }

    /// Unlike `disabled`, this lets a button keep the focus when it runs out of uses.
    pub fn enable(&mut self, selector: &str, enabled: bool) -> &mut Self {
        self.flag(selector, "aria-disabled", !enabled)
    }

    pub fn label(&mut self, selector: &str, name: &str) -> &mut Self {
        self.attribute(selector, "aria-label", &name)
    }

    pub fn value(&mut self, selector: &str, value: &dyn Display) -> &mut Self {
        self.set(selector, Change::Value(value.to_string()))
    }

    pub fn items(&mut self, selector: &str, items: impl Iterator<Item = Self>) -> &mut Self {
        self.set(selector, Change::Items(items.collect()))
    }

    pub fn figure(&mut self, selector: &str, scene: Scene) -> &mut Self {
        self.set(selector, Change::Figure(scene))
    }

    pub fn figures(&self) -> impl Iterator<Item = (&str, &Scene)> {
        self.0.iter().filter_map(|(selector, change)| match change {
            Change::Figure(scene) => Some((selector.as_str(), scene)),
            _ => None,
        })
    }

    /// A button that reads Play or Pause.
    pub fn play_button(&mut self, selector: &str, is_playing: bool) -> &mut Self {
        let (name, icon) = if is_playing { ("Pause", "#i-pause") } else { ("Play", "#i-play") };
        self.text(&format!("{selector} span"), &name).attribute(
            &format!("{selector} use"),
            "href",
            &icon,
        )
    }

    /// Lays the item over an area of the stage's drawing.
    pub fn place(&mut self, area: Rect, frame: Frame) -> &mut Self {
        let Rect { x, y, width, height } = frame.transform().bounds(area);
        let style = format!("left:{x:.2}px;top:{y:.2}px;width:{width:.2}px;height:{height:.2}px");
        self.attribute("", "style", &style)
    }

    /// A later change of the same kind replaces an earlier one, so defaults can come first.
    fn set(&mut self, selector: &str, change: Change) -> &mut Self {
        match self.0.iter_mut().find(|(known, old)| known == selector && old.is_like(&change)) {
            Some((_, old)) => *old = change,
            None => self.0.push((selector.to_owned(), change)),
        }
        self
    }
}

impl Change {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Attribute(a, _), Self::Attribute(b, _)) => a == b,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}
