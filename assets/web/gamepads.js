// Gamepads and sticks. Some browsers offer them only to a secure page.

/** The game calls this in every frame. */
export function readGamepads() {
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  const readings = pads.map((pad) => ({
    index: pad.index,
    name: pad.id,
    is_standard: pad.mapping === "standard",
    axes: pad.axes,
    buttons: pad.buttons.map((button) => button.value),
  }));
  return JSON.stringify(readings);
}

/**
 * @param {number} index
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 * @param {number} duration In milliseconds.
 */
export function rumble(index, strongMagnitude, weakMagnitude, duration) {
  const motors = navigator.getGamepads()[index]?.vibrationActuator;
  motors?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration }).catch(() => {});
}
