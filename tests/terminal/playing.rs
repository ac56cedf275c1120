use std::time::Duration;

use tanchishe_engine::Mode;
use tanchishe_text::Lang;

use crate::pty::{DOWN, LEFT, Pty, RIGHT, UP};

#[test]
fn from_the_welcome_screen_to_a_game_and_out() {
    let mut pty = Pty::play("");
    pty.see("Welcome to Snake!").send("\r").see("Press a direction key");
    assert!(pty.parser.screen().hide_cursor());
    assert!(String::from_utf8_lossy(&pty.written).contains("\x1b]0;Snake\x07"));
    pty.send(UP).see("You hit the wall").send("r").see("Press a direction key");
    pty.send(" \x1b")
        .see("Paused")
        .send("jj\r")
        .see("Cancel")
        .send("j\r")
        .see("You ended")
        .send("q")
        .exits_cleanly();
}

#[test]
fn every_mode_plays_at_80x24_in_every_language() {
    for mode in Mode::ALL {
        for lang in Lang::ALL {
            let flags = format!("--mode {} --lang {} --speed 15", mode.name(), lang.tag());
            let mut pty = Pty::play(&format!("play {flags}"));
            pty.see(&lang.text(&format!("mode-{}", mode.name()))).see(&lang.text("food-value"));
            pty.send(&DOWN.repeat(10)).see(&lang.text("end-wall")).see(&lang.text("watch-replay"));
        }
    }
}

#[test]
fn a_whole_board_is_won_by_keys() {
    let mut pty = Pty::play("play --size 2x2 --seed 1 --speed 100 --lang zh-CN");
    pty.see("最高得分").send(&[UP, LEFT, DOWN].concat()).see("你赢了").see("第一个成绩");
}

#[test]
fn the_puzzle_plays_a_case_key_by_key() {
    let case = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&case, r#"{"width":3,"height":2,"food":[[1,2],[0,1]],"moves":""}"#).unwrap();
    let mut pty = Pty::play(&format!("play --case {}", case.path().display()));
    pty.see("Puzzle")
        .send(&[RIGHT, "S", "ｄ", UP, "h", "k"].concat())
        .see("You hit the wall")
        .see("Score 2");
}

#[test]
fn f3_shifts_gear_in_both_its_codes() {
    let mut pty = Pty::play("play --mode console");
    pty.see("Gear 5").send("\x1bOR").see("Gear 6").send("\x1b[13~").see("Gear 7");
    pty.send("+").see("Gear 8").send("\x1bOS").see("Gear 7").see_row("Per food", "14");
}

#[test]
fn the_system_language_is_the_default() {
    Pty::start("", (80, 24), &[("LANG", "zh_TW.UTF-8")]).see("歡迎來到貪吃蛇");
}

#[test]
fn a_tiny_terminal_pauses_and_says_what_it_needs() {
    let mut pty = Pty::play("play --speed 5000");
    pty.see("Press").send(" ").until("the start", |pty| !pty.text().contains("Press"));
    pty.resize((10, 3)).see("50x18").resize((80, 24)).see("Paused").see("Per food");
}

#[test]
fn a_paused_game_writes_nothing() {
    let mut pty = Pty::play("play");
    pty.see("Press").send("  ").see("End game").see("Quit");
    while pty.read(Duration::from_millis(300)) > 0 {}
    assert_eq!(pty.read(Duration::from_millis(1_200)), 0);
}

#[test]
fn chords_and_halves_of_codes_do_nothing_and_space_still_pauses() {
    let mut pty = Pty::play("play --speed 5000");
    pty.see("Press").send("d\x1bW\x1bW\x1b[ ").see("Paused");
    pty.send("\x1bb\x1bq?").see("Pause, or go back");
}

#[test]
fn losing_focus_pauses_and_the_report_is_switched_off_on_leaving() {
    let mut pty = Pty::play("play --speed 5000");
    pty.see("Press").send("d\x1b[O").see("Paused").send("q").exits_cleanly();
    let written = String::from_utf8_lossy(&pty.written);
    assert!(written.rfind("\x1b[?1004l") > written.rfind("\x1b[?1004h"));
    assert!(written.contains("\x1b[?1004h"));
}

#[test]
fn the_linux_console_gets_english_unless_told_otherwise() {
    let console = [("TERM", "linux"), ("LANG", "zh_CN.UTF-8")];
    Pty::start("", (80, 24), &console).see("Welcome");
    Pty::start("--lang zh-CN", (80, 24), &console).see("欢迎");
}

#[test]
fn two_players_are_told_what_size_shows_them_both() {
    let mut pty = Pty::play("play --mode sprint --players 2");
    pty.see("need a 97x37 terminal").send("w").resize((97, 37)).see("Press").see("Blue");
}
