//! Every word for the player comes from the catalogue, and every action from its enum.

use std::collections::BTreeSet;
use std::fs;

use fluent_syntax::ast::{Entry, PatternElement};
use scraper::{Html, Selector};

use crate::support::files;

/// Attributes whose values a player sees or hears.
const SPOKEN: [&str; 5] = ["aria-label", "aria-valuetext", "placeholder", "title", "alt"];

/// Every run of text in some markup that has a word in it.
fn words(markup: &str) -> BTreeSet<String> {
    let html = Html::parse_document(markup);
    let texts = html.tree.nodes().filter_map(|node| node.value().as_text()).map(|text| &**text);
    let elements = html.tree.nodes().filter_map(|node| node.value().as_element());
    let labels = elements.flat_map(|element| SPOKEN.map(|name| element.attr(name))).flatten();
    // A key's letter and a board's notation are in no language.
    let has_word = |text: &&str| text.chars().any(char::is_lowercase);
    texts.chain(labels).filter(has_word).map(|text| text.trim().into()).collect()
}

/// A template without what Askama fills in.
fn bare(template: &str) -> String {
    let after_tag =
        |piece| str::split_once(piece, '}').map_or("", |(_, rest)| rest.trim_start_matches('}'));
    let mut pieces = template.split('{');
    pieces.next().into_iter().chain(pieces.map(after_tag)).collect()
}

#[test]
fn templates_hold_no_words_no_actions_and_no_unescaped_text() {
    let stray = r#"<p title="Go {{ far }}">{% if x %}{{ msg::A }} left{% endif %}</p>"#;
    assert_eq!(Vec::from_iter(words(&bare(stray))), ["Go", "left"]);

    let templates = files("src/app", "html");
    assert!(templates.len() > 40);
    // The one template that writes a control's action is a list of attributes.
    for path in templates.iter().filter(|path| !path.ends_with("view/button.html")) {
        let template = fs::read_to_string(path).unwrap();
        assert_eq!(words(&bare(&template)), BTreeSet::new(), "{path:?}");
        assert!(!template.contains("data-action") && !template.contains("safe"), "{path:?}");
    }
}

#[test]
fn the_static_page_and_the_manifest_say_what_the_catalogue_does() {
    let catalogue =
        fluent_syntax::parser::parse(include_str!("../../locales/en/static-page.ftl")).unwrap();
    let messages = catalogue.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => match message.value?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value.to_owned()),
            _ => None,
        },
        _ => None,
    });

    let page = include_str!("../../index.html")
        .replace("noscript", "div")
        .replace("/* art/colours.txt */", "");
    let mut said = words(&page);
    let previews =
        Selector::parse("[name=description], [property^='og:']:not([property='og:image'])")
            .unwrap();
    let html = Html::parse_document(&page);
    said.extend(html.select(&previews).map(|meta| meta.attr("content").unwrap().to_owned()));
    let manifest: serde_json::Value =
        serde_json::from_str(include_str!("../../www/manifest.webmanifest")).unwrap();
    said.extend(
        ["name", "short_name", "description"].map(|key| manifest[key].as_str().unwrap().to_owned()),
    );
    assert_eq!(said, messages.collect());
}
