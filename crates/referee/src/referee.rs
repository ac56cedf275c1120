//! One game, from `/start` to `/end`.

use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::join_all;
use tanchishe_arena::{Game, Move, PlayerResult, Record};

use crate::Tournament;
use crate::client::{Client, Endpoint};
use crate::player::{PersonLeft, Player};

pub struct Finished {
    /// It counts from 0.
    pub number: u64,
    pub record: Record,
    /// In the order of the entrants, whatever their seats were.
    pub results: Vec<PlayerResult>,
}

/// Plays game `number`, with a client for each entrant that is a bot.
/// Returns `None` if the tournament was stopped, or its person left.
pub async fn play(
    tournament: &Tournament,
    number: u64,
    clients: &mut [Option<Client>],
) -> Option<Finished> {
    let Tournament { settings, entrants, .. } = tournament;
    // Each seed is played once from every seat.
    let count = entrants.len() as u64;
    let seed = tournament.seed.wrapping_add_unsigned(number / count);
    let rotation = (number % count) as usize;
    let seated =
        entrants.iter().zip(clients).map(|(entrant, client)| Player::new(entrant, client.as_mut()));
    let mut players: Vec<Player> = seated.collect();
    players.rotate_left(rotation);

    let mut game = Game::new(*settings, players.len(), seed as u64)?;
    let looks = players
        .iter()
        .map(|player| (player.entrant.name.clone(), player.entrant.customizations.clone()));
    let mut record = Record::new(&game, looks.collect(), seed, number);
    let timeout = Duration::from_millis(settings.timeout_ms.into());
    tell_all(&mut players, Endpoint::Start, &record, timeout).await;
    while !game.is_over() {
        if tournament.stop.load(Ordering::Relaxed) {
            return None;
        }
        if let Err(PersonLeft) = gather_moves(&mut players, &game, &record, timeout).await {
            return None;
        }
        let moves: Vec<Move> = players.iter().map(|player| player.last_move).collect();
        game.step(&moves);
        if !tournament.keeps_turns {
            record.turns.clear();
        }
        record.note(&game, players.iter().map(|player| player.said.clone()).collect());
    }
    for player in &players {
        player.show_end(&record);
    }
    tell_all(&mut players, Endpoint::End, &record, timeout).await;

    let mut results = Vec::new();
    for (player, &death) in players.into_iter().zip(&record.deaths) {
        results.push(PlayerResult { death, replies: player.replies });
    }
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
    join_all(
        (0..).zip(players).map(|(seat, player)| player.tell(endpoint, requests.to(seat), timeout)),
    )
    .await;
}

/// The bots are asked last and all at once, so that no work on this thread adds to their latency.
async fn gather_moves(
    players: &mut [Player<'_>],
    game: &Game,
    record: &Record,
    timeout: Duration,
) -> Result<(), PersonLeft> {
    for (seat, _) in game.board.living() {
        players[seat].ask_person(record)?;
        players[seat].ask_built_in(game, seat, move_seed(record, game.turn, seat), timeout);
    }
    if players.iter().any(|player| player.client.is_some()) {
        let requests = record.requests(record.last());
        let living =
            players.iter_mut().enumerate().filter(|&(seat, _)| game.board.snakes[seat].is_alive());
        join_all(living.map(|(seat, player)| player.ask_bot(requests.to(seat), timeout))).await;
    }
    Ok(())
}

/// A seed for one move of a built-in opponent. The seat has the lowest 4 bits, the turn the next
/// 20, and the game's seed the rest.
fn move_seed(record: &Record, turn: u32, seat: usize) -> u64 {
    let game_seed = record.seed.unwrap_or(0) as u64;
    (game_seed << 24) ^ (u64::from(turn) << 4) ^ (seat as u64)
}
