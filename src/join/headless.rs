//! A rival in a room, which prints what happens as lines of JSON.

use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use serde::Serialize;
use tanchishe_app::Visit;
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_formats::report::Report;
use tanchishe_host::{Clock, Disk, Socket, Startup, date, entropy};
use tanchishe_online::protocol::ToServer;
use tanchishe_online::{Client, Purpose, RoomRules};
use tanchishe_playback::Playback;
use tanchishe_storage::{GameId, Library, block_on};
use tanchishe_text::{Message, msg};

use crate::output::{self, Output, Stop};

/// A server may take a while to set a round up, and would cut off a client that kept asking.
const START_PAUSE: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct RoundLine<'a> {
    #[serde(flatten)]
    report: Report<'a>,
    /// A watcher has no seat and keeps no replay.
    seat: Option<usize>,
    replay: Option<String>,
}

struct Headless {
    client: Client,
    socket: Socket,
    library: Library<Disk>,
    clock: Clock,
}

pub fn run(
    visit: Visit,
    pilot: Player,
    start_at: usize,
    startup: Startup,
) -> Result<ExitCode, Message> {
    let (server, purpose) = match visit {
        Visit::Open(server, options) => {
            let rules = RoomRules::new(&options)?;
            if start_at > rules.capacity() {
                return Err(
                    msg!("room-too-few-seats", count = rules.capacity()).within("--start-at")
                );
            }
            (server, Purpose::Open(Box::new(rules)))
        }
        Visit::Enter(server, code, _) => (server, Purpose::Enter(code)),
        Visit::Host(_) => unreachable!("only the menu hosts"),
    };
    let client = Client::new(server, purpose, startup.settings.name, tanchishe_server::chance);
    let this_thread = thread::current();
    let mut headless = Headless {
        client: client.piloted_by(pilot),
        socket: Socket::new(move || this_thread.unpark()),
        library: startup.library,
        clock: Clock::start(),
    };
    let played = output::print(|output| headless.play(start_at, output));
    headless.client.leave();
    headless.send();
    headless.socket.finish();
    played
}

impl Headless {
    fn play(&mut self, start_at: usize, output: &mut Output) -> Result<(), Stop> {
        while self.client.room().is_none() {
            self.wait(output)?;
        }
        output::json(output, &serde_json::json!({ "link": self.client.link() }))?;
        output.flush()?;
        self.wait_for_match(start_at, output)?;
        self.play_match(output)
    }

    /// If we own the room, we start the match once `start_at` people have seats.
    fn wait_for_match(&mut self, start_at: usize, output: &mut Output) -> Result<(), Stop> {
        let mut next_start = Duration::ZERO;
        while self.client.live().is_none() {
            let is_ready = self.client.room().is_some_and(|(room, rules)| {
                let people = room.members.iter().filter(|member| member.seat.is_some()).count();
                room.you == room.owner && !room.playing && people >= start_at.min(rules.capacity())
            });
            if is_ready && self.clock.now() >= next_start {
                next_start = self.clock.now() + START_PAUSE;
                self.client.send(&ToServer::Start);
            }
            self.wait(output)?;
        }
        Ok(())
    }

    fn play_match(&mut self, output: &mut Output) -> Result<(), Stop> {
        while self.client.live().is_none_or(|live| live.tally().goes_on) {
            if let Some((room, _)) = self.client.room()
                && !room.playing
            {
                let why = if room.stopped { "room-match-stopped" } else { "room-match-missed" };
                return Err(msg!(why).into());
            }
            self.wait(output)?;
        }
        Ok(())
    }

    fn send(&mut self) {
        for command in self.client.take_commands() {
            self.socket.carry_out(command);
        }
    }

    /// Sleeps until there is something to do, and does it.
    fn wait(&mut self, output: &mut Output) -> Result<(), Stop> {
        if let Some(problem) = self.client.failure() {
            return Err(problem.clone().into());
        }
        self.send();
        thread::park_timeout(
            self.client.deadline().unwrap_or_default().saturating_sub(self.clock.now()),
        );
        for event in self.socket.take_events() {
            self.client.hear(event, self.clock.now());
        }
        self.client.advance(self.clock.now());
        // There is no screen to show the news on, but it must not pile up.
        self.client.take_news();
        for round in self.client.take_finished() {
            self.report(round, output)?;
        }
        Ok(())
    }

    fn report(&mut self, round: Replay, output: &mut Output) -> Result<(), Stop> {
        let replay = Arc::new(Replay { date: date().to_utc(), ..round });
        let id = GameId::new(replay.date, entropy());
        let path = if replay.own_seat.is_some() {
            Some(block_on(self.library.keep_finished(&id, &replay))?)
        } else {
            None
        };
        let mut playback = Playback::new(replay.clone());
        let scores = playback.scores();
        playback.seek(u64::MAX);
        let report = Report::new(playback.game(), &scores);
        output::json(output, &RoundLine { report, seat: replay.own_seat, replay: path })?;
        Ok(output.flush()?)
    }
}
