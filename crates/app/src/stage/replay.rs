//! The figures and controls around a replay.

use tanchishe_engine::Shift;

use crate::viewer::{Transport, Viewer};
use crate::{Action, App, Command, Control, Fact, Phase, Stage, Surface, Timeline, describe};

impl App {
    pub(crate) fn replay_stage<'a>(&self, viewer: &'a Viewer) -> Stage<'a> {
        let (game, replay) = (viewer.playback.game(), viewer.playback.replay());
        let snake = &game.snakes()[0];
        let control =
            |label, transport| Control::new(self.text(label), Action::Transport(transport));
        let figure =
            |label, value| Control::new(self.text(label), Action::Back).value(value).enabled(false);
        let primary = match viewer.phase() {
            Phase::Running => "pause",
            Phase::Over => "replay-again",
            _ => "resume",
        };
        let key = |keys: &str, id| Fact::new(keys, self.text(id));
        let download = (self.surface == Surface::Browser)
            .then(|| Control::new(self.text("download"), Action::Download));
        let mut stage = Stage {
            game,
            phase: viewer.phase(),
            glide: viewer.glide,
            next_turns: Default::default(),
            path: Vec::new(),
            seats: self.seats(game, replay.seats.iter().map(|seat| (seat.player, seat.wins))),
            mode: figure("replay", describe::mode_name(self.settings.lang, replay.mode)),
            speed: figure("replay-tempo", viewer.tempo.label()),
            primary: control(primary, Transport::TogglePause),
            tools: download
                .into_iter()
                .chain([Control::new(self.text("back"), Action::Back)])
                .collect(),
            score: Fact::new(self.text("score"), snake.score()),
            best: Fact::new(self.text("replay-final"), replay.standing().score),
            facts: vec![
                Fact::new(self.text("length"), snake.length()),
                Fact::new(self.text("replay-move"), format!("{}/{}", game.ticks(), replay.ticks)),
            ],
            keys: vec![
                key(&self.key_name(Command::Pause), primary),
                key(
                    &format!("{}/{}", self.text("key-left"), self.text("key-right")),
                    "replay-seek",
                ),
                key(", .", "replay-step"),
                key("+ -", "replay-tempo"),
                key("Esc", "back"),
            ],
            prompt: (viewer.phase() == Phase::Over)
                .then(|| self.text(&format!("end-{}", snake.outcome().name()))),
            timeline: Some(Timeline {
                at: game.ticks(),
                all: replay.ticks,
                label: self.text("replay-seek"),
            }),
            buttons: vec![
                control("replay-step-back", Transport::Step(-1)),
                control("replay-step-on", Transport::Step(1)),
                control("command-slower", Transport::Tempo(Shift::Down)),
                control("command-faster", Transport::Tempo(Shift::Up)),
            ],
        };
        if self.by_touch {
            stage.keys.clear();
        }
        stage
    }
}
