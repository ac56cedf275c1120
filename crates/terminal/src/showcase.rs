//! A board and a few lines of text, for a game whose rules are not ours.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tanchishe_app::{Camera, Key, Picture, Theme};
use tanchishe_host::files;
use tanchishe_text::{Message, msg};

use crate::abilities::Abilities;
use crate::guard::{self, Guard};
use crate::input::{self, Input};
use crate::painter::Painter;
use crate::palette::Palette;
use crate::{draw, run};

/// It holds the terminal until it is dropped.
pub struct Showcase {
    _guard: Guard,
    inputs: Receiver<Input>,
    palette: Palette,
    painter: Painter,
    camera: Camera,
    /// It is kept for when the terminal changes size.
    shown: Option<Shown>,
}

struct Shown {
    picture: Picture,
    facts: Vec<String>,
    status: String,
}

pub enum Waited {
    Key(Key),
    Due,
    /// The player pressed Ctrl-C, or the terminal is gone.
    Left,
}

impl Showcase {
    pub fn open(theme: &'static Theme) -> Result<Self, Message> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(msg!("error-not-a-terminal"));
        }
        let (sender, inputs) = mpsc::channel();
        input::listen(sender).map_err(files::explain)?;
        Ok(Self {
            _guard: Guard::new().map_err(files::explain)?,
            inputs,
            // Nobody has asked this terminal how wide it draws symbols, so none is used.
            palette: Palette {
                theme,
                abilities: Abilities { wide_symbols: true, ..Abilities::detect() },
            },
            painter: Painter::default(),
            camera: Camera::default(),
            shown: None,
        })
    }

    pub fn show(&mut self, picture: Picture, facts: Vec<String>, status: String) {
        self.shown = Some(Shown { picture, facts, status });
        self.paint();
    }

    fn paint(&mut self) {
        let Some(Shown { picture, facts, status }) = &self.shown else { return };
        let frame = draw::bare_board(
            picture,
            facts,
            status,
            run::measure(),
            self.palette,
            &mut self.camera,
        );
        // A terminal that has closed ends the next wait.
        let _ = guard::write(&self.painter.paint(frame, "tanchishe learn"));
    }

    /// Waits for a key, or until `due` if there is one.
    pub fn wait(&mut self, due: Option<Instant>) -> Waited {
        loop {
            let time =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match self.inputs.recv_timeout(time) {
                Ok(Input::Key(key)) => return Waited::Key(key),
                Ok(Input::Redraw) => {
                    self.painter = Painter::default();
                    self.paint();
                }
                Ok(Input::Leave) | Err(RecvTimeoutError::Disconnected) => return Waited::Left,
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Waited::Due,
            }
        }
    }
}
