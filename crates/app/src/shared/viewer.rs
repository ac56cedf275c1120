//! The keys and the controls of anything that is watched: a replay, or a game of the arena.

use tanchishe_engine::{Direction, Shift};
use tanchishe_play::{Phase, Seekable, Transport, Viewer};

use super::{Action, AppRequest, Context, Screen, Stage, page_keys};
use crate::ui::fact::Fact;
use crate::ui::icon::Icon;
use crate::ui::keys::{Command, Key};
use crate::ui::picture::Picture;
use crate::ui::view::Timeline;

/// A picture with the controls of a viewer, and no figures yet.
pub fn stage(
    viewer: &Viewer<impl Seekable>,
    picture: Picture,
    mode: String,
    context: &Context,
) -> Stage {
    let figure = |label, value| context.control(label, Action::Back).value(value).enabled(false);
    let (primary, icon) = match viewer.phase() {
        Phase::Running => ("pause", Icon::Pause),
        Phase::Over => ("replay-again", Icon::Again),
        _ => ("resume", Icon::Play),
    };
    let (at, all) = viewer.playback.position();
    Stage {
        picture,
        phase: viewer.phase(),
        glide: viewer.glide,
        seats: Vec::new(),
        has_bar: false,
        mode: figure("replay", mode),
        speed: figure("replay-tempo", viewer.tempo.label()),
        primary: context.control(primary, Transport::TogglePause).icon(icon),
        tools: vec![context.control("back", Action::Back).icon(Icon::Back)],
        score: context.fact("score", ""),
        best: context.fact("replay-final", ""),
        subject: None,
        goal: None,
        meter: None,
        to_beat: None,
        facts: Vec::new(),
        asides: vec![context.fact("replay-tempo", viewer.tempo.label())],
        keys: if context.by_touch { Vec::new() } else { key_hints(primary, context) },
        prompt: None,
        cards: Vec::new(),
        help: AppRequest::Toggle(Screen::Help).into(),
        count: None,
        notes: Vec::new(),
        timeline: Some(Timeline {
            at,
            all,
            marks: Vec::new(),
            mistake_marks: Vec::new(),
            label: context.text("replay-seek"),
        }),
        buttons: vec![
            context.control("replay-step-back", Transport::Step(-1)),
            context.control("replay-step-on", Transport::Step(1)),
            context.control("command-slower", Transport::Tempo(Shift::Down)),
            context.control("command-faster", Transport::Tempo(Shift::Up)),
        ],
    }
}

fn key_hints(primary: &str, context: &Context) -> Vec<Fact> {
    let sideways = format!("{}/{}", context.text("key-left"), context.text("key-right"));
    vec![
        context.hint(context.key_name(Command::Pause), primary),
        context.hint(sideways, "replay-seek"),
        context.hint(", .", "replay-step"),
        context.hint("+ -", "replay-tempo"),
        context.hint("Esc", "back"),
    ]
}

/// What a key means in any viewer.
pub fn action_of(key: Key, context: &Context) -> Option<Action> {
    let command = context.settings.bindings.command(key);
    let way = context.settings.bindings.steering(key).map(|(_, way)| way);
    let transport = match (key.plain(), command, way) {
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
        (_, Some(Command::Mute), _) => return Some(page_keys::mute(context)),
        _ => return None,
    };
    Some(transport.into())
}
