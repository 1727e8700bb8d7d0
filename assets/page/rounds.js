// Past rounds with their replays, and the leaderboard.

import { button, clock, elementOfType, fillList, fillTable, localTime, make, setText } from "./dom.js";
import { fetchReplay } from "./requests.js";

/** @typedef {{name: string, kills: number, deaths: number, best_score: number, rounds: number, rating?: number}} LeaderboardRow */
/**
 * @typedef {{ended: string, mode: string, world: string, seconds: number, summary: string, replay: string | null,
 *   pilots: {name: string, bot: boolean, team: string | null, score: number, kills: number, deaths: number}[]}} PastRound
 */

/** @param {string} name */
async function download(name) {
  const file = await fetchReplay(name);
  if (!file) return;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * The game's page is of another origin, and must not learn the token. It asks this page for the file.
 * @param {string} name
 */
function watch(name) {
  const link = elementOfType("link", HTMLAnchorElement).getAttribute("href");
  if (!link) return setText("answer", "This server has no game for browsers. Download the replay instead.", "bad");
  const game = new URL("?watch", link);
  const tab = open(game);
  const file = fetchReplay(name);
  addEventListener("message", async function answer(event) {
    if (event.source !== tab || event.origin !== game.origin) return;
    removeEventListener("message", answer);
    tab?.postMessage(await file, game.origin);
  });
}

/** @type {(name: string | null) => HTMLElement[]} */
export function replayButtons(name) {
  return name ? [button("Watch", name, () => watch(name), "private"), button("Download", name, () => download(name), "private")] : [];
}

/** @param {PastRound[]} rounds */
export function showRounds(rounds) {
  fillList("rounds", rounds, ({ ended, mode, world, seconds, summary, replay, pilots }) => {
    const scores = pilots.map(({ name, bot, team, score, kills, deaths }) =>
      make("div", bot ? "score quiet" : "score", make("bdi", `grow ${team ?? ""}`, name), `${score} · ${kills} kills · ${deaths} deaths`),
    );
    const facts = make("div", "quiet", `${mode} on ${world} · ${clock(seconds)} · ${localTime(ended)}`);
    return [make("details", "grow", make("summary", "", make("bdi", "", summary), facts), ...scores), ...replayButtons(replay)];
  });
}

/** @param {LeaderboardRow[]} rows */
export function showLeaderboard(rows) {
  setText("leaderboard-note", rows.length ? "of all rounds so far" : "empty until a person has finished a round");
  fillTable("leaderboard", rows.map((row) => ({ cells: [row.name, row.kills, row.deaths, row.rating ?? "–", row.best_score, row.rounds] })));
}
