//! What must hold of every parser: it refuses in safe words, or gives something that works.

use tanchishe_app::{App, Launch, Opening, PlayAction, Settings, Surface};
use tanchishe_text::{Lang, Message, printable};

/// The value, or `None` after checking the refusal.
pub fn accepted<T>(result: Result<T, Message>) -> Option<T> {
    result.map_err(|problem| check_message(&problem)).ok()
}

pub fn check_message(problem: &Message) {
    let said = Lang::En.say(problem);
    assert!(said == printable(&said) && said.len() < 4_000, "{said:?}");
}

/// Opens the app, lets a second pass, and builds its view.
pub fn show(opening: Opening, settings: Settings) {
    let surface = Surface::Browser;
    let date = Default::default();
    let mut app = App::new(Launch { surface, settings, opening, entropy: 0, chance: || 0, date });
    app.act(PlayAction::TogglePause, Default::default());
    app.advance(std::time::Duration::from_secs(1));
    app.view();
}
