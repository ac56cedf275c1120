//! The arrows inside the crate point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 5] = ["ui", "settings", "shared", "scenes", "app"];

/// The path of a module or an item from the crate's root, such as `["scenes", "play", "keys"]`.
type ItemPath = Vec<String>;

fn folder_of(module: &[String]) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"))
}

/// The names of the modules directly inside this one.
fn children(module: &[String]) -> BTreeSet<String> {
    let Ok(entries) = fs::read_dir(folder_of(module)) else { return BTreeSet::new() };
    entries
        .map(|entry| entry.unwrap().path().file_stem().unwrap().to_str().unwrap().into())
        .collect()
}

/// The words and signs of a file, without its comments and its tests.
fn tokens(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]").next().unwrap();
    let mut spaced = String::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for c in line.chars() {
            if c.is_alphanumeric() || c == '_' || c == ':' {
                spaced.push(c);
            } else {
                spaced.extend([' ', c, ' ']);
            }
        }
        spaced.push(' ');
    }
    spaced.replace("::", " :: ").split_whitespace().map(String::from).collect()
}

/// Adds each path that `tokens` spell from `base` on, as `a::{b, c::d}` spells two. Returns how many
/// tokens that took.
fn read_paths(tokens: &[String], mut base: ItemPath, found: &mut Vec<ItemPath>) -> usize {
    let mut at = 0;
    loop {
        match tokens[at].as_str() {
            "{" => {
                at += 1;
                while tokens[at] != "}" {
                    if tokens[at] == "," {
                        at += 1;
                    } else {
                        at += read_paths(&tokens[at..], base.clone(), found);
                    }
                }
                return at + 1;
            }
            "crate" => base.clear(),
            "super" => {
                base.pop();
            }
            "self" => {}
            name => base.push(name.into()),
        }
        if tokens[at + 1] != "::" {
            found.push(base);
            return at + 1;
        }
        at += 2;
    }
}

/// All that the source of `module` names through `crate::` or `super::`, in an import or in code.
fn paths_in(source: &str, module: &[String]) -> Vec<ItemPath> {
    let tokens = tokens(source);
    let mut found = Vec::new();
    let mut at = 0;
    while at + 1 < tokens.len() {
        let starts_path =
            matches!(tokens[at].as_str(), "crate" | "super") && tokens[at + 1] == "::";
        at += if starts_path { read_paths(&tokens[at..], module.to_vec(), &mut found) } else { 1 };
    }
    found
}

/// All that a module and those inside it name.
fn paths_named_by(module: &[String]) -> Vec<ItemPath> {
    let source = fs::read_to_string(folder_of(module).with_extension("rs")).unwrap();
    let mut found = paths_in(&source, module);
    for child in children(module) {
        found.extend(paths_named_by(&[module, &[child]].concat()));
    }
    found
}

/// For each module of a layer, the other modules of that layer which it names.
fn arrows_inside(layer: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut arrows = BTreeMap::new();
    for module in children(&[layer.into()]) {
        let mut named = BTreeSet::new();
        for path in paths_named_by(&[layer.into(), module.clone()]) {
            if let [first, second, ..] = &path[..]
                && first == layer
                && *second != module
            {
                named.insert(second.clone());
            }
        }
        arrows.insert(module, named);
    }
    assert!(arrows.len() > 1, "{layer} has no modules");
    arrows
}

#[test]
fn paths_are_found_in_groups_in_code_and_through_super() {
    let source = "use super::{a, b::{self, C}};\n// crate::not\npub(crate) fn f() { super::super::app::g(); crate::ui::h() }";
    let found = paths_in(source, &["scenes".into(), "play".into()]);
    let found: Vec<String> = found.iter().map(|path| path.join("::")).collect();
    assert_eq!(found, ["scenes::a", "scenes::b", "scenes::b::C", "app::g", "ui::h"]);
}

#[test]
fn a_layer_imports_only_from_those_below_it() {
    let mut modules = children(&[]);
    modules.remove("lib");
    assert_eq!(modules, LAYERS.map(String::from).into(), "every module is a layer");
    for (index, &layer) in LAYERS.iter().enumerate() {
        for path in paths_named_by(&[layer.into()]) {
            assert!(
                LAYERS[..=index].contains(&path[0].as_str()),
                "{layer} names {}",
                path.join("::")
            );
        }
    }
}

#[test]
fn no_scene_imports_another() {
    for (scene, named) in arrows_inside("scenes") {
        assert!(named.is_empty(), "{scene} reaches into {named:?}");
    }
}

#[test]
fn the_files_of_ui_import_each_other_in_no_circle() {
    let mut left = arrows_inside("ui");
    // Taking away, again and again, the files that import none of the others leaves only circles.
    while !left.is_empty() {
        let names: BTreeSet<String> = left.keys().cloned().collect();
        left.retain(|_, named| !named.is_disjoint(&names));
        assert!(left.len() < names.len(), "there is a circle among {names:?}");
    }
}
