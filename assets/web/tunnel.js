// Carries the game's QUIC packets to the page's server and back: as WebTransport datagrams where that
// works, and otherwise over a WebSocket. A message may be dropped, as UDP may drop a packet.

import { query } from "./elements.js";
import { describeServer, matchQuery, Refusal } from "./server.js";

/** If UDP is blocked, nothing says so. The wait is counted in steps, so that a long frame counts as one. */
const WEBTRANSPORT_WAIT_STEPS = 20;
const WAIT_STEP_MS = 100;
const REOPEN_DELAY_MS = 500;
/** Messages wait for a route to open, and datagrams for the end of a frame. */
const MAX_QUEUED = 128;
/** Beyond this backlog, inputs would be too old to matter. */
const MAX_BUFFERED_BYTES = 16 << 10;

/**
 * @typedef {object} Route
 * @property {string} name
 * @property {(message: Uint8Array) => void} send
 * @property {() => void} close
 * @property {Promise<unknown>} closed
 * @typedef {(message: Uint8Array) => void} Deliver
 */

/** A directory relays by WebSocket only. */
let triesWebTransport = "WebTransport" in window && !matchQuery && query.get("transport") !== "websocket";

/**
 * @param {import("./server.js").Server} server
 * @param {Deliver} deliver
 * @returns {Promise<Route>}
 */
async function openWebTransport(server, deliver) {
  const serverCertificateHashes = [{ algorithm: "sha-256", value: new Uint8Array(server.certificate ?? []) }];
  const session = new WebTransport(`https://${location.hostname}:${server.port}/`, { serverCertificateHashes });
  const closed = session.closed.catch(() => {});
  let steps = 0;
  const timer = setInterval(() => ++steps === WEBTRANSPORT_WAIT_STEPS && session.close(), WAIT_STEP_MS);
  await session.ready.finally(() => clearInterval(timer));
  const { datagrams } = session;
  datagrams.incomingHighWaterMark = datagrams.outgoingHighWaterMark = MAX_QUEUED;
  datagrams.readable.pipeTo(new WritableStream({ write: deliver })).catch(() => {});
  const writer = datagrams.writable.getWriter();
  return {
    name: "webtransport",
    send: (message) => (writer.desiredSize ?? -Infinity) > -MAX_QUEUED && writer.write(message).catch(() => {}),
    close: () => writer.close().catch(() => {}).then(() => session.close()),
    closed,
  };
}

/**
 * @param {Deliver} deliver
 * @returns {Promise<Route>}
 */
async function openWebSocket(deliver) {
  const socket = new WebSocket(new URL(`tunnel${matchQuery}`, location.href).href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => deliver(new Uint8Array(data));
  const closed = new Promise((resolve) => (socket.onclose = resolve));
  await new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onerror = () => reject(new Error("the WebSocket did not open"));
  });
  const hasRoom = () => socket.readyState === WebSocket.OPEN && socket.bufferedAmount < MAX_BUFFERED_BYTES;
  return {
    name: "websocket",
    send: (message) => hasRoom() && socket.send(message),
    close: () => socket.close(),
    closed,
  };
}

/** @param {Deliver} deliver */
async function openRoute(deliver) {
  // It is asked each time, because a server that has restarted has a new certificate.
  const server = triesWebTransport && (await describeServer());
  if (server) {
    try {
      return await openWebTransport(server, deliver);
    } catch (error) {
      console.info(`WebTransport did not open, so a WebSocket is used: ${error}`);
      triesWebTransport = false;
    }
  }
  return openWebSocket(deliver);
}

/** @type {string | undefined} */
let refusal;

/** Why the directory last refused a tunnel, unless it has since opened one or fallen silent. */
export function directoryRefusal() {
  return refusal;
}

/** A page cannot read why a WebSocket was refused, so it asks. */
async function askForRefusal() {
  const error = await describeServer().catch((/** @type {unknown} */ error) => error);
  return error instanceof Refusal ? error.message : undefined;
}

/** Keeps a route open until it is closed. The QUIC connection inside survives a change of route. */
export class Carrier {
  /** @type {Route | undefined} */
  #route;
  /** @type {Uint8Array[]} */
  #queued = [];
  #isClosed = false;

  /** @param {Deliver} deliver The game frees it on `close`. */
  constructor(deliver) {
    this.#keepOpen((message) => this.#isClosed || deliver(message));
  }

  /** @param {Deliver} deliver */
  async #keepOpen(deliver) {
    while (!this.#isClosed) {
      this.#route = await openRoute(deliver).catch(() => undefined);
      refusal = !this.#route && matchQuery ? await askForRefusal() : undefined;
      if (this.#route) {
        document.body.dataset.transport = this.#route.name;
        this.#queued.splice(0).forEach(this.#route.send);
        if (this.#isClosed) this.#route.close();
        await this.#route.closed;
        this.#route = undefined;
      }
      await new Promise((resolve) => setTimeout(resolve, REOPEN_DELAY_MS));
    }
  }

  /** @param {Uint8Array} message A view of the game's memory. */
  send(message) {
    if (this.#route) this.#route.send(message.slice());
    else if (this.#queued.length < MAX_QUEUED) this.#queued.push(message.slice());
  }

  close() {
    this.#isClosed = true;
    this.#route?.close();
  }
}
