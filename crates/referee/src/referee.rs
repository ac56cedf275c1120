//! One game, from `/start` to `/end`.

use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::join_all;
use tanchishe_arena::{Death, Game, Record, Replies};

use crate::Tournament;
use crate::client::{Client, Endpoint};
use crate::player::Player;

pub struct Finished {
    /// It counts from 0.
    pub number: u64,
    pub record: Record,
    /// By entrant, whatever their seats were.
    pub results: Vec<(Option<Death>, Replies)>,
}

/// `clients` are by entrant. `None` if it was stopped, or its person left.
pub async fn play(
    tournament: &Tournament,
    number: u64,
    clients: &mut [Option<Client>],
) -> Option<Finished> {
    let Tournament { settings, entrants, .. } = tournament;
    // Each seed is played once from every seat.
    let count = entrants.len() as u64;
    let (seed, rotation) =
        (tournament.seed.wrapping_add_unsigned(number / count), (number % count) as usize);
    let seated =
        entrants.iter().zip(clients).map(|(entrant, client)| Player::new(entrant, client.as_mut()));
    let mut players: Vec<Player> = seated.collect();
    players.rotate_left(rotation);

    let mut game = Game::new(*settings, players.len(), seed as u64)?;
    let looks =
        players.iter().map(|it| (it.entrant.name.clone(), it.entrant.customizations.clone()));
    let mut record = Record::new(&game, looks.collect(), seed, number);
    let timeout = Duration::from_millis(settings.timeout_ms.into());
    tell_all(&mut players, Endpoint::Start, &record, timeout).await;
    while !game.is_over() {
        if tournament.stop.load(Ordering::Relaxed) {
            return None;
        }
        gather_moves(&mut players, &game, &record, timeout).await?;
        game.step(&Vec::from_iter(players.iter().map(|it| it.last_move)));
        if !tournament.keeps_turns {
            record.turns.clear();
        }
        record.note(&game, players.iter().map(|it| it.said.clone()).collect());
    }
    players.iter().for_each(|player| player.show_end(&record));
    tell_all(&mut players, Endpoint::End, &record, timeout).await;

    let mut results: Vec<_> =
        record.deaths.iter().copied().zip(players.into_iter().map(|it| it.replies)).collect();
    results.rotate_right(rotation);
    Some(Finished { number, record, results })
}

async fn tell_all(
    players: &mut [Player<'_>],
    endpoint: Endpoint,
    record: &Record,
    timeout: Duration,
) {
    let requests = record.requests(record.last());
    join_all((0..).zip(players).map(|(seat, it)| it.tell(endpoint, requests.to(seat), timeout)))
        .await;
}

/// Bots are asked together, and while nothing else takes this thread's time.
async fn gather_moves(
    players: &mut [Player<'_>],
    game: &Game,
    record: &Record,
    timeout: Duration,
) -> Option<()> {
    for (seat, _) in game.board.living() {
        players[seat].ask_person(record)?;
        let whim =
            (record.seed.unwrap_or(0) as u64) << 24 ^ u64::from(game.turn) << 4 ^ seat as u64;
        players[seat].ask_built_in(game, seat, whim, timeout);
    }
    if players.iter().any(|player| player.client.is_some()) {
        let requests = record.requests(record.last());
        let living =
            (0..).zip(players).filter(|&(seat, _): &(usize, _)| game.board.snakes[seat].is_alive());
        join_all(living.map(|(seat, player)| player.ask_bot(requests.to(seat), timeout))).await;
    }
    Some(())
}
