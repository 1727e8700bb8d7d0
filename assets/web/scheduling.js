// Timers and tasks for the game's network code and background work.

// A hidden tab's own timers fire once a second or less, which would end the connection. A worker's
// timers are not slowed down.
const worker = new Worker(new URL("alarm-worker.js", import.meta.url));

let timer = 0;
let ringAlarm = () => {};

worker.onmessage = () => ringAlarm();
// An early ring is harmless, and makes the game set its alarm again.
document.addEventListener("visibilitychange", () => ringAlarm());

/**
 * Replaces any earlier alarm.
 * @param {number} milliseconds
 * @param {() => void} ring
 */
export function setAlarm(milliseconds, ring) {
  ringAlarm = ring;
  clearTimeout(timer);
  if (document.hidden) worker.postMessage(Math.ceil(milliseconds));
  else timer = setTimeout(ring, Math.ceil(milliseconds));
}

/** @type {(() => void)[]} */
const waiting = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()?.();

/**
 * Completes after whatever else the browser has to do. A timer would add 4 ms.
 * @returns {Promise<void>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}
