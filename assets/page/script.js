// The host's page: it polls the server's routes, and sends the host's commands.
// Text that a person wrote is shown only through `textContent` or a canvas, never as markup.

/** @typedef {"blue" | "orange" | null} Team */
/** @typedef {{name: string, bot: boolean, team: Team, score: number, kills: number, deaths: number, ping_ms: number}} Pilot */
/** @typedef {{name: string, bot: boolean, team: Team, east_m: number, north_m: number, heading_deg: number}} AircraftPosition */
/** @typedef {{name: string, kills: number, deaths: number, best_score: number, rounds: number}} LeaderboardRow */
/**
 * @typedef {{name: string, mode: string, world: string, time_of_day: string, weather: string, round: number,
 *   fill: number, bot_skill: string, asleep: boolean, paused: boolean, draining: boolean,
 *   tick_ms: {p50: number, p99: number}, pilots: Pilot[], spectators: string[]}} Status
 */
/**
 * @typedef {{status: Status, seed: string, map_width_m: number, arena_radius_m: number,
 *   tick_history: [number, number][], modes: string[], worlds: string[], times: string[], skills: string[],
 *   weathers: string[], link: string | null, no_link: string, directory: string | null}} Match
 */

const MAX_ROWS = 100;
/** With more people than this in the air, the map shows no names. */
const MAX_NAMED_PEOPLE = 24;
const HISTORY_SECONDS = 120;
const REQUEST_TIMEOUT_MS = 6000;

const style = getComputedStyle(document.documentElement);
const mapImage = new Image();
let token = sessionStorage.getItem("token") ?? "";
/** @type {Match | undefined} */
let match;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function elementOfType(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${id}`);
}

/** @type {(id: string) => HTMLElement} */
const element = (id) => elementOfType(id, HTMLElement);
/** @type {(id: string) => HTMLInputElement} */
const input = (id) => elementOfType(id, HTMLInputElement);
/** @type {(id: string) => HTMLSelectElement} */
const select = (id) => elementOfType(id, HTMLSelectElement);
/** @type {(name: string) => string} */
const colour = (name) => style.getPropertyValue(`--${name}`);

/** @type {(id: string, text: string, className?: string) => void} */
function setText(id, text, className = "") {
  Object.assign(element(id), { textContent: text, className });
}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} The response's JSON. An error response is rejected with the server's message.
 */
async function request(path, body) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  });
  if (response.status === 401) {
    setToken("");
    setText("answer", "That is not this server's token.", "bad");
  }
  const json = await response.json();
  if (!response.ok) throw new Error(json.error);
  return json;
}

/** @param {string} given */
function setToken(given) {
  token = given;
  sessionStorage.setItem("token", token);
  element("unlock").hidden = Boolean(token);
  element("controls").hidden = element("lock").hidden = !token;
  setText("answer", "");
}

/** @param {string} line */
async function runCommand(line) {
  try {
    setText("answer", (await request("admin", { command: line })).output);
  } catch (error) {
    if (token && error instanceof Error) setText("answer", error.message, "bad");
  }
}

/**
 * @param {string} id
 * @param {{cells: (string | number)[], className?: string}[]} rows
 */
function fillTable(id, rows) {
  const body = document.createElement("tbody");
  for (const [index, { cells, className = "" }] of rows.slice(0, MAX_ROWS).entries()) {
    const row = body.insertRow();
    row.className = className;
    for (const cell of [index + 1, ...cells]) row.insertCell().textContent = String(cell);
  }
  // The rows are replaced only when they change, so that a name can be selected and copied.
  if (element(id).innerHTML !== body.innerHTML) element(id).replaceChildren(...body.rows);
}

/** @type {(id: string, choices: string[]) => void} */
function setOptions(id, choices) {
  const list = select(id);
  const chosen = list.value;
  if (Array.from(list.options, (option) => option.value).join("\n") === choices.join("\n")) return;
  list.replaceChildren(...choices.map((choice) => new Option(choice, choice)));
  // If the selected option has gone, this selects nothing, so that a click cannot kick someone else.
  if (chosen) list.value = chosen;
}

/** @type {(current: Match, previous: Match | undefined) => void} */
function showControls({ status, ...current }, previous) {
  setOptions("mode", current.modes);
  setOptions("world", current.worlds);
  setOptions("time", current.times);
  setOptions("weather", current.weathers);
  setOptions("skill", current.skills);
  const people = status.pilots.filter((pilot) => !pilot.bot).map((pilot) => pilot.name);
  setOptions("person", [...people, ...status.spectators].sort());
  for (const id of ["kick", "ban"]) elementOfType(id, HTMLButtonElement).disabled = !select("person").value;
  // A field is overwritten only when the server's value changes, so it keeps what the host has entered.
  /** @type {[HTMLInputElement | HTMLSelectElement, keyof Status][]} */
  const fields = [
    [input("fill"), "fill"],
    [select("skill"), "bot_skill"],
    [select("mode"), "mode"],
    [select("world"), "world"],
    [select("time"), "time_of_day"],
    [select("weather"), "weather"],
  ];
  for (const [field, key] of fields) {
    if (status[key] !== previous?.status[key]) field.value = String(status[key]);
  }
}

/** @param {Match} current */
function showMatch({ status, seed }) {
  document.title = `${status.name} · Tallyho`;
  setText("name", status.name);
  const scene = `${status.mode} on ${status.world} at ${status.time_of_day} · ${status.weather}`;
  setText("headline", `Round ${status.round} · ${scene} · seed ${seed}`);
  if (status.draining) setText("state", "Draining", "bad");
  else if (status.asleep) setText("state", "Asleep until someone joins");
  else setText("state", status.paused ? "Paused" : "Flying", "good");
  setText("spectators", status.spectators.length ? `${status.spectators.length} watching` : "");
  const ranked = status.pilots.toSorted((a, b) => b.score - a.score || a.deaths - b.deaths || +a.bot - +b.bot);
  fillTable(
    "scoreboard",
    ranked.map(({ name, bot, team, score, kills, deaths, ping_ms }) => ({
      cells: [name, score, kills, deaths, bot ? "bot" : `${ping_ms} ms`],
      className: `${team ?? ""} ${bot ? "bot" : ""}`,
    })),
  );
}

/** @param {string} id */
function clearCanvas(id) {
  const { width, height } = elementOfType(id, HTMLCanvasElement);
  const context = /** @type {CanvasRenderingContext2D} */ (elementOfType(id, HTMLCanvasElement).getContext("2d"));
  context.reset();
  context.font = "22px system-ui, sans-serif";
  context.lineJoin = "round";
  return { context, width, height };
}

/** @param {Match} current */
function drawTicks({ status, tick_history }) {
  const { context, width, height } = clearCanvas("ticks");
  const { p50, p99 } = status.tick_ms;
  setText("tick-note", tick_history.length ? `median ${p50.toFixed(2)} ms · p99 ${p99.toFixed(2)} ms · a tick has 16.7` : "no ticks yet");
  const topMs = 2 ** Math.ceil(Math.log2(Math.max(0.5, ...tick_history.flat())));
  /** @type {(ms: number) => number} */
  const y = (ms) => height - 40 - ((height - 60) * ms) / topMs;
  for (const ms of [0, topMs / 2, topMs]) {
    context.fillStyle = colour("raised");
    context.fillRect(120, y(ms), width, 2);
    context.fillStyle = colour("quiet");
    context.fillText(`${ms} ms`, 12, y(ms) + 8);
  }
  context.fillText("2 minutes ago", 120, height - 10);
  for (const [series, name] of ["mean", "longest"].entries()) {
    context.beginPath();
    for (const [index, second] of tick_history.entries()) {
      context.lineTo(width - 8 - ((width - 128) * (tick_history.length - 1 - index)) / HISTORY_SECONDS, y(second[series]));
    }
    context.strokeStyle = context.fillStyle = colour(series ? "gold" : "blue");
    context.lineWidth = 3;
    context.stroke();
    context.fillText(name, width - 190 + 85 * series, height - 10);
  }
}

/** @type {(current: Match, positions: AircraftPosition[]) => void} */
function drawMap({ map_width_m, arena_radius_m }, positions) {
  const { context, width } = clearCanvas("map");
  const scale = width / map_width_m;
  const across = `${(map_width_m / 1000).toFixed(1)} km across`;
  setText("map-note", token ? `${positions.length} in the air · ${across}` : `${across} · the token shows the aircraft`);
  if (mapImage.naturalWidth) context.drawImage(mapImage, 0, 0, width, width);
  context.strokeStyle = "#ffffff90";
  context.lineWidth = 2;
  context.setLineDash([10, 10]);
  context.arc(width / 2, width / 2, Math.min(arena_radius_m * scale, width), 0, 2 * Math.PI);
  context.stroke();
  context.setLineDash([]);
  context.strokeStyle = colour("page");
  context.lineWidth = 5;
  context.textAlign = "center";
  const people = positions.filter((position) => !position.bot).length;
  const size = positions.length > 100 ? 0.55 : 1;
  /** @type {(metres: number) => number} An aircraft that is off the map is drawn at its edge. */
  const toPixel = (metres) => Math.min(Math.max(width / 2 + metres * scale, 16), width - 16);
  // Bots are drawn first, so that people are on top.
  for (const { name, bot, team, east_m, north_m, heading_deg } of positions.toSorted((a, b) => +b.bot - +a.bot)) {
    context.setTransform(size, 0, 0, size, toPixel(east_m), toPixel(-north_m));
    if (!bot && people <= MAX_NAMED_PEOPLE) {
      context.fillStyle = colour("gold");
      context.strokeText(name, 0, -24);
      context.fillText(name, 0, -24);
    }
    context.rotate((heading_deg * Math.PI) / 180);
    const marker = new Path2D("M0 -17 L12 13 L0 6 L-12 13 Z");
    context.fillStyle = colour(team ?? (bot ? "ink" : "gold"));
    context.stroke(marker);
    context.fill(marker);
  }
}

/**
 * Runs `work` for ever. Runs never overlap, and are skipped while the page is hidden.
 * @type {(intervalMs: number, work: () => Promise<void>) => Promise<void>}
 */
async function poll(intervalMs, work) {
  for (;;) {
    if (!document.hidden) await work().catch(() => setText("state", "No answer from the server", "bad"));
    await new Promise((resolve) => setTimeout(resolve, intervalMs));
  }
}

/** @type {(id: string, action: () => void) => void} */
function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** @type {(id: string) => string} Returns an input's text, and clears the input. */
function takeInput(id) {
  const text = input(id).value.trim();
  input(id).value = "";
  return text;
}

setToken(token);
// `fetch` throws on some non-ASCII headers. A valid token is ASCII, so other characters are replaced.
onSubmit("unlock", () => setToken(takeInput("token").replace(/[^!-~]/g, "?")));
onSubmit("bots", () => runCommand(`fill ${input("fill").value}`));
onSubmit("next", () => runCommand(`next ${["mode", "world", "time", "weather"].map((id) => select(id).value).join("/")}`));
onSubmit("console", () => runCommand(takeInput("command")));
element("lock").addEventListener("click", () => setToken(""));
element("skill").addEventListener("change", () => runCommand(`skill ${select("skill").value}`));
element("kick").addEventListener("click", () => runCommand(`kick ${select("person").value}`));
element("ban").addEventListener("click", () => {
  const name = select("person").value;
  if (confirm(`Ban ${name}, and everyone else at their address?`)) runCommand(`ban ${name}`);
});
for (const button of document.querySelectorAll("[data-command]")) {
  button.addEventListener("click", () => runCommand(button.getAttribute("data-command") ?? ""));
}

/** @param {Match} current */
function showLink({ link, no_link, directory }) {
  elementOfType("invite", HTMLElement).hidden = !link && !no_link && !directory;
  const code = elementOfType("link-code", HTMLImageElement);
  code.hidden = !link;
  // The link changes when a directory or a router answers.
  const source = `page/link.svg?${encodeURIComponent(link ?? "")}`;
  if (link && code.getAttribute("src") !== source) code.src = source;
  elementOfType("link", HTMLAnchorElement).href = link ?? "";
  setText("link", link ?? "");
  setText("link-note", link ? "Send friends this link, or let them scan the code." : no_link && `Browsers cannot join: ${no_link}.`);
  setText("directory", directory ?? "");
}

poll(500, async () => {
  const previous = match;
  const current = (match = /** @type {Match} */ (await request("page/match")));
  showMatch(current);
  showLink(current);
  showControls(current, previous);
  drawTicks(current);
  const source = new URL(`page/map.png?round=${current.status.round}&seed=${current.seed}`, location.href).href;
  if (mapImage.src !== source || (mapImage.complete && !mapImage.naturalWidth)) mapImage.src = source;
});
poll(200, async () => {
  const positions = token ? await request("page/sky") : [];
  if (match) drawMap(match, positions);
});
poll(3000, async () => {
  const rows = /** @type {LeaderboardRow[]} */ (await request("leaderboard"));
  setText("leaderboard-note", rows.length ? "of all rounds so far" : "empty until a person has finished a round");
  fillTable("leaderboard", rows.map((row) => ({ cells: [row.name, row.kills, row.deaths, row.best_score, row.rounds] })));
});
