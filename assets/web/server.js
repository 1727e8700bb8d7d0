// The server that the page came from.

/**
 * @typedef {object} Server
 * @property {string} name
 * @property {string} about
 * @property {number} people
 * @property {number} port The UDP port, for WebTransport.
 * @property {number[]} certificate The SHA-256 hash of its WebTransport certificate.
 */

/** @returns {Promise<Server | null>} Null on a static host. */
export async function describeServer() {
  const response = await fetch("server.json", { cache: "no-store" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.json();
}
