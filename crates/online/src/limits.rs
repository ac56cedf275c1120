//! What a room and its clients agree on. The server has limits of its own.

use std::time::Duration;

/// Of a message to the server. The longest that is needed holds a drawn level.
pub const MESSAGE_BYTES: usize = 16 << 10;
/// Of a message from the server. The longest holds a drawn level and 5,000 ticks of four snakes.
pub const SERVER_MESSAGE_BYTES: usize = 64 << 10;
pub const NAME_CHARS: usize = 16;
/// Beside four players.
pub const WATCHERS: usize = 16;
pub const BOARD_SIDE: u16 = 100;
pub const SHORTEST_TICK: Duration = Duration::from_millis(10);
/// Turns of one snake that wait for their tick.
pub const WAITING_TURNS: usize = 32;

/// A dropped player's seat waits this long.
pub const RETURN_TIME: Duration = Duration::from_secs(30);
/// A place between matches, or a room with nobody there, waits this long for a phone that sends the link.
pub const EMPTY_TIME: Duration = Duration::from_secs(120);
/// A room in which nobody does anything closes after this long.
pub const IDLE_TIME: Duration = Duration::from_secs(600);
/// A match stops after this many drawn rounds in a row in which nobody turned.
pub const IDLE_ROUNDS: u32 = 3;
/// A server closes a connection that has answered nothing for this long. Its place waits from then.
pub const SILENCE: Duration = Duration::from_secs(15);

pub const PING_INTERVAL: Duration = Duration::from_secs(1);
/// A rival steers for a player who has sent nothing, not even a ping or a pong, for this long.
pub const LAPSE: Duration = Duration::from_secs(3);

/// Before a round, for the count of three.
pub const COUNT_TIME: Duration = Duration::from_millis(2_100);
/// After a round, for its result.
pub const RESULT_TIME: Duration = Duration::from_millis(2_500);
