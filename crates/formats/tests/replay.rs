//! Replays survive being written, mailed and damaged, or are refused.

use tanchishe_engine::Outcome;
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_text::Lang;

/// Frozen: every later release must open these. The tests of `tanchishe-playback` play them.
const SOLO: &str = include_str!("samples/solo-v1.replay");
const VERSUS: &str = include_str!("samples/versus-v1.replay");
const SAVE: &str = include_str!("samples/save-v1.replay");
const TWISTS: &str = include_str!("samples/twists-v2.replay");
const TWIN: &str = include_str!("samples/twin-v2.replay");
const ROOM: &str = include_str!("samples/room-v2.replay");
const BEGAN: &str = include_str!("samples/began-v3.replay");

/// A replay is written back with the same lines, under the latest version.
fn renewed(text: &str) -> String {
    format!("tanchishe replay 3\n{}", text.split_once('\n').unwrap().1)
}

fn parsed(text: &str) -> Result<Replay, String> {
    Replay::parse(text.as_bytes()).map_err(|error| Lang::En.say(&error))
}

#[test]
fn the_version_1_samples_open_whole() {
    let [solo, versus, save] = [SOLO, VERSUS, SAVE].map(|text| parsed(text).unwrap());
    assert_eq!(
        (solo.standing().outcome, solo.standing().score, solo.ticks),
        (Outcome::Wall, 24, 11)
    );
    assert_eq!((solo.date.timestamp(), solo.played.as_millis()), (1_798_200_000, 1_375));
    assert_eq!(Replay::fingerprint(&solo.setup), 0x4756_3987_7416_d466);
    assert_eq!(
        (versus.level_name.as_deref(), versus.seats[1].player, versus.seats[1].wins),
        (Some("两扇门"), Player::Hard, 2)
    );
    assert!(solo.is_ranked() && !versus.is_ranked() && save.assisted && !save.is_finished());
    assert_eq!(
        [solo, versus, save].map(|replay| replay.to_string()),
        [SOLO, VERSUS, SAVE].map(renewed)
    );
}

#[test]
fn the_version_2_samples_open_whole() {
    let [twists, twin, room] = [TWISTS, TWIN, ROOM].map(|text| parsed(text).unwrap());
    assert_eq!((twists.setup.rules().twists.iter().count(), twin.seats.len()), (13, 1));
    assert_eq!(Replay::fingerprint(&twin.setup), 0xff05_e9bb_3e43_f248);
    let names: Vec<_> = room.seats.iter().map(|seat| &*seat.name).collect();
    assert_eq!(
        (names, room.own_seat, room.is_ranked()),
        (vec!["小明", "Ada L", ""], Some(1), false)
    );
    assert_eq!(
        [twists, twin, room].map(|replay| replay.to_string()),
        [TWISTS, TWIN, ROOM].map(renewed)
    );
}

#[test]
fn the_version_3_sample_opens_whole() {
    let replay = parsed(BEGAN).unwrap();
    assert_eq!(replay.began.unwrap().to_string(), "2026-12-24");
    assert_eq!(replay.to_string(), BEGAN);
}

#[test]
fn a_replay_that_went_through_mail_reads_the_same() {
    for text in [
        format!("\u{feff}\n{}  \r\n\r\n", SOLO.replace('\n', " \t\r\n")),
        SOLO.to_uppercase(),
        SOLO.replace(' ', "  "),
    ] {
        assert_eq!(parsed(&text), parsed(SOLO));
    }
}

#[test]
fn a_file_cut_at_any_byte_is_refused() {
    for text in [SOLO, VERSUS, SAVE] {
        assert!((0..text.len()).all(|length| Replay::parse(&text.as_bytes()[..length]).is_err()));
    }
}

#[test]
fn mistakes_and_excesses_are_named() {
    for (old, new, said) in [
        ("replay 1", "replay 4", "format version 4, and this program reads up to version 3"),
        ("size 7x3", "size 99999x99999", "line 7: '99999' is not a whole number from 1 to 32768"),
        ("size 7x3", "size 30000x30000", "each side of the board must be from 2 to 1024"),
        ("ticks 11", "ticks 5000000000", "from 0 to 200000000"),
        ("growth 1", "growth 1 2", "line 10: '2' does not belong"),
    ] {
        let error = parsed(&SOLO.replace(old, new)).unwrap_err();
        assert!(error.contains(said), "{error}");
    }
}
