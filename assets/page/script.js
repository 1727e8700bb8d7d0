// The host's page: it polls the server's routes, and hands each answer to the script that shows it.

import { drawMap, drawTicks, loadMap } from "./charts.js";
import { element, onClick, onSubmit, setText, takeInput } from "./dom.js";
import { showControls, showLink, showMatch } from "./match.js";
import { showCommunity } from "./people.js";
import { isUnlocked, request, setToken } from "./requests.js";
import { showLeaderboard, showRounds } from "./rounds.js";

/** @type {import("./match.js").Match | undefined} */
let match;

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

setToken(sessionStorage.getItem("token") ?? "");
onSubmit("unlock", () => {
  // `fetch` throws on some non-ASCII headers. A valid token is ASCII, so other characters are replaced.
  setToken(takeInput("token").replace(/[^!-~]/g, "?"));
  element("lock").focus();
});
onClick("lock", () => {
  setToken("");
  element("token").focus();
});
onClick("close-answer", () => setText("answer", ""));

poll(500, async () => {
  const previous = match;
  const current = (match = /** @type {import("./match.js").Match} */ (await request("page/match")));
  showMatch(current);
  showLink(current);
  showControls(current, previous);
  drawTicks(current);
  loadMap(current);
});
poll(200, async () => {
  const positions = isUnlocked() ? await request("page/sky") : [];
  if (match) drawMap(match, positions);
});
poll(1000, async () => {
  const community = isUnlocked() && (await request("page/community"));
  if (community && isUnlocked()) showCommunity(community);
});
poll(3000, async () => {
  showLeaderboard(await request("leaderboard"));
  showRounds(await request("rounds"));
});
