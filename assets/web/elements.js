// The parts of index.html that the scripts use.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

export const canvas = element("game", HTMLCanvasElement);
export const textLayer = element("texts", HTMLDivElement);
export const query = new URLSearchParams(location.search);
