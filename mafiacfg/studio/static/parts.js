// Parts of a screen that are slow to make, such as a card. Each keeps its old content until the new is there.

import { all, element, parse, prose } from "./dom.js";
import { morph } from "./morph.js";
import { backend } from "./platform.js";
import { current, onRender, request } from "./studio.js";

/** What each was last made from. @type {WeakMap<Element, string>} */
const madeFrom = new WeakMap();
let isFilling = false;

/** @param {HTMLElement} part */
const inputs = (part) => [current.shown.fingerprint, part.dataset.part, part.dataset.args].join();
const outdated = () => all("[data-part]").filter((part) => madeFrom.get(part) !== inputs(part));

export async function fillParts() {
  for (const part of outdated()) part.ariaBusy = "true";
  if (isFilling) return;
  isFilling = true;
  for (let [part] = outdated(); part && current.design; [part] = outdated()) {
    madeFrom.set(part, inputs(part));
    const call = await request(part.dataset.part, JSON.parse(part.dataset.args ?? "{}"));
    const { html, error } = await backend.ask(call, true).catch((e) => ({ html: "", error: e.message }));
    if (error) part.replaceChildren(element("p", { className: "problem note" }, ...prose(error)));
    else morph(part, parse(html ?? ""));
    part.ariaBusy = String(madeFrom.get(part) !== inputs(part));
  }
  isFilling = false;
}

onRender(fillParts);
