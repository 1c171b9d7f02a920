//! The languages that there are catalogues for, and the choice among them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// The name of its folder in `locales`.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// Of its compiled catalogue, relative to the page.
    pub path: &'static str,
}

fn primary(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

impl Language {
    pub const ALL: &[Self] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// The nearest that there is to a tag such as `pt` or `es-MX`.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let has = |subtag| tag.split(['-', '_']).any(|it| it == subtag);
        // Chinese has a catalogue for each script, which a tag may leave its region to imply.
        let is_traditional = !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has);
        let other_script = if is_traditional { "zh-Hans" } else { "zh-Hant" };
        Self::ALL
            .iter()
            .copied()
            .find(|it| primary(it.tag) == primary(&tag) && it.tag != other_script)
    }

    pub fn english() -> Self {
        Self::for_tag("en").unwrap_or(Self::ALL[0])
    }

    /// The first of the browser's preferences that there is a catalogue for.
    pub fn preferred(tags: &[String]) -> Self {
        tags.iter().find_map(|tag| Self::for_tag(tag)).unwrap_or_else(Self::english)
    }

    /// The player's own variety of it, whose dates and weeks may differ from another's.
    pub fn locale_among(self, tags: &[String]) -> &str {
        let own = tags.iter().find(|tag| Self::for_tag(tag) == Some(self));
        own.map_or(if self == Self::english() { "en-GB" } else { self.tag }, String::as_str)
    }

    pub fn is_right_to_left(self) -> bool {
        ["ar", "fa", "he", "ur"].contains(&primary(self.tag))
    }

    pub(super) fn spaces_its_sentences(self) -> bool {
        !["ja", "zh"].contains(&primary(self.tag))
    }
}
