// The WebSocket of a room. crates/window/src/browser.rs declares these.

// A little longer than the game waits before it connects again.
const RETRY_MS = 1100;

let socket, game;

export function tell(listener) {
  game = listener;
}

let tending;

export function connect(url) {
  close();
  tending ??= setInterval(() => document.hidden && game.keepUp(), 500);
  try {
    socket = new WebSocket(url);
  } catch (error) {
    // A secure page may not reach a plain server. The game is busy until this call returns.
    return setTimeout(() => game.hear("close", error.message));
  }
  socket.onopen = socket.onmessage = socket.onclose = ({ type, data }) => {
    game.hear(type, typeof data === "string" ? data : "");
    // Chrome runs a hidden tab's repeating timers once a minute, but not one that an event has set.
    if (type === "close") setTimeout(() => document.hidden && game.keepUp(), RETRY_MS);
  };
}

export function send(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

export function close() {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
}
