struct SnakeGame {
    size: (i32, i32),
    food: Vec<Vec<i32>>,
    body: VecDeque<(i32, i32)>,
    taken: HashSet<(i32, i32)>,
}

impl SnakeGame {
    fn new(width: i32, height: i32, food: Vec<Vec<i32>>) -> Self {
        Self { size: (height, width), food, body: [(0, 0)].into(), taken: [(0, 0)].into() }
    }

    fn make_a_move(&mut self, direction: String) -> i32 {
        let (mut row, mut column) = self.body[0];
        match direction.as_str() {
            "U" => row -= 1,
            "D" => row += 1,
            "L" => column -= 1,
            _ => column += 1,
        }
        if self.food.get(self.body.len() - 1) != Some(&vec![row, column]) {
            self.taken.remove(&self.body.pop_back().unwrap());
        }
        let is_on_board = (0..self.size.0).contains(&row) && (0..self.size.1).contains(&column);
        if !is_on_board || !self.taken.insert((row, column)) {
            return -1;
        }
        self.body.push_front((row, column));
        self.body.len() as i32 - 1
    }
}
