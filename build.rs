//! Compiles the English catalogue, so that the game carries no Fluent parser. It writes the
//! messages as data, and a typed item for each, which `src/app/text` takes in.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use heck::{ToPascalCase, ToShoutySnakeCase, ToSnakeCase};

#[path = "src/app/text/pattern.rs"]
mod pattern;

use pattern::{Part, Pattern};

const CATALOGUE: &str = "locales/en";
/// Its words are shown before the game runs, or because it cannot.
const STATIC_PAGE: &str = "static-page.ftl";

#[derive(Default)]
struct Catalogue {
    messages: BTreeMap<String, ast::Pattern<String>>,
    /// Each argument's type, from the comments in `arguments.ftl`.
    types: BTreeMap<String, String>,
}

/// What one message turned out to need.
#[derive(Default)]
struct Needs {
    arguments: Vec<String>,
    messages: BTreeSet<String>,
}

fn main() {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let catalogue = Catalogue::read(Path::new(CATALOGUE));
    let compile = |pattern| {
        let mut needs = Needs::default();
        (catalogue.compile(pattern, &mut needs), needs)
    };
    let (patterns, needs): (Vec<_>, Vec<_>) = catalogue.messages.values().map(compile).unzip();
    let mut items = String::new();
    for (index, id) in catalogue.messages.keys().enumerate() {
        // Any other message that no code uses is dead code, which the linter reports.
        if needs.iter().any(|needs| needs.messages.contains(id)) {
            items += "#[allow(dead_code)]\n";
        }
        items += &catalogue.item(index, id, &patterns[index], &needs[index].arguments);
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo runs this"));
    let data = postcard::to_allocvec(&patterns).expect("patterns are plain data");
    fs::write(folder.join("en.bin"), data).expect("the build folder is writable");
    fs::write(folder.join("messages.rs"), items).expect("the build folder is writable");
}

impl Catalogue {
    fn read(folder: &Path) -> Self {
        let mut catalogue = Self::default();
        let files = fs::read_dir(folder).expect("the catalogue is there").flatten();
        for path in files.map(|file| file.path()).filter(|path| !path.ends_with(STATIC_PAGE)) {
            let text = fs::read_to_string(&path).expect("a catalogue is UTF-8");
            let resource = fluent_syntax::parser::parse(text)
                .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
            resource.body.into_iter().for_each(|entry| catalogue.add(entry));
        }
        catalogue
    }

    fn add(&mut self, entry: Entry<String>) {
        match entry {
            Entry::Message(ast::Message { id, value: Some(value), .. }) => {
                let earlier = self.messages.insert(id.name.clone(), value);
                assert!(earlier.is_none(), "there are two messages called {}", id.name);
            }
            Entry::Comment(comment) => {
                for line in comment.content.iter().filter_map(|line| line.strip_prefix('$')) {
                    let (names, rest) = line.split_once(" (").expect("`$name (Type) - meaning`");
                    let kind = rest.split(')').next().unwrap_or_default();
                    self.types.extend(names.split(", $").map(|name| (name.into(), kind.into())));
                }
            }
            Entry::GroupComment(_) | Entry::ResourceComment(_) => {}
            other => panic!("the game has no use for {other:?}"),
        }
    }

    fn compile(&self, pattern: &ast::Pattern<String>, needs: &mut Needs) -> Pattern {
        let parts = pattern.elements.iter().flat_map(|element| match element {
            PatternElement::TextElement { value } => vec![Part::Words(value.replace('\n', " "))],
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                self.inline(inline, needs)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let [Part::Argument(argument)] = self.inline(selector, needs)[..] else {
                    panic!("only an argument can choose a variant, and not {selector:?}")
                };
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let compile = |variant: &ast::Variant<String>| {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = &variant.key;
                    (key.clone(), self.compile(&variant.value, needs))
                };
                vec![Part::Choice(argument, variants.into_iter().map(compile).collect())]
            }
        });
        parts.collect()
    }

    fn inline(&self, expression: &InlineExpression<String>, needs: &mut Needs) -> Pattern {
        match expression {
            InlineExpression::StringLiteral { value } => vec![Part::Words(value.clone())],
            InlineExpression::VariableReference { id } => {
                if !needs.arguments.contains(&id.name) {
                    needs.arguments.push(id.name.clone());
                }
                let index = needs.arguments.iter().position(|name| *name == id.name);
                vec![Part::Argument(index.unwrap_or_default())]
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                needs.messages.insert(id.name.clone());
                let message = self.messages.get(&id.name);
                self.compile(message.unwrap_or_else(|| panic!("no message {}", id.name)), needs)
            }
            InlineExpression::FunctionReference { id, arguments } if id.name == "CAPITAL" => {
                vec![Part::Capital(self.inline(&arguments.positional[0], needs))]
            }
            other => panic!("the game cannot word {other:?}"),
        }
    }

    /// A constant or, for a message with arguments, a struct with a field for each.
    fn item(&self, index: usize, id: &str, pattern: &Pattern, arguments: &[String]) -> String {
        let constant = id.to_shouty_snake_case();
        if pattern.iter().any(|part| matches!(part, Part::Words(words) if words.contains('<'))) {
            assert!(arguments.is_empty(), "{id} has markup, so it can take no argument");
            return format!("pub const {constant}: Marked = Marked::message({index});\n");
        }
        if arguments.is_empty() {
            return format!("pub const {constant}: Text = Text::message({index});\n");
        }
        let [mut generics, mut bounds, mut fields, mut values] = [const { String::new() }; 4];
        for (place, name) in arguments.iter().enumerate() {
            let (field, generic) = (name.to_snake_case(), format!("T{place}"));
            let (bound, value) = match self.types.get(name).map(String::as_str) {
                Some("Number") => ("Whole", format!("Value::Number(message.{field}.whole())")),
                Some("Numeral") => ("Whole", format!("Value::Numeral(message.{field}.whole())")),
                Some("Choice") => ("Choice", format!("Value::Choice(message.{field}.key())")),
                Some("Text") => ("Into<Text>", format!("Value::Text(message.{field}.into())")),
                _ => panic!("{id} uses ${name}, which arguments.ftl gives no type"),
            };
            write!(generics, "{generic},").ok();
            write!(bounds, "{generic}: {bound},").ok();
            write!(fields, "pub {field}: {generic},").ok();
            write!(values, "{value},").ok();
        }
        let name = id.to_pascal_case();
        format!(
            "pub struct {name}<{generics}> {{ {fields} }}
            impl<{bounds}> From<{name}<{generics}>> for Text {{
                fn from(message: {name}<{generics}>) -> Self {{
                    Self::filled({index}, [{values}])
                }}
            }}\n",
        )
    }
}
