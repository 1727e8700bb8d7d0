// Draws the map and the graph of tick times.

import { elementOfType, setText } from "./dom.js";
import { isUnlocked } from "./requests.js";

/** @typedef {import("./match.js").Match} Match */
/** @typedef {{name: string, bot: boolean, team: string | null, east_m: number, north_m: number, heading_deg: number}} AircraftPosition */

/** With more people than this in the air, the map shows no names. */
const MAX_NAMED_PEOPLE = 24;
const HISTORY_SECONDS = 120;

const style = getComputedStyle(document.documentElement);
const mapImage = new Image();

/** @type {(name: string) => string} */
const colour = (name) => style.getPropertyValue(`--${name}`);

/** @param {Match} current */
export function loadMap({ status, seed }) {
  const source = new URL(`page/map.png?round=${status.round}&seed=${seed}`, location.href).href;
  if (mapImage.src !== source || (mapImage.complete && !mapImage.naturalWidth)) mapImage.src = source;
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
export function drawTicks({ status, tick_history }) {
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
export function drawMap({ map_width_m, arena_radius_m }, positions) {
  const { context, width } = clearCanvas("map");
  const scale = width / map_width_m;
  const across = `${(map_width_m / 1000).toFixed(1)} km across`;
  setText("map-note", isUnlocked() ? `${positions.length} in the air · ${across}` : `${across} · the token shows the aircraft`);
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
