// The match that is being flown: its scoreboard, the way in, and the host's controls over it.

import { clock, element, elementOfType, fillTable, input, onClick, onSubmit, select, setOptions, setText, takeInput } from "./dom.js";
import { runCommand } from "./requests.js";

/** @typedef {{name: string, bot: boolean, team: string | null, score: number, kills: number, deaths: number, ping_ms: number}} Pilot */
/**
 * @typedef {{name: string, mode: string, world: string, time_of_day: string, weather: string, round: number,
 *   fill: number, bot_skill: string, asleep: boolean, paused: boolean, draining: boolean, seconds_left: number | null,
 *   tick_ms: {p50: number, p99: number}, pilots: Pilot[], spectators: string[]}} Status
 */
/**
 * @typedef {{status: Status, seed: string, map_width_m: number, arena_radius_m: number, progress: string | null,
 *   tick_history: [number, number][], modes: string[], worlds: string[], times: string[], skills: string[],
 *   weathers: string[], invitation: string, link: string | null, no_link: string, directory: string | null}} Match
 */

/** @type {(current: Match, previous: Match | undefined) => void} */
export function showControls({ status, ...current }, previous) {
  setOptions("mode", current.modes);
  setOptions("world", current.worlds);
  setOptions("time", current.times);
  setOptions("weather", current.weathers);
  setOptions("skill", current.skills);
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
export function showMatch({ status, seed, progress }) {
  document.title = `${status.name} · Tallyho`;
  setText("name", status.name);
  const scene = `${status.mode} on ${status.world} at ${status.time_of_day} · ${status.weather}`;
  setText("headline", `Round ${status.round} · ${scene} · seed ${seed}`);
  const timeLeft = status.seconds_left === null ? "" : `${clock(status.seconds_left)} left`;
  setText("progress", [timeLeft, progress].filter(Boolean).join(" · "));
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

/** @param {Match} current */
export function showLink({ invitation, link, no_link, directory }) {
  setText("invitation", invitation);
  element("link-row").hidden = !link;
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

/** @param {string} id Of the element whose text is copied. */
function copy(id) {
  getSelection()?.selectAllChildren(element(id));
  // Unlike the clipboard's own interface, this also works on a plain http:// page.
  setText("answer", document.execCommand("copy") ? "Copied." : "It is selected. Copy it from there.");
}

onClick("copy-link", () => copy("link"));
onClick("copy-invitation", () => copy("invitation"));
onSubmit("bots", () => runCommand(`fill ${input("fill").value}`));
onSubmit("next", () => runCommand(`next ${["mode", "world", "time", "weather"].map((id) => select(id).value).join("/")}`));
onSubmit("rotation-form", () => {
  const rounds = takeInput("rotation-input");
  if (rounds || confirm("Switch the rotation off?")) runCommand(`rotation ${rounds || "off"}`);
});
onSubmit("length-form", () => runCommand(`length ${select("length").value}`));
onSubmit("league", () => runCommand(`league ${select("best-of").value}`));
onSubmit("password-form", () => {
  const password = takeInput("password");
  if (password || confirm("Let anyone in, with no password?")) runCommand(`password "${password}"`);
});
onSubmit("backup-form", () => runCommand(`backup ${takeInput("backup")}`));
onSubmit("console", () => runCommand(takeInput("command")));
element("skill").addEventListener("change", () => runCommand(`skill ${select("skill").value}`));
for (const each of document.querySelectorAll("[data-command]")) {
  each.addEventListener("click", () => {
    const question = each.getAttribute("data-confirm");
    if (!question || confirm(question)) runCommand(each.getAttribute("data-command") ?? "");
  });
}
