// Finds and builds the page's elements. Text that a person wrote goes in as text, never as markup.

const MAX_ROWS = 100;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function elementOfType(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${id}`);
}

/** @type {(id: string) => HTMLElement} */
export const element = (id) => elementOfType(id, HTMLElement);
/** @type {(id: string) => HTMLInputElement} */
export const input = (id) => elementOfType(id, HTMLInputElement);
/** @type {(id: string) => HTMLSelectElement} */
export const select = (id) => elementOfType(id, HTMLSelectElement);

/** @type {(id: string, text: string, className?: string) => void} */
export function setText(id, text, className = "") {
  // Writing the same text again would undo a selection, and have a screen reader repeat it.
  if (element(id).textContent !== text) element(id).textContent = text;
  element(id).className = className;
}

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @type {(label: string, subject: string, action: () => void, className?: string) => HTMLElement} */
export function button(label, subject, action, className = "") {
  const made = make("button", className, label);
  made.ariaLabel = `${label} ${subject}`;
  made.addEventListener("click", action);
  return made;
}

/** @type {WeakMap<Element, string>} What each item of a list was made from. */
const sources = new WeakMap();

/**
 * Keeps the items that have not changed, so that the focus and what is unfolded stay.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T) => (Node | string)[]} contents
 */
export function fillList(id, items, contents) {
  const list = element(id);
  const wanted = items.map((item) => JSON.stringify(item));
  const unused = [...wanted];
  for (const child of Array.from(list.children)) {
    const index = unused.indexOf(sources.get(child) ?? "");
    if (index >= 0) unused.splice(index, 1);
    else {
      // The keyboard's place must not go back to the top of the page.
      if (child.contains(document.activeElement)) list.focus();
      child.remove();
    }
  }
  for (const [index, source] of wanted.entries()) {
    const there = list.children[index];
    if (there && sources.get(there) === source) continue;
    const made = make("li", "", ...contents(items[index]));
    sources.set(made, source);
    list.insertBefore(made, there ?? null);
  }
  while (list.children.length > wanted.length) list.lastElementChild?.remove();
}

/**
 * @param {string} id
 * @param {{cells: (string | number)[], className?: string}[]} rows
 */
export function fillTable(id, rows) {
  const body = document.createElement("tbody");
  for (const [index, { cells, className = "" }] of rows.slice(0, MAX_ROWS).entries()) {
    const row = body.insertRow();
    row.className = className;
    for (const cell of [index + 1, ...cells]) row.insertCell().textContent = String(cell);
  }
  // The rows are replaced only when they change, so that a name can be selected and copied.
  if (element(id).innerHTML !== body.innerHTML) element(id).replaceChildren(...body.rows);
}

/** @type {(id: string, choices: string[], values?: string[]) => void} */
export function setOptions(id, choices, values = choices) {
  const list = select(id);
  const [chosen, wasEmpty] = [list.value, list.length === 0];
  if (Array.from(list.options, (option) => option.value).join("\n") === values.join("\n")) return;
  list.replaceChildren(...choices.map((choice, index) => new Option(choice, values[index])));
  // If the selected option has gone, this selects nothing, so that a click cannot kick someone else.
  if (!wasEmpty) list.value = chosen;
}

/** @type {(id: string, action: () => void) => void} */
export function onClick(id, action) {
  element(id).addEventListener("click", action);
}

/** @type {(id: string, action: () => void) => void} */
export function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** @type {(id: string) => string} Returns an input's text, and clears the input. */
export function takeInput(id) {
  const text = input(id).value.trim();
  input(id).value = "";
  return text;
}

/** @type {(seconds: number) => string} As M:SS. */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @type {(time: string) => string} */
export const localTime = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
