// A browser has no events for a gamepad's buttons, so they are read each frame while one is there.

// These are the numbers of the buttons in the standard mapping.
const ACCEPT = 0;
const BACK = 1;
const START = 9;
const UP = 12;
const DOWN = 13;
const LEFT = 14;
const RIGHT = 15;

/** A browser may also list a laptop's accelerometer, which has axes and no buttons. */
function isPad(device) {
  return device?.buttons.length >= 2;
}

function report(game, { index, axes, buttons, mapping }) {
  const isDown = (button) => Boolean(buttons[button]?.pressed);
  // The mapping is empty when the browser does not know the pad. A high number may then be any button.
  const isKnown = mapping !== "";
  let x = axes[0] ?? 0;
  let y = axes[1] ?? 0;
  if (isKnown) {
    x += isDown(RIGHT) - isDown(LEFT);
    y += isDown(DOWN) - isDown(UP);
  }
  // An unknown pad with two sticks may have a stick's click where others have Start.
  const hasStart = isKnown || axes.length < 4;
  game.notePad(index, x, y, isDown(ACCEPT), isDown(BACK), hasStart && isDown(START));
}

export function watchGamepads(game) {
  let isWatching = false;
  const read = () => {
    const pads = navigator.getGamepads().filter(isPad);
    for (const pad of pads) report(game, pad);
    isWatching = pads.length > 0;
    if (isWatching) requestAnimationFrame(read);
  };
  addEventListener("gamepadconnected", () => {
    if (!isWatching) read();
  });
}
