// The cover that lies over the game until it runs: the form that asks for a name, and any failure.

import { canvas, element, query } from "./elements.js";
import { askOpenerForReplay } from "./files.js";
import { hasGpu, hasTouch } from "./requirements.js";
import { describeServer, matchQuery } from "./server.js";
import { recall, releaseKey, remember } from "./storage.js";
import { setFullscreen } from "./window.js";

/** A directory's matches share one address, and none must be given another's password. */
const REJOIN = `rejoin${matchQuery}`;

const form = element("launch", HTMLFormElement);
const nameField = element("name", HTMLInputElement);
const state = document.body.dataset;

/** @type {{command: string | null, name: string | null, server: string | null}} */
const launch = { command: null, name: null, server: null };

/** Completes when it is known what the game is to do first. */
export async function chooseLaunch() {
  const server = await describeServer();
  if (server) {
    launch.server = server.invitation ?? `${location.hostname}:${server.port}`;
    const people = ["nobody is flying yet", "1 person is flying"][server.people];
    const company = people ?? `${server.people} people are flying`;
    element("about", HTMLElement).textContent = `${server.name} · ${server.about} · ${company}`;
  }
  const usual = server && !query.has("solo") ? "join" : "play";
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const rejoin = recall("session", REJOIN);
  if (query.has("watch") && window.opener) {
    askOpenerForReplay();
  } else if (server && rejoin && visit?.type !== "navigate") {
    launch.command = "join";
    new URLSearchParams(rejoin).forEach((value, key) => query.set(key, value));
  } else if (query.has("name") || query.has("solo")) {
    launch.command = usual;
  } else {
    await askForName(usual);
  }
}

/** @param {string} usual The command of the main button. */
async function askForName(usual) {
  if (usual === "play") element("join", HTMLButtonElement).remove();
  element(usual, HTMLButtonElement).className = "main";
  nameField.value = recall("local", "name") ?? "";
  form.hidden = false;
  if (!hasTouch) nameField.focus();
  /** @type {SubmitEvent} */
  const event = await new Promise((resolve) => {
    form.addEventListener("submit", (submitted) => {
      submitted.preventDefault();
      // A browser allows this only during a tap, and its own bars take much of a phone's screen.
      if (hasTouch) setFullscreen(true);
      resolve(submitted);
    });
  });
  form.hidden = true;
  launch.command = (event.submitter?.getAttribute("value") ?? usual) || null;
  launch.name = nameField.value.trim() || null;
}

/** @returns {string} JSON for the game's `Launch`. */
export function describeLaunch() {
  const device = { has_touch: hasTouch, has_gpu: hasGpu(), locales: navigator.languages };
  return JSON.stringify({ ...launch, query: [...query], ...device });
}

/** @param {string} text */
export function showStatus(text) {
  if (state.place !== "failed") element("status", HTMLElement).textContent = text;
}

/**
 * The first failure stays, because it is the cause of any other.
 * @param {string} message
 */
export function showFailure(message) {
  showStatus(message);
  state.place = "failed";
  document.exitPointerLock?.();
}

let notedName = "";
let notedRejoin = "?";

/**
 * The game calls this in every frame.
 * @param {string} name The player's call sign.
 * @param {string} place joining, match, solo, replay or menu.
 * @param {boolean} isLoaded Whether the ground has been built.
 * @param {string} password With `isSpectating`, how the player is in the match. A reload repeats it.
 * @param {boolean} isSpectating
 */
export function noteProgress(name, place, isLoaded, password, isSpectating) {
  if (state.place === "failed") return;
  if (name !== notedName) remember("local", "name", (notedName = name));
  if (state.loaded !== String(isLoaded)) state.loaded = String(isLoaded);
  if (place !== "joining") {
    const rejoin = place === "match" ? String(new URLSearchParams({ password, spectate: String(isSpectating) })) : "";
    if (rejoin !== notedRejoin) remember("session", REJOIN, (notedRejoin = rejoin));
    if (place !== "match") releaseKey();
  }
  if (place === state.place) return;
  const isFirstFrame = state.place === "page";
  state.place = place;
  if (isFirstFrame) canvas.focus();
}

/** @param {string} url */
export function goTo(url) {
  try {
    location.assign(url);
  } catch {
    alert(`${url} is not a link.`);
  }
}

canvas.addEventListener("webglcontextlost", () => {
  showFailure("The browser has taken the graphics card away from this page. Reload it to fly on.");
});
