//! Addresses. A route is a query string, so any static host and any sub-path serves it. The screen
//! or the source that a parameter leads to is the one that reads it. What is long, or no host's
//! business, goes after a `#`, in the same form.

use std::fmt;

use crate::app::input::Argument;
use crate::app::text::{Text, msg};
use crate::core::Board;
use crate::core::reader::excerpt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    query: Pairs,
    fragment: Pairs,
}

type Pairs = Vec<(String, String)>;

/// One `name=value` of a route.
pub struct Parameter<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub route: &'a Route,
}

impl Route {
    pub const EDITOR: &str = "edit";
    pub const SOLVERS: &str = "lab";
    pub const PRINT: &str = "print";
    pub const PACK: &str = "pack";
    pub const MAKE_PACK: &str = "make-pack";
    pub const WALL: &str = "wall";
    pub const CLASS: &str = "class";
    pub const SOLVE: &str = "solve";
    pub const MAZE: &str = "maze";
    /// A value that leaves a choice to the game, which then writes what it chose into the address.
    pub const FITTEST: &str = "best";

    /// These three go with any route, and last for the visit.
    pub const DEBUG: &str = "debug";
    pub const LANGUAGE: &str = "lang";
    pub const THEME: &str = "theme";

    /// It goes with the route of any puzzle, in the fragment.
    pub const CHALLENGE: &str = "challenge";

    pub fn new(name: &str, value: impl fmt::Display) -> Self {
        Self::default().with(name, value)
    }

    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.query.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn with_fragment(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.fragment.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn without_options(&self) -> Self {
        let mut route = self.clone();
        route.query.retain(|(name, _)| {
            ![Self::DEBUG, Self::LANGUAGE, Self::THEME].contains(&name.as_str())
        });
        route.fragment.retain(|(name, _)| name != Self::CHALLENGE);
        route
    }

    /// `None` is the draft.
    pub fn editor(board: Option<Board>) -> Self {
        Self::optional(Self::EDITOR, board)
    }

    /// `None` is a board that shows them off.
    pub fn solvers(board: Option<Board>) -> Self {
        Self::optional(Self::SOLVERS, board)
    }

    pub fn maze(seed: Option<u64>) -> Self {
        Self::optional(Self::MAZE, seed)
    }

    fn optional(name: &str, value: Option<impl fmt::Display>) -> Self {
        Self::new(name, value.map(|value| value.to_string()).unwrap_or_default())
    }

    /// Reads a query string, or a whole link.
    pub fn of_link(link: &str) -> Self {
        let rest = link.find(['?', '#']).map_or("", |start| &link[start..]);
        let rest = rest.split([' ', '\n']).next().unwrap_or_default().trim_start_matches('?');
        let (query, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        let pairs = |text: &str| form_urlencoded::parse(text.as_bytes()).into_owned().collect();
        Self { query: pairs(query), fragment: pairs(fragment) }
    }

    pub fn parameters(&self) -> impl Iterator<Item = Parameter<'_>> {
        self.query.iter().chain(&self.fragment).map(|(name, value)| Parameter {
            name,
            value: value.trim_ascii(),
            route: self,
        })
    }

    /// With any spaces around it.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.query
            .iter()
            .chain(&self.fragment)
            .find(|(known, _)| known == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters().find(|parameter| parameter.name == name).map(|found| found.value)
    }
}

impl Parameter<'_> {
    /// The value, short enough to quote in a message.
    pub fn quoted(&self) -> Text {
        Text::verbatim(excerpt(self.value))
    }

    pub fn board(&self) -> Result<Board, Text> {
        self.value.parse().map_err(|why| msg::LinkBadBoard { cause: &why }.into())
    }

    /// `None` if the value is left empty.
    pub fn optional_board(&self) -> Result<Option<Board>, Text> {
        (!self.value.is_empty()).then(|| self.board()).transpose()
    }
}

/// The empty route is the empty string.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (pairs, lead) in [(&self.query, '?'), (&self.fragment, '#')] {
            for (index, (name, value)) in pairs.iter().enumerate() {
                write!(f, "{}{name}=", if index == 0 { lead } else { '&' })?;
                form_urlencoded::byte_serialize(value.as_bytes())
                    .try_for_each(|part| f.write_str(part))?;
            }
        }
        Ok(())
    }
}

impl Argument for Route {
    fn read(value: &[u8]) -> Option<Self> {
        str::from_utf8(value).ok().map(Self::of_link)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}
