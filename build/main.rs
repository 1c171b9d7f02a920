//! Compiles the catalogues, so that the game carries no Fluent parser. It writes each language's
//! messages as data, and a typed item for each message, which `src/app/text` takes in. A
//! translation that does not match the English fails the build. It compiles the colours too.

mod catalogue;
mod check;
mod colours;
mod items;
#[path = "../src/app/text/pattern.rs"]
mod pattern;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, process};

use catalogue::Catalogue;

const LOCALES: &str = "locales";
const ENGLISH: &str = "en";

fn main() {
    println!("cargo::rerun-if-changed={LOCALES}");
    println!("cargo::rerun-if-changed={}", colours::SOURCE);
    if cfg!(feature = "split") && env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32") {
        // The splitter follows these to find what each part uses.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    if let Err(faults) = build(&PathBuf::from(env::var_os("OUT_DIR").expect("Cargo runs this"))) {
        eprintln!("{}", faults.join("\n"));
        process::exit(1);
    }
}

fn build(out: &Path) -> Result<(), Vec<String>> {
    let write = |name: &str, bytes: &[u8]| {
        fs::write(out.join(name), bytes).expect("the build folder is writable")
    };
    let (constants, properties) = colours::compile().map_err(|fault| vec![fault])?;
    write("colours.rs", constants.as_bytes());
    write("colours.css", properties.as_bytes());

    let source = Catalogue::read(&Path::new(LOCALES).join(ENGLISH))?;
    let english = source.compile(None)?;
    write("messages.rs", items::all(&english, &source.types)?.as_bytes());
    write("count.rs", english.len().to_string().as_bytes());
    // The browser tests make a language of long words from this.
    write("english", &encoded(&english.values().map(|it| &it.pattern).collect::<Vec<_>>()));

    fs::remove_dir_all(out.join(LOCALES)).ok();
    fs::create_dir(out.join(LOCALES)).expect("the build folder is writable");
    let mut folders: Vec<_> = fs::read_dir(LOCALES)
        .expect("the catalogues are there")
        .flatten()
        .map(|it| it.path())
        .collect();
    folders.sort();
    let (mut languages, mut pages, mut faults) = (String::new(), BTreeMap::new(), Vec::new());
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let compiled = Catalogue::read(folder).and_then(|catalogue| {
            let messages = catalogue.compile(Some(&english))?;
            check::against_english((&catalogue, &messages), (&source, &english))?;
            Ok((messages, catalogue.page))
        });
        let Ok((messages, mut page)) =
            compiled.map_err(|all| faults.extend(all.iter().map(|it| format!("{tag}: {it}"))))
        else {
            continue;
        };
        let (bytes, mut hasher) = (
            encoded(&messages.values().map(|it| &it.pattern).collect::<Vec<_>>()),
            DefaultHasher::new(),
        );
        // Messages go by their place, so a catalogue only fits its own build, and is named by content.
        bytes.hash(&mut hasher);
        // It is nearly all words, and hosts compress only the endings that they know.
        let path = format!("{LOCALES}/{tag}.{:016x}.txt", hasher.finish());
        languages += &items::language(&tag, &path, &messages);
        if tag != ENGLISH {
            write(&path, &bytes);
            page.insert("catalogue".into(), path);
            pages.insert(tag, page);
        }
    }
    write("languages.rs", format!("[{languages}]").as_bytes());
    write("static-page.json", &serde_json::to_vec(&pages).expect("these are strings"));
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

fn encoded(patterns: &[&pattern::Pattern]) -> Vec<u8> {
    postcard::to_allocvec(patterns).expect("patterns are plain data")
}
