//! A start as a line, such as `ooo…ooo ice:9,10 turntable:14`, and a move as `B+5` or `turn`.

use std::fmt;
use std::str::FromStr;

use super::position::{Street, StreetMove};
use super::rules::{AnyRule, RuleKind};
use crate::core::geometry::Cell;
use crate::core::lot::Lot;
use crate::core::vehicle::{Label, Move};

const TURN: &str = "turn";

impl FromStr for Street {
    type Err = ();

    fn from_str(line: &str) -> Result<Self, ()> {
        let mut words = line.split(' ');
        let traffic = words.next().and_then(|board| board.parse().ok()).ok_or(())?;
        let rules: Option<Vec<_>> = words.map(read_rule).collect();
        Self::new(&traffic, &rules.ok_or(())?).ok_or(())
    }
}

fn read_rule(word: &str) -> Option<AnyRule> {
    let (name, indices) = word.split_once(':')?;
    let cells: Option<Vec<_>> =
        indices.split(',').map(|it| Cell::all().nth(it.parse().ok()?)).collect();
    RuleKind::ALL.iter().find(|kind| kind.name() == name)?.at(&cells?)
}

impl fmt::Display for Street {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.traffic())?;
        for rule in self.rules() {
            let indices: Vec<_> =
                rule.get().cells().iter().map(|it| it.index().to_string()).collect();
            write!(f, " {}:{}", rule.kind().name(), indices.join(","))?;
        }
        Ok(())
    }
}

impl FromStr for StreetMove {
    type Err = ();

    /// Unlike a classic slide, one through a tunnel may be of five cells.
    fn from_str(text: &str) -> Result<Self, ()> {
        let &[letter, b'+' | b'-', b'1'..=b'5'] = text.as_bytes() else {
            return if text == TURN { Ok(Self::Turn) } else { Err(()) };
        };
        let label = Label::new(letter.into()).ok_or(())?;
        Ok(Move { label, steps: text[1..].parse().or(Err(()))? }.into())
    }
}

impl fmt::Display for StreetMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(slide) => slide.fmt(f),
            Self::Turn => f.write_str(TURN),
        }
    }
}
