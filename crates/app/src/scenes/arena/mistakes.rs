//! The turns on which a watched game was lost, found a little at a time between frames.

use tanchishe_arena::why::{Inquiry, Why};
use tanchishe_arena::{Move, Record};
use tanchishe_text::{Message, msg};

#[derive(Default)]
pub struct Mistakes {
    open: Vec<Inquiry>,
    /// Each with its seat.
    found: Vec<(usize, Why)>,
}

impl Mistakes {
    pub fn of(record: &Record, mut seats: Vec<usize>) -> Self {
        // The last in the list goes first, and the last death is the one that decided the game.
        seats.sort_by_key(|&seat| record.deaths[seat].map(|death| death.turn));
        let open = seats.into_iter().filter_map(|seat| Inquiry::new(record, seat)).collect();
        Self { open, found: Vec::new() }
    }

    pub fn has_work(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn advance(&mut self, record: &Record) {
        let Some(inquiry) = self.open.last_mut() else { return };
        let Some(result) = inquiry.advance(record) else { return };
        if let Ok(why) = result
            && why.is_proved_mistake()
        {
            self.found.push((inquiry.seat(), why));
        }
        self.open.pop();
    }

    pub fn turns(&self) -> impl Iterator<Item = u32> {
        self.found.iter().map(|(_, why)| why.turn)
    }

    /// A sentence for each mistake that was made on or before a turn, with its own turn.
    pub fn until(&self, turn: u32, record: &Record) -> Vec<(u32, Message)> {
        let made = self.found.iter().filter(|(_, why)| why.turn <= turn);
        let sentence = |(seat, why): &(usize, Why)| {
            let name = &record.players[*seat].name;
            let moves = Move::list(&why.saving);
            (why.turn, msg!("arena-turning-point", name = name, turn = why.turn, moves = moves))
        };
        made.map(sentence).collect()
    }
}
