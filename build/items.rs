//! The Rust that the catalogues become.

use std::collections::BTreeMap;
use std::fmt::Write;

use heck::{ToPascalCase, ToShoutySnakeCase, ToSnakeCase};

use crate::catalogue::{Message, Messages};
use crate::pattern::Part;

/// One that no code uses is dead code, which the linter reports.
pub fn all(messages: &Messages, types: &BTreeMap<String, String>) -> Result<String, Vec<String>> {
    let items =
        messages.iter().enumerate().map(|(index, (id, message))| item(index, id, message, types));
    items.collect::<Result<_, _>>().map_err(|fault| vec![fault])
}

/// A constant or, for a message with arguments, a struct with a field for each.
fn item(
    index: usize,
    id: &str,
    Message { pattern, arguments }: &Message,
    types: &BTreeMap<String, String>,
) -> Result<String, String> {
    let constant = id.to_shouty_snake_case();
    let english = postcard::to_allocvec(pattern).expect("a pattern is plain data");
    let message = format!("&Message {{ index: {index}, english: &{english:?} }}");
    let has_markup =
        pattern.iter().any(|part| matches!(part, Part::Words(words) if words.contains('<')));
    match (has_markup, arguments.is_empty()) {
        (true, true) => {
            return Ok(format!("pub const {constant}: Marked = Marked::message({message});\n"));
        }
        (true, false) => return Err(format!("{id} has markup, so it can take no argument")),
        (false, true) => {
            return Ok(format!("pub const {constant}: Text = Text::message({message});\n"));
        }
        (false, false) => {}
    }
    let [mut generics, mut bounds, mut fields, mut values] = [const { String::new() }; 4];
    for (place, name) in arguments.iter().enumerate() {
        let (field, generic) = (name.to_snake_case(), format!("T{place}"));
        let (bound, value) = match types.get(name).map(String::as_str) {
            Some("Number") => ("Whole", format!("Value::Number(message.{field}.whole())")),
            Some("Numeral") => ("Whole", format!("Value::Numeral(message.{field}.whole())")),
            Some("Choice") => ("Choice", format!("Value::Choice(message.{field}.key())")),
            Some("Text") => ("Into<Text>", format!("Value::Text(message.{field}.into())")),
            _ => return Err(format!("{id} uses ${name}, which arguments.ftl gives no type")),
        };
        write!(generics, "{generic},").ok();
        write!(bounds, "{generic}: {bound},").ok();
        write!(fields, "pub {field}: {generic},").ok();
        write!(values, "{value},").ok();
    }
    let name = id.to_pascal_case();
    Ok(format!(
        "pub struct {name}<{generics}> {{ {fields} }}
         impl<{bounds}> From<{name}<{generics}>> for Text {{
             fn from(message: {name}<{generics}>) -> Self {{ Self::filled({message}, [{values}]) }}
         }}\n",
    ))
}

/// A language's entry in the list. Its own name is needed before its catalogue is fetched.
pub fn language(tag: &str, path: &str, messages: &Messages) -> String {
    let name = match messages.get("language-name").map(|it| &it.pattern[..]) {
        Some([Part::Words(name)]) => name,
        _ => tag,
    };
    format!("Language {{ tag: {tag:?}, name: {name:?}, path: {path:?} }},")
}
