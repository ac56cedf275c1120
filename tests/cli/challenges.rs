//! A challenge that cannot be played is refused before any screen opens.

use crate::program::Home;

const LINK: &str = include_str!("../../crates/formats/tests/samples/solo-v1.challenge");

#[test]
fn a_bad_link_is_refused_with_its_cause_and_its_place() {
    let home = Home::new();
    let cut = &LINK[..LINK.len() - 20];
    home.run(&format!("play --challenge {cut}")).refuses("--challenge: the challenge is cut short");
    home.write("friend.txt", LINK.replace("=1.", "=1.A"));
    home.run("play --challenge friend.txt").refuses("friend.txt: the challenge has been changed");
    home.run(&format!("play --size 9x9 --challenge {LINK}")).refuses("holds its game");
}
