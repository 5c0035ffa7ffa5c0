// Whose value a field shows: Python's, unless the user is ahead of Python.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * @param {unknown} node
 * @returns {node is Field}
 */
export const isField = (node) => node instanceof Element && node.matches("input, textarea, select");

/** @param {Element} node */
export const isTyped = (node) =>
  node.matches("textarea, input:not([type=checkbox], [type=radio], [type=file], [type=button])");

/** Fields and forms whose latest value Python has not seen yet. @type {WeakSet<Element>} */
export const unsent = new WeakSet();

/** Fields whose value is not taken, and why. @type {Map<Field, string>} */
export const refused = new Map();

/** The field that is being typed in: it may hold "Fall " while the file has "Fall". @type {Element | null} */
let typing = null;

/** Whether something was typed that is sent only when its field is left. */
export const isHeldBack = () => Boolean(typing?.isConnected && typing.matches("[data-lazy]"));

/** @param {Element | null} field */
export function setTyping(field) {
  typing = field;
}

/** @param {Field} field */
const isTick = (field) => field.type === "checkbox" || field.type === "radio";

/** What the HTML says, whatever the user did since. @param {Field} field */
function rendered(field) {
  if (!(field instanceof HTMLSelectElement)) {
    return isTick(field) ? field.hasAttribute("checked") : field.defaultValue;
  }
  return [...field.options].find((option) => option.defaultSelected)?.value ?? field.options[0]?.value;
}

/**
 * Call it before a field is morphed, and what it gives afterwards.
 * @param {Field} old
 * @param {Field} fresh
 */
export function valueKeeper(old, fresh) {
  if (old.type === "file") return () => {};
  const key = isTick(old) ? "checked" : "value";
  const isSame = ["data-path", "data-args", "name"].every(
    (a) => old.getAttribute(a) === fresh.getAttribute(a),
  );
  const sender = old.matches("[data-edit], [data-do]") ? old : old.closest("[data-live]");
  const isAhead = sender ? unsent.has(sender) || typing === old : rendered(old) === rendered(fresh);
  const isOffered =
    !(fresh instanceof HTMLSelectElement) || [...fresh.options].some((o) => o.value === old.value);
  const value = isSame && isAhead && isOffered ? Reflect.get(old, key) : rendered(fresh);
  return () => {
    if (Reflect.get(old, key) !== value) Reflect.set(old, key, value);
  };
}
