// Moves files between the player's disk and the game.

import { holdFile } from "./storage.js";

/** The game reads a replay from memory. This is some twenty hours of play. */
const MAX_REPLAY_BYTES = 256 << 20;

/** @type {string | undefined} */
let opened;

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (file.size > MAX_REPLAY_BYTES) return alert(`${file.name} is too large: a browser opens replays of up to 256 MiB.`);
  if (document.body.dataset.place === "match" && !confirm(`Leave the match, and open ${file.name}?`)) return;
  const path = `tallyho/opened/${file.name}`;
  holdFile(path, new Uint8Array(await file.arrayBuffer()));
  opened = path;
}

export function chooseReplay() {
  const chooser = document.createElement("input");
  chooser.type = "file";
  chooser.addEventListener("change", () => open(chooser.files?.[0]));
  chooser.click();
}

/** The host's page, which has opened this one, hands over a replay when it is asked. */
export function askOpenerForReplay() {
  addEventListener("message", ({ source, data }) => {
    if (source === window.opener && data instanceof File && data.name.endsWith(".replay")) open(data);
  });
  window.opener?.postMessage("ready for the replay", "*");
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});

/** The path of a file that the player has opened since the last call. */
export function takeOpenedFile() {
  const path = opened;
  opened = undefined;
  return path;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {number} unixSeconds */
export function localTime(unixSeconds) {
  return new Date(unixSeconds * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
