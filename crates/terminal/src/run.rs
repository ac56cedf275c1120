//! The main loop: draw, sleep until a key or a tick, repeat.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use ratatui_core::layout::Rect;
use tanchishe_app::{Action, App, Camera, Effect, Launch};
use tanchishe_host::{Clock, files};
use tanchishe_text::{Message, msg};

use crate::abilities::Abilities;
use crate::draw;
use crate::guard::{self, Guard};
use crate::input::{self, Input};
use crate::painter::Painter;

/// Ticks shorter than this share a frame, so that a slow terminal keeps up.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

/// Plays until the player leaves.
pub fn run(launch: Launch) -> Result<(), Message> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(msg!("error-not-a-terminal"));
    }
    Terminal::new(App::new(launch)).play().map_err(files::explain)
}

struct Terminal {
    app: App,
    clock: Clock,
    abilities: Abilities,
    awaits_probe: bool,
    area: Rect,
    camera: Camera,
    painter: Painter,
    leaving: bool,
}

impl Terminal {
    fn new(app: App) -> Self {
        let abilities = Abilities::detect();
        Self {
            app,
            clock: Clock::start(),
            abilities,
            awaits_probe: abilities.unicode,
            area: measure(),
            camera: Camera::default(),
            painter: Painter::default(),
            leaving: false,
        }
    }

    fn play(&mut self) -> io::Result<()> {
        let (sender, inputs) = mpsc::channel();
        // Signals are caught first, so that none can strike between raw mode and its undoing.
        input::listen(sender.clone())?;
        let _guard = Guard::new()?;
        if self.awaits_probe {
            input::ask_symbol_width(&sender)?;
        }
        while !self.leaving {
            let drawn = self.clock.now();
            // A terminal that cannot be written to has closed.
            let closed = self.draw().is_err().then_some(Input::Leave);
            let wake = self.app.deadline().map(|tick| tick.max(drawn + SHORTEST_FRAME));
            let wait = wake.map_or(Duration::MAX, |wake| wake.saturating_sub(self.clock.now()));
            let first = closed.or_else(|| inputs.recv_timeout(wait).ok());
            self.app.advance(self.clock.now());
            for input in first.into_iter().chain(inputs.try_iter()) {
                self.take(input)?;
            }
            for effect in self.app.take_effects() {
                self.leaving |= effect == Effect::Exit;
            }
        }
        Ok(())
    }

    fn take(&mut self, input: Input) -> io::Result<()> {
        let now = self.clock.now();
        match input {
            // What cannot be seen cannot be played.
            Input::Key(_) if !draw::fits(self.area) => {}
            Input::Key(key) => self.app.press(key, now),
            Input::Redraw => self.start_afresh(),
            // F3 with Shift or Alt looks like this answer, so only the first one counts.
            Input::CursorColumn(column) => {
                self.abilities.wide_symbols |= std::mem::take(&mut self.awaits_probe) && column > 2;
            }
            Input::Suspend => {
                self.app.act(Action::Pause, now);
                guard::give_back();
                input::suspend()?;
                guard::take()?;
                self.start_afresh();
            }
            Input::Leave => self.app.act(Action::Exit, now),
        }
        Ok(())
    }

    fn start_afresh(&mut self) {
        let before = std::mem::replace(&mut self.area, measure());
        self.painter = Painter::default();
        if self.area != before {
            self.app.act(Action::Pause, self.clock.now());
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let view = self.app.view();
        let frame = draw::frame(&view, self.area, self.abilities, &mut self.camera);
        guard::write(&self.painter.paint(frame, &view.title))
    }
}

/// A serial line or a bare pty may not know its size.
fn measure() -> Rect {
    let size = crossterm::terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = size.unwrap_or((80, 24));
    Rect::new(0, 0, columns.min(1_000), rows.min(500))
}
