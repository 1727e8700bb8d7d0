// The mouse, the keyboard, full screen and the notch, where a browser has rules of its own.

import { canvas, textLayer } from "./elements.js";
import { releaseKey } from "./storage.js";

let isLockWanted = false;

function lockPointer() {
  if (!isLockWanted || document.pointerLockElement === canvas) return;
  // A refusal is usual: without a click, and for a second or two after Esc.
  Promise.resolve(canvas.requestPointerLock?.()).catch(() => {});
}

canvas.addEventListener("mouseup", lockPointer);
canvas.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && lockPointer());

/**
 * The game calls this in every frame.
 * @param {boolean} isWanted
 * @returns {boolean} Whether the pointer is locked.
 */
export function wantPointerLock(isWanted) {
  const isLocked = document.pointerLockElement === canvas;
  if (isWanted !== isLockWanted) {
    isLockWanted = isWanted;
    lockPointer();
  }
  if (isLocked && !isWanted) document.exitPointerLock();
  return isLocked;
}

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} isWanted */
export function setFullscreen(isWanted) {
  if (isWanted === isFullscreen()) return;
  const change = isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
  change?.catch(() => {});
}

/** @type {number[]} */
let insets = [];

new ResizeObserver(() => {
  const style = getComputedStyle(textLayer);
  insets = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom].map(parseFloat);
}).observe(textLayer);

/** What a notch may hide on the left, at the top, on the right and at the bottom. */
export function safeInsets() {
  return insets;
}

export function isHidden() {
  return document.hidden;
}

/** @param {() => void} callback */
export function whenHidden(callback) {
  document.addEventListener("visibilitychange", () => document.hidden && callback());
}

/** The game would swallow every key. These stay the browser's: reload, full screen, tools and zoom. */
const BROWSER_KEYS = ["F5", "F11", "F12"];
const BROWSER_KEYS_WITH_CONTROL = ["r", "l", "+", "=", "-", "0"];

let isControlHeld = false;

/** @param {KeyboardEvent} event */
function watchKey(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  const isBrowsers = (hasControl ? BROWSER_KEYS_WITH_CONTROL : BROWSER_KEYS).includes(event.key);
  if (isBrowsers && event.type === "keydown") event.stopPropagation();
  isControlHeld = hasControl && !isBrowsers;
}

addEventListener("keydown", watchKey, { capture: true });
addEventListener("keyup", watchKey, { capture: true });
addEventListener("blur", () => (isControlHeld = false));

// No page can stop Ctrl+W. But if it is pressed in flight, the browser will ask first.
addEventListener("beforeunload", (event) => {
  if (isControlHeld && isLockWanted) event.preventDefault();
});

// On this event the game would quit, and the pilot bail out. But it may be a reload, so the connection
// is simply lost instead, and the server holds the seat.
addEventListener(
  "pagehide",
  (event) => {
    event.stopImmediatePropagation();
    releaseKey();
  },
  { capture: true },
);
// A page that the Back button has thawed has lost its connection.
addEventListener("pageshow", (event) => event.persisted && location.reload());
