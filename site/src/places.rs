//! A picture that a style shows may not refer to another file, so each street takes in its world's kit.

use std::fs;
use std::path::Path;

use eyre::Result;

use crate::files;

/// A street is `WORLD-N.svg`, and its kit `WORLD.svg`. In both, `<svg>` and `</svg>` have lines to themselves.
pub fn merge_kits(folder: &Path) -> Result<()> {
    let names = files::names(folder)?;
    for name in &names {
        let Some((world, _)) = name.split_once('-') else { continue };
        let kit_name = format!("{world}.svg");
        let kit = fs::read_to_string(folder.join(&kit_name))?;
        let street = fs::read_to_string(folder.join(name))?;
        let mut lines: Vec<_> = street.lines().map(str::trim_start).collect();
        lines.splice(1..1, kit.lines().take(kit.lines().count() - 1).skip(1).map(str::trim_start));
        fs::write(folder.join(name), lines.join("\n").replace(&format!("{kit_name}#"), "#"))?;
    }
    for kit in names.iter().filter(|name| !name.contains('-')) {
        fs::remove_file(folder.join(kit))?;
    }
    Ok(())
}
