//! One position, made from a request, for a search that is written in Python.

use std::sync::Arc;

use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tanchishe_arena::api::{GameInfo, Identity, Request, Requests};
use tanchishe_arena::position::{Position, Sizes, Terrain, with_sizes};
use tanchishe_arena::{Board, Move, Point, Said, Settings, Snake};
use tanchishe_text::{Message, msg};

use super::config::{cause_number, numbered_cause};
use super::planes::{self, Layout};
use crate::config::value_error;
use crate::games::checked;

type Points = Vec<(i16, i16)>;
/// A body, a health and the number of a cause of death.
type PlainSnake = (Points, i32, u8);

/// What a position shares with all that follow from it.
struct Origin {
    request: String,
    game: GameInfo,
    settings: Settings,
    players: Vec<Identity>,
    own_seat: Option<usize>,
}

/// Hides the size of the position from the rest of this file.
trait AnyPosition: Send + Sync {
    fn after(&self, actions: &[u8]) -> Box<dyn AnyPosition>;
    fn board(&self, seats: usize) -> Board;
    fn living(&self) -> usize;
    fn masks(&self, seats: usize) -> Vec<i8>;
    fn paint(&self, turn: u32, seat: usize, out: &mut [u8]);
}

struct OnTerrain<const WORDS: usize, const SEATS: usize> {
    terrain: Arc<Terrain<WORDS>>,
    position: Position<WORDS, SEATS>,
}

impl<const WORDS: usize, const SEATS: usize> AnyPosition for OnTerrain<WORDS, SEATS> {
    fn after(&self, actions: &[u8]) -> Box<dyn AnyPosition> {
        let way = |seat| Move::ALL[actions.get(seat).map_or(0, |&action| usize::from(action))];
        let mut position = self.position;
        position.play(&self.terrain, &std::array::from_fn(way));
        Box::new(Self { terrain: self.terrain.clone(), position })
    }

    fn board(&self, seats: usize) -> Board {
        self.position.board(&self.terrain, seats)
    }

    fn living(&self) -> usize {
        self.position.living()
    }

    fn masks(&self, seats: usize) -> Vec<i8> {
        planes::masks(&self.terrain, &self.position)[..seats].concat()
    }

    fn paint(&self, turn: u32, seat: usize, out: &mut [u8]) {
        Layout::of(&self.terrain.settings).paint(&self.terrain, &self.position, turn, seat, out);
    }
}

struct Building<'a> {
    settings: &'a Settings,
    board: &'a Board,
}

impl Sizes for Building<'_> {
    type Output = Option<Box<dyn AnyPosition>>;

    fn run<const WORDS: usize, const SEATS: usize>(self) -> Self::Output {
        let terrain = Arc::new(Terrain::<WORDS>::new(self.settings, &self.board.hazards));
        let position = Position::<WORDS, SEATS>::new(&terrain, self.board)?;
        Some(Box::new(OnTerrain { terrain, position }))
    }
}

#[pyclass(module = "tanchishe_gym._native", frozen)]
pub struct BattlesnakePosition {
    origin: Arc<Origin>,
    #[pyo3(get)]
    turn: u32,
    position: Box<dyn AnyPosition>,
}

impl BattlesnakePosition {
    fn read(text: String, later: Option<(u32, Vec<PlainSnake>, Points)>) -> Result<Self, Message> {
        let request = Request::parse(text.as_bytes())?;
        let settings = request.settings()?;
        let mut board = request.position();
        let mut turn = request.turn;
        if let Some((later_turn, snakes, food)) = later {
            turn = later_turn;
            board.food = points(food);
            for (snake, (body, health, cause)) in board.snakes.iter_mut().zip(snakes) {
                *snake = Snake { body: points(body), health, out: numbered_cause(cause) };
            }
        }
        let position = with_sizes(
            &settings,
            board.snakes.len(),
            Building { settings: &settings, board: &board },
        )
        .ok_or(msg!("why-impossible", turn = turn).within("board.snakes"))?;
        let origin = Origin {
            request: text,
            own_seat: request.own_seat(),
            players: request.board.snakes.into_iter().map(|snake| snake.identity).collect(),
            game: request.game,
            settings,
        };
        Ok(Self { origin: Arc::new(origin), turn, position })
    }

    fn board(&self) -> Board {
        self.position.board(self.seats())
    }
}

fn points(plain: Points) -> Vec<Point> {
    plain.into_iter().map(|(x, y)| Point { x, y }).collect()
}

fn plain(points: &[Point]) -> Points {
    points.iter().map(|point| (point.x, point.y)).collect()
}

#[pymethods]
impl BattlesnakePosition {
    /// `later` has the turn, snakes and food of a position that followed from the request.
    #[new]
    fn new(request: String, later: Option<(u32, Vec<PlainSnake>, Points)>) -> PyResult<Self> {
        Self::read(request, later).map_err(|problem| value_error(&problem.within("request")))
    }

    #[getter]
    fn first_request(&self) -> &str {
        &self.origin.request
    }

    #[getter]
    fn seats(&self) -> usize {
        self.origin.players.len()
    }

    #[getter]
    fn own_seat(&self) -> Option<usize> {
        self.origin.own_seat
    }

    #[getter]
    fn living(&self) -> usize {
        self.position.living()
    }

    /// The width, height, ruleset and hazard damage.
    #[getter]
    fn rules(&self) -> (i16, i16, &'static str, i32) {
        let settings = &self.origin.settings;
        (settings.width, settings.height, settings.ruleset.name(), settings.hazard_damage)
    }

    /// The snakes, the food and the hazards.
    fn contents(&self) -> (Vec<PlainSnake>, Points, Points) {
        let board = self.board();
        let snake = |snake: &Snake| {
            let body = if snake.is_alive() { plain(&snake.body) } else { Vec::new() };
            (body, snake.health, cause_number(snake.out))
        };
        (board.snakes.iter().map(snake).collect(), plain(&board.food), plain(&board.hazards))
    }

    fn step(&self, actions: Vec<i64>) -> PyResult<Self> {
        if actions.len() != self.seats() {
            let problem =
                format!("actions has {} entries for {} snakes", actions.len(), self.seats());
            return Err(PyValueError::new_err(problem));
        }
        let position = self.position.after(&checked(&actions)?);
        Ok(Self { origin: self.origin.clone(), turn: self.turn.saturating_add(1), position })
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        PyArray1::from_vec(py, self.position.masks(self.seats())).reshape([self.seats(), 4])
    }

    /// With no seat, every snake is a rival.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        seat: Option<usize>,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let settings = &self.origin.settings;
        let layout = Layout::of(settings);
        let mut bytes = vec![0; layout.bytes()];
        self.position.paint(self.turn, seat.unwrap_or(self.seats()), &mut bytes);
        PyArray1::from_vec(py, bytes).reshape([
            layout.planes,
            settings.height as usize,
            settings.width as usize,
        ])
    }

    fn request(&self, seat: usize) -> String {
        let Origin { game, settings, players, .. } = &*self.origin;
        let said = vec![Said::default(); players.len()];
        Requests::new(game, settings, players, self.turn, &self.board(), &said).to(seat)
    }
}
