//! Keys from the Windows console.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use tanchishe_app::Key;
use tanchishe_engine::Direction;

use super::Input;

pub fn listen(inputs: Sender<Input>) -> io::Result<()> {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if let Some(input) = translate(event) {
                inputs.send(input)?;
            }
        }
        inputs.send(Input::Leave)
    });
    Ok(())
}

fn translate(event: Event) -> Option<Input> {
    let KeyEvent { code, modifiers, .. } = match event {
        Event::Resize(..) => return Some(Input::Redraw),
        Event::FocusLost => return Some(Input::FocusLost),
        // Windows reports each key twice: going down, and coming up.
        Event::Key(key) if key.kind != KeyEventKind::Release => key,
        _ => return None,
    };
    Some(Input::Key(match code {
        KeyCode::Char('c' | 'C') if modifiers.contains(KeyModifiers::CONTROL) => {
            return Some(Input::Leave);
        }
        // AltGr, which types a character, is reported as Ctrl with Alt.
        _ if modifiers.contains(KeyModifiers::ALT) != modifiers.contains(KeyModifiers::CONTROL) => {
            return None;
        }
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        _ => return None,
    }))
}

#[cfg(windows)]
pub fn ask_symbol_width(inputs: &Sender<Input>) -> io::Result<()> {
    crate::guard::write(super::PROBE)?;
    let (column, _) = crossterm::cursor::position()?;
    inputs.send(Input::CursorColumn(column + 1)).map_err(io::Error::other)
}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend() -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let event = |kind| {
            Event::Key(KeyEvent::new_with_kind(KeyCode::Char(' '), KeyModifiers::NONE, kind))
        };
        assert_eq!(translate(event(KeyEventKind::Press)), Some(Input::Key(Key::Char(' '))));
        assert_eq!(translate(event(KeyEventKind::Release)), None);
    }

    #[test]
    fn a_chord_is_no_key_but_altgr_types() {
        let chord = |modifiers| translate(Event::Key(KeyEvent::new(KeyCode::Char('q'), modifiers)));
        assert_eq!(chord(KeyModifiers::ALT), None);
        assert!(chord(KeyModifiers::ALT | KeyModifiers::CONTROL).is_some());
    }
}
