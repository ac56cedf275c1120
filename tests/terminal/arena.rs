//! Games of the arena on a screen.

use crate::pty::Pty;

const SAMPLE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/crates/arena/tests/samples/game-v1.jsonl");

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
        let has_moved = |pty: &mut Pty| {
            pty.text().lines().any(|it| {
                it.contains("Turn")
                    && it
                        .split_whitespace()
                        .any(|it| it.split('/').next() == Some(&turn.to_string()))
            })
        };
        if !pty.send("w").until("the next turn", has_moved).text().contains(" hp")
            || pty.text().contains("wins on")
        {
            break;
        }
    }
    pty.see("you died of its move").send("q").see("bad replies").exits_cleanly();
}
