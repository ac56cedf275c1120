#![no_main]

use std::sync::Arc;

use tanchishe_app::{Opening, Settings};
use tanchishe_content::describe;
use tanchishe_formats::replay::Replay;
use tanchishe_fuzz::{accepted, show};
use tanchishe_playback::{Playback, SavedGame};
use tanchishe_storage::{GameId, Resumed};
use tanchishe_text::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(replay) = accepted(Replay::parse(bytes)) else { return };
    assert_eq!(Replay::parse(replay.to_string().as_bytes()).as_ref(), Ok(&replay));
    // Big boards would take all the fuzzer's time.
    if replay.setup.board().size().area() > 9_999 {
        return;
    }
    Lang::En.say(&describe::unfinished(&replay));
    accepted(Playback::new(Arc::new(replay.clone())).verify());
    show(Opening::Replay(Arc::new(replay.clone())), Settings::new(Lang::En));
    if let Some(game) = accepted(SavedGame::load(replay)) {
        let id = GameId::new(Default::default(), 0);
        show(Opening::Resumed(Resumed { id, saved: Box::new(game) }), Settings::new(Lang::En));
    }
});
