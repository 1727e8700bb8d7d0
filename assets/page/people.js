// All that only the host may see: the chat, people and their links, bans, mutes, roles and reports.

import { button, clock, element, elementOfType, fillList, input, localTime, make, onClick, onSubmit, select, setOptions, setText, takeInput } from "./dom.js";
import { runCommand } from "./requests.js";
import { replayButtons } from "./rounds.js";

/** @typedef {{ping_ms: number, loss_percent: number, late_inputs: number, relayed: boolean, browser: boolean}} Link */
/**
 * @typedef {{id: string, name: string, address: string, has_key: boolean, role: string | null,
 *   seat?: number | null, is_muted?: boolean, link?: Link | null}} Person
 */
/** @typedef {{name: string | null, team: string | null, text: string}} ChatLine */
/** @typedef {ChatLine & {unix_seconds: number, is_chat: boolean}} FeedLine */
/**
 * @typedef {{id: number, filed: string, by: string, about: string, reason: string, chat: ChatLine[],
 *   replay: string | null, replay_seconds: number | null}} Report
 */
/**
 * @typedef {{people: Person[], recent: Person[], bans: {id: string, text: string}[], mutes: {id: string, text: string}[],
 *   roles: {id: string, name: string, role: string}[], reports: Report[], feed: FeedLine[],
 *   rotation: string[], next_in_rotation: number, has_password: boolean}} Community
 */

const MAX_LISTED_PEOPLE = 100;
/** Beyond any of these, a link is shown as poor. */
const POOR_PING_MS = 200;
const POOR_LOSS_PERCENT = 5;

/** @type {(line: ChatLine) => (Node | string)[]} */
const said = ({ name, team, text }) => [make("bdi", name ? `speaker ${team ?? ""}` : "quiet", name ?? "Server"), team ? " (team) " : " ", make("bdi", "", text)];

/** @param {FeedLine[]} lines */
function showFeed(lines) {
  const feed = element("feed");
  const isAtEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 24;
  fillList("feed", lines, (line) => {
    const time = new Date(line.unix_seconds * 1000).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
    return [make("span", "quiet", time, " "), ...(line.is_chat ? said(line) : [make("bdi", "quiet", line.text)])];
  });
  if (isAtEnd) feed.scrollTop = feed.scrollHeight;
}

/** @type {(person: Person) => (Node | string)[]} */
function describePerson({ name, seat, role, address, has_key, is_muted, link }) {
  const traits = [seat === null ? "watching" : `seat #${seat}`, role, is_muted && "muted", !has_key && "guest", address, link?.browser && "browser", link?.relayed && "relayed"];
  const isPoor = !link || link.ping_ms > POOR_PING_MS || link.loss_percent > POOR_LOSS_PERCENT;
  const quality = link ? `${link.ping_ms} ms · ${link.loss_percent.toFixed(1)}% lost · ${link.late_inputs} late inputs` : "connection lost";
  return [make("div", "grow", make("bdi", "", name), make("div", "quiet", traits.filter(Boolean).join(" · "))), make("span", isPoor ? "bad" : "good", quality)];
}

/** @type {(verb: string, id: number, name: string) => void} It works however long ago they left. */
function sanctionReported(verb, id, name) {
  const { value, text } = select("duration").selectedOptions[0];
  if (confirm(`${verb} ${name}? Duration: ${text}`)) runCommand(`${verb.toLowerCase()} "${name}#r${id}" ${value}`);
}

/** @type {(report: Report) => (Node | string)[]} */
function describeReport({ id, filed, by, about, reason, chat, replay, replay_seconds }) {
  const title = make("summary", "", make("bdi", "", by), " reported ", make("bdi", "", about), reason && ": ", make("bdi", "", reason));
  const moment = replay_seconds === null ? "" : ` · at ${clock(replay_seconds)} in the replay`;
  const lines = chat.map((line) => make("div", "", ...said(line)));
  return [
    make("details", "grow", title, make("div", "quiet", localTime(filed), moment), ...lines),
    ...replayButtons(replay),
    ...["Mute", "Ban"].map((verb) => button(verb, about, () => sanctionReported(verb, id, about))),
    button("Dismiss", `report ${id}`, () => runCommand(`dismiss ${id}`)),
  ];
}

/** @param {Community} community */
export function showCommunity({ people, recent, bans, mutes, roles, reports, feed, rotation, next_in_rotation, has_password }) {
  showFeed(feed);
  fillList("people", people.slice(0, MAX_LISTED_PEOPLE), describePerson);
  const byName = people.toSorted((a, b) => a.name.localeCompare(b.name));
  const labels = [...byName.map(({ name }) => name), ...recent.map(({ name }) => `${name} (has left)`)];
  setOptions("person", labels, [...byName, ...recent].map(({ id }) => id));
  elementOfType("acts", HTMLFieldSetElement).disabled = !select("person").value;

  for (const [list, verb, entries] of /** @type {const} */ ([["bans", "unban", bans], ["mutes", "unmute", mutes]])) {
    fillList(list, entries, ({ id, text }) => [make("bdi", "grow", text), button("Lift", text, () => runCommand(`${verb} ${id}`))]);
  }
  fillList("roles", roles, ({ id, name, role }) => [
    make("span", "grow", make("bdi", "", name), make("span", "quiet", ` ${role}`)),
    button("Remove", name, () => runCommand(`role ${id} none`)),
  ]);
  fillList("reports", reports, describeReport);
  const rounds = rotation.map((round, index) => ({ round, isNext: index === next_in_rotation }));
  fillList("rotation", rounds, ({ round, isNext }) => [make("span", "grow", round, make("span", "quiet", isNext ? " next" : "")), button("Fly", round, () => runCommand(`next ${round}`))]);
  setText("password-note", has_password ? "a password is needed" : "open to all");
}

/** @type {(verb: string, ...words: string[]) => Promise<void>} Acts on the chosen person. */
const act = (verb, ...words) => runCommand([verb, select("person").value, ...words].join(" "));
/** In quotes, it cannot be taken for a part of a name, or for a duration. */
const reason = () => `"${takeInput("reason")}"`;

onClick("kick", () => act("kick", reason()));
onClick("mute", () => act("mute", select("duration").value, reason()));
onClick("ban", () => {
  const name = select("person").selectedOptions[0]?.text;
  if (confirm(`Ban ${name}, and everyone else at their address?`)) act("ban", select("duration").value, reason());
});
onClick("give-role", () => act("role", select("role").value));
onClick("to-blue", () => act("team", "blue"));
onClick("to-orange", () => act("team", "orange"));
onSubmit("ban-address", () => runCommand(`ban ${takeInput("address")} ${select("duration").value} ${reason()}`));
onSubmit("say", () => input("line").value.trim() && runCommand(`say ${takeInput("line")}`));
