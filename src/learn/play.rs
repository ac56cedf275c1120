//! The learner's code is the rules, and our terminal is the screen.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use tanchishe_app::{Item, Key, Look, Picture, Skin, SnakePicture, World};
use tanchishe_course::{Point, Pupil, Sight, Start, State, Step, Stop};
use tanchishe_engine::{Cell, Direction, Size, SplitMix64};
use tanchishe_terminal::{Showcase, Waited};
use tanchishe_text::{Lang, Message, msg};

use super::folder::Folder;
use super::{print, report};

const START: Start = Start::new(16, 11, 3);
/// This many cells are shown from the wall outward, so that a snake is seen to go through it.
const MARGIN: i64 = 3;
/// A wrong delay must neither freeze the game nor hide it.
const SHORTEST_DELAY: i64 = 20;
const LONGEST_DELAY: i64 = 1_000;

struct Player {
    pupil: Pupil,
    passed: usize,
    random: SplitMix64,
    lang: Lang,
}

pub fn run(folder: &Folder, lang: Lang) -> Result<ExitCode, Message> {
    let mut verdict = folder.check(&folder.source()?)?;
    let Some(pupil) = verdict.pupil.take() else {
        print(&report(&verdict, folder, lang))?;
        return Ok(ExitCode::FAILURE);
    };
    let mut player = Player { pupil, passed: verdict.passed, random: SplitMix64::new(1), lang };
    // The screen is given back before anything is printed.
    let played = player.play_until_left(&mut Showcase::open(World::Fields.theme())?);
    match played {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(Stop::Cannot(problem)) => Err(problem),
        Err(Stop::Failed(failure)) => {
            print(&failure.lines(folder.project, lang)).map(|_| ExitCode::FAILURE)
        }
    }
}

impl Player {
    fn play_until_left(&mut self, screen: &mut Showcase) -> Result<(), Stop> {
        let mut sight = self.pupil.begin(START)?;
        let mut is_running = false;
        let mut keys = Vec::new();
        loop {
            if let Some(food) = self.food_to_lend(&sight) {
                sight = self.pupil.give_food(food)?;
            }
            let (score, delay) = self.pupil.pace()?;
            is_running &= sight.state == State::Playing;
            let delay = Duration::from_millis(delay.clamp(SHORTEST_DELAY, LONGEST_DELAY) as u64);
            let mut due = is_running.then(|| Instant::now() + delay);
            screen.show(
                picture(&sight),
                self.facts(&sight, score),
                self.status(&sight, is_running),
            );
            loop {
                let key = match screen.wait(due) {
                    Waited::Left => return Ok(()),
                    Waited::Due => {
                        sight = self.pupil.advance(&std::mem::take(&mut keys))?;
                        break;
                    }
                    Waited::Key(key) => key.plain(),
                };
                match (key, way_of(key)) {
                    (Key::Char('q') | Key::Escape, _) => return Ok(()),
                    (Key::Char('r'), _) => {
                        sight = self.pupil.begin(START)?;
                        keys.clear();
                        is_running = false;
                        break;
                    }
                    (Key::Char(' '), _) => {
                        is_running = !is_running;
                        break;
                    }
                    (_, Some(way)) if sight.state == State::Playing => {
                        keys.push(way);
                        is_running = true;
                        due = due.or(Some(Instant::now()));
                    }
                    _ => {}
                }
            }
        }
    }

    /// Until the step that places food, there would be nothing to eat.
    fn food_to_lend(&mut self, sight: &Sight) -> Option<Point> {
        let is_learning_it = self.passed + 1 >= Step::Food.number();
        if is_learning_it || sight.food.is_some_and(|food| !sight.body.contains(&food)) {
            return None;
        }
        let free: Vec<Point> = START.cells().filter(|cell| !sight.body.contains(cell)).collect();
        free.get(self.random.below(free.len().max(1))).copied()
    }

    fn facts(&self, sight: &Sight, score: i64) -> Vec<String> {
        let head = sight.body.first().map_or("-".into(), |(x, y)| format!("({x},{y})"));
        let facts = msg!(
            "course-play-facts",
            passed = self.passed,
            all = Step::ALL.len(),
            score = score,
            length = sight.body.len(),
            head = head
        );
        self.lang.say(&facts).lines().map(String::from).collect()
    }

    fn status(&self, sight: &Sight, is_running: bool) -> String {
        self.lang.text(match sight.state {
            State::Lost => "course-play-lost",
            State::Won => "course-play-won",
            State::Playing if sight.body.is_empty() => "course-play-no-snake",
            State::Playing if is_running => "course-play-keys",
            State::Playing => "course-play-start",
        })
    }
}

fn way_of(key: Key) -> Option<Direction> {
    match key {
        Key::Arrow(way) => Some(way),
        Key::Char('w') => Some(Direction::Up),
        Key::Char('s') => Some(Direction::Down),
        Key::Char('a') => Some(Direction::Left),
        Key::Char('d') => Some(Direction::Right),
        _ => None,
    }
}

/// What lies beyond the margin is left out.
fn picture(sight: &Sight) -> Picture {
    let shown = Start::new(START.width + 2 * MARGIN, START.height + 2 * MARGIN, 0);
    let cell_of = |(x, y): Point| {
        let moved = (x.checked_add(MARGIN)?, y.checked_add(MARGIN)?);
        shown.contains(moved).then(|| Cell::new(moved.0 as u16, moved.1 as u16))
    };
    let size = Size::new(shown.width as u16, shown.height as u16);
    let mut picture = Picture { wraps: true, ..Picture::empty(size) };
    let with_wall = Start::new(START.width + 2, START.height + 2, 0);
    let wall =
        with_wall.cells().map(|(x, y)| (x - 1, y - 1)).filter(|&point| !START.contains(point));
    picture.items.extend(wall.filter_map(cell_of).map(|cell| Item { cell, look: Look::Wall }));
    picture.items.extend(sight.food.and_then(cell_of).map(|cell| Item { cell, look: Look::Food }));

    let cells: Vec<Cell> = sight.body.iter().copied().filter_map(cell_of).collect();
    let way_between = |older, newer| {
        Direction::ALL.into_iter().find(|&way| size.neighbour(older, way) == Some(newer))
    };
    if let Some(&head) = cells.first() {
        let body: Vec<_> =
            cells.windows(2).map(|pair| (pair[1], way_between(pair[1], pair[0]))).collect();
        let heading = body.first().and_then(|&(_, way)| way).unwrap_or(Direction::Right);
        let snake = SnakePicture::new(Skin::Plain, head, heading, body);
        picture.snakes.push(SnakePicture { crashed: sight.state == State::Lost, ..snake });
        picture.focus = head;
    }
    picture
}
