#![no_main]

use std::sync::Arc;

use tanchishe_app::{Opening, Settings};
use tanchishe_arena::{Allowance, Effort, Record, Strength};
use tanchishe_fuzz::{accepted, show};
use tanchishe_text::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(record) = accepted(Record::parse(bytes)) else { return };
    Lang::En.say(&record.result());
    // The opponents' server takes the same positions.
    let board = record.turns[0].board.clone().playable(&record.settings);
    let allowance = Allowance { effort: Effort::Positions(50), is_late: &|| true };
    for strength in [Strength::Hard, Strength::Master] {
        strength.choose(&record.settings, &board, 0, 0, &allowance);
    }
    show(Opening::Arena(Arc::new(record)), Settings::new(Lang::En));
});
