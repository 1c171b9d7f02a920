//! Listing and editing files.

use std::fs;
use std::path::Path;

use eyre::{Result, ensure};
use walkdir::WalkDir;

/// Every file under a folder, in order, as an address relative to it.
pub fn names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            names.push(path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}

/// Fails if the text is not there, so that a renamed placeholder cannot ship unfilled.
pub fn replace_in(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(text.contains(old), "{} has no {old}", file.display());
    Ok(fs::write(file, text.replace(old, new))?)
}
