//! Trunk's last step. It finishes the files that Trunk has staged, and seals them as one build.
//! Given a folder, it only seals that.

mod compiled;
mod files;
mod places;
mod seal;
mod split;

use std::path::{Path, PathBuf};
use std::{env, fs};

use compiled::Compiled;
use eyre::{OptionExt, Result};
use files::replace_in;

fn main() -> Result<()> {
    if let Some(folder) = env::args_os().nth(1) {
        return seal::seal(Path::new(&folder));
    }
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or_eyre("Trunk runs this")?);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    let features = env::var("TRUNK_BUILD_FEATURES").unwrap_or_default();
    let compiled = Compiled::find(if is_release { "wasm" } else { "dev" }, &features)?;
    if features == "split" {
        split::split(&compiled.wasm, &site)?;
    }
    add_languages(&compiled.generated, &site)?;
    let colours = fs::read_to_string(compiled.generated.join("colours.css"))?;
    replace_in(&site.join(seal::PAGE), "/* art/colours.txt */", &colours)?;
    drop_comments(&site.join(seal::PAGE))?;
    places::finish(&site.join("places"))?;
    if let Ok(address) = env::var("GRIDLOCK_URL") {
        set_address(&address, &site.join(seal::PAGE))?;
    }
    seal::seal(&site)
}

fn add_languages(generated: &Path, site: &Path) -> Result<()> {
    fs::create_dir_all(site.join("locales"))?;
    for name in files::names(&generated.join("locales"))? {
        fs::copy(generated.join("locales").join(&name), site.join("locales").join(&name))?;
    }
    let words = fs::read_to_string(generated.join("static-page.json"))?;
    replace_in(&site.join(seal::PAGE), "var PAGES = {};", &format!("var PAGES = {words};"))
}

/// The styles and scripts in the page are part of the first download, and their comments need not be.
fn drop_comments(page: &Path) -> Result<()> {
    let text = fs::read_to_string(page)?;
    let is_a_comment =
        |line: &str| line.starts_with("// ") || line.starts_with("/*") && line.ends_with("*/");
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !is_a_comment(line)).collect();
    Ok(fs::write(page, lines.join("\n"))?)
}

/// Shared links name this address, and most sites that show a preview need its picture's in full.
fn set_address(address: &str, page: &Path) -> Result<()> {
    if address.is_empty() {
        return Ok(());
    }
    let folder = format!("{}/", address.trim_end_matches('/'));
    let preview = format!(r#""{folder}preview.jpg"><meta property="og:url" content="{folder}">"#);
    replace_in(page, r#""preview.jpg">"#, &preview)
}
