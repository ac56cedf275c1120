#![no_main]

use std::sync::Arc;

use tanchishe_app::{Opening, Settings};
use tanchishe_arena::{Record, Strength};
use tanchishe_fuzz::{accepted, show};
use tanchishe_text::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(record) = accepted(Record::parse(bytes)) else { return };
    Lang::En.say(&record.result());
    // The opponents' server takes the same positions.
    let board = record.turns[0].board.clone().playable(&record.settings);
    Strength::Hard.choose(&record.settings, &board, 0, 0, &|| true);
    show(Opening::Arena(Arc::new(record)), Settings::new(Lang::En));
});
