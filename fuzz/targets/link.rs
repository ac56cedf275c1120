#![no_main]

use tanchishe_app::{Opening, Settings};
use tanchishe_fuzz::{accepted, show};
use tanchishe_text::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut settings = Settings::new(Lang::En);
    match accepted(Opening::of_link(&String::from_utf8_lossy(bytes), &mut settings)) {
        // Big boards would take all the fuzzer's time.
        Some(Opening::Game(game)) if game.setup.board().size().area() > 4_999 => {}
        Some(opening) => show(opening, settings),
        None => {}
    }
});
