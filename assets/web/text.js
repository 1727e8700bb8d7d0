// Text that the browser handles for the game: the field in which the player types, and what the
// game's own font cannot draw. Positions and sizes are in CSS pixels.

import { canvas, element, textLayer } from "./elements.js";

const field = element("field", HTMLInputElement);
/** These work the game's menus, even while the player types. */
const MENU_KEYS = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

let isFieldInUse = false;
let lastReturned = "";

/**
 * Shows the field for this frame.
 * @param {Float32Array} area Left, top, width and height.
 * @param {number} size
 * @param {string} text
 * @param {string} hint
 * @param {boolean} isSecret
 * @returns {string} The text as the player has left it.
 */
export function editText([left, top, width, height], size, text, hint, isSecret) {
  isFieldInUse = true;
  field.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;font-size:${size}px`;
  field.placeholder = hint;
  field.type = isSecret ? "password" : "text";
  // The game has changed the text, or this is another field.
  if (field.hidden || text !== lastReturned) field.value = text;
  field.hidden = false;
  if (document.activeElement !== field) field.focus({ preventScroll: true });
  return (lastReturned = field.value);
}

/** @param {KeyboardEvent} event */
function forwardMenuKey(event) {
  // While an input method composes, it has every key. Safari says so only by this code.
  if (!MENU_KEYS.includes(event.key) || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

field.addEventListener("keydown", forwardMenuKey);
field.addEventListener("keyup", forwardMenuKey);

// The game must not take typing for a switch to another window, which would turn off its gamepads.
addEventListener("blur", (event) => event.relatedTarget === field && event.stopPropagation(), { capture: true });

const ruler = document.createElement("canvas").getContext("2d");

/**
 * @param {string} text
 * @param {number} size
 */
export function measureText(text, size) {
  if (!ruler) return 0;
  ruler.font = `bold ${size}px "Exo 2 Text", sans-serif`;
  return ruler.measureText(text).width;
}

let shown = "[]";

/**
 * The game calls this once in every frame, after any `editText`.
 * @param {string} json
 */
export function showTexts(json) {
  if (!isFieldInUse && !field.hidden) {
    canvas.focus();
    field.hidden = true;
  }
  isFieldInUse = false;
  if (json === shown) return;
  shown = json;
  /** @type {{text: string, left: number, top: number, size: number, colour: string}[]} */
  const texts = JSON.parse(json);
  const spans = texts.map(({ text, left, top, size, colour }) => {
    const span = document.createElement("span");
    span.textContent = text;
    span.style.cssText = `left:${left}px;top:${top}px;font-size:${size}px;color:${colour}`;
    return span;
  });
  textLayer.replaceChildren(...spans);
}
