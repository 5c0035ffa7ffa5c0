// DOM morphing: a new rendering is patched in, so that focus, scroll and typing survive.

import { isField, valueKeeper } from "./fields.js";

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
