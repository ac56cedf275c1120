use crate::pty::{Pty, emulator};

/// The columns in which `symbol` stands, row by row.
fn columns_of(pty: &Pty, symbol: &str) -> Vec<Vec<u16>> {
    let screen = pty.parser.screen();
    let (rows, columns) = screen.size();
    let row = |y| {
        (0..columns.get()).filter(|&x| screen.cell(y, x).unwrap().contents() == symbol).collect()
    };
    (0..rows.get()).map(row).filter(|found: &Vec<u16>| !found.is_empty()).collect()
}

#[test]
fn console_shows_its_whole_board_in_symbols_at_100x30() {
    let mut pty = Pty::start("play --mode console", (100, 30), &[]);
    pty.see("Press");
    let walls = columns_of(&pty, "□");
    assert_eq!((walls.len(), walls[0].len()), (27, 29));
    assert_eq!(walls[0][28] - walls[0][0], 2 * 28, "cells are two columns wide");
    assert_eq!((pty.text().matches('●').count(), pty.text().matches('★').count()), (5, 1));
    assert!(!String::from_utf8_lossy(&pty.written).contains(";48;"), "no background is painted");
}

#[test]
fn the_board_stays_aligned_where_symbols_are_wide() {
    let mut pty = Pty::start("play --mode console --speed 20", (100, 30), &[]);
    pty.see("Press").send("s").see("You hit the wall");
    // Played again with wide stand-ins, every symbol must land in the same column.
    let narrow = [columns_of(&pty, "□"), columns_of(&pty, "●")];
    let wide = String::from_utf8_lossy(&pty.written)
        .replace('□', "口")
        .replace('●', "圆")
        .replace('★', "星");
    pty.parser = emulator((100, 30));
    pty.parser.process(wide.as_bytes());
    assert_eq!([columns_of(&pty, "口"), columns_of(&pty, "圆")], narrow);
}

#[test]
fn a_smaller_terminal_gets_half_blocks_and_advice() {
    Pty::play("play --mode console").see("100x30").see("▀");
}

#[test]
fn wide_half_blocks_give_way_to_the_following_view() {
    let mut pty = Pty::play("play --mode worm");
    pty.see("▀")
        .send("\x1b[1;3R")
        .see("Food")
        .until("no half blocks", |pty| !pty.text().contains('▀'));
}

#[test]
fn things_differ_by_shape_where_colour_cannot_be_relied_on() {
    for variable in [("NO_COLOR", "1"), ("TERM", "xterm"), ("LANG", "C")] {
        let mut pty = Pty::start("play", (80, 24), &[variable]);
        pty.see("[][]@@").see("**").see("####").see("Press");
        let written = String::from_utf8_lossy(&pty.written);
        match variable.0 {
            "NO_COLOR" => assert!(!written.contains("[0;3") && !written.contains(";1;3")),
            "TERM" => assert!(!written.contains("38;5;")),
            _ => assert!(written.is_ascii()),
        }
    }
}

#[test]
fn the_following_view_points_to_food_out_of_sight() {
    let mut pty = Pty::start("play --mode sprint --seed 1", (80, 24), &[("NO_COLOR", "1")]);
    pty.see("[][][][]@@").see_row("Food", "Right 14 Down 5");
    let mut pty = Pty::start("play --mode sprint --seed 0", (80, 24), &[("NO_COLOR", "1")]);
    pty.see_row("Food", "Down 27").see(">>");
}

#[test]
fn an_unseen_edge_is_shown_coming() {
    let mut pty = Pty::start("play --mode sprint --seed 1", (80, 24), &[("NO_COLOR", "1")]);
    pty.see_row("Edge", "35").see("::");
}

#[test]
fn food_in_half_blocks_differs_by_shape() {
    for theme in ["worm", "classic"] {
        let arguments = format!("play --mode worm --seed 2 --theme {theme}");
        Pty::start(&arguments, (80, 24), &[("COLORTERM", "truecolor")]).see("(▀)");
    }
}

#[test]
fn twists_have_cards_and_letters_that_need_no_colour() {
    let mut pty = Pty::start("play --twist keys,poison --seed 2", (80, 24), &[("NO_COLOR", "1")]);
    pty.see("##  k1 Keys").see("##  Fetch the key first").see("L1").send(" ");
    pty.see("**")
        .until("no cards", |pty| !pty.text().contains("Fetch") && pty.text().contains("??"));
}

#[test]
fn a_small_board_grows_with_the_terminal() {
    let mut pty = Pty::start("play --puzzle 1", (120, 40), &[("NO_COLOR", "1")]);
    // Its seven tiles are now eight columns each.
    pty.see(&"#".repeat(56)).resize((50, 18));
    pty.until("a smaller board", |pty| {
        pty.text().contains("##") && !pty.text().contains(&"#".repeat(15))
    });
}

#[test]
fn a_friends_challenge_is_raced_against_its_ghost() {
    let link = include_str!("../../crates/formats/tests/samples/solo-v1.challenge");
    let mut pty = Pty::start(&format!("play --challenge {}", link.trim()), (80, 24), &[]);
    pty.see("小明 challenges you")
        .see("24")
        .until("the race", |pty| pty.send("\r").text().contains("Press"));
    pty.see_row("小明", "24");
}
