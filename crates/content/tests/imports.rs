//! No file of `formats` or `content` imports itself, however many files lie between.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A path from the crate's root, such as `["level", "own"]`.
type ModulePath = Vec<String>;
/// The modules that each module imports.
type Imports = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// Adds the code of each file under `folder`, without its comments and its unit tests.
fn read_modules(folder: &Path, parent: &[String], modules: &mut BTreeMap<ModulePath, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let mut module = parent.to_vec();
        module.push(path.file_stem().unwrap().to_str().unwrap().into());
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "#[cfg(test)]");
            let code: Vec<_> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            modules.insert(module, code.join("\n"));
        }
    }
}

/// Every path in the code. A group such as `a::{b, c}` gives `a::b` and `a::c`.
fn paths_in(code: &str) -> Vec<String> {
    let is_separator = |c: char| !c.is_alphanumeric() && c != '_' && c != ':';
    let mut paths = Vec::new();
    // Each open brace has the prefix that it gives to the names inside it.
    let mut prefixes: Vec<String> = Vec::new();
    for piece in code.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let path = format!("{}{word}", prefixes.last().map_or("", String::as_str));
        if piece.ends_with("::{") {
            prefixes.push(path);
            continue;
        }
        if !word.is_empty() && path.contains("::") {
            paths.push(path);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

/// Where a path that is written in `module` leads, from the crate's root.
fn resolve(path: &str, module: &[String]) -> ModulePath {
    let mut resolved = module.to_vec();
    for segment in path.split("::") {
        match segment {
            "crate" => resolved.clear(),
            "super" => {
                resolved.pop();
            }
            "self" => {}
            name => resolved.push(name.into()),
        }
    }
    resolved
}

fn imports_of(modules: &BTreeMap<ModulePath, String>) -> Imports {
    let mut imports = Imports::new();
    for (module, code) in modules {
        let imported = imports.entry(module.clone()).or_default();
        for path in paths_in(code) {
            let mut target = resolve(&path, module);
            // The path ends in an item, which lies in the longest prefix that is a file.
            while !target.is_empty() && !modules.contains_key(&target) {
                target.pop();
            }
            if !target.is_empty() && target != *module {
                imported.insert(target);
            }
        }
    }
    imports
}

fn imports_itself(module: &ModulePath, imports: &Imports) -> bool {
    let mut reached = BTreeSet::new();
    let mut to_visit: Vec<&ModulePath> = imports[module].iter().collect();
    while let Some(next) = to_visit.pop() {
        if reached.insert(next) {
            to_visit.extend(&imports[next]);
        }
    }
    reached.contains(module)
}

fn modules_in_a_circle(modules: &BTreeMap<ModulePath, String>) -> Vec<String> {
    let imports = imports_of(modules);
    let in_a_circle = modules.keys().filter(|module| imports_itself(module, &imports));
    in_a_circle.map(|module| module.join("::")).collect()
}

#[test]
fn formats_and_content_have_no_circle_of_imports() {
    for name in ["formats", "content"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
        let mut modules = BTreeMap::new();
        read_modules(&folder, &[], &mut modules);
        let circle = modules_in_a_circle(&modules);
        assert!(circle.is_empty(), "these modules of {name} import themselves: {circle:?}");
    }
}

#[test]
fn a_circle_is_found_through_children_groups_and_inline_paths() {
    let files = [
        ("a", "mod child; pub use child::Thing;"),
        ("a::child", "use crate::{b::{self, Other}, leaf};"),
        ("b", "fn f() { super::a::g() }"),
        ("leaf", "use std::fmt;"),
    ];
    let modules = files.map(|(path, code)| (resolve(path, &[]), code.to_owned()));
    assert_eq!(modules_in_a_circle(&modules.into()), ["a", "a::child", "b"]);
}
