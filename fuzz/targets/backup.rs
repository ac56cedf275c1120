#![no_main]

use tanchishe_formats::backup::Backup;
use tanchishe_fuzz::{accepted, check_message};
use tanchishe_storage::{Library, MemoryStore, block_on};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Few changes keep a checksum right, so the text is also tried as the progress file of one.
    let of_progress = Backup([("progress.json".into(), text.into())].into());
    for backup in accepted(Backup::parse(text.as_bytes())).into_iter().chain([of_progress]) {
        let mut library = Library::new(MemoryStore::default());
        if accepted(block_on(library.import(&backup))).is_none() {
            assert!(library.store.files.is_empty());
        }
        block_on(library.progress()).ledger.longest_streak();
        for warning in library.take_warnings() {
            check_message(&warning);
        }
    }
});
