//! A Hamiltonian cycle through the snake: the way to the food that is always there.

use alloc::vec;
use alloc::vec::Vec;

use super::streets::{NONE, Streets};

#[derive(Clone)]
pub struct Cycle {
    link_is_on: Vec<bool>,
}

impl Cycle {
    /// `body` runs from the tail, and has passed [`Trail::lay`](super::trail::Trail::lay).
    pub fn through(streets: &Streets, body: impl Iterator<Item = u32> + Clone) -> Self {
        let mut forced = vec![None; streets.links.len()];
        for (from, to) in body.clone().zip(body.skip(1)) {
            let exits = streets.exits[from as usize];
            if exits[0].link != NONE {
                forced[exits[0].link as usize] = Some(exits[1].to == to);
            }
        }
        // Kruskal's algorithm: first the links that are forced on, then free ones as needed.
        let mut parents: Vec<u32> = (0..streets.blocks as u32).collect();
        let mut link_is_on = vec![false; forced.len()];
        for wanted in [Some(true), None] {
            for (link, &[cell, _]) in streets.links.iter().enumerate() {
                if cell != NONE && forced[link] == wanted {
                    let crossing = streets.exits[cell as usize][1];
                    let [one, other] = [crossing.from_side, crossing.to_side]
                        .map(|block| root(&mut parents, block));
                    link_is_on[link] = one != other;
                    parents[other as usize] = one;
                }
            }
        }
        Self { link_is_on }
    }

    /// Of the two cells that can stand in for each other, it takes the one with food.
    pub fn after(&self, streets: &Streets, cell: u32, has_food: impl Fn(u32) -> bool) -> u32 {
        let [along, other] = streets.exits[cell as usize];
        let turns_off = match other.link {
            NONE => other.to != NONE && has_food(other.to),
            link => self.link_is_on[link as usize],
        };
        if turns_off { other.to } else { along.to }
    }
}

fn root(parents: &mut [u32], mut block: u32) -> u32 {
    while parents[block as usize] != block {
        parents[block as usize] = parents[parents[block as usize] as usize];
        block = parents[block as usize];
    }
    block
}

#[cfg(test)]
mod tests {
    use tanchishe_engine::{Size, SplitMix64};

    use super::*;
    use crate::autopilot::streets::REFLECTIONS;
    use crate::autopilot::trail::Trail;

    /// The heart of the guarantee: the quick test passes a body just when a cycle runs through it.
    #[test]
    fn a_body_passes_the_test_just_when_it_lies_on_a_cycle() {
        let mut random = SplitMix64::new(1);
        let mut verdicts = [0; 2];
        for _ in 0..20_000 {
            let size = Size::new(2 + random.below(8) as u16, 2 + random.below(8) as u16);
            let streets = Streets::new(size, REFLECTIONS[random.below(4)]);
            let mut body = vec![random.below(size.area()) as u32];
            for _ in 0..random.below(3 * size.area()) {
                let next = streets.exits[body[body.len() - 1] as usize][random.below(2)].to;
                if next != NONE && !body.contains(&next) {
                    body.push(next);
                }
            }
            let cycle = Cycle::through(&streets, body.iter().copied());
            let after =
                |&cell: &u32| Some(cycle.after(&streets, cell, |spare| body[1..].contains(&spare)));
            let cells = size.area() / 2 * 2;
            let mut lap: Vec<u32> =
                core::iter::successors(Some(body[0]), after).take(cells + 1).collect();
            let follows = lap.starts_with(&body);
            lap.truncate(cells);
            lap.sort_unstable();
            lap.dedup();
            let passes = Trail::new(&streets).lay(&streets, body.iter().copied(), 0);
            assert_eq!(passes, follows && lap.len() == cells, "{size} {body:?}");
            verdicts[usize::from(passes)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 2_000), "{verdicts:?}");
    }
}
