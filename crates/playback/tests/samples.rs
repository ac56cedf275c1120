//! A replay's moves give the result that it states, or it is refused.

use tanchishe_formats::replay::Replay;
use tanchishe_playback::SavedGame;
use tanchishe_text::Lang;

/// Frozen: every later release must get the same results from these.
const SOLO: &str = include_str!("../../formats/tests/samples/solo-v1.replay");
const VERSUS: &str = include_str!("../../formats/tests/samples/versus-v1.replay");
const SAVE: &str = include_str!("../../formats/tests/samples/save-v1.replay");
const TWISTS: &str = include_str!("../../formats/tests/samples/twists-v2.replay");
const TWIN: &str = include_str!("../../formats/tests/samples/twin-v2.replay");
const ROOM: &str = include_str!("../../formats/tests/samples/room-v2.replay");
const BEGAN: &str = include_str!("../../formats/tests/samples/began-v3.replay");

fn verify(text: &str) -> Result<(), String> {
    let replay = Replay::parse(text.as_bytes()).unwrap();
    SavedGame::load(replay).map_err(|error| Lang::En.say(&error))?;
    Ok(())
}

#[test]
fn the_samples_of_every_version_give_their_results() {
    for text in [SOLO, VERSUS, SAVE, TWISTS, TWIN, ROOM, BEGAN] {
        assert_eq!(verify(text), Ok(()), "{text}");
    }
}

#[test]
fn a_wrong_score_is_named() {
    let error = verify(&SOLO.replace("score 24", "score 25")).unwrap_err();
    let expected = "it says wall, score 25, length 6, 11 ticks; but its moves give wall, score 24";
    assert!(error.contains(expected), "{error}");
}

#[test]
fn moves_after_the_end_are_named() {
    let error = verify(&SOLO.replace("\nresult", "U\nresult")).unwrap_err();
    assert!(error.contains("left over"), "{error}");
}
