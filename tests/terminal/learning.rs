//! The course's two screens.

use std::fs;
use std::path::PathBuf;

use tanchishe_course::Project;
use tanchishe_text::Lang;
use tempfile::TempDir;

use crate::pty::Pty;

/// A project in C, with so many steps done. Returns the path of the learner's file too.
fn project(passed: usize) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("course.json"), r#"{"version": 1, "language": "c"}"#).unwrap();
    let file = folder.path().join("snake.c");
    fs::write(&file, source(passed)).unwrap();
    (folder, file)
}

fn source(passed: usize) -> String {
    Project::C.files(passed, Lang::En).remove(0).text
}

#[test]
fn each_save_is_checked_until_the_course_ends() {
    let (folder, file) = project(0);
    let mut pty = Pty::start(
        &format!("learn {}", folder.path().display()),
        (80, 24),
        &[("PATH", env!("PATH"))],
    );
    pty.see("Step 1 of 13").see("Your task: is_inside").send("\r").see("never says yes");
    fs::write(&file, source(1).replace("x >= 0", "x >= ")).unwrap();
    pty.see("It does not compile");
    // Some editors save a new file, and then give it the old name.
    fs::write(file.with_extension("new"), source(4)).unwrap();
    fs::rename(file.with_extension("new"), &file).unwrap();
    pty.see("Well done").see("Step 5 of 13: Walls");
    fs::write(&file, source(13)).unwrap();
    pty.see("All 13 steps pass").see("cc main.c snake.c");
}

#[test]
fn a_snake_that_knows_no_walls_is_seen_to_go_through_them() {
    let (folder, _) = project(4);
    let mut pty = Pty::start(
        &format!("learn play {}", folder.path().display()),
        (80, 24),
        &[("NO_COLOR", "1"), ("PATH", env!("PATH"))],
    );
    pty.see("[][]@@").see("**").see("Head (2,5)").send("w").see("Head (2,-");
    pty.send("r").see("Head (2,5)").send("q").exits_cleanly();
}
