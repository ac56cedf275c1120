//! The picture of a replay, with the figures and controls around it.

use tanchishe_engine::Shift;
use tanchishe_formats::describe;
use tanchishe_play::{Phase, Reel, Transport, Viewer};
use tanchishe_text::msg;

use super::{Watch, WatchAction};
use crate::scenes::seats::Seats;
use crate::scenes::{Action, Context, Stage, Surface, twists};
use crate::ui::keys::Command;
use crate::ui::picture::Picture;
use crate::ui::view::{Fact, Timeline};

pub(super) fn of_replay(Watch { viewer, followed }: &Watch, context: &Context) -> Stage {
    let (game, replay) = (viewer.playback.game(), viewer.playback.replay());
    let (snake, seats) = (&game.snakes()[followed.lead()], Seats { replay, game });
    let picture = Picture::in_motion(game, followed, &viewer.glide, |_| None);
    let mut stage = stage(viewer, picture, context.say(&describe::mode(replay.mode)), context);
    if context.surface == Surface::Browser {
        stage.tools.insert(0, context.control("download", Action::Watch(WatchAction::Download)));
    }
    let ending = || {
        let lines = seats.fate(followed.lead(), context).into_iter().chain([seats.result(context)]);
        lines.reduce(|first, second| msg!("two-sentences", first = first, second = second))
    };
    let figures = [
        context.fact("length", snake.length()),
        context.fact("replay-move", format!("{}/{}", game.ticks(), replay.ticks)),
    ];
    Stage {
        seats: seats.lines(context),
        score: context.fact("score", snake.score()),
        best: context.fact("replay-final", replay.seats[followed.lead()].standing.score),
        facts: figures.into_iter().chain(twists::fact(game, context)).collect(),
        prompt: (viewer.phase() == Phase::Over)
            .then(ending)
            .flatten()
            .map(|line| context.say(&line)),
        ..stage
    }
}

/// A picture with the controls of a viewer, and no figures yet.
pub(in crate::scenes) fn stage(
    viewer: &Viewer<impl Reel>,
    picture: Picture,
    mode: String,
    context: &Context,
) -> Stage {
    let figure = |label, value| context.control(label, Action::Back).value(value).enabled(false);
    let primary = match viewer.phase() {
        Phase::Running => "pause",
        Phase::Over => "replay-again",
        _ => "resume",
    };
    let (at, all) = viewer.playback.position();
    Stage {
        picture,
        phase: viewer.phase(),
        glide: viewer.glide,
        seats: Vec::new(),
        mode: figure("replay", mode),
        speed: figure("replay-tempo", viewer.tempo.label()),
        primary: context.control(primary, Transport::TogglePause),
        tools: vec![context.control("back", Action::Back)],
        score: context.fact("score", ""),
        best: context.fact("replay-final", ""),
        subject: None,
        goal: None,
        facts: Vec::new(),
        keys: if context.by_touch { Vec::new() } else { key_hints(primary, context) },
        prompt: None,
        cards: Vec::new(),
        count: None,
        notes: Vec::new(),
        timeline: Some(Timeline { at, all, label: context.text("replay-seek") }),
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
