//! The main loop: draw, sleep until a key or a tick, repeat.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui_core::layout::Rect;
use tanchishe_app::{App, AppRequest, Camera, Effect, Key};
use tanchishe_host::{
    ArenaLine, Clock, Disk, LibraryThread, Network, cli, files, on_ending_signal,
};
use tanchishe_storage::Library;
use tanchishe_text::{Message, msg};

use crate::abilities::Abilities;
use crate::draw;
use crate::guard::{self, Guard};
use crate::input::{self, Input};
use crate::painter::Painter;

/// Ticks shorter than this share a frame, so that a slow terminal keeps up.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);
const WAYS_OUT: [Key; 4] = [Key::Escape, Key::Tab, Key::Char('q'), Key::Char('Q')];

/// Plays until the player leaves.
pub fn run(app: App, library: Library<Disk>) -> Result<(), Message> {
    run_with(app, library, None)
}

/// Plays a seat in a game of the arena until the player leaves. The line is dropped on return,
/// which tells the game that they have.
pub fn run_in_arena(app: App, library: Library<Disk>, line: ArenaLine) -> Result<(), Message> {
    run_with(app, library, Some(line))
}

/// A function with which another thread sends this input to the main loop.
fn notifier(sender: &Sender<Input>, input: Input) -> impl Fn() + Send + Sync + use<> {
    let sender = sender.clone();
    move || {
        // This fails only once the loop has ended, when there is nobody left to tell.
        let _ = sender.send(input);
    }
}

fn run_with(app: App, library: Library<Disk>, arena: Option<ArenaLine>) -> Result<(), Message> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(msg!("error-not-a-terminal"));
    }
    let (sender, inputs) = mpsc::channel();
    // Signals are caught first, so that none can strike between raw mode and its undoing.
    on_ending_signal(notifier(&sender, Input::Leave));
    let library = LibraryThread::start(library, notifier(&sender, Input::Wake));
    let network = Network::new(notifier(&sender, Input::Wake));
    let arena = arena.map(|line| line.with_waker(notifier(&sender, Input::Wake)));
    let mut terminal = Terminal::new(app, library, network, arena);
    let played = terminal.play(&sender, &inputs);
    if !terminal.leaving {
        terminal.app.act(AppRequest::Exit, terminal.clock.now());
        terminal.carry_out_effects();
    }
    terminal.network.finish();
    let lang = terminal.app.lang();
    for warning in terminal.library.finish() {
        cli::warn(lang, &warning);
    }
    played.map_err(files::explain)
}

struct Terminal {
    app: App,
    library: LibraryThread,
    network: Network,
    arena: Option<ArenaLine>,
    clock: Clock,
    abilities: Abilities,
    awaits_probe: bool,
    area: Rect,
    camera: Camera,
    painter: Painter,
    /// Whether a message stands in place of a board that does not fit.
    hides_board: bool,
    leaving: bool,
}

impl Terminal {
    fn new(app: App, library: LibraryThread, network: Network, arena: Option<ArenaLine>) -> Self {
        let abilities = Abilities::detect();
        Self {
            app,
            library,
            network,
            arena,
            clock: Clock::start(),
            abilities,
            awaits_probe: abilities.unicode,
            area: measure(),
            camera: Camera::default(),
            painter: Painter::default(),
            hides_board: false,
            leaving: false,
        }
    }

    fn play(&mut self, sender: &Sender<Input>, inputs: &Receiver<Input>) -> io::Result<()> {
        self.carry_out_effects();
        input::listen(sender.clone())?;
        let _guard = Guard::new()?;
        if self.awaits_probe {
            input::ask_symbol_width(sender)?;
        }
        while !self.leaving {
            self.library.deliver(&mut self.app, self.clock.now());
            self.network.deliver(&mut self.app, self.clock.now());
            if let Some(arena) = &self.arena {
                arena.deliver(&mut self.app, self.clock.now());
            }
            self.carry_out_effects();
            let drawn = self.clock.now();
            // A terminal that cannot be written to has closed.
            let closed = self.draw().is_err().then_some(Input::Leave);
            let wake = self.app.deadline().map(|tick| tick.max(drawn + SHORTEST_FRAME));
            let wait = wake.map_or(Duration::MAX, |wake| wake.saturating_sub(self.clock.now()));
            let first = closed.or_else(|| inputs.recv_timeout(wait).ok());
            // A key that is waiting was pressed before the tick that is due.
            for input in first.into_iter().chain(inputs.try_iter()) {
                self.take(input)?;
            }
            self.network.deliver(&mut self.app, self.clock.now());
            self.app.advance(self.clock.now());
            self.carry_out_effects();
        }
        Ok(())
    }

    fn carry_out_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Ask(request) => self.library.ask(request),
                Effect::ReadFile(path) => {
                    files::open_in(&mut self.app, &path, self.clock.now());
                    self.carry_out_effects();
                }
                // A terminal that does not know this code skips it. One that has closed fails the next frame.
                Effect::Copy(text) => {
                    let _ = guard::write(&format!("\x1b]52;c;{}\x07", STANDARD.encode(text)));
                }
                Effect::ArenaMove(chosen) => {
                    if let Some(arena) = &self.arena {
                        arena.send(chosen);
                    }
                }
                Effect::Exit => self.leaving = true,
                other => self.network.carry_out(other),
            }
        }
    }

    fn take(&mut self, input: Input) -> io::Result<()> {
        let now = self.clock.now();
        match input {
            // What cannot be seen cannot be played.
            Input::Key(_) if !draw::fits(self.area) => {}
            Input::Key(key) if self.hides_board && !WAYS_OUT.contains(&key) => {}
            Input::Key(key) => self.app.press_or_repeat(key, now),
            Input::Redraw => self.start_afresh(),
            Input::Wake => {}
            // F3 with Shift or Alt looks like this answer, so only the first one counts.
            Input::CursorColumn(column) => {
                if self.awaits_probe && column > 2 {
                    self.abilities.wide_symbols = true;
                }
                self.awaits_probe = false;
            }
            Input::FocusLost => self.app.act(AppRequest::Pause, now),
            Input::Suspend if !input::can_suspend() => self.app.act(AppRequest::Pause, now),
            Input::Suspend => {
                self.app.act(AppRequest::Pause, now);
                self.carry_out_effects();
                guard::give_back();
                input::suspend()?;
                guard::take()?;
                self.start_afresh();
            }
            Input::Leave => self.app.act(AppRequest::Exit, now),
        }
        Ok(())
    }

    fn start_afresh(&mut self) {
        let before = std::mem::replace(&mut self.area, measure());
        self.painter = Painter::default();
        if self.area != before {
            self.app.act(AppRequest::Pause, self.clock.now());
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let view = self.app.view();
        self.hides_board = draw::lacks_room(&view, self.area, self.abilities).is_some();
        if self.hides_board {
            self.app.act(AppRequest::Pause, self.clock.now());
        }
        let frame = draw::frame(&view, self.area, self.abilities, &mut self.camera);
        guard::write(&self.painter.paint(frame, &view.title))
    }
}

/// A serial line or a bare pty may not know its size.
pub fn measure() -> Rect {
    let size = crossterm::terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = size.unwrap_or((80, 24));
    Rect::new(0, 0, columns.min(1_000), rows.min(500))
}
