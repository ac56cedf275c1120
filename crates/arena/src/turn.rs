//! The part of a turn that no chance decides, as stages in a fixed order.

use crate::board::FULL_HEALTH;
use crate::{Board, Cause, Move, Settings, Snake, limits};

impl Board {
    /// `moves` are by seat.
    pub fn play(&mut self, settings: &Settings, moves: &[Move]) {
        for (snake, &way) in self.snakes.iter_mut().zip(moves).filter(|(snake, _)| snake.is_alive())
        {
            let head = settings.ahead(snake.head(), way);
            snake.body.pop();
            snake.body.insert(0, head);
            snake.health -= 1;
        }
        self.suffer_hazards(settings);
        self.eat();
        self.remove_starved_and_strayed(settings);
        self.collide();
        if settings.ruleset.constricts() {
            self.constrict();
        }
    }

    fn suffer_hazards(&mut self, settings: &Settings) {
        for snake in living(&mut self.snakes).filter(|snake| !self.food.contains(&snake.head())) {
            let head = snake.head();
            for _ in self.hazards.iter().filter(|&&hazard| hazard == head) {
                snake.health =
                    snake.health.saturating_sub(settings.hazard_damage).clamp(0, FULL_HEALTH);
                if snake.health == 0 {
                    snake.out = Some(Cause::Hazard);
                }
            }
        }
    }

    /// Several heads may eat one food, and it goes even if they then die.
    fn eat(&mut self) {
        self.food.retain(|&food| {
            let mut is_left = true;
            for snake in living(&mut self.snakes).filter(|snake| snake.head() == food) {
                snake.grow();
                snake.health = FULL_HEALTH;
                is_left = false;
            }
            is_left
        });
    }

    fn remove_starved_and_strayed(&mut self, settings: &Settings) {
        for snake in living(&mut self.snakes) {
            if snake.health <= 0 {
                snake.out = Some(Cause::OutOfHealth);
            } else if !settings.contains(snake.head()) {
                snake.out = Some(Cause::Wall);
            }
        }
    }

    /// Every collision is found before any snake is removed, so one that dies here still kills.
    fn collide(&mut self) {
        let mut crashes = [None; limits::SNAKES];
        for (seat, snake) in self.living() {
            crashes[seat] = self.crash_of(seat, snake);
        }
        for (snake, crash) in self.snakes.iter_mut().zip(crashes) {
            snake.out = snake.out.or(crash);
        }
    }

    fn crash_of(&self, seat: usize, snake: &Snake) -> Option<Cause> {
        let head = snake.head();
        let others = || self.living().filter(|&(other, _)| other != seat).map(|(_, other)| other);
        if snake.body[1..].contains(&head) {
            Some(Cause::OwnBody)
        } else if others().any(|other| other.body[1..].contains(&head)) {
            Some(Cause::OtherBody)
        } else if others().any(|other| other.head() == head && other.body.len() >= snake.body.len())
        {
            Some(Cause::Head)
        } else {
            None
        }
    }

    fn constrict(&mut self) {
        self.food.clear();
        for snake in living(&mut self.snakes) {
            snake.health = FULL_HEALTH;
            if !snake.has_stacked_tail() {
                snake.grow();
            }
        }
    }
}

fn living(snakes: &mut [Snake]) -> impl Iterator<Item = &mut Snake> {
    snakes.iter_mut().filter(|snake| snake.is_alive())
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::Move::{Down, Left, Right, Up};
    use crate::{Point, Ruleset};

    /// Each point is two digits, x and then y.
    pub fn points(text: &str) -> Vec<Point> {
        let digit = |byte: u8| i16::from(byte - b'0');
        text.split_whitespace()
            .map(|digits| Point { x: digit(digits.as_bytes()[0]), y: digit(digits.as_bytes()[1]) })
            .collect()
    }

    pub fn board(bodies: &[&str], health: i32, food: &str, hazards: &str) -> Board {
        let snakes = bodies.iter().map(|body| Snake { body: points(body), health, out: None });
        Board { snakes: snakes.collect(), food: points(food), hazards: points(hazards) }
    }

    fn played(mut board: Board, ruleset: Ruleset, moves: &[Move]) -> Board {
        board.play(&Settings { ruleset, ..Settings::default() }, moves);
        board
    }

    fn causes(bodies: &[&str], moves: &[Move]) -> Vec<Option<Cause>> {
        played(board(bodies, 50, "", ""), Ruleset::Standard, moves)
            .snakes
            .iter()
            .map(|snake| snake.out)
            .collect()
    }

    #[test]
    fn a_tail_may_be_entered_unless_it_is_stacked() {
        assert_eq!(causes(&["11 21 22 12"], &[Up]), [None]);
        assert_eq!(causes(&["11 21 22 12 12"], &[Up]), [Some(Cause::OwnBody)]);
        let owner_eats =
            played(board(&["33 23 13", "12 11 10"], 9, "43", ""), Ruleset::Standard, &[Right, Up]);
        assert_eq!(
            (owner_eats.living().count(), &owner_eats.snakes[0].body),
            (2, &points("43 33 23 23"))
        );
    }

    #[test]
    fn only_a_strictly_longer_head_survives_a_meeting() {
        assert_eq!(causes(&["22 12 02", "42 52 62"], &[Right, Left]), [Some(Cause::Head); 2]);
        assert_eq!(causes(&["22 12 02", "42 52 62 72"], &[Right, Left]), [Some(Cause::Head), None]);
        assert_eq!(
            causes(&["22 12 02", "32 42 52 62"], &[Right, Left]),
            [Some(Cause::OtherBody); 2]
        );
    }

    #[test]
    fn a_snake_off_the_board_obstructs_nobody_but_one_that_collides_does() {
        assert_eq!(causes(&["02 12 22", "13 14 15"], &[Left, Down]), [Some(Cause::Wall), None]);
        assert_eq!(
            causes(&["02 12 22", "03 04 05"], &[Right, Down]),
            [Some(Cause::OwnBody), Some(Cause::OtherBody)]
        );
    }

    #[test]
    fn hunger_and_hazards_take_health_and_food_spares_both() {
        let after = |health, food, hazards| {
            let snake =
                played(board(&["11 10 00"], health, food, hazards), Ruleset::Standard, &[Up])
                    .snakes
                    .remove(0);
            (snake.health, snake.out)
        };
        assert_eq!(after(50, "", "12 12"), (21, None));
        assert_eq!(after(1, "", ""), (0, Some(Cause::OutOfHealth)));
        assert_eq!(after(1, "", "12"), (0, Some(Cause::Hazard)));
        assert_eq!(after(1, "12", "12"), (100, None));
    }

    #[test]
    fn a_wrapped_constrictor_crosses_the_edge_and_never_moves_its_tail() {
        let mut board = board(&["11 11 11"], 100, "55", "");
        let mut lengths = Vec::new();
        for _ in 0..3 {
            board = played(board, Ruleset::WrappedConstrictor, &[Left]);
            lengths.push(board.snakes[0].body.len());
        }
        assert_eq!((lengths, board.snakes[0].head()), (vec![3, 4, 5], Point { x: 9, y: 1 }));
        assert!(board.food.is_empty() && board.snakes[0].body.ends_with(&points("11 11")));
    }
}
