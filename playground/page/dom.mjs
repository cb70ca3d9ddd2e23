// Finding and making elements. Text always goes in as text.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {(item: Named) => HTMLOptionElement} */
export const optionFor = ({ name, summary }) =>
  make("option", { value: name, title: summary }, name);

/**
 * A file that was built into the page.
 * @param {string} id
 */
export const embedded = (id) => `${byId(id, HTMLScriptElement).text.trim()}\n`;

/** @type {(id: string, act: () => unknown) => void} */
export function onClick(id, act) {
  byId(id, HTMLButtonElement).onclick = () => attempt(act);
}

/**
 * Does it, and tells the visitor if it fails.
 * @param {() => unknown} act
 */
export async function attempt(act) {
  try {
    await act();
  } catch (error) {
    tell(messageOf(error), true);
  }
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

/**
 * A message stays until it is dismissed or replaced. An empty one clears it.
 * @param {string} message
 */
export function tell(message, isError = false) {
  const notice = byId("notice", HTMLDivElement);
  byId("message", HTMLParagraphElement).textContent = message.trim();
  notice.classList.toggle("bad", isError);
  notice.classList.toggle("empty", !message.trim());
}

/**
 * Whether keys and pasted text belong to a field or a dialog.
 * @param {Event} event
 */
export const isTyping = ({ target }) =>
  target instanceof Element && !!target.closest("textarea, dialog, [type=text], [type=number]");
