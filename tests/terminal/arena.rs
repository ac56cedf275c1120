//! Games of the arena on a screen.

use crate::pty::Pty;

const SAMPLE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/crates/arena/tests/samples/game-v1.jsonl");

/// Whether the screen has a line such as "Turn 3" or "Turn 3/9".
fn shows_turn(screen: &str, turn: u32) -> bool {
    let turn = turn.to_string();
    let is_turn = |word: &str| word.split('/').next() == Some(turn.as_str());
    screen.lines().any(|line| line.contains("Turn") && line.split_whitespace().any(is_turn))
}

#[test]
fn a_kept_game_is_stepped_through_to_its_deaths() {
    let mut pty = Pty::start(&format!("arena watch {SAMPLE}"), (80, 24), &[]);
    pty.see("小青").send(&",".repeat(60)).see("100 hp").send(".").see("99 hp");
    pty.send(&"\x1b[C".repeat(20)).see("died of its move").see("wins on turn");
    pty.send("\x03");
}

#[test]
fn a_person_moves_turn_by_turn_and_is_told_the_result() {
    let mut pty = Pty::start("arena -u you -u medium -W 7 -H 7 -r 1", (80, 24), &[]);
    pty.see("Your move");
    for turn in 1..7 {
        let screen =
            pty.send("w").until("the next turn", |pty| shows_turn(&pty.text(), turn)).text();
        if !screen.contains(" hp") || screen.contains("wins on") {
            break;
        }
    }
    pty.see("you died of its move").send("q").see("bad replies").exits_cleanly();
}
