//! Which file takes anything from which, read from the source and followed through re-exports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

use crate::support::files;

/// A path from the crate's root.
pub type Module = Vec<String>;
pub type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The paths that one file mentions, as they are written.
#[derive(Default)]
struct Mentions {
    used: Vec<Module>,
    re_exported: Vec<Module>,
}

fn leaves(tree: &UseTree, prefix: Module) -> Vec<Module> {
    let with = |name: &syn::Ident| [&prefix[..], &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, with(&path.ident)),
        UseTree::Name(name) => vec![with(&name.ident)],
        UseTree::Rename(rename) => vec![with(&rename.ident)],
        UseTree::Group(group) => {
            group.items.iter().flat_map(|item| leaves(item, prefix.clone())).collect()
        }
        UseTree::Glob(_) => vec![prefix],
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_private = matches!(item.vis, Visibility::Inherited);
        let list = if is_private { &mut self.used } else { &mut self.re_exported };
        list.extend(leaves(&item.tree, Vec::new()));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// Only tests are inline modules.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

/// The file that defines what a path names, if that is in this crate.
fn resolve(from: &Module, path: &[String], all: &BTreeMap<Module, Mentions>) -> Option<Module> {
    let mut module = from.clone();
    for segment in path {
        let child = [&module[..], std::slice::from_ref(segment)].concat();
        match segment.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if all.contains_key(&child) || module.is_empty() => module = child,
            _ => {
                let source =
                    all.get(&module)?.re_exported.iter().find(|path| path.last() == Some(segment));
                let onward = source.filter(|path| path.len() > 1);
                return onward.map_or(Some(module.clone()), |path| resolve(&module, path, all));
            }
        }
    }
    Some(module)
}

/// Each source has its module's path, with slashes.
pub fn of_sources(
    sources: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) -> Imports {
    let mut all = BTreeMap::new();
    for (name, source) in sources {
        let module: Module = name.as_ref().split('/').map(String::from).collect();
        (1..module.len()).for_each(|depth| _ = all.entry(module[..depth].to_vec()).or_default());
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(source.as_ref()).unwrap());
        all.insert(module, mentions);
    }
    let imports = all.iter().map(|(from, mentions)| {
        let targets = mentions.used.iter().filter_map(|path| resolve(from, path, &all));
        (from.clone(), targets.filter(|to| to != from).collect())
    });
    imports.collect()
}

pub fn of_crate() -> Imports {
    let source = |file: &Path| {
        let name = file.with_extension("").to_string_lossy().replace('\\', "/");
        let name = name.trim_start_matches("src/").trim_end_matches("/mod").to_owned();
        (name, fs::read_to_string(file).unwrap())
    };
    of_sources(
        [files("src/app", "rs"), files("src/core", "rs")].concat().iter().map(|file| source(file)),
    )
}
