//! Makes each street's two pictures, by night and by day, from its one drawing.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use eyre::{Result, WrapErr, eyre};

use crate::files;

const PALETTES: &str = "art/palettes";

/// A street is `WORLD-N.svg`, and its kit `WORLD.svg`.
pub fn finish(folder: &Path) -> Result<()> {
    let names = files::names(folder)?;
    for name in &names {
        let Some((world, _)) = name.split_once('-') else { continue };
        let kit_name = format!("{world}.svg");
        let kit = fs::read_to_string(folder.join(&kit_name))?;
        let street = fs::read_to_string(folder.join(name))?.replace(&format!("{kit_name}#"), "#");
        let whole = with_kit(&street, &kit);
        let palette = fs::read_to_string(format!("{PALETTES}/{world}.txt"))?;
        let by_day = repainted(&without(&whole, "night"), &palette).wrap_err(name.clone())?;
        fs::write(folder.join(name), without(&whole, "day"))?;
        fs::write(folder.join(name).with_extension("day.svg"), by_day)?;
    }
    for kit in names.iter().filter(|name| !name.contains('-')) {
        fs::remove_file(folder.join(kit))?;
    }
    Ok(())
}

/// A picture that a style shows may not refer to another file. In both, `<svg>` and `</svg>` have lines to themselves.
fn with_kit<'a>(street: &'a str, kit: &'a str) -> Vec<&'a str> {
    let mut lines: Vec<_> = street.lines().map(str::trim_start).collect();
    lines.splice(1..1, kit.lines().take(kit.lines().count() - 1).skip(1).map(str::trim_start));
    lines
}

/// An element of either class has a line to itself.
fn without(lines: &[&str], class: &str) -> String {
    let attribute = format!(r#"class="{class}""#);
    lines.iter().copied().filter(|line| !line.contains(&attribute)).collect::<Vec<_>>().join("\n")
}

fn repainted(picture: &str, palette: &str) -> Result<String> {
    let pairs = palette.lines().filter(|line| line.starts_with(' '));
    let by_day: HashMap<_, _> = pairs.filter_map(|line| line.trim().split_once(' ')).collect();
    let mut pieces: Vec<_> = picture.split('"').collect();
    for index in 1..pieces.len() {
        let value = pieces[index];
        if value.starts_with('#') && !pieces[index - 1].ends_with("href=") {
            pieces[index] = by_day.get(value).ok_or_else(|| eyre!("its palette lacks {value}"))?;
        }
    }
    Ok(pieces.join("\""))
}
