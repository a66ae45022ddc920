// Builds and updates elements. Text only ever becomes a text node, so no name can be markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const HANDLERS = /** @type {const} */ ([
  "onclick",
  "onpointermove",
  "onpointerleave",
  "onfocus",
  "onblur",
]);

/** @type {<T extends Element>(element: T, attributes: Attributes, children: Child[]) => T} */
const filled = (element, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
};

/** @param {Child[]} children */
function nodesOf(children) {
  const present = children.filter((child) => child || child === 0);
  return present.map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(text: string, action: string, attributes?: Attributes) => HTMLElement} */
export const button = (text, action, attributes = {}) =>
  html("button", { "data-action": action, ...attributes }, text);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A button that gets another action is another button, and inherits no click. @param {Node} node */
const purposeOf = (node) =>
  `${node.nodeName} ${node instanceof HTMLElement && node.dataset.action}`;

/**
 * Gives `parent` these children by changing those that it has, so that the focus and a click in
 * progress outlive the update.
 * @param {Node} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const wanted = nodesOf(children);
  const present = [...parent.childNodes];
  wanted.forEach((fresh, index) => {
    const old = present[index];
    if (!old) parent.appendChild(fresh);
    else if (purposeOf(old) !== purposeOf(fresh)) old.replaceWith(fresh);
    else if (old instanceof Element && fresh instanceof Element) morph(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  present.slice(wanted.length).forEach((old) => old.remove());
}

/** @type {(old: Element, fresh: Element) => void} */
const morph = (old, fresh) => {
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  patch(old, [...fresh.childNodes]);
};

/**
 * The page's element of this id, which must be of this type.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} called ${id}`);
}

/** @param {string} id */
export const part = (id) => typed(id, HTMLElement);

/** Chooses a value in a list, which gains it if need be. @type {(list: HTMLSelectElement, value: string) => void} */
export const select = (list, value) => {
  if (![...list.options].some((option) => option.value === value)) list.add(new Option(value));
  if (list.value !== value) list.value = value;
};

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Only a proof, which is exactly 0 or 1, shows as certain. @param {number} chance */
export const percentOf = (chance) =>
  Number.isInteger(chance) ? 100 * chance : clamp(Math.round(100 * chance), 1, 99);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The fields of an address's `#game=3&move=12`. */
export const addressFields = (hash = location.hash) =>
  Object.fromEntries(new URLSearchParams(hash.slice(1)));

let addressRetry = 0;

/**
 * Puts the fields that are not empty into the address.
 * @param {Record<string, string>} fields
 * @param {boolean} isNewEntry whether Back should return to the address as it was
 */
export function setAddress(fields, isNewEntry) {
  const hash = `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
  clearTimeout(addressRetry);
  if (hash === location.hash) return;
  // While a key is held down, browsers refuse some changes: silently, or with an error.
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    /* tried again below */
  }
  if (hash !== location.hash) addressRetry = setTimeout(() => setAddress(fields, isNewEntry), 500);
}

/**
 * Scrolls a list only if the item is out of sight, so that nothing moves under a double click.
 * `scrollIntoView` would move the page as well.
 * @param {Element} list
 * @param {Element | null} item
 */
export function reveal(list, item) {
  if (!item) return;
  const [outer, inner] = [list, item].map((element) => element.getBoundingClientRect());
  if (inner.bottom <= outer.top + 4 || inner.top >= outer.bottom - 4) {
    list.scrollTop += inner.top - outer.top - outer.height / 2;
  }
}

/**
 * Whether a key comes with Ctrl, Alt or Meta. Many layouts need AltGr, which Windows reports as
 * Ctrl with Alt, to type a bracket.
 * @param {KeyboardEvent} event
 */
export const isChord = (event) => event.metaKey || event.ctrlKey !== event.altKey;

/** @type {Record<string, string | undefined>} */
const BRACKETS = { BracketLeft: "[", BracketRight: "]" };

/** On a layout of another alphabet, a key counts as the Latin one in its place. @param {KeyboardEvent} event */
export const latinKey = ({ key, code }) =>
  /^[^\p{sc=Latin}\P{L}]$/u.test(key) ? (/^Key(.)$/.exec(code)?.[1] ?? BRACKETS[code] ?? key) : key;
