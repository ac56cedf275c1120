#![no_main]

use tanchishe_engine::{Game, Size};
use tanchishe_formats::case::{self, CaseFile};
use tanchishe_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    accepted(case::parse_food(&String::from_utf8_lossy(bytes), Size::new(9, 9)));
    let Some(CaseFile { case, .. }) = accepted(CaseFile::parse(bytes)) else { return };
    let mut game = Game::new(case.setup().expect("a parsed case can be played"), 0);
    for &way in &case.moves {
        game.step(&[Some(way)]);
    }
});
