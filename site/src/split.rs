//! Cuts the wasm into a first module and its parts. That has to come between Cargo and
//! wasm-bindgen, where Trunk has no hook, so this takes Trunk's later steps again.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use eyre::{Result, WrapErr, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::files::{self, replace_in};
use crate::seal::{CODE, PAGE};

const LOADER: &str = "./parts.js";
const OPTIMISING: &str = "-Oz --enable-bulk-memory --enable-nontrapping-float-to-int --strip-debug \
    --strip-producers --low-memory-unused --skip-pass=local-cse -ocimfs 30 --reorder-functions-by-name";

/// Replaces the unsplit module and its script.
pub fn split(wasm: &Path, site: &Path) -> Result<()> {
    let folder = site.join(CODE);
    let folder = folder.as_path();
    let (bytes, first) = (fs::read(wasm)?, folder.join("gridlock.wasm"));
    let mut options = Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (folder, &first);
    (options.link_name, options.main_module) = (LOADER, "./gridlock.js");
    transform(options)?;

    let preload = format!(r#"<link rel="modulepreload" href="{CODE}/{LOADER}"><title>"#);
    replace_in(&site.join(PAGE), "<title>", &preload)?;

    let flags = ["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript"];
    run(Command::new("wasm-bindgen").args(flags).arg("--out-dir").args([folder, &first]))?;
    fs::remove_file(first)?;
    for name in files::names(folder)?.iter().filter(|name| name.ends_with(".wasm")) {
        let file = folder.join(name);
        run(Command::new("wasm-opt").args(OPTIMISING.split(' ')).arg(&file).arg("-o").arg(&file))?;
    }
    let loader = folder.join(LOADER);
    fs::write(&loader, fs::read_to_string("www/parts.js")? + &fs::read_to_string(&loader)?)?;
    replace_in(&loader, "const SHARED = {};", &format!("const SHARED = {};", join_shared(folder)?))
}

/// The splitter writes a module for each set of parts that share something. Most are tiny, and each
/// would cost a request, so they go in one file. Gives their places in it, as JSON.
fn join_shared(folder: &Path) -> Result<String> {
    let (mut joined, mut ranges) = (Vec::new(), BTreeMap::new());
    for name in files::names(folder)?.into_iter().filter(|name| name.starts_with("chunk_")) {
        let start = joined.len();
        joined.extend(fs::read(folder.join(&name))?);
        fs::remove_file(folder.join(&name))?;
        ranges.insert(name, [start, joined.len()]);
    }
    fs::write(folder.join("shared.wasm"), joined)?;
    Ok(serde_json::to_string(&ranges)?)
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output().wrap_err_with(|| format!("could not run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
