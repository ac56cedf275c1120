#![no_main]

use tanchishe_app::{Opening, Settings, link};
use tanchishe_fuzz::{accepted, show};
use tanchishe_text::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut settings = Settings::new(Lang::En);
    match accepted(link::read(&String::from_utf8_lossy(bytes), &mut settings)) {
        // Big boards would take all the fuzzer's time.
        Some(Opening::Game(recipe)) if recipe.size.is_some_and(|size| size.area() > 999) => {}
        Some(opening) => show(opening, settings),
        None => {}
    }
});
