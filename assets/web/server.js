// The server that the page came from, or the match that its link names at a directory.

import { query } from "./elements.js";

/**
 * @typedef {object} Server
 * @property {string} name
 * @property {string} about
 * @property {number} people
 * @property {number} [port] A server's UDP port, for WebTransport.
 * @property {number[]} [certificate] The SHA-256 hash of its WebTransport certificate.
 * @property {string} [invitation] A directory gives this in place of those two.
 */

const code = query.get("code");
/** Tells a directory which match a request is about. */
export const matchQuery = code ? `?${new URLSearchParams({ code })}` : "";

/** The message is the directory's own. */
export class Refusal extends Error {}

/** @returns {Promise<Server | null>} Null on a static host. */
export async function describeServer() {
  const response = await fetch(`server.json${matchQuery}`, { cache: "no-store" });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({}));
  throw error ? new Refusal(error) : new Error(`the server answered ${response.status}`);
}
