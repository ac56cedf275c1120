//! A learner's game, running under its driver.
//!
//! A driver answers once when it has started, and then once for each line that it reads. A line has
//! any number of these, and its answer has the numbers of each, in the judge's form.
//!
//! | request | what it does | its numbers |
//! |---|---|---|
//! | `new WIDTH HEIGHT LENGTH` | starts a game | |
//! | `food X Y` | moves the food; `-1 -1` takes it away | |
//! | `turn WAY` | presses a key: 0 to 3 are up, down, left and right | |
//! | `step COUNT` | steps, and counts the time that it takes | |
//! | `look` | | the state, the food, and each cell of the body |
//! | `inside X Y` | | 0 or 1 |
//! | `place` | has the game place its food | the food |
//! | `pace` | | the score and the delay |
//! | `draw` | | the bytes of the drawing |
//! | `key SLEEPS WAY` | has the screen hold a key, from that many sleeps on | |
//! | `play` | runs the loop, for up to 300 events | `-1 MILLISECONDS` for a sleep, `-2 SCORE BYTES` for a show |
//! | `free` | ends the game | the blocks of memory that C has not freed |

use std::time::{Duration, Instant};

use tanchishe_engine::Direction;
use tanchishe_judge::Fault;
use tanchishe_judge::runner::{Answer, Driver, LoadFailure, Program};
use tanchishe_text::{Message, msg};

use crate::failure::Failure;
use crate::model::{Point, Sight, Start, State};
use crate::projects::Project;

/// For all the lines that are sent together.
pub const TIME_ALLOWED: Duration = Duration::from_secs(2);

/// Why a check went no further.
pub enum Stop {
    Failed(Box<Failure>),
    /// The fault is not the learner's, as when a compiler is missing.
    Cannot(Message),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(Box::new(failure))
    }
}

impl From<Message> for Stop {
    fn from(problem: Message) -> Self {
        Self::Cannot(problem)
    }
}

pub struct Pupil {
    program: Program,
    /// It is dropped after a fault, and started again when it is needed.
    driver: Option<Driver>,
}

/// The answers up to the first fault.
pub(crate) struct Heard {
    pub answers: Vec<Answer>,
    pub fault: Option<Failure>,
    pub printed: String,
}

impl Pupil {
    /// Compiles a copy of the learner's file, which they know as `name`.
    pub fn load(project: Project, name: String, source: &str) -> Result<Self, Stop> {
        let program = project.program(name, source)?;
        let mut pupil = Self { program, driver: None };
        if let Some(failure) = pupil.program.compile()? {
            return Err(pupil.not_loaded(&failure, "course-not-compiled"));
        }
        pupil.driver = Some(pupil.start()?);
        Ok(pupil)
    }

    fn start(&self) -> Result<Driver, Stop> {
        self.program
            .start(TIME_ALLOWED)?
            .map_err(|failure| self.not_loaded(&failure, "course-not-loaded"))
    }

    fn not_loaded(&self, failure: &LoadFailure, id: &'static str) -> Stop {
        let id = if matches!(failure.fault, Fault::Crash(_)) { id } else { "course-load-endless" };
        Failure::of_loading(msg!(id), self.program.with_own_name(&failure.printed)).into()
    }

    pub(crate) fn send(&mut self, lines: &[String]) -> Result<Heard, Stop> {
        let mut driver = match self.driver.take() {
            Some(driver) => driver,
            None => self.start()?,
        };
        driver.printed.clear();
        driver.send(lines.join("\n") + "\n");
        let deadline = Instant::now() + TIME_ALLOWED;
        let mut answers = Vec::new();
        let mut fault = None;
        while answers.len() < lines.len() && fault.is_none() {
            match driver.answer(deadline) {
                Ok(answer) => answers.push(answer),
                Err(found) => fault = Some(found),
            }
        }
        let printed = self.program.with_own_name(&driver.printed);
        if fault.is_none() {
            self.driver = Some(driver);
        }
        Ok(Heard {
            answers,
            fault: fault.map(|fault| Failure::of_fault(&fault, &printed)),
            printed,
        })
    }

    /// The next request gets a fresh process.
    pub(crate) fn restart(&mut self) {
        self.driver = None;
    }

    /// The numbers that answer one line. Any fault is a failure.
    pub(crate) fn ask(&mut self, line: String) -> Result<Vec<i64>, Stop> {
        let mut heard = self.send(&[line])?;
        match heard.fault {
            Some(failure) => Err(failure.into()),
            None => Ok(heard.answers.remove(0).scores),
        }
    }

    /// Begins a game that a person will play.
    pub fn begin(&mut self, start: Start) -> Result<Sight, Stop> {
        Ok(sight(&self.ask(format!("{} look", new_game(start)))?))
    }

    pub fn advance(&mut self, keys: &[Direction]) -> Result<Sight, Stop> {
        Ok(sight(&self.ask(format!("{}step 1 look", turns(keys)))?))
    }

    pub fn give_food(&mut self, food: Point) -> Result<Sight, Stop> {
        Ok(sight(&self.ask(format!("{} look", put_food(Some(food))))?))
    }

    /// The score, and the milliseconds until the next step.
    pub fn pace(&mut self) -> Result<(i64, i64), Stop> {
        Ok(pair(&self.ask("pace".into())?))
    }
}

pub fn new_game(Start { width, height, length }: Start) -> String {
    format!("new {width} {height} {length}")
}

pub fn put_food(food: Option<Point>) -> String {
    let (x, y) = food.unwrap_or((-1, -1));
    format!("food {x} {y}")
}

pub fn turns(keys: &[Direction]) -> String {
    keys.iter().map(|&key| format!("turn {} ", key as usize)).collect()
}

/// A learner's code can print anything, so an answer may have too few numbers.
pub fn pair(numbers: &[i64]) -> (i64, i64) {
    let number = |index| numbers.get(index).copied().unwrap_or(-1);
    (number(0), number(1))
}

pub fn food(numbers: &[i64]) -> Option<Point> {
    Some(pair(numbers)).filter(|&cell| cell != (-1, -1))
}

pub fn sight(numbers: &[i64]) -> Sight {
    let state = match numbers.first() {
        Some(0) => State::Playing,
        Some(2) => State::Won,
        _ => State::Lost,
    };
    let from = |index| numbers.get(index..).unwrap_or_default();
    Sight { state, food: food(from(1)), body: from(3).chunks(2).map(pair).collect() }
}

pub fn text(bytes: &[i64]) -> String {
    String::from_utf8_lossy(&Vec::from_iter(bytes.iter().map(|&byte| byte as u8))).into()
}
