// The loop: the design, the address and an action go to Python; a new text and a new screen come back.

/** @import { Args, Call, Reply } from "./protocol.d.ts" */
/** @import { Design } from "./design.js" */

import { byId, download, parse } from "./dom.js";
import { setTyping, unsent } from "./fields.js";
import { inTab, onDevice } from "./memory.js";
import { morph } from "./morph.js";
import { complain, dismiss, notify } from "./notices.js";
import { backend, store } from "./platform.js";
import { markProblems } from "./problems.js";

const LONGEST_FLEETING = 100;

/** What is open. */
export const current = {
  /** @type {Design | null} */
  design: null,
  screen: "",
  /** @type {Record<string, string>} */
  params: {},
  /** The reply that is on show. @type {Reply} */
  shown: {},
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener is called after each rendering of a screen */
export const onRender = (listener) => listeners.push(listener);

/** @typedef {{call?: string, args?: Args, key?: string, field?: Element}} Errand */

/** @typedef {{design: Design, screen: string, params: Record<string, string>}} Place */

/** The first is with Python now. Each runs where it was made. @type {(Errand & Place & {done: (() => void)[]})[]} */
const queue = [];

/**
 * Runs an action after those before it, then shows the screen anew.
 * @param {string} [call] such as "setups.repair"
 * @param {Args} [args]
 * @param {Pick<Errand, "key" | "field">} [origin] A later value of a field replaces one that still waits.
 * @returns {Promise<void>}
 */
export function act(call, args, origin = {}) {
  return new Promise((resolve) => {
    const { design, screen, params } = current;
    if (!design) return resolve();
    const last = queue.length > 1 ? queue[queue.length - 1] : null;
    const replaces = last?.design === design && (!last.call || (origin.key && origin.key === last.key));
    const replaced = (replaces && queue.pop()?.done) || [];
    queue.push({ call, args, ...origin, design, screen, params, done: [...replaced, resolve] });
    if (origin.field) unsent.add(origin.field);
    noteQueue(design);
    if (queue.length === 1) drain();
  });
}

export const refresh = () => act();

/** Sends again what was typed just before a reload. @param {Design} design */
export function resume(design) {
  /** @type {Errand[]} */
  const left = inTab.get(`queue:${design.name}`, []);
  for (const { call, args, key } of left) act(call, args, { key });
}

/** @param {Design} design */
function noteQueue(design, name = design.name) {
  const typed = queue.filter((errand) => errand.key && errand.design === design);
  inTab.set(`queue:${name}`, null);
  inTab.set(
    `queue:${design.name}`,
    typed.length ? typed.map(({ call, args, key }) => ({ call, args, key })) : null,
  );
  byId("screen").ariaBusy = String(queue.length > 0);
}

async function drain() {
  while (queue.length) {
    const errand = queue[0];
    const { name } = errand.design;
    await perform(errand).catch(complain);
    queue.shift();
    if (errand.field && !queue.some(({ field }) => field === errand.field)) unsent.delete(errand.field);
    noteQueue(errand.design, name);
    for (const done of errand.done) done();
  }
}

/** @param {Errand & Place} errand */
async function perform(errand) {
  const { design, field } = errand;
  let [call, reply] = /** @type {[Call, Reply]} */ ([{}, {}]);
  do {
    call = await request(errand.call, errand.args, errand);
    reply = await backend.ask(call);
  } while (reply.text !== undefined && design.text !== call.text); // it changed meanwhile: edit the new text
  if (reply.tab) inTab.set(`tab:${errand.screen}`, reply.tab);
  if (reply.state) onDevice.set(`state:${design.key}`, reply.state);
  if (reply.text !== undefined) {
    design.change(reply.text, errand.key);
    if (design.parent) await design.sync(); // it gets its file, and so a new address
  }
  if (field && !queue.slice(1).some((later) => later.field === field)) unsent.delete(field);
  if (!errand.key && errand.call) setTyping(null);
  if (errand.call) for (const topic of ["latest", "error"]) dismiss(topic);
  deliver(reply, reply.text === undefined ? undefined : ["Undo", () => step("undo")]);
  if (design !== current.design) return;
  if (reply.go) location.hash = reply.go;
  else if (reply.html !== undefined && call.screen === current.screen && call.params === current.params) {
    render(reply);
  }
}

/**
 * All that Python needs to know, since it remembers nothing.
 * @param {string} [call]
 * @param {Args} [args]
 * @returns {Promise<Call>}
 */
export async function request(call, args, { design, screen, params } = /** @type {Place} */ (current)) {
  const files = await store.others(design.name).catch(() => ({}));
  const [state, jobs] = ["state", "jobs"].map((kind) => onDevice.get(`${kind}:${design.key}`, {}));
  const own = Object.fromEntries(Object.entries(jobs).filter(([name]) => name.startsWith(`${screen}.`)));
  const tab = inTab.get(`tab:${screen}`, {});
  return { call, args, screen, params, name: design.name, text: design.text, files, state, tab, jobs: own };
}

/**
 * @param {Reply} reply
 * @param {[string, () => unknown]} [offer]
 */
export function deliver(reply, offer) {
  if (reply.error) complain(reply.error);
  if (reply.notice) notify(reply.notice, { offer, stays: reply.notice.length > LONGEST_FLEETING });
  if (reply.download) {
    const bytes = Uint8Array.from(atob(reply.download.base64), (character) => character.charCodeAt(0));
    download(reply.download.name, bytes);
  }
}

/** @param {"undo" | "redo"} way */
export async function step(way) {
  if (queue.length) await refresh();
  setTyping(null);
  current.design?.step(way);
  await refresh();
}

/** @param {Reply} reply */
function render(reply) {
  const [screen, fresh] = [byId("screen"), parse(reply.html ?? "")];
  const hadFocus = screen.contains(document.activeElement);
  markProblems(fresh, reply.problems ?? []);
  if (screen.dataset.screen !== current.screen) screen.replaceChildren();
  screen.dataset.screen = current.screen;
  morph(screen, fresh);
  current.shown = reply;
  if (hadFocus && !screen.contains(document.activeElement)) {
    /** @type {HTMLElement} */ (screen.querySelector("[data-focus]") ?? screen).focus({
      preventScroll: true,
    });
  }
  for (const listener of listeners) listener();
}
