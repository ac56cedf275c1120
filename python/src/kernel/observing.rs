//! The kernel's observations, which are the engine's byte for byte.

use tanchishe_engine::{Cell, Direction};

use super::Kernel;
use super::lane::Lane;
use crate::marks::FOOD;
use crate::observation::{Observation, features};
use crate::planes::{PlainGame, draw_plain};
use crate::window::{copy_window, copy_wrapped_window};

impl Kernel {
    /// Of the games from `first` on, as many as fit.
    pub(super) fn write_observations(&self, first: usize, out: &mut [u8]) {
        let layout = &*self.layout;
        let size = self.config.observer.size;
        let boards = &self.boards[first * layout.board.len()..];
        let games = self.lanes[first..].iter().zip(boards.chunks_exact(layout.board.len()));
        match self.config.observer.kind {
            Observation::Grid => out.copy_from_slice(&boards[..out.len()]),
            Observation::Local if layout.wraps => {
                for ((lane, board), out) in
                    games.zip(out.chunks_exact_mut(layout.observation_bytes))
                {
                    copy_wrapped_window(board, layout.cells[usize::from(lane.head)], size, out);
                }
            }
            Observation::Local => {
                for ((lane, board), out) in
                    games.zip(out.chunks_exact_mut(layout.observation_bytes))
                {
                    copy_window(board, lane.head.into(), layout.stride, out);
                }
            }
            Observation::Features => {
                for ((lane, board), out) in
                    games.zip(out.chunks_exact_mut(layout.observation_bytes))
                {
                    self.write_features(lane, board, out);
                }
            }
            Observation::Planes => {
                for (index, out) in (first..).zip(out.chunks_exact_mut(layout.observation_bytes)) {
                    self.write_planes(index, out);
                }
            }
        }
    }

    #[inline]
    fn only_food(&self, lane: &Lane) -> Option<u16> {
        (self.layout.foods == 1 && lane.foods == 1).then_some(lane.last_food)
    }

    #[inline]
    fn write_features(&self, lane: &Lane, board: &[u8], out: &mut [u8]) {
        let layout = &*self.layout;
        let head = layout.cells[usize::from(lane.head)];
        let food = match self.only_food(lane) {
            Some(food) => layout.cells[usize::from(food)],
            None => nearest_food(board, &layout.cells, head).unwrap_or(head),
        };
        let heading = Direction::ALL[usize::from(lane.heading) % 4];
        out.copy_from_slice(&features(head, heading, lane.safe_ways(layout, board), food));
    }

    fn write_planes(&self, index: usize, out: &mut [u8]) {
        let layout = &*self.layout;
        let lane = &self.lanes[index];
        let ring = &self.rings[index * layout.ring_stride..];
        let behind_head = lane.head_at.wrapping_sub(lane.tail_at) & layout.ring_mask;
        let cell =
            |from_tail| ring[usize::from(lane.tail_at.wrapping_add(from_tail) & layout.ring_mask)];
        let game = PlainGame {
            marks: &self.boards[index * layout.board.len()..][..layout.board.len()],
            walls: &layout.walls,
            food: self.only_food(lane),
            body: (0..behind_head + 1).map(cell),
            head: lane.head,
            owed: lane.owed,
            heading: Direction::ALL[usize::from(lane.heading) % 4],
        };
        draw_plain(self.config.observer.size, game, out);
    }
}

/// Of equally near foods, the first in row-major order, as in the engine's list.
fn nearest_food(board: &[u8], cells: &[Cell], head: Cell) -> Option<Cell> {
    memchr::memchr_iter(FOOD, board)
        .map(|index| cells[index])
        .min_by_key(|cell| cell.distance(head))
}
