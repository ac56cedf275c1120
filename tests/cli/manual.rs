//! Runs each `console` block of the manual in a shell, and compares what it prints.
//!
//! In the output shown, `…` stands for the rest of a line, or alone for the rest of the output.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::program::Home;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(PathBuf, String)> {
    let folders = [Path::new(ROOT).to_owned(), Path::new(ROOT).join("docs")];
    let paths = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = paths.map(|entry| entry.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|end| end == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each block's first line, which says what it is, and the rest.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

fn transcript(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = blocks(page).filter(|&(kind, _)| kind == "console");
    blocks.flat_map(|(_, text)| text.split("$ ").filter_map(|step| step.split_once('\n')))
}

fn matches(shown: &str, printed: &str) -> bool {
    let mut printed = printed.lines();
    for line in shown.lines() {
        let next = printed.next();
        match line.strip_suffix('…') {
            Some("") => return next.is_some(),
            Some(start) if next.is_some_and(|next| next.starts_with(start)) => {}
            _ if next == Some(line) => {}
            _ => return false,
        }
    }
    printed.next().is_none()
}

#[test]
fn documented_commands_print_what_the_manual_shows() {
    let programs = Path::new(env!("CARGO_BIN_EXE_tanchishe")).parent().unwrap();
    let search_path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut count = 0;
    // The other README has the same commands, as the next test shows.
    for (path, page) in pages().into_iter().filter(|(path, _)| !path.ends_with("README.zh-CN.md")) {
        let home = Home::new();
        std::os::unix::fs::symlink(
            Path::new(ROOT).join("examples"),
            home.0.path().join("examples"),
        )
        .unwrap();
        // A block such as ```text my.level is a file for the page's commands.
        for (kind, text) in blocks(&page) {
            if let Some((_, name)) = kind.split_once(' ') {
                home.write(name, text);
            }
        }
        for (command, shown) in transcript(&page) {
            // Testing must not need more than Rust and a C compiler.
            if command.contains(".py") && Command::new("python3").arg("-V").output().is_err() {
                continue;
            }
            // A busy machine must not fail a right solution.
            let command = command.replace("judge ", "judge --timeout 60 ");
            let output = Command::new("sh")
                .args(["-c", &format!("exec 2>&1; {command}")])
                .current_dir(home.0.path())
                .envs([("PATH", &*search_path), ("LC_ALL", "C"), ("TANCHISHE_HOME", ".")])
                .output()
                .unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            assert!(matches(shown, &printed), "{}: {command}\n{printed}", path.display());
            count += 1;
        }
    }
    assert!(count >= 12, "only {count} commands were found");
}

#[test]
fn both_readmes_show_the_same_commands() {
    let commands = |name| {
        let page = fs::read_to_string(Path::new(ROOT).join(name)).unwrap();
        let lines = blocks(&page).flat_map(|(_, text)| text.lines());
        lines.map(|line| line.split('#').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(commands("README.md"), commands("README.zh-CN.md"));
}

#[test]
fn links_lead_to_files() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).chain(page.split("src=\"").skip(1));
        for target in targets.filter_map(|rest| rest.split([')', '#', '"']).next()) {
            let exists = target.contains("://") || path.with_file_name(target).exists();
            assert!(exists || target.is_empty(), "{}: {target}", path.display());
        }
    }
}
