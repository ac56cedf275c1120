//! A challenge's link opens only if it is whole, true and cheap to check.

use std::sync::Arc;

use tanchishe_formats::challenge::Challenge;
use tanchishe_formats::replay::Replay;
use tanchishe_playback::challenge;
use tanchishe_text::Lang;

/// Frozen: every later release must open it.
const LINK: &str = include_str!("../../formats/tests/samples/solo-v1.challenge");
const VERSUS: &str = include_str!("../../formats/tests/samples/versus-v1.replay");

fn refusal(link: &str) -> String {
    Lang::En.say(&challenge::open(link).unwrap_err())
}

/// The link that a forger would make, with a right checksum over a changed run.
fn forged(changes: &[(&str, &str)]) -> String {
    let mut text = challenge::open(LINK).unwrap().run.to_string();
    for (old, new) in changes {
        assert!(text.contains(old), "{old} in {text}");
        text = text.replace(old, new);
    }
    let run = Arc::new(Replay::parse(text.as_bytes()).unwrap());
    Challenge { run, is_answer: false }.query().unwrap()
}

#[test]
fn the_sample_opens_and_makes_a_link_to_the_same_run() {
    let opened = challenge::open(LINK).unwrap();
    assert_eq!((opened.name(), opened.run.standing().score, opened.is_answer), ("小明", 24, false));

    let answer = Challenge::new(&opened.run, "<b>{ $name }</b>", true);
    assert_eq!(challenge::open(&challenge::query(&answer).unwrap()), Ok(answer));
}

#[test]
fn a_link_is_understood_as_people_paste_it() {
    let value = LINK.trim().split_once('=').unwrap().1;
    let (start, end) = value.split_at(70);
    for pasted in [
        value.to_owned(),
        format!("\u{feff}  {LINK}\r\n"),
        format!("tanchishe play --challenge '{value}'"),
        format!("Beat this! <https://example.org/?challenge={start}\r\n{end}> See you."),
        format!("https://example.org/?lang=en&challenge={value}&from=chat"),
    ] {
        assert_eq!(challenge::open(&pasted), challenge::open(LINK), "{pasted}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = LINK.trim();
    for end in link.find("=1").unwrap() + 2..link.len() {
        assert!(refusal(&link[..end]).contains("cut short"), "{}", &link[..end]);
    }
}

#[test]
fn a_link_with_any_one_character_changed_says_so() {
    let link = LINK.trim();
    for at in (link.find("=1").unwrap() + 3..link.len()).filter(|&at| &link[at..=at] != ".") {
        let other = if &link[at..=at] == "a" { "b" } else { "a" };
        let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
        assert!(refusal(&changed).contains("has been changed"), "{changed}");
    }
}

#[test]
fn a_score_that_the_moves_do_not_give_is_refused() {
    let error = refusal(&forged(&[("score 24", "score 999")]));
    assert!(error.contains("but its moves give wall, score 24"), "{error}");
}

#[test]
fn a_run_that_is_too_dear_to_check_is_refused() {
    let link = forged(&[("size 7x3", "size 1024x1024"), ("food random 1", "food random 1000")]);
    assert_eq!(refusal(&link), "the run would take too long to check");
}

#[test]
fn a_later_version_a_huge_link_and_a_match_are_each_named() {
    assert!(refusal(&LINK.replace("=1.", "=2.")).contains("version 2"));
    assert!(refusal(&format!("1.{}.00000000", "A".repeat(8_000))).contains("limit of 8000"));
    assert!(refusal("https://example.org/?level=3").contains("not a link to a challenge"));
    let versus = Challenge::new(&Replay::parse(VERSUS.as_bytes()).unwrap(), "", false);
    assert!(refusal(&versus.query().unwrap()).contains("one snake"));
}
