//! One language's Fluent files, and their messages as patterns.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::pattern::{Part, Pattern};

/// Its words are shown before the game runs, or because it cannot.
const STATIC_PAGE: &str = "static-page.ftl";

#[derive(Default)]
pub struct Catalogue {
    messages: BTreeMap<String, ast::Pattern<String>>,
    /// A language's own helpers, which the game never asks for.
    terms: BTreeMap<String, ast::Pattern<String>>,
    pub page: BTreeMap<String, String>,
    /// Each argument's type, from the comments in `arguments.ftl`.
    pub types: BTreeMap<String, String>,
}

pub struct Message {
    pub pattern: Pattern,
    /// In the order that the pattern numbers them.
    pub arguments: Vec<String>,
}

pub type Messages = BTreeMap<String, Message>;

/// What is known while one message is compiled.
#[derive(Default)]
struct Scope<'a> {
    arguments: Vec<String>,
    /// What the term in hand was called with.
    constants: BTreeMap<&'a str, &'a str>,
    used_terms: BTreeSet<&'a str>,
    depth: usize,
}

impl Catalogue {
    pub fn read(folder: &Path) -> Result<Self, Vec<String>> {
        let (mut catalogue, mut faults) = (Self::default(), Vec::new());
        for path in
            fs::read_dir(folder).expect("the catalogue is there").flatten().map(|file| file.path())
        {
            let text = fs::read_to_string(&path)
                .map_err(|error| vec![format!("{}: {error}", path.display())])?;
            let line = |at: usize| text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
            match fluent_syntax::parser::parse(text.clone()) {
                Ok(resource) => {
                    faults.extend(resource.body.into_iter().filter_map(|entry| {
                        catalogue.add(entry, path.ends_with(STATIC_PAGE)).err()
                    }))
                }
                Err((_, errors)) => faults.extend(
                    errors
                        .iter()
                        .map(|it| format!("{}, line {}: {it}", path.display(), line(it.pos.start))),
                ),
            }
        }
        if faults.is_empty() { Ok(catalogue) } else { Err(faults) }
    }

    fn add(&mut self, entry: Entry<String>, is_static: bool) -> Result<(), String> {
        let (id, is_new) = match entry {
            Entry::Message(ast::Message { id, value: Some(value), .. }) if is_static => {
                let [PatternElement::TextElement { value }] = &value.elements[..] else {
                    return Err(format!("{} must be one plain line", id.name));
                };
                (id.name.clone(), self.page.insert(id.name, value.clone()).is_none())
            }
            Entry::Message(ast::Message { id, value: Some(value), .. }) => {
                (id.name.clone(), self.messages.insert(id.name, value).is_none())
            }
            Entry::Term(ast::Term { id, value, .. }) => {
                (id.name.clone(), self.terms.insert(id.name, value).is_none())
            }
            Entry::Comment(comment) => {
                for (names, rest) in comment
                    .content
                    .iter()
                    .filter_map(|line| line.strip_prefix('$')?.split_once(" ("))
                {
                    let kind = rest.split(')').next().unwrap_or_default();
                    self.types.extend(names.split(", $").map(|name| (name.into(), kind.into())));
                }
                return Ok(());
            }
            Entry::GroupComment(_) | Entry::ResourceComment(_) => return Ok(()),
            other => return Err(format!("the game has no use for {other:?}")),
        };
        if is_new { Ok(()) } else { Err(format!("{id} is given twice")) }
    }

    /// A translation numbers its arguments as the English does.
    pub fn compile(&self, english: Option<&Messages>) -> Result<Messages, Vec<String>> {
        let (mut messages, mut faults, mut used) = (Messages::new(), Vec::new(), BTreeSet::new());
        for (id, source) in &self.messages {
            let arguments = english
                .and_then(|all| all.get(id))
                .map(|it| it.arguments.clone())
                .unwrap_or_default();
            let mut scope = Scope { arguments, ..Scope::default() };
            match self.pattern(source, &mut scope) {
                Ok(pattern) => drop(
                    messages.insert(id.clone(), Message { pattern, arguments: scope.arguments }),
                ),
                Err(fault) => faults.push(format!("{id}: {fault}")),
            }
            used.append(&mut scope.used_terms);
        }
        faults.extend(
            self.terms
                .keys()
                .filter(|id| !used.contains(id.as_str()))
                .map(|id| format!("-{id} is unused")),
        );
        if faults.is_empty() { Ok(messages) } else { Err(faults) }
    }

    fn pattern<'a>(
        &'a self,
        source: &'a ast::Pattern<String>,
        scope: &mut Scope<'a>,
    ) -> Result<Pattern, String> {
        let mut parts = Vec::new();
        for element in &source.elements {
            parts.extend(match element {
                PatternElement::TextElement { value } => {
                    vec![Part::Words(value.replace('\n', " "))]
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.inline(inline, scope)?
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => self.select(selector, variants, scope)?,
            });
        }
        Ok(parts)
    }

    fn select<'a>(
        &'a self,
        selector: &'a InlineExpression<String>,
        variants: &'a [ast::Variant<String>],
        scope: &mut Scope<'a>,
    ) -> Result<Pattern, String> {
        let (selector, mut compiled) = (self.inline(selector, scope)?, Vec::new());
        for variant in
            variants.iter().filter(|it| !it.default).chain(variants.iter().filter(|it| it.default))
        {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                &variant.key;
            compiled.push((key.clone(), self.pattern(&variant.value, scope)?));
        }
        Ok(match &selector[..] {
            [Part::Words(constant)] => {
                let chosen = compiled.iter().position(|(key, _)| key == constant);
                compiled.swap_remove(chosen.unwrap_or(compiled.len() - 1)).1
            }
            _ => vec![Part::Choice(selector, compiled)],
        })
    }

    fn inline<'a>(
        &'a self,
        expression: &'a InlineExpression<String>,
        scope: &mut Scope<'a>,
    ) -> Result<Pattern, String> {
        Ok(match expression {
            InlineExpression::StringLiteral { value } => {
                vec![Part::Words(unescape_unicode_to_string(value).into())]
            }
            InlineExpression::VariableReference { id }
                if let Some(&constant) = scope.constants.get(id.name.as_str()) =>
            {
                vec![Part::Words(constant.into())]
            }
            InlineExpression::VariableReference { id } if id.name == "form" => vec![Part::Form],
            InlineExpression::VariableReference { id } => {
                let known = scope.arguments.iter().position(|name| *name == id.name);
                scope.arguments.extend(known.is_none().then(|| id.name.clone()));
                vec![Part::Argument(known.unwrap_or(scope.arguments.len() - 1))]
            }
            InlineExpression::MessageReference { id, attribute: None } => self.nested(
                self.messages.get(&id.name).ok_or(format!("there is no message {}", id.name))?,
                &[],
                scope,
            )?,
            InlineExpression::TermReference { id, attribute: None, arguments } => {
                scope.used_terms.insert(&id.name);
                let given = arguments.as_ref().map_or(&[][..], |it| &it.named);
                self.nested(
                    self.terms.get(&id.name).ok_or(format!("there is no term -{}", id.name))?,
                    given,
                    scope,
                )?
            }
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name.as_str(), &arguments.positional[..]) {
                    ("CAPITAL", [text]) => vec![Part::Capital(self.inline(text, scope)?)],
                    ("KEY", [text]) => self.inline(text, scope)?,
                    ("FORM", [text, InlineExpression::StringLiteral { value }]) => {
                        vec![Part::Inflected(self.inline(text, scope)?, value.clone())]
                    }
                    (name, _) => {
                        return Err(format!("there is no function {name} that takes those"));
                    }
                }
            }
            other => return Err(format!("the game cannot word {other:?}")),
        })
    }

    fn nested<'a>(
        &'a self,
        source: &'a ast::Pattern<String>,
        given: &'a [ast::NamedArgument<String>],
        scope: &mut Scope<'a>,
    ) -> Result<Pattern, String> {
        if scope.depth > 12 {
            return Err("it refers to itself".into());
        }
        let outer = scope.constants.clone();
        for ast::NamedArgument { name, value } in given {
            let (InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value }) = value
            else {
                return Err(format!("{} must be a constant", name.name));
            };
            scope.constants.insert(&name.name, value);
        }
        scope.depth += 1;
        let pattern = self.pattern(source, scope);
        (scope.depth, scope.constants) = (scope.depth - 1, outer);
        pattern
    }
}
