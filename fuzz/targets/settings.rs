#![no_main]

use tanchishe_app::library::{Library, MemoryStore, Reply, Request};
use tanchishe_app::{Command, Key, Opening, Recipe, Setting};
use tanchishe_fuzz::{check_message, show};
use tanchishe_text::Lang;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut library = Library::new(MemoryStore::default());
    library.store.files.insert("settings.toml".into(), text.into());
    let settings = library.settings(Lang::En);
    let warnings = library.take_warnings();
    warnings.iter().for_each(check_message);
    show(Opening::Game(Recipe::new(settings.mode)), settings);

    // A file that was clean stays clean when the menus change it.
    let keys = Setting::Keys(vec![(Command::Mute, vec![Key::Char('\u{f0000}')])]);
    for setting in [Setting::Sound(false), keys] {
        let replies = library.serve(Request::Set(setting));
        assert!(!warnings.is_empty() || !matches!(replies[..], [Reply::Warning(_)]));
    }
    assert!(!library.settings(Lang::En).sound || !warnings.is_empty());
    assert!(!warnings.is_empty() || library.take_warnings().is_empty());
});
