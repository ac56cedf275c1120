//! What a key means, given what is on the screen.

use std::time::Duration;

use tanchishe_engine::{Direction, Shift};

use crate::session::Session;
use crate::{Action, App, Command, Edit, Key, Page, PageKind, Phase, Screen, Setting, Transport};

const REACTION: Duration = Duration::from_millis(400);

impl App {
    pub fn press(&mut self, key: Key, now: Duration) {
        let action = match self.page() {
            None if self.viewer.is_some() => self.replay_key(key),
            None if self.is_editing() => match key.plain() {
                Key::Escape => Some(Action::CloseEditor { exit: false, confirmed: false }),
                Key::Char('z') | Key::Backspace => Some(Action::Edit(Edit::Undo)),
                Key::Enter => Some(Action::TryLevel),
                _ => None,
            },
            None => self.board_key(key),
            Some(Page { kind: PageKind::Screen(Screen::Rebind(command)), .. }) => {
                Some(if key == Key::Escape { Action::Back } else { Action::Bind(command, key) })
            }
            Some(page) if page.entry.is_some() => entry_key(key, &page),
            Some(page) if page.kind == PageKind::End && self.is_late_turn(key, now) => None,
            Some(page) if page.kind == PageKind::Pause || page.kind == PageKind::End => {
                self.navigation_key(key, &page).or_else(|| self.board_key(key))
            }
            Some(page) => self.navigation_key(key, &page).or_else(|| self.menu_key(key, &page)),
        };
        if let Some(action) = action {
            self.act(action, now);
        }
    }

    /// With two people, `side` is the seat. A swipe over a menu only scrolls it.
    pub fn swipe(&mut self, side: usize, way: Direction, now: Duration) {
        if self.screens.is_empty() {
            self.act(Action::Steer { keys: side, way }, now);
        }
    }

    /// A turn meant to dodge the crash must not move the end panel's focus.
    fn is_late_turn(&self, key: Key, now: Duration) -> bool {
        let steers = self.settings.bindings.command(key).and_then(Command::steering).is_some();
        let just_crashed = |session: &Session| {
            session.game().snakes().iter().any(|snake| snake.crash().is_some())
                && now < session.glide.start + REACTION
        };
        steers && self.session.as_ref().is_some_and(just_crashed)
    }

    fn board_key(&self, key: Key) -> Option<Action> {
        let phase = self.phase()?;
        let Some(command) = self.settings.bindings.command(key) else {
            return match (key.plain(), phase) {
                (Key::Escape, Phase::Running) => Some(Action::Pause),
                (Key::Escape, Phase::Paused) => Some(Action::GiveUp),
                (Key::Escape, _) if self.editor.is_some() => Some(Action::Open(Screen::Editor)),
                // The arrows set the tempo even when other keys have been bound to steer.
                (Key::Arrow(way), _) if self.session.as_ref()?.is_unattended() => {
                    Some(Action::Steer { keys: 0, way })
                }
                (Key::Escape | Key::Tab, _) => Some(Action::Open(Screen::Welcome)),
                (Key::Enter, Phase::Ready) => Some(Action::TogglePause),
                (Key::Char('q'), Phase::Running) => Some(Action::Pause),
                (Key::Char('q'), _) => Some(Action::LEAVE),
                _ => None,
            };
        };
        match command {
            Command::Pause => Some(Action::TogglePause),
            Command::Restart => (phase == Phase::Over).then_some(Action::Restart),
            Command::Faster => Some(Action::Shift(Shift::Up)),
            Command::Slower => Some(Action::Shift(Shift::Down)),
            Command::Mute => Some(Action::Set(Setting::Sound(!self.settings.sound))),
            Command::Help => Some(Action::Open(Screen::Help)),
            Command::Autopilot => Some(Action::ToggleAutopilot),
            Command::Path => Some(Action::TogglePath),
            steer => steer.steering().map(|(keys, way)| Action::Steer { keys, way }),
        }
    }

    fn replay_key(&self, key: Key) -> Option<Action> {
        let command = self.settings.bindings.command(key);
        let way = command.and_then(Command::steering).map(|(_, way)| way);
        Some(Action::Transport(match (key.plain(), command, way) {
            (Key::Escape | Key::Backspace | Key::Char('q'), ..) => return Some(Action::Back),
            (Key::Char(','), ..) => Transport::Step(-1),
            (Key::Char('.'), ..) => Transport::Step(1),
            (Key::Arrow(Direction::Left), ..) | (.., Some(Direction::Left)) => Transport::Skip(-1),
            (Key::Arrow(Direction::Right), ..) | (.., Some(Direction::Right)) => Transport::Skip(1),
            (Key::Enter, ..) | (_, Some(Command::Pause), _) => Transport::TogglePause,
            (Key::Char('+'), ..) | (_, Some(Command::Faster), _) | (.., Some(Direction::Up)) => {
                Transport::Tempo(Shift::Up)
            }
            (Key::Char('-'), ..) | (_, Some(Command::Slower), _) | (.., Some(Direction::Down)) => {
                Transport::Tempo(Shift::Down)
            }
            (_, Some(Command::Restart), _) => Transport::Seek(0),
            (_, Some(Command::Mute), _) => {
                return Some(Action::Set(Setting::Sound(!self.settings.sound)));
            }
            _ => return None,
        }))
    }

    /// The arrows and Enter always work in a menu, whatever has been rebound.
    fn navigation_key(&self, key: Key, page: &Page) -> Option<Action> {
        let steering = self.settings.bindings.command(key).and_then(Command::steering);
        let key = steering
            .filter(|_| !matches!(key, Key::Arrow(_)))
            .map_or(key, |(_, way)| Key::Arrow(way));
        let count = page.controls.len().max(1);
        match key {
            Key::Arrow(Direction::Down) | Key::Tab => Some(Action::Focus((page.focus + 1) % count)),
            Key::Arrow(Direction::Up) | Key::BackTab => {
                Some(Action::Focus((page.focus + count - 1) % count))
            }
            Key::Enter => focused_action(page),
            _ => None,
        }
    }

    fn menu_key(&self, key: Key, page: &Page) -> Option<Action> {
        let on = |screen| page.kind == PageKind::Screen(screen);
        match (key.plain(), self.settings.bindings.command(key)) {
            (Key::Escape | Key::Char('q'), _) if on(Screen::Welcome) && !self.can_leave() => None,
            // The first Esc only points at the way out, so that one too many does no harm.
            (Key::Escape, _) if on(Screen::Welcome) && page.focus + 1 < page.controls.len() => {
                Some(Action::Focus(page.controls.len() - 1))
            }
            (Key::Escape | Key::Char('q'), _) if on(Screen::Welcome) => Some(Action::LEAVE),
            (Key::Escape | Key::Backspace | Key::Char('q'), _) => Some(Action::Back),
            (Key::Char(' '), _) => focused_action(page),
            (_, Some(Command::Help)) if on(Screen::Help) => Some(Action::Back),
            (_, Some(Command::Help)) => Some(Action::Open(Screen::Help)),
            (_, Some(Command::Mute)) => Some(Action::Set(Setting::Sound(!self.settings.sound))),
            _ => None,
        }
    }
}

fn focused_action(page: &Page) -> Option<Action> {
    page.controls.get(page.focus)?.action.clone()
}

fn entry_key(key: Key, page: &Page) -> Option<Action> {
    let mut text = page.entry.as_ref()?.text.clone();
    match key {
        Key::Enter => return Some(Action::Submit),
        Key::Escape => return Some(Action::Back),
        Key::Char(c) => text.push(c),
        Key::Backspace => drop(text.pop()),
        _ => return None,
    }
    Some(Action::Type(text))
}
