#![no_main]

use tanchishe_content::level_file;
use tanchishe_engine::{Game, Mode};
use tanchishe_formats::level::{Draft, Source};
use tanchishe_formats::value::explain;
use tanchishe_fuzz::{accepted, check_message};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    accepted(Draft::parse(&[b"tanchishe draft 1\n", bytes].concat()));
    let Some(level) = accepted(level_file::parse(bytes, "a.level")) else { return };
    for note in &level.notes {
        check_message(note);
    }
    level.drawing();
    if matches!(level.source, Source::Own(_)) {
        assert_eq!(level_file::parse(level.to_string().as_bytes(), "b").as_ref(), Ok(&level));
    }
    for (mode, wrap) in [(Mode::Worm, false), (Mode::Sprint, true)] {
        let builder = level.apply(mode.builder().snakes(level.starts.len().min(4)), wrap);
        let Some(setup) = accepted(builder.build().map_err(explain)) else { continue };
        let mut game = Game::new(setup, 0);
        for _ in 0..8 {
            game.step(&[]);
        }
    }
});
