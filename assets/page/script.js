// The host's page. Whatever a person wrote enters it as `textContent` or on a canvas, never as markup.

/** @typedef {"blue" | "orange" | null} Team */
/** @typedef {{name: string, bot: boolean, team: Team, score: number, kills: number, deaths: number, ping_ms: number}} Pilot */
/** @typedef {{name: string, bot: boolean, team: Team, east_m: number, north_m: number, heading_deg: number}} Track */
/** @typedef {{name: string, kills: number, deaths: number, best_score: number, rounds: number}} Standing */
/**
 * @typedef {{name: string, mode: string, world: string, time_of_day: string, round: number, fill: number,
 *   bot_skill: string, asleep: boolean, paused: boolean, draining: boolean,
 *   tick_ms: {p50: number, p99: number}, pilots: Pilot[], spectators: string[]}} Status
 */
/**
 * @typedef {{status: Status, seed: string, map_width_m: number, arena_radius_m: number,
 *   tick_history: [number, number][], modes: string[], worlds: string[], times: string[], skills: string[]}} Match
 */

const MOST_ROWS = 100;
/** Beyond this many people, the map names nobody. */
const MOST_NAMED = 24;
const HISTORY_SECONDS = 120;
const PATIENCE_MS = 6000;

const style = getComputedStyle(document.documentElement);
const terrain = new Image();
let token = sessionStorage.getItem("token") ?? "";
/** @type {Match | undefined} */
let match;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} sort
 * @returns {T}
 */
function part(id, sort) {
  const found = document.getElementById(id);
  if (found instanceof sort) return found;
  throw new Error(`the page has no ${id}`);
}

/** @type {(id: string) => HTMLElement} */
const element = (id) => part(id, HTMLElement);
/** @type {(id: string) => HTMLInputElement} */
const input = (id) => part(id, HTMLInputElement);
/** @type {(id: string) => HTMLSelectElement} */
const select = (id) => part(id, HTMLSelectElement);
/** @type {(name: string) => string} */
const colour = (name) => style.getPropertyValue(`--${name}`);

/** @type {(id: string, text: string, mood?: string) => void} */
function write(id, text, mood = "") {
  Object.assign(element(id), { textContent: text, className: mood });
}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} It fails with the server's own words, if it has any.
 */
async function ask(path, body) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.status === 401) {
    useToken("");
    write("answer", "That is not this server's token.", "bad");
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** @param {string} given */
function useToken(given) {
  token = given;
  sessionStorage.setItem("token", token);
  element("unlock").hidden = Boolean(token);
  element("controls").hidden = element("lock").hidden = !token;
  write("answer", "");
}

/** @param {string} line */
async function command(line) {
  try {
    write("answer", (await ask("admin", { command: line })).output);
  } catch (error) {
    if (token && error instanceof Error) write("answer", error.message, "bad");
  }
}

/**
 * @param {string} id
 * @param {{cells: (string | number)[], marks?: string}[]} rows
 */
function fillTable(id, rows) {
  const body = document.createElement("tbody");
  for (const [index, { cells, marks = "" }] of rows.slice(0, MOST_ROWS).entries()) {
    const row = body.insertRow();
    row.className = marks;
    for (const cell of [index + 1, ...cells]) row.insertCell().textContent = String(cell);
  }
  // Left alone while nothing changes, so that a name can be selected and copied.
  if (element(id).innerHTML !== body.innerHTML) element(id).replaceChildren(...body.rows);
}

/** @type {(id: string, choices: string[]) => void} */
function offer(id, choices) {
  const list = select(id);
  const chosen = list.value;
  if (Array.from(list.options, (option) => option.value).join("\n") === choices.join("\n")) return;
  list.replaceChildren(...choices.map((choice) => new Option(choice, choice)));
  // If the chosen one has gone, nobody else takes their place under the host's finger.
  if (chosen) list.value = chosen;
}

/** @type {(now: Match, before: Match | undefined) => void} */
function showControls({ status, ...now }, before) {
  offer("mode", now.modes);
  offer("world", now.worlds);
  offer("time", now.times);
  offer("skill", now.skills);
  const people = status.pilots.filter((pilot) => !pilot.bot).map((pilot) => pilot.name);
  offer("person", [...people, ...status.spectators].sort());
  for (const id of ["kick", "ban"]) part(id, HTMLButtonElement).disabled = !select("person").value;
  // A field follows the server's changes, and otherwise keeps what the host has put in it.
  /** @type {[HTMLInputElement | HTMLSelectElement, keyof Status][]} */
  const fields = [
    [input("fill"), "fill"],
    [select("skill"), "bot_skill"],
    [select("mode"), "mode"],
    [select("world"), "world"],
    [select("time"), "time_of_day"],
  ];
  for (const [field, key] of fields) {
    if (status[key] !== before?.status[key]) field.value = String(status[key]);
  }
}

/** @param {Match} now */
function showMatch({ status, seed }) {
  document.title = `${status.name} · Tallyho`;
  write("name", status.name);
  write("headline", `Round ${status.round} · ${status.mode} on ${status.world} at ${status.time_of_day} · seed ${seed}`);
  if (status.draining) write("state", "Draining", "bad");
  else if (status.asleep) write("state", "Asleep until someone joins");
  else write("state", status.paused ? "Paused" : "Flying", "good");
  write("spectators", status.spectators.length ? `${status.spectators.length} watching` : "");
  const ranked = status.pilots.toSorted((one, other) => other.score - one.score || one.deaths - other.deaths || +one.bot - +other.bot);
  fillTable(
    "scoreboard",
    ranked.map(({ name, bot, team, score, kills, deaths, ping_ms }) => ({
      cells: [name, score, kills, deaths, bot ? "bot" : `${ping_ms} ms`],
      marks: `${team ?? ""} ${bot ? "bot" : ""}`,
    })),
  );
}

/** @param {string} id */
function blank(id) {
  const { width, height } = part(id, HTMLCanvasElement);
  const pen = /** @type {CanvasRenderingContext2D} */ (part(id, HTMLCanvasElement).getContext("2d"));
  pen.reset();
  pen.font = "22px system-ui, sans-serif";
  pen.lineJoin = "round";
  return { pen, width, height };
}

/** @param {Match} now */
function drawTicks({ status, tick_history }) {
  const { pen, width, height } = blank("ticks");
  const { p50, p99 } = status.tick_ms;
  write("tick-note", tick_history.length ? `median ${p50.toFixed(2)} ms · p99 ${p99.toFixed(2)} ms · a tick has 16.7` : "no ticks yet");
  const topMs = 2 ** Math.ceil(Math.log2(Math.max(0.5, ...tick_history.flat())));
  /** @type {(ms: number) => number} */
  const y = (ms) => height - 40 - ((height - 60) * ms) / topMs;
  for (const ms of [0, topMs / 2, topMs]) {
    pen.fillStyle = colour("raised");
    pen.fillRect(120, y(ms), width, 2);
    pen.fillStyle = colour("quiet");
    pen.fillText(`${ms} ms`, 12, y(ms) + 8);
  }
  pen.fillText("2 minutes ago", 120, height - 10);
  for (const [series, name] of ["mean", "longest"].entries()) {
    pen.beginPath();
    for (const [index, second] of tick_history.entries()) {
      pen.lineTo(width - 8 - ((width - 128) * (tick_history.length - 1 - index)) / HISTORY_SECONDS, y(second[series]));
    }
    pen.strokeStyle = pen.fillStyle = colour(series ? "gold" : "blue");
    pen.lineWidth = 3;
    pen.stroke();
    pen.fillText(name, width - 190 + 85 * series, height - 10);
  }
}

/** @type {(now: Match, tracks: Track[]) => void} */
function drawMap({ map_width_m, arena_radius_m }, tracks) {
  const { pen, width } = blank("map");
  const scale = width / map_width_m;
  const across = `${(map_width_m / 1000).toFixed(1)} km across`;
  write("map-note", token ? `${tracks.length} in the air · ${across}` : `${across} · the token shows the aircraft`);
  if (terrain.naturalWidth) pen.drawImage(terrain, 0, 0, width, width);
  pen.strokeStyle = "#ffffff90";
  pen.lineWidth = 2;
  pen.setLineDash([10, 10]);
  pen.arc(width / 2, width / 2, Math.min(arena_radius_m * scale, width), 0, 2 * Math.PI);
  pen.stroke();
  pen.setLineDash([]);
  pen.strokeStyle = colour("page");
  pen.lineWidth = 5;
  pen.textAlign = "center";
  const people = tracks.filter((track) => !track.bot).length;
  const size = tracks.length > 100 ? 0.55 : 1;
  /** @type {(metres: number) => number} One who has flown off the map stays at its edge. */
  const place = (metres) => Math.min(Math.max(width / 2 + metres * scale, 16), width - 16);
  for (const { name, bot, team, east_m, north_m, heading_deg } of tracks.toSorted((one, other) => +other.bot - +one.bot)) {
    pen.setTransform(size, 0, 0, size, place(east_m), place(-north_m));
    if (!bot && people <= MOST_NAMED) {
      pen.fillStyle = colour("gold");
      pen.strokeText(name, 0, -24);
      pen.fillText(name, 0, -24);
    }
    pen.rotate((heading_deg * Math.PI) / 180);
    const dart = new Path2D("M0 -17 L12 13 L0 6 L-12 13 Z");
    pen.fillStyle = colour(team ?? (bot ? "ink" : "gold"));
    pen.stroke(dart);
    pen.fill(dart);
  }
}

/**
 * Never more than one at a time, and none while the page is out of sight.
 * @type {(pauseMs: number, work: () => Promise<void>) => Promise<void>}
 */
async function repeat(pauseMs, work) {
  for (;;) {
    if (!document.hidden) await work().catch(() => write("state", "No answer from the server", "bad"));
    await new Promise((wake) => setTimeout(wake, pauseMs));
  }
}

/** @type {(id: string, act: () => void) => void} */
function onSubmit(id, act) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/** @type {(id: string) => string} */
function take(id) {
  const text = input(id).value.trim();
  input(id).value = "";
  return text;
}

useToken(token);
// A header holds only ASCII, and so does any right token.
onSubmit("unlock", () => useToken(take("token").replace(/[^!-~]/g, "?")));
onSubmit("bots", () => command(`fill ${input("fill").value}`));
onSubmit("next", () => command(`next ${["mode", "world", "time"].map((id) => select(id).value).join("/")}`));
onSubmit("console", () => command(take("command")));
element("lock").addEventListener("click", () => useToken(""));
element("skill").addEventListener("change", () => command(`skill ${select("skill").value}`));
element("kick").addEventListener("click", () => command(`kick ${select("person").value}`));
element("ban").addEventListener("click", () => {
  const name = select("person").value;
  if (confirm(`Ban ${name}, and everyone else at their address?`)) command(`ban ${name}`);
});
for (const button of document.querySelectorAll("[data-command]")) {
  button.addEventListener("click", () => command(button.getAttribute("data-command") ?? ""));
}

repeat(500, async () => {
  const before = match;
  const now = (match = /** @type {Match} */ (await ask("page/match")));
  showMatch(now);
  showControls(now, before);
  drawTicks(now);
  const source = new URL(`page/map.png?round=${now.status.round}&seed=${now.seed}`, location.href).href;
  if (terrain.src !== source || (terrain.complete && !terrain.naturalWidth)) terrain.src = source;
});
repeat(200, async () => {
  const tracks = token ? await ask("page/sky") : [];
  if (match) drawMap(match, tracks);
});
repeat(3000, async () => {
  const standings = /** @type {Standing[]} */ (await ask("leaderboard"));
  write("leaderboard-note", standings.length ? "of all rounds so far" : "empty until a person has finished a round");
  fillTable("leaderboard", standings.map((one) => ({ cells: [one.name, one.kills, one.deaths, one.best_score, one.rounds] })));
});
