//! The course's commands. `crates/course/tests` has the checks themselves.

use std::fs;

use crate::program::Home;

const INSIDE: &str = "return x >= 0 && x < game->width && y >= 0 && y < game->height;";

#[test]
fn a_new_project_passes_no_step_and_a_solved_one_all() {
    let home = Home::new();
    assert!(home.run("learn start new --in C").success().contains("tanchishe learn new"));
    let checked = home.run("learn check new --json");
    assert_eq!(checked.code, Some(1));
    assert!(
        checked.stdout.contains(r#""passed":0"#) && checked.stdout.contains(r#""step":"board""#)
    );

    home.run("learn start done --in rust --solved").success();
    let json = home.run("learn check done --json").json();
    assert_eq!((&json["steps"], &json["passed"]), (&13.into(), &13.into()));
}

#[test]
fn a_file_in_gbk_under_a_chinese_path_is_checked_and_never_changed() {
    let home = Home::new();
    let folder = "我的 贪吃蛇";
    assert!(home.command("learn start --in c").arg(folder).output().unwrap().status.success());
    let path = home.0.path().join(folder).join("snake.c");
    let source =
        fs::read_to_string(&path).unwrap().replace("return false;", INSIDE).replace('\n', "\r\n");
    let saved = [b"// \xcc\xb0\xb3\xd4\xc9\xdf\r\n", source.as_bytes()].concat();
    fs::write(&path, &saved).unwrap();
    let shown = home.command("learn check").arg(folder).output().unwrap().stdout;
    assert!(String::from_utf8(shown).unwrap().starts_with("[#............] Step 2 of 13: A snake"));
    assert_eq!(fs::read(path).unwrap(), saved);
}

#[test]
fn hints_grow_to_the_solution_and_start_again_with_the_next_step() {
    let home = Home::new();
    home.run("learn start . --in c").success();
    for said in ["in four ways", "must be at least 0", INSIDE, INSIDE] {
        assert!(home.run("learn hint").success().contains(said), "{said}");
    }
    let source = fs::read_to_string(home.0.path().join("snake.c")).unwrap();
    home.write("snake.c", source.replace("return false;", INSIDE));
    assert!(home.run("learn hint").success().contains("What is the x of cell"));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let home = Home::new();
    home.write("full/notes.txt", "mine");
    home.write("later/course.json", r#"{"version": 2, "language": "c"}"#);
    home.run("learn start gone --in c").success();
    home.run("learn start good --in c").success();
    fs::remove_file(home.0.path().join("gone/snake.c")).unwrap();
    for (words, said) in [
        ("start full --in c", "full: the folder has files already"),
        ("start x --in cobol", "--in: 'cobol'"),
        ("start x", "--in"),
        ("check full", "full: there is no project"),
        ("", "there is no project"),
        ("check later", "version 2"),
        ("check gone", "snake.c: no such file"),
        ("play good", "terminal"),
    ] {
        home.run(&format!("learn {words}")).refuses(said);
    }
    let without_tools = home.command("learn check good").env("PATH", "").output().unwrap();
    assert_eq!(without_tools.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&without_tools.stderr).contains("C needs cc"));
}
