// Loads the game while the player chooses a name, and starts it. The other scripts hold the functions
// that the game calls.

import { element } from "./elements.js";
import { chooseLaunch, showFailure, showStatus } from "./launch.js";
import { missingFeature } from "./requirements.js";
import { Refusal } from "./server.js";
import { openStorage } from "./storage.js";
import start from "./tallyho.js";

const progress = element("progress", HTMLProgressElement);

/** The file is compressed already, so that it is small on a static host of any kind. */
async function downloadGame() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  const game = await WebAssembly.compileStreaming(new Response(code, { headers }));
  showStatus("Ready");
  return game;
}

async function run() {
  const missing = missingFeature();
  if (missing) return showFailure(missing);
  try {
    const [game] = await Promise.all([downloadGame(), chooseLaunch(), openStorage()]);
    showStatus("Starting");
    await start({ module_or_path: game });
  } catch (error) {
    if (error instanceof Refusal) return showFailure(`This match cannot be joined: ${error.message}.`);
    showFailure(`The game could not be loaded (${error}). Reload the page to try again.`);
  }
}

run();
