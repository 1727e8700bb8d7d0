// A directory's list of matches. Hosts write the names, so they are only ever set as text.
//
// Rows do not move when the list is refreshed, or a player would click on one match and join another.
// They are sorted when the player asks, and new matches go at the end.

/**
 * @typedef {{name: string, mode_title: string, world: string, people: number, max: number, password: boolean,
 *   invitation: string, code: string, same_version: boolean, in_browser: boolean, directory_ping_ms: number}} Match
 * @typedef {{match: Match, isGone: boolean, element: HTMLTableRowElement}} Row
 */

const REFRESH_MS = 3000;
const TYPING_PAUSE_MS = 250;
const MAX_LISTED = 200;
/** To "Quick match", each person in a match is worth this much more ping, up to a lively match. */
const WORTH_OF_A_PERSON_MS = 10;
const LIVELY_PEOPLE = 8;

/**
 * What a player most likely looks for comes first.
 * @type {Record<string, (one: Match, other: Match) => number>}
 */
const COLUMNS = {
  name: (one, other) => one.name.localeCompare(other.name),
  mode: (one, other) => one.mode_title.localeCompare(other.mode_title),
  world: (one, other) => one.world.localeCompare(other.world),
  people: (one, other) => other.people - one.people,
  ping: (one, other) => one.directory_ping_ms - other.directory_ping_ms,
  lock: (one, other) => Number(one.password) - Number(other.password),
};

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

const table = element("matches", HTMLTableSectionElement);
const filter = element("filter", HTMLInputElement);
const quick = element("quick", HTMLButtonElement);
const status = element("status", HTMLElement);

/** @type {Row[]} */
let rows = [];
let column = "people";
let direction = 1;
/** A browser is always relayed, so its ping to a match is this and the host's own to the directory. */
let ownPingMs = Infinity;

/**
 * Matches of another version come last, whatever the column.
 * @param {Row} one
 * @param {Row} other
 */
function compare({ match: one }, { match: other }) {
  const byVersion = Number(other.same_version) - Number(one.same_version);
  return byVersion || direction * COLUMNS[column](one, other) || COLUMNS.name(one, other);
}

/**
 * @param {Match} match
 * @returns {Row}
 */
function newRow(match) {
  const element = document.createElement("tr");
  Object.keys(COLUMNS).forEach(() => element.insertCell());
  element.insertCell().append(document.createElement("a"));
  return { match, isGone: false, element };
}

/** @param {Row} row */
function draw({ match, isGone, element }) {
  const mode = match.same_version ? match.mode_title : "Another release";
  const texts = [
    match.name,
    isGone ? "No longer listed" : mode,
    match.world,
    `${match.people} of ${match.max}`,
    `${Math.round(ownPingMs + match.directory_ping_ms)} ms`,
    match.password ? "Locked" : "",
  ];
  texts.forEach((text, index) => {
    if (element.cells[index].textContent !== text) element.cells[index].textContent = text;
  });
  element.cells[0].title = `${match.name}, code ${match.code}`;
  element.classList.toggle("closed", isGone || !match.same_version);
  element.classList.toggle("locked", match.password);
  const link = /** @type {HTMLAnchorElement} */ (element.querySelector("a"));
  link.textContent ||= "Fly";
  if (match.in_browser && !isGone) link.href = match.code;
  else link.removeAttribute("href");
}

/** @param {Match[]} matches */
function update(matches) {
  const unseen = new Map(matches.map((match) => [match.code, match]));
  for (const row of rows) {
    row.match = unseen.get(row.match.code) ?? row.match;
    row.isGone = !unseen.delete(row.match.code);
  }
  if (!table.matches(":hover, :focus-within")) {
    rows.filter((row) => row.isGone).forEach((row) => row.element.remove());
    rows = rows.filter((row) => !row.isGone);
  }
  const added = [...unseen.values()].map(newRow).sort(compare);
  rows.push(...added);
  table.append(...added.map((row) => row.element));
  rows.forEach(draw);
  quick.disabled = !quickMatch();
}

/**
 * Sorts by the column. If the rows are already in that order, it reverses them.
 * @param {string} chosen
 */
function sortBy(chosen) {
  const isSorted = rows.every((row, index) => index === 0 || compare(rows[index - 1], row) <= 0);
  if (chosen !== column) direction = 1;
  else if (isSorted) direction = -direction;
  column = chosen;
  table.append(...rows.sort(compare).map((row) => row.element));
  document.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  const heading = element(`by-${column}`, HTMLButtonElement).parentElement;
  heading?.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
}

/** The best match that anyone can join at once. One with people always beats one without. */
function quickMatch() {
  /** @param {Match} match */
  const cost = (match) => match.directory_ping_ms + WORTH_OF_A_PERSON_MS * Math.max(LIVELY_PEOPLE - match.people, 0);
  const live = rows.filter((row) => !row.isGone).map((row) => row.match);
  const open = live.filter((match) => match.in_browser && !match.password && match.people < match.max);
  return open.sort((one, other) => Number(!one.people) - Number(!other.people) || cost(one) - cost(other)).at(0);
}

/** @param {Match[]} matches */
function describe(matches) {
  if (matches.length >= MAX_LISTED) return "Only the busiest matches are shown. Filter to find others.";
  if (matches.some((match) => match.same_version && !match.in_browser)) {
    return "This directory has no game for browsers, so join from the game.";
  }
  if (matches.length > 0) return "";
  return filter.value.trim() ? "No match fits the filter." : "No match is listed just now.";
}

/** Keeps the lowest ping seen. The first request also waits for the page to load, so it is repeated. */
async function measurePing() {
  for (let left = ownPingMs === Infinity ? 3 : 1; left > 0; left--) {
    const began = performance.now();
    await fetch("healthz");
    ownPingMs = Math.min(ownPingMs, performance.now() - began);
  }
}

let timer = 0;

async function refresh() {
  const words = filter.value;
  try {
    await measurePing();
    const response = await fetch(`servers?${new URLSearchParams({ filter: words })}`);
    if (response.status === 429) {
      status.textContent = "Too many requests came from your address, so the list is refreshed less often.";
      return refreshAfter(REFRESH_MS);
    }
    /** @type {Match[]} */
    const matches = await response.json();
    // The player has typed on, and another request is on its way.
    if (words !== filter.value) return;
    update(matches);
    status.textContent = describe(matches);
  } catch {
    update([]);
    status.textContent = "The directory does not answer. Trying again.";
  }
  refreshAfter(REFRESH_MS);
}

/** @param {number} delayMs */
function refreshAfter(delayMs) {
  clearTimeout(timer);
  timer = setTimeout(refresh, delayMs);
}

for (const name of Object.keys(COLUMNS)) {
  element(`by-${name}`, HTMLButtonElement).addEventListener("click", () => sortBy(name));
}
filter.addEventListener("input", () => refreshAfter(TYPING_PAUSE_MS));
quick.addEventListener("click", () => location.assign(quickMatch()?.code ?? ""));

const code = element("code", HTMLInputElement);
code.addEventListener("input", () => code.setCustomValidity(""));
element("by-code", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const digits = code.value.normalize("NFKC").split("@")[0].replace(/\D/g, "");
  code.setCustomValidity(digits.length === 12 ? "" : "A code has twelve digits, as in 4821-0937-5512.");
  if (code.reportValidity()) location.assign(digits);
});

refresh();
element("address", HTMLElement).textContent = await (await fetch("page/name")).text();
