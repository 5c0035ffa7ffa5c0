// Small helpers, and DOM morphing: a new rendering is patched in, so that focus, scroll and typing survive.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} html */
export const parse = (html) => element("template", { innerHTML: html }).content;

/**
 * A message, with what it has between backticks set as code.
 * @param {string} message
 */
export const prose = (message) =>
  message.split("`").map((words, index) => (index % 2 ? element("code", {}, words) : words));

/** Fields whose latest value Python has not seen yet. @type {WeakSet<Element>} */
export const unsent = new WeakSet();

/**
 * Makes the children of `old` like those of `fresh`. Elements are matched by id, else by position.
 * @param {Element} old
 * @param {ParentNode} fresh
 */
export function morph(old, fresh) {
  const named = new Map([...old.children].filter((child) => child.id).map((child) => [child.id, child]));
  const wanted = new Set([...fresh.children].map((child) => child.id));
  for (const [id, child] of named) if (!wanted.has(id)) child.remove();
  let place = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    const atPlace = place instanceof Element && place.id ? null : place;
    const match = node instanceof Element && node.id ? named.get(node.id) : atPlace;
    const kept = match?.nodeName === node.nodeName ? match : null;
    if (kept && kept === place) place = kept.nextSibling;
    else old.insertBefore(kept ?? node, place);
    if (kept instanceof Element && node instanceof Element) update(kept, node);
    else if (kept && kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  }
  while (place) {
    const next = place.nextSibling;
    place.remove();
    place = next;
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  const restore = isField(old) && isField(fresh) ? valueKeeper(old, fresh) : null;
  const isUsers = (/** @type {string} */ name) => name === "open" && old.matches("details, dialog");
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isUsers(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isUsers(name)) old.setAttribute(name, value);
  }
  if (!fresh.matches("[data-part], [data-keep]")) morph(old, fresh);
  restore?.();
}

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * @param {unknown} node
 * @returns {node is Field}
 */
export const isField = (node) => node instanceof Element && node.matches("input, textarea, select");

/** @param {Element} node */
export const isTyped = (node) =>
  node.matches("textarea, input:not([type=checkbox], [type=radio], [type=file], [type=button])");

/** What Python last rendered in each field. @type {WeakMap<Element, string>} */
const rendered = new WeakMap();

/**
 * A field takes Python's value, unless the user is ahead of Python.
 * @param {Field} old
 * @param {Field} fresh
 */
function valueKeeper(old, fresh) {
  if (old.type === "file") return null;
  const isTick = old.type === "checkbox" || old.type === "radio";
  const key = isTick ? "checked" : "value";
  const [mine, theirs] = [old, fresh].map((field) => Reflect.get(field, key));
  const before =
    rendered.get(old) ?? Reflect.get(old.cloneNode(true), isTick ? "defaultChecked" : "defaultValue");
  rendered.set(old, theirs);
  const isSame = ["data-path", "data-args", "name"].every(
    (a) => old.getAttribute(a) === fresh.getAttribute(a),
  );
  const isBound = old.matches("[data-edit], [data-do]");
  const isAhead = isBound ? unsent.has(old) || typing === old : (before ?? theirs) === theirs;
  const value = isSame && isAhead ? mine : theirs;
  return () => {
    if (Reflect.get(old, key) !== value) Reflect.set(old, key, value);
  };
}

/** The field that is being typed in: its text may be "Fall " while the file has "Fall". @type {Element | null} */
let typing = null;

/** @param {Element | null} field */
export function setTyping(field) {
  typing = field;
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const LARGEST_UPLOAD = 20_000_000;

/**
 * A chosen file, as Python takes it.
 * @param {File} file
 * @returns {Promise<{name: string, base64: string}>}
 */
export function upload(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_UPLOAD) throw new Error(`${file.name} is too large to open.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
