// A browser has no events for a gamepad's buttons, so they are read each frame while one is there.

export function watchGamepads(game) {
  let isWatching = false;
  const read = () => {
    const pads = navigator.getGamepads().filter(Boolean);
    for (const { index, axes, buttons } of pads) {
      const down = (button) => Boolean(buttons[button]?.pressed);
      const [x, y] = [(axes[0] ?? 0) + down(15) - down(14), (axes[1] ?? 0) + down(13) - down(12)];
      game.notePad(index, x, y, down(0), down(1), down(9));
    }
    if ((isWatching = pads.length > 0)) requestAnimationFrame(read);
  };
  addEventListener("gamepadconnected", () => isWatching || read());
}
