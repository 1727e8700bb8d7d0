// Requests to the server, and the token that some of them need.

import { element, setText } from "./dom.js";

const REQUEST_TIMEOUT_MS = 6000;
/** For a backup, or a replay on a slow link. */
const LONG_TIMEOUT_MS = 600_000;

let token = "";

export const isUnlocked = () => token !== "";

/** @param {string} given */
export function setToken(given) {
  token = given;
  sessionStorage.setItem("token", token);
  document.body.classList.toggle("unlocked", isUnlocked());
  element("unlock").hidden = isUnlocked();
  if (!token) for (const list of document.querySelectorAll(".private ul, #person")) list.replaceChildren();
  setText("answer", "");
}

/** @type {(path: string, timeoutMs: number, body?: object) => Promise<Response>} */
async function send(path, timeoutMs, body) {
  const sent = token;
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  });
  if (response.status === 401 && token === sent) {
    setToken("");
    setText("answer", "That is not this server's token.", "bad");
  }
  return response;
}

/** @type {(path: string) => Promise<any>} The response's JSON. */
export async function request(path) {
  const response = await send(path, REQUEST_TIMEOUT_MS);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.json();
}

/** @type {(name: string) => Promise<File | undefined>} A failure is shown to the host. */
export async function fetchReplay(name) {
  const response = await send(`replays/${encodeURIComponent(name)}`, LONG_TIMEOUT_MS).catch(() => undefined);
  if (response?.ok) return new File([await response.blob()], name);
  if (token) setText("answer", response ? "That replay has been deleted, to make room." : "No answer from the server.", "bad");
  return undefined;
}

/** @param {string} line */
export async function runCommand(line) {
  try {
    const { output, error } = await (await send("admin", LONG_TIMEOUT_MS, { command: line })).json();
    if (token) setText("answer", output ?? error, error ? "bad" : "");
  } catch {
    setText("answer", "No answer from the server.", "bad");
  }
}
