//! One game, from `/start` to `/end`.

use std::time::Instant;

use futures_util::future::join_all;
use tanchishe_arena::{Game, GameResult, Move, PlayerResult, Record, move_seed};

use crate::client::{Client, Endpoint};
use crate::player::Player;
use crate::schedule::Fixture;
use crate::{Halt, LogFile, Tournament};

pub struct Finished {
    pub result: GameResult,
    pub record: Record,
    /// One in each of the tournament's log folders, with all the lines of an official log.
    pub logs: Vec<LogFile>,
}

/// Plays game `number`, with a client for each entrant that is a bot.
pub async fn play(
    tournament: &Tournament,
    number: u64,
    clients: &mut [Option<Client>],
) -> Result<Finished, Halt> {
    let Tournament { schedule, entrants, pacing, .. } = tournament;
    let Fixture { seats, seed } = schedule.fixture(number);
    let mut clients: Vec<Option<&mut Client>> = clients.iter_mut().map(Option::as_mut).collect();
    let player = |index: usize| Player::new(index, &entrants[index], clients[index].take());
    let mut players: Vec<Player> = seats.into_iter().map(player).collect();

    let mut game = schedule.game(seed).expect("the plan has checked that the snakes fit");
    let looks = players
        .iter()
        .map(|player| (player.entrant.name.clone(), player.entrant.customizations.clone()));
    let mut record = Record::new(&game, looks.collect(), seed, number);
    if let Some(origin) = &schedule.origin {
        record.game.map = origin.map.clone();
    }
    let mut logs = Vec::new();
    for folder in &tournament.log_folders {
        logs.push(LogFile::create(folder)?);
    }
    add_line(&mut logs, || record.first_line())?;

    tell_all(&mut players, Endpoint::Start, &record, tournament).await;
    loop {
        add_line(&mut logs, || record.turn_line(record.last()))?;
        if let Some(show) = &tournament.show_turn {
            show(&record);
        }
        if game.is_over() {
            break;
        }
        tournament.check_not_stopped()?;
        let began = Instant::now();
        gather_moves(&mut players, &game, &record, tournament).await?;
        let moves: Vec<Move> = players.iter().map(|player| player.last_move).collect();
        for (seat, _) in game.board.living().filter(|&(seat, _)| players[seat].lapse.is_some()) {
            record.unanswered_turns[seat].push(game.turn);
        }
        game.step(&moves);
        if !tournament.keeps_turns {
            record.turns.clear();
        }
        record.note(&game, players.iter().map(|player| player.said.clone()).collect());
        record.lapses = players.iter().map(|player| player.lapse.clone()).collect();
        let pause = pacing.delay + pacing.least_turn.saturating_sub(began.elapsed());
        if !pause.is_zero() {
            tokio::time::sleep(pause).await;
        }
    }
    add_line(&mut logs, || record.last_line())?;
    for player in &players {
        player.show_end(&record);
    }
    tell_all(&mut players, Endpoint::End, &record, tournament).await;
    Ok(Finished { result: result_of(number, players, &record), record, logs })
}

fn add_line(logs: &mut [LogFile], line: impl Fn() -> String) -> std::io::Result<()> {
    logs.iter_mut().try_for_each(|log| log.add(&line()))
}

fn result_of(number: u64, players: Vec<Player>, record: &Record) -> GameResult {
    let mut results = Vec::new();
    for (player, &death) in players.into_iter().zip(&record.deaths) {
        let is_unanswered = death.is_some() && player.lapse.is_some();
        results.push(PlayerResult {
            entrant: player.index,
            death,
            is_unanswered,
            replies: player.replies,
        });
    }
    results.sort_by_key(|result| result.entrant);
    GameResult { number, turns: record.last().number, players: results }
}

/// Runs the requests all at once, or one after another if the tournament asks in turn.
async fn send_all(
    requests: impl Iterator<Item = impl Future<Output = ()>>,
    tournament: &Tournament,
) {
    if tournament.pacing.asks_in_turn {
        for request in requests {
            request.await;
        }
    } else {
        join_all(requests).await;
    }
}

async fn tell_all(
    players: &mut [Player<'_>],
    endpoint: Endpoint,
    record: &Record,
    tournament: &Tournament,
) {
    let requests = record.requests(record.last());
    let timeout = tournament.timeout();
    let told =
        (0..).zip(players).map(|(seat, player)| player.tell(endpoint, requests.to(seat), timeout));
    send_all(told, tournament).await;
}

/// The bots are asked last, so that no work on this thread adds to their latency.
async fn gather_moves(
    players: &mut [Player<'_>],
    game: &Game,
    record: &Record,
    tournament: &Tournament,
) -> Result<(), Halt> {
    let timeout = tournament.timeout();
    for (seat, _) in game.board.living() {
        players[seat].ask_person(record)?;
        let seed = move_seed(record.seed.unwrap_or(0) as u64, game.turn, seat);
        players[seat].ask_built_in(game, seat, seed, timeout, &tournament.stop);
    }
    // A search that was cut short by the stop must not decide a game.
    tournament.check_not_stopped()?;
    if players.iter().any(|player| player.client.is_some()) {
        let requests = record.requests(record.last());
        let living =
            players.iter_mut().enumerate().filter(|&(seat, _)| game.board.snakes[seat].is_alive());
        let asked =
            living.map(|(seat, player)| player.ask_bot(requests.to(seat), game.turn, timeout));
        send_all(asked, tournament).await;
    }
    for (seat, _) in game.board.living() {
        players[seat].check_presence().await?;
    }
    Ok(())
}
