//! The arrows inside the crate point one way.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 4] = ["ui", "settings", "scenes", "app"];

/// The text of a module: its file, and all in its folder.
fn source(module: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let (mut waiting, mut text) = (vec![folder.with_extension("rs"), folder], String::new());
    while let Some(path) = waiting.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => {
                waiting.extend(entries.map(|entry| -> PathBuf { entry.unwrap().path() }))
            }
            Err(_) => text += &fs::read_to_string(path).unwrap(),
        }
    }
    text
}

#[test]
fn a_layer_imports_only_from_those_below_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for import in
            source(layer).lines().filter_map(|line| line.trim().strip_prefix("use crate::"))
        {
            let is_allowed = LAYERS[..=index].iter().any(|below| import.starts_with(below));
            assert!(is_allowed, "{layer} imports {import}");
        }
    }
}

#[test]
fn no_scene_imports_another() {
    for scene in ["edit", "menu", "play", "watch"] {
        let text = source(&format!("scenes/{scene}"));
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        for word in words.flat_map(|path| path.split("::").take(path.matches("::").count())) {
            let is_scene = ["edit", "menu", "play", "watch"].contains(&word);
            assert!(!is_scene || word == scene, "{scene} reaches into {word}");
        }
    }
}
