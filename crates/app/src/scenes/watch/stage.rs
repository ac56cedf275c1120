//! The picture of a replay, with the figures and controls around it.

use tanchishe_engine::Shift;
use tanchishe_formats::describe;
use tanchishe_play::{Phase, Transport};
use tanchishe_text::msg;

use super::{Watch, WatchAction};
use crate::scenes::seats::Seats;
use crate::scenes::{Action, Context, Stage, Surface, twists};
use crate::ui::keys::Command;
use crate::ui::picture::Picture;
use crate::ui::view::{Fact, Timeline};

pub(super) fn stage(Watch { viewer, followed }: &Watch, context: &Context) -> Stage {
    let (game, replay) = (viewer.playback.game(), viewer.playback.replay());
    let snake = &game.snakes()[followed.lead()];
    let figure = |label, value| context.control(label, Action::Back).value(value).enabled(false);
    let primary = match viewer.phase() {
        Phase::Running => "pause",
        Phase::Over => "replay-again",
        _ => "resume",
    };
    let mut tools = vec![context.control("back", Action::Back)];
    if context.surface == Surface::Browser {
        tools.insert(0, context.control("download", Action::Watch(WatchAction::Download)));
    }
    let seats = Seats { replay, game };
    let ending = || {
        let lines = seats.fate(followed.lead(), context).into_iter().chain([seats.result(context)]);
        lines.reduce(|first, second| msg!("two-sentences", first = first, second = second))
    };
    let figures = [
        context.fact("length", snake.length()),
        context.fact("replay-move", format!("{}/{}", game.ticks(), replay.ticks)),
    ];
    Stage {
        picture: Picture::in_motion(game, followed, &viewer.glide, |_| None),
        phase: viewer.phase(),
        glide: viewer.glide,
        seats: seats.lines(context),
        mode: figure("replay", context.say(&describe::mode(replay.mode))),
        speed: figure("replay-tempo", viewer.tempo.label()),
        primary: context.control(primary, Transport::TogglePause),
        tools,
        score: context.fact("score", snake.score()),
        best: context.fact("replay-final", replay.seats[followed.lead()].standing.score),
        subject: None,
        goal: None,
        facts: figures.into_iter().chain(twists::fact(game, context)).collect(),
        keys: if context.by_touch { Vec::new() } else { key_hints(primary, context) },
        prompt: (viewer.phase() == Phase::Over)
            .then(ending)
            .flatten()
            .map(|line| context.say(&line)),
        cards: Vec::new(),
        count: None,
        notes: Vec::new(),
        timeline: Some(Timeline {
            at: game.ticks(),
            all: replay.ticks,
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
