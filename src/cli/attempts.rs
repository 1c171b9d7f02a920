//! A table of real players' attempts.

use std::path::Path;

use super::Failure;

pub struct Attempt {
    pub player: String,
    pub par: u32,
    /// `None` unless it was solved.
    pub slides: Option<u32>,
    pub seconds: Option<f64>,
}

pub fn read(path: &Path) -> Result<Vec<Attempt>, Failure> {
    let text = std::fs::read_to_string(path)
        .map_err(|error| Failure::Input(format!("cannot read {}: {error}", path.display())))?;
    let names: Vec<_> = text.lines().next().unwrap_or_default().split('\t').collect();
    let read = |line: &str| {
        let field = |name| line.split('\t').nth(names.iter().position(|&known| known == name)?);
        let par = field("par")?.parse::<u8>().ok().filter(|&par| par > 0)?.into();
        let slides = match field("solved")? {
            "yes" => Some(field("slides")?.parse().ok()?),
            "no" => None,
            _ => return None,
        };
        let seconds = field("seconds").and_then(|it| it.parse().ok());
        Some(Attempt { player: field("player")?.into(), par, slides, seconds })
    };
    let refusal =
        |number| Failure::Input(format!("line {number} lacks a player, par, solved or slides"));
    text.lines()
        .zip(1..)
        .skip(1)
        .map(|(line, number)| read(line).ok_or_else(|| refusal(number)))
        .collect()
}
