//! Holds a translation to the English: the same messages, arguments, choices and markup.

use std::collections::BTreeSet;

use crate::catalogue::{Catalogue, Message, Messages};
use crate::pattern::{Part, Pattern};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The rest of the static page is for other sites and for search engines, and stays in English.
const TRANSLATED_ON_THE_PAGE: [&str; 2] = ["failure-", "page-loading"];

/// What a pattern makes use of.
#[derive(Default)]
struct Uses {
    arguments: BTreeSet<usize>,
    /// Those that are written out, and not only chosen by.
    shown: BTreeSet<usize>,
    keys: BTreeSet<(usize, String)>,
    tags: BTreeSet<String>,
}

impl Uses {
    fn of(message: &Message) -> Self {
        let mut uses = Self::default();
        uses.add(&message.pattern, true);
        uses
    }

    fn add(&mut self, pattern: &Pattern, is_shown: bool) {
        for part in pattern {
            match part {
                Part::Words(words) => self.tags.extend(
                    words.split('<').skip(1).map(|tag| tag.split('>').next().unwrap_or(tag).into()),
                ),
                Part::Argument(index) => {
                    self.arguments.insert(*index);
                    self.shown.extend(is_shown.then_some(index));
                }
                Part::Capital(inner) | Part::Inflected(inner, _) => self.add(inner, is_shown),
                Part::Choice(selector, variants) => {
                    self.add(selector, false);
                    variants.iter().for_each(|(_, inner)| self.add(inner, is_shown));
                    if let [Part::Argument(index)] = selector[..] {
                        self.keys.extend(variants.iter().map(|(key, _)| (index, key.clone())));
                    }
                }
                Part::Form => {}
            }
        }
    }
}

pub fn against_english(
    (own, messages): (&Catalogue, &Messages),
    (source, english): (&Catalogue, &Messages),
) -> Result<(), Vec<String>> {
    let is_translated =
        |id: &&String| TRANSLATED_ON_THE_PAGE.iter().any(|start| id.starts_with(start));
    let wanted: BTreeSet<_> =
        english.keys().chain(source.page.keys().filter(is_translated)).collect();
    let given: BTreeSet<_> = messages.keys().chain(own.page.keys()).collect();
    let missing = wanted.difference(&given).map(|id| format!("{id} is missing"));
    let unused = given
        .difference(&wanted)
        .filter(|id| !source.page.contains_key(**id))
        .map(|id| format!("{id} is unused"));
    let mut faults: Vec<_> = missing.chain(unused).collect();
    for (id, message) in messages {
        let mismatches =
            english.get(id).map(|model| mismatches(message, model, source)).unwrap_or_default();
        faults.extend(mismatches.iter().map(|fault| format!("{id} {fault}")));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

fn mismatches(message: &Message, model: &Message, source: &Catalogue) -> Vec<String> {
    let (uses, wanted, name) =
        (Uses::of(message), Uses::of(model), |index: &usize| &message.arguments[*index]);
    let is_an_amount =
        |index: &usize| source.types.get(name(index)).is_some_and(|kind| kind == "Number");
    let lacking =
        wanted.arguments.difference(&uses.arguments).chain(wanted.shown.difference(&uses.shown));
    // A language with no plurals need not choose by an amount that it does not show.
    let lacking = lacking
        .filter(|index| !is_an_amount(index) || wanted.shown.contains(index))
        .collect::<BTreeSet<_>>();
    let is_plural = |(index, key): &&(usize, String)| {
        is_an_amount(index) && PLURAL_FORMS.contains(&key.as_str())
    };
    let unknown = uses
        .keys
        .difference(&wanted.keys)
        .filter(|it| !is_plural(it) && it.1.parse::<u32>().is_err());
    let is_known = |(index, _): &&(usize, String)| {
        is_an_amount(index) || wanted.keys.iter().any(|(other, _)| other == index)
    };
    let unanswered = wanted.keys.difference(&uses.keys).filter(|it| !is_plural(it));
    let mut faults: Vec<_> =
        lacking.into_iter().map(|index| format!("lacks ${}", name(index))).collect();
    faults.extend(
        uses.arguments
            .difference(&wanted.arguments)
            .map(|index| format!("is not given ${}", name(index))),
    );
    faults.extend(
        unanswered.map(|(index, key)| format!("lacks the variant [{key}] of ${}", name(index))),
    );
    faults.extend(
        unknown
            .filter(is_known)
            .map(|(index, key)| format!("has a variant [{key}] that ${} never takes", name(index))),
    );
    faults.extend((uses.tags != wanted.tags).then(|| "has other markup than the English".into()));
    faults
}
