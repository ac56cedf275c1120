//! What a key means during a game.

use std::time::Duration;

use tanchishe_engine::{Outcome, Pace, Shift};
use tanchishe_play::{Phase, Session};

use super::action_after;
use crate::settings::Setting;
use crate::shared::{Action, AppRequest, Context, Page, PlayAction, Screen, page_keys};
use crate::ui::keys::{Command, Key};

const REACTION: Duration = Duration::from_millis(400);

pub(super) fn meaning(
    key: Key,
    panel: Option<&Page>,
    session: &Session,
    context: &Context,
) -> Option<Action> {
    if is_late_turn(key, session, context) {
        return None;
    }
    // On a panel too, Tab is the menu, as the help says.
    if let Some(panel) = panel
        && !matches!(key, Key::Tab | Key::BackTab)
        && let Some(action) = page_keys::among_controls(key, panel, context)
    {
        return Some(action);
    }
    let people = session.followed().seats().len();
    if let Some((place, way)) = context.settings.bindings.steering_among(key, people) {
        return Some(PlayAction::Steer { place, way }.into());
    }
    match context.settings.bindings.command(key) {
        Some(command) => of_command(command, session, context),
        None => of_unbound(key.plain(), session),
    }
}

/// A turn meant for the last tick must not move the end panel's focus.
fn is_late_turn(key: Key, session: &Session, context: &Context) -> bool {
    session.phase() == Phase::Over
        && context.settings.bindings.steering(key).is_some()
        && session.lead().outcome() != Outcome::Quit
        && context.now < session.glide().start + REACTION
}

fn of_command(command: Command, session: &Session, context: &Context) -> Option<Action> {
    Some(match command {
        Command::Pause => PlayAction::TogglePause.into(),
        Command::Restart if session.phase() == Phase::Over => action_after(session).into(),
        Command::Restart if session.game().rules().pace == Pace::PerMove => {
            PlayAction::Restart.into()
        }
        Command::Faster => PlayAction::Shift(Shift::Up).into(),
        Command::Slower => PlayAction::Shift(Shift::Down).into(),
        Command::Mute => page_keys::mute(context),
        Command::Help => Screen::Help.into(),
        Command::Autopilot => PlayAction::ToggleAutopilot.into(),
        Command::Path => Setting::ShowsPath(!context.settings.shows_path).into(),
        _ => return None,
    })
}

fn of_unbound(key: Key, session: &Session) -> Option<Action> {
    Some(match (key, session.phase()) {
        (Key::Escape | Key::Char('q'), Phase::Running) => AppRequest::Pause.into(),
        // A terminal cannot tell a second Esc from one that is held down.
        (Key::Escape, Phase::Paused) => return None,
        (Key::Escape, _) => Action::Back,
        // The arrows set the tempo even when other keys have been bound to steer.
        (Key::Arrow(way), _) if session.is_unattended() => {
            PlayAction::Steer { place: 0, way }.into()
        }
        (Key::Char('z' | 'u') | Key::Backspace, Phase::Running) => PlayAction::Undo.into(),
        (Key::Tab, _) => AppRequest::MainMenu.into(),
        (Key::Enter, Phase::Ready) => PlayAction::TogglePause.into(),
        (Key::Enter, _) if session.may_skip() => PlayAction::Skip.into(),
        (Key::Char('q'), _) => AppRequest::Leave.into(),
        _ => return None,
    })
}
