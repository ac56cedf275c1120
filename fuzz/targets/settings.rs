#![no_main]

use tanchishe_app::{Opening, Settings};
use tanchishe_formats::options::Options;
use tanchishe_formats::settings::{Change, Value};
use tanchishe_fuzz::{check_message, show};
use tanchishe_storage::{Library, MemoryStore, Request, block_on};
use tanchishe_text::Lang;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut library = Library::new(MemoryStore::default());
    library.store.files.insert("settings.toml".into(), text.into());
    let settings = block_on(Settings::load(&mut library, Settings::new(Lang::En)));
    let warnings = library.take_warnings();
    for warning in &warnings {
        check_message(warning);
    }
    show(Opening::Game(Options::new(settings.mode).template().unwrap()), settings);

    // A file that was clean stays clean when the menus change it.
    let keys = Value::List(vec!["\u{f0000}".into()]);
    for (table, name, value) in
        [(None, "sound", Value::Switch(false)), (Some("keys"), "mute", keys)]
    {
        let report = block_on(library.serve(Request::Set(vec![Change { table, name, value }])));
        assert!(!warnings.is_empty() || report.not_saved.is_none());
    }
    assert!(
        !block_on(Settings::load(&mut library, Settings::new(Lang::En))).sound
            || !warnings.is_empty()
    );
    assert!(!warnings.is_empty() || library.take_warnings().is_empty());
});
