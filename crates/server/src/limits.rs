//! What one connection, one address and all of them may take. `docs/server.md` states each.

use std::time::Duration;

use tanchishe_online::limits::SILENCE;

/// A browser fetches a page over up to six connections, and then opens its WebSocket.
const CONNECTIONS_A_BROWSER: u32 = 7;
/// Four players and a watcher.
const SOCKETS_A_ROOM: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// WebSockets from all addresses together.
    pub all_connections: usize,
    /// WebSockets from one address.
    pub connections: u32,
    /// From one address.
    pub new_rooms_a_minute: u32,
    pub wrong_codes_a_minute: u32,
    /// From one connection, which may save up two seconds' worth.
    pub messages_a_second: u32,
    /// For a client that does not read.
    pub waiting_bytes: usize,
    /// For all such clients together.
    pub all_waiting_bytes: usize,
    /// For a request's head, and for the first message.
    pub greeting_time: Duration,
    /// A connection that has sent nothing for this long gets a WebSocket ping.
    pub quiet: Duration,
    /// A connection that sends nothing, or takes nothing, for this long is closed.
    pub silence: Duration,
    /// For running rounds to end, once the server is told to stop.
    pub stop_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 2_000,
            all_connections: 2_000 * SOCKETS_A_ROOM,
            connections: 128,
            new_rooms_a_minute: 120,
            wrong_codes_a_minute: 60,
            messages_a_second: 100,
            waiting_bytes: 512 << 10,
            all_waiting_bytes: 64 << 20,
            greeting_time: Duration::from_secs(10),
            quiet: Duration::from_millis(1_500),
            silence: SILENCE,
            stop_time: Duration::from_secs(60),
        }
    }
}

impl Limits {
    /// More rooms than the default raise the limit on all connections with them.
    #[must_use]
    pub fn with_rooms(self, rooms: usize) -> Self {
        Self { rooms, all_connections: self.all_connections.max(rooms * SOCKETS_A_ROOM), ..self }
    }

    /// Connections of any kind from one address.
    pub(crate) fn streams(&self) -> u32 {
        self.connections.saturating_mul(CONNECTIONS_A_BROWSER)
    }

    /// Connections of any kind from all addresses together.
    pub(crate) fn all_streams(&self) -> usize {
        self.all_connections * 3 / 2
    }

    /// For an address that so many people share. Its other limits change in proportion.
    #[must_use]
    pub fn with_connections(self, connections: u32) -> Self {
        let scaled = |limit: u32| (limit * connections).div_ceil(self.connections);
        Self {
            connections,
            new_rooms_a_minute: scaled(self.new_rooms_a_minute),
            wrong_codes_a_minute: scaled(self.wrong_codes_a_minute),
            ..self
        }
    }
}
