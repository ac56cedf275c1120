//! What one connection, one address and all of them may take. `docs/server.md` states each.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// From one address. It may have twice as many that only fetch pages.
    pub connections: u32,
    /// From one address.
    pub new_rooms_a_minute: u32,
    pub wrong_codes_a_minute: u32,
    /// From one connection, which may save up two seconds' worth.
    pub messages_a_second: u32,
    /// For a client that does not read.
    pub waiting_bytes: usize,
    /// For a request's head, and for the first message.
    pub greeting_time: Duration,
    /// A connection that sends nothing, or takes nothing, for this long is closed.
    pub silence: Duration,
    /// For running rounds to end, once the server is told to stop.
    pub stop_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 2_000,
            connections: 64,
            new_rooms_a_minute: 30,
            wrong_codes_a_minute: 20,
            messages_a_second: 100,
            waiting_bytes: 512 << 10,
            greeting_time: Duration::from_secs(10),
            silence: Duration::from_secs(15),
            stop_time: Duration::from_secs(60),
        }
    }
}

impl Limits {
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
