//! Starts for a level that was drawn for fewer snakes. Every client must find the same ones.

use std::collections::BTreeSet;
use std::iter::successors;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Cell, Direction};
use tanchishe_formats::level::Level;

/// Cells of free floor that a start should have in front of it, and the fewest that will do.
const RUNWAY: usize = 5;
const SHORTEST_RUNWAY: usize = 2;
/// Between two starts.
const NEAREST: u32 = 4;

/// Adds as many as there is room for.
pub fn completed(level: &Level) -> Level {
    let mut level = level.clone();
    while level.starts.len() < SNAKES
        && let Some(start) = next_start(&level)
    {
        level.starts.push(start);
    }
    level
}

/// Opposite another if that is open, since that is fair, and otherwise far from them all.
fn next_start(Level { board, starts, .. }: &Level) -> Option<(Cell, Direction)> {
    let size = board.size();
    let sealed = BTreeSet::from_iter(board.unreachable_from(starts.iter().map(|&(head, _)| head)));
    let is_open = |cell: &Cell| board.is_floor(*cell) && !sealed.contains(cell);
    let merit = |(cell, way): (Cell, Direction)| {
        let distance = starts.iter().map(|&(head, _)| head.distance(cell)).min()?;
        let ahead = successors(Some(cell), |&cell| size.neighbour(cell, way).filter(is_open));
        let runway = ahead.skip(1).take(RUNWAY).count();
        let has_back = size.neighbour(cell, way.opposite()).is_some_and(|behind| is_open(&behind));
        let opposite = Cell::new(size.width - 1 - cell.x, size.height - 1 - cell.y);
        let is_fair = starts.contains(&(opposite, way.opposite()));
        (distance >= NEAREST && runway >= SHORTEST_RUNWAY)
            .then_some((runway, has_back, is_fair, distance))
    };
    let all = size.cells().filter(is_open).flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
    all.filter_map(|start| Some((merit(start)?, start)))
        .max_by_key(|&(merit, _)| merit)
        .map(|(_, start)| start)
}

#[cfg(test)]
mod tests {
    use tanchishe_content::campaign::CAMPAIGN;
    use tanchishe_content::level_file;

    use super::*;

    /// Frozen, as part of the protocol.
    #[test]
    fn a_level_for_one_gets_the_same_starts_everywhere() {
        let map =
            "tanchishe level 1\nname: a\nmap:\n.>......#.\n........#.\n........##\n..........";
        let starts = completed(&level_file::parse(map.as_bytes(), "").unwrap()).starts;
        let starts: Vec<_> =
            starts.iter().map(|(cell, way)| (cell.x, cell.y, way.letter())).collect();
        assert_eq!(starts, [(1, 0, 'R'), (8, 3, 'L'), (3, 3, 'R'), (6, 0, 'L')]);
    }

    #[test]
    fn every_level_of_the_campaign_has_room_for_four() {
        for entry in CAMPAIGN.iter() {
            assert_eq!(completed(&entry.level).starts.len().min(SNAKES), SNAKES, "{}", entry.id);
        }
    }
}
