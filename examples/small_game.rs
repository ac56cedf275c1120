//! A whole game on the public engine, with two twists: `cargo run --example small_game`.

use std::error::Error;
use std::io::stdout;
use std::time::{Instant, SystemTime};

use crossterm::event::{self, KeyCode};
use crossterm::{cursor, execute, style::Print, terminal};
use tanchishe_engine::{Direction, Game, Mode, ThingKind, Twist};

fn draw(game: &Game) -> String {
    let size = game.board().size();
    let mut cells = vec![". "; size.area()];
    for thing in game.things() {
        cells[size.index(thing.cell)] = match thing.kind {
            ThingKind::Food => "()",
            ThingKind::Wall => "##",
            ThingKind::Key { .. } => "o-",
            ThingKind::Lock { .. } => "[L",
            _ => "??",
        };
    }
    let snake = &game.snakes()[0];
    for cell in snake.body() {
        cells[size.index(cell)] = if cell == snake.head() { "@@" } else { "[]" };
    }
    let rows: Vec<String> = cells.chunks(size.width.into()).map(<[_]>::concat).collect();
    format!(
        "{}\r\nScore {}. Fetch the key o- to open the lock [L. Q quits.",
        rows.join("\r\n"),
        snake.score()
    )
}

fn play(game: &mut Game) -> std::io::Result<()> {
    let mut turns = std::collections::VecDeque::new();
    while !game.is_over() {
        execute!(stdout(), cursor::MoveTo(0, 0), Print(draw(game)))?;
        let due = Instant::now() + game.tick_length().unwrap_or_default();
        while event::poll(due.saturating_duration_since(Instant::now()))? {
            match event::read()?.as_key_press_event().map(|key| key.code) {
                Some(KeyCode::Up) => turns.push_back(Direction::Up),
                Some(KeyCode::Down) => turns.push_back(Direction::Down),
                Some(KeyCode::Left) => turns.push_back(Direction::Left),
                Some(KeyCode::Right) => turns.push_back(Direction::Right),
                Some(KeyCode::Char('q' | 'c')) => return Ok(()),
                _ => {}
            }
        }
        // A key that is held down must not delay the next turn.
        while turns.pop_front_if(|way| *way == game.snakes()[0].heading()).is_some() {}
        game.step(&[turns.pop_front()]);
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let setup = Mode::Classic.builder().twists([Twist::Keys, Twist::Walls]).build()?;
    let mut game = Game::new(setup, SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
    terminal::enable_raw_mode()?;
    execute!(stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let played = play(&mut game);
    execute!(stdout(), cursor::Show, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    println!("Score {}", game.snakes()[0].score());
    Ok(played?)
}
