//! The manual's rules, written slowly with plain lists. It shares no logic with the engine.

use std::time::Duration;

use tanchishe_engine::{Cell, Direction, Food, Outcome, Pace, Setup, Shift, SplitMix64};

const VERSUS_TICKS: u64 = 5_000;

#[derive(Clone)]
pub struct ModelSnake {
    pub body: Vec<Cell>,
    pub heading: Direction,
    pub owed: u64,
    pub eaten: u64,
    pub score: u64,
    pub crash: Option<Outcome>,
    pub outcome: Outcome,
}

pub struct Model<'a> {
    setup: &'a Setup,
    /// The floor that a start can reach, in row-major order.
    floor: Vec<Cell>,
    random: SplitMix64,
    pub snakes: Vec<ModelSnake>,
    pub food: Vec<Cell>,
    pub speed: u32,
    pub ticks: u64,
}

impl<'a> Model<'a> {
    pub fn new(setup: &'a Setup, seed: u64) -> Self {
        let snakes = setup.starts().iter().map(|start| ModelSnake {
            body: start.body.clone(),
            heading: start.heading,
            owed: start.owed.into(),
            eaten: 0,
            score: 0,
            crash: None,
            outcome: Outcome::Running,
        });
        let speed = match setup.rules().pace {
            Pace::Gears => 5,
            Pace::Rising => 3,
            _ => 1,
        };
        let floor = reachable(setup);
        let random = SplitMix64::new(seed);
        let snakes = snakes.collect();
        let mut model = Self { setup, floor, random, snakes, food: Vec::new(), speed, ticks: 0 };
        model.serve_food();
        model
    }

    fn running(&self) -> Vec<usize> {
        (0..self.snakes.len()).filter(|&i| self.snakes[i].outcome == Outcome::Running).collect()
    }

    pub fn is_over(&self) -> bool {
        self.running().is_empty()
    }

    pub fn food_value(&self) -> u64 {
        match self.setup.rules().pace {
            Pace::Gears | Pace::Rising => 2 * u64::from(self.speed),
            _ => 1,
        }
    }

    pub fn tick_length(&self) -> Option<Duration> {
        let own = match self.setup.rules().pace {
            Pace::Steady(tick) => Some(tick),
            Pace::Gears => Some(Duration::from_millis((275 - 25 * self.speed).into())),
            Pace::Rising => Some(Duration::from_secs(1) / self.speed),
            _ => None,
        };
        self.setup.rules().fixed_tick.or(own)
    }

    pub fn shift(&mut self, shift: Shift) {
        if self.setup.rules().pace == Pace::Gears {
            let gear = if shift == Shift::Up { self.speed + 1 } else { self.speed - 1 };
            self.speed = gear.clamp(1, 9);
        }
    }

    fn pick(&mut self, cells: &[Cell]) -> Cell {
        cells[((u128::from(self.random.next_u64()) * cells.len() as u128) >> 64) as usize]
    }

    fn serve_food(&mut self) {
        let eaten = self.snakes[0].eaten as usize;
        match &self.setup.rules().food {
            Food::Random(wanted) => self.draw_food(*wanted as usize),
            Food::Listed(list) => self.food.extend(list.get(eaten)),
            _ if eaten + 1 < self.floor.len() => self.food = vec![self.pick(&self.floor.clone())],
            _ => {}
        }
    }

    fn draw_food(&mut self, wanted: usize) {
        let mut free = self.floor.clone();
        for snake in self.snakes.iter().filter(|snake| snake.crash.is_none()) {
            free.retain(|cell| !snake.body.contains(cell) && !self.food.contains(cell));
        }
        while self.food.len() < wanted && !free.is_empty() {
            let drawn = self.pick(&free);
            free.retain(|&cell| cell != drawn);
            self.food.push(drawn);
        }
        self.food.sort_by_key(|cell| (cell.y, cell.x));
    }

    /// The snake as it would be after its turn, its meal and its tail's move, with its target.
    fn without_head(&self, seat: usize, turn: Option<Direction>) -> (ModelSnake, Option<Cell>) {
        let mut snake = self.snakes[seat].clone();
        let rules = self.setup.rules();
        if let Some(turn) = turn {
            let neck = snake.body.get(1).copied();
            let onto_neck = neck.is_some() && ahead(self.setup, snake.body[0], turn) == neck;
            if rules.reversal || (turn != snake.heading.opposite() && !onto_neck) {
                snake.heading = turn;
            }
        }
        let target = ahead(self.setup, snake.body[0], snake.heading);
        let tail_leaves_anyway = snake.owed == 0 && target == snake.body.last().copied();
        if target.is_some_and(|cell| self.food.contains(&cell)) {
            self.feed(&mut snake);
        }
        if snake.owed == 0 || tail_leaves_anyway {
            snake.body.pop();
        } else {
            snake.owed -= 1;
        }
        (snake, target)
    }

    fn feed(&self, snake: &mut ModelSnake) {
        snake.owed += u64::from(self.setup.rules().growth);
        snake.eaten += 1;
        snake.score += self.food_value();
    }

    /// Moves copies of all snakes, then looks for overlaps.
    pub fn step(&mut self, turns: &[Option<Direction>]) {
        self.ticks += 1;
        let before = self.snakes.clone();
        let running = self.running();
        let foods = self.food.len();
        let (moved, targets): (Vec<_>, Vec<_>) =
            (0..before.len()).map(|seat| self.without_head(seat, turns[seat])).unzip();
        for &i in &running {
            let hits = |j: usize, target| {
                let swap = targets[j] == Some(before[i].body[0]) && target == before[j].body[0];
                j != i && (moved[j].body.contains(&target) || targets[j] == Some(target) || swap)
            };
            self.snakes[i].crash = match targets[i] {
                None => Some(Outcome::Wall),
                Some(cell) if moved[i].body.contains(&cell) => Some(Outcome::OwnBody),
                Some(cell) if running.iter().any(|&j| hits(j, cell)) => Some(Outcome::OtherSnake),
                Some(cell) => {
                    self.snakes[i] = moved[i].clone();
                    self.snakes[i].body.insert(0, cell);
                    self.food.retain(|&food| food != cell);
                    None
                }
            };
        }
        if self.setup.rules().lunge && before.len() == 1 && self.food.len() == foods {
            self.lunge();
        }
        let meals = foods - self.food.len();
        if meals > 0 {
            self.serve_food();
        }
        if self.setup.rules().pace == Pace::Rising {
            self.speed += meals as u32;
        }
        self.settle(&running);
    }

    fn lunge(&mut self) {
        let mut snake = self.snakes[0].clone();
        let Some(cell) = ahead(self.setup, snake.body[0], snake.heading) else { return };
        if snake.crash.is_none() && self.food.contains(&cell) && !snake.body.contains(&cell) {
            self.feed(&mut snake);
            snake.body.insert(0, cell);
            snake.owed -= 1;
            self.snakes[0] = snake;
            self.food.retain(|&food| food != cell);
        }
    }

    fn settle(&mut self, played: &[usize]) {
        let several = self.snakes.len() > 1;
        let all_crashed = played.iter().all(|&i| self.snakes[i].crash.is_some());
        for &i in played {
            if let Some(crash) = self.snakes[i].crash {
                self.snakes[i].outcome = if several && all_crashed { Outcome::Draw } else { crash };
            }
        }
        let alive = self.running();
        let rules = self.setup.rules();
        let at_goal = |&i: &usize| rules.goal.is_some_and(|n| self.snakes[i].eaten >= n.into());
        let mut winners: Vec<usize> = alive.iter().copied().filter(at_goal).collect();
        let is_full = self.food.is_empty() && matches!(rules.food, Food::Random(_));
        let is_decided = is_full || several && (alive.len() == 1 || self.ticks == VERSUS_TICKS);
        if winners.is_empty() && is_decided {
            winners.clone_from(&alive);
        }
        let Some(best) = winners.iter().map(|&i| self.snakes[i].score).max() else { return };
        winners.retain(|&i| self.snakes[i].score == best);
        for i in alive {
            self.snakes[i].outcome = match winners.len() {
                _ if !winners.contains(&i) => Outcome::OtherSnake,
                1 => Outcome::Won,
                _ => Outcome::Draw,
            };
        }
    }
}

/// Where a head lands, through wrap and portals.
fn ahead(setup: &Setup, mut cell: Cell, way: Direction) -> Option<Cell> {
    let board = setup.board();
    let mut entered = Vec::new();
    let along = |at: u16, step: i16, side: u16| {
        let next = at as i16 + step;
        let side = side as i16;
        (board.wraps() || (0..side).contains(&next)).then(|| next.rem_euclid(side) as u16)
    };
    loop {
        let (dx, dy) = way.offset();
        let size = board.size();
        cell = Cell::new(along(cell.x, dx, size.width)?, along(cell.y, dy, size.height)?);
        if board.is_wall(cell) || entered.contains(&cell) {
            return None;
        }
        entered.push(cell);
        match board.portals().find(|&(one, other)| one == cell || other == cell) {
            Some((one, other)) => cell = if cell == one { other } else { one },
            None => return Some(cell),
        }
    }
}

fn reachable(setup: &Setup) -> Vec<Cell> {
    let mut waiting: Vec<Cell> = setup.starts().iter().map(|start| start.body[0]).collect();
    let mut reached = Vec::new();
    while let Some(cell) = waiting.pop() {
        if !reached.contains(&cell) {
            reached.push(cell);
            waiting.extend(Direction::ALL.into_iter().filter_map(|way| ahead(setup, cell, way)));
        }
    }
    reached.sort_by_key(|cell| (cell.y, cell.x));
    reached
}
