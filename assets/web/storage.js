// The game's data folder. Its text files are in localStorage, each under its path. Recordings are too
// large for that, so they are held in memory and copied to IndexedDB.

const RECORDINGS = "tallyho/replays/";
const MAX_RECORDINGS = 10;
const KEY_FILE = "tallyho/pilot-key.toml";

/** @type {Map<string, Uint8Array>} The oldest comes first. */
const held = new Map();
/** @type {IDBDatabase | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function recordings() {
  return database?.transaction("recordings", "readwrite").objectStore("recordings");
}

/** Without IndexedDB, recordings last only as long as the tab. */
export async function openStorage() {
  try {
    const opening = indexedDB.open("tallyho", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("recordings", { keyPath: "path" });
    database = await resultOf(opening);
    // A recording's name holds its time, so they come oldest first.
    const all = recordings()?.getAll();
    for (const { path, bytes } of all ? await resultOf(all) : []) held.set(path, bytes);
  } catch (error) {
    console.warn(`recordings will not be kept: ${error}`);
  }
}

// A server takes two pilots with one key for the same person. So the tab that is in a match has the stored
// key, and any other that joins meanwhile gets a guest's key, which lasts as long as that tab.
const tabs = new BroadcastChannel("tallyho");
let hasKey = false;
let isKeyTaken = false;
tabs.addEventListener("message", ({ data }) => {
  if (data !== "who has the key") isKeyTaken = data === "the key is taken";
  else if (hasKey) tabs.postMessage("the key is taken");
});
tabs.postMessage("who has the key");

export function releaseKey() {
  if (hasKey) tabs.postMessage("the key is free");
  hasKey = false;
}

/** @param {string} path */
function storeOf(path) {
  if (path !== KEY_FILE) return localStorage;
  if (!hasKey && (isKeyTaken || sessionStorage.getItem(path))) return sessionStorage;
  hasKey = true;
  tabs.postMessage("the key is taken");
  return localStorage;
}

/**
 * Keeps a file for as long as the tab is open.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function holdFile(path, bytes) {
  held.delete(path);
  held.set(path, bytes);
}

/** @param {string} path */
export function readFile(path) {
  if (held.has(path)) return held.get(path);
  try {
    const text = storeOf(path).getItem(path);
    return text === null ? undefined : new TextEncoder().encode(text);
  } catch {
    // Storage is forbidden, which the first write warns of.
    return undefined;
  }
}

/**
 * If storage is forbidden or full, the file lasts as long as the tab, so that the player can still fly.
 * @param {string} path
 * @param {Uint8Array} bytes A view of the game's memory.
 */
export function writeFile(path, bytes) {
  try {
    if (path.startsWith(RECORDINGS)) {
      holdFile(path, bytes.slice());
      recordings()?.put({ path, bytes: held.get(path) });
      newestFirst(RECORDINGS).slice(MAX_RECORDINGS).forEach(removeFile);
    } else {
      storeOf(path).setItem(path, new TextDecoder().decode(bytes));
    }
  } catch (error) {
    console.warn(`${path} will not be kept: ${error}`);
    holdFile(path, bytes.slice());
  }
}

/** @param {string} path */
export function removeFile(path) {
  if (held.delete(path)) recordings()?.delete(path);
  else storeOf(path).removeItem(path);
}

/** @param {string} folder One that holds replays. */
export function newestFirst(folder) {
  return [...held.keys()].filter((path) => path.startsWith(folder)).reverse();
}

/**
 * The page's own notes are only a convenience, so these two ignore storage that is forbidden.
 * @param {"local" | "session"} scope
 * @param {string} key
 */
export function recall(scope, key) {
  try {
    return window[`${scope}Storage`].getItem(`tallyho/${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {"local" | "session"} scope
 * @param {string} key
 * @param {string} value
 */
export function remember(scope, key, value) {
  try {
    window[`${scope}Storage`].setItem(`tallyho/${key}`, value);
  } catch {
    // See `recall`.
  }
}
