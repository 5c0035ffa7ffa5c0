// The loop: the design, the address and an action go to Python; a new text and a new screen come back.

/** @import { Args, Call, Reply } from "./protocol.d.ts" */
/** @import { Design } from "./design.js" */

import { byId, download, parse } from "./dom.js";
import { Unreachable } from "./errors.js";
import { isField, refused, setTyping, unsent } from "./fields.js";
import { inTab, onDevice } from "./memory.js";
import { morph } from "./morph.js";
import { complain, moveOn, notify } from "./notices.js";
import { backend, site, store } from "./platform.js";
import { markProblems, markRefusals } from "./problems.js";
import { playerWord } from "./words.js";

const RETRY_MS = 1000;

/** What is open. */
export const current = {
  /** @type {Design | null} */
  design: null,
  screen: "",
  /** @type {Record<string, string>} */
  params: {},
  /** The reply that is on show. @type {Reply} */
  shown: {},
  /** The address that the Studio itself is going to. What it has just said goes with it. */
  ledTo: "",
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener is called after each rendering of a screen */
export const onRender = (listener) => listeners.push(listener);

/** @typedef {{call?: string, args?: Args, key?: string, field?: Element, isKept?: boolean}} Errand */

/** @typedef {{design: Design, screen: string, params: Record<string, string>}} Place */

/** The first is with Python now. Each runs where it was made. @type {(Errand & Place & {done: (() => void)[]})[]} */
const queue = [];
/** How many steps of undo or redo are under way. They wait for the store, outside the queue. */
let steps = 0;

/**
 * Runs an action after those before it, then shows the screen anew.
 * @param {string} [call] such as "setups.repair"
 * @param {Args} [args]
 * @param {Pick<Errand, "key" | "field" | "isKept">} [origin] A later value of a field replaces one that still waits.
 *   One that `isKept` is tried until it reaches Python, also after a reload.
 * @returns {Promise<void>}
 */
export function act(call, args, origin = {}) {
  return new Promise((resolve) => {
    const { design, screen, params } = current;
    if (!design) return resolve();
    const last = queue.length > 1 ? queue[queue.length - 1] : null;
    const replaces = last?.design === design && (last.key ? origin.key === last.key : !last.call);
    const replaced = (replaces && queue.pop()?.done) || [];
    queue.push({ call, args, ...origin, design, screen, params, done: [...replaced, resolve] });
    if (origin.field) unsent.add(origin.field);
    noteQueue(design);
    if (queue.length === 1) drain();
  });
}

export const refresh = () => act();

/** Sends what was typed but had not reached Python when the design was last open. @param {Design} design */
export function resume(design) {
  for (const { call, args, key } of design.waiting) act(call, args, { key, isKept: true });
}

/** @param {string} address */
export function lead(address) {
  location.hash = address;
  current.ledTo = location.hash;
}

/** @param {Design} design */
function noteQueue(design) {
  const kept = queue.filter((errand) => errand.isKept && errand.design === design);
  design.wait(kept.map(({ call, args, key }) => ({ call, args, key })));
  showBusy();
}

function showBusy() {
  byId("screen").ariaBusy = String(queue.length + steps > 0 && !current.design?.unreached);
}

/** @param {() => Promise<unknown>} work */
function stepping(work) {
  steps++;
  showBusy();
  return work().finally(() => {
    steps--;
    showBusy();
  });
}

/** A field is left. For the design, that comes after what was typed in it and still waits. */
export function leaveField() {
  const [last, { design }] = [queue.at(-1), current];
  if (last) last.done.push(() => design?.endTyping());
  else design?.endTyping();
}

async function drain() {
  while (queue.length) {
    const [errand] = queue;
    const failure = await perform(errand).catch((error) => error);
    const isCutOff = failure instanceof Unreachable;
    errand.design.reached(isCutOff ? failure.message : "");
    if (!isCutOff) {
      if (failure) complain(failure);
      finish(errand);
      continue;
    }
    const dropped = queue.filter(({ isKept }) => !isKept);
    if (dropped.some(({ call }) => call)) complain("That could not be done just now.");
    dropped.forEach(finish);
    if (!queue.length) return;
    noteQueue(errand.design);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {(typeof queue)[number]} errand */
function finish(errand) {
  queue.splice(queue.indexOf(errand), 1);
  if (errand.field && !queue.some(({ field }) => field === errand.field)) unsent.delete(errand.field);
  noteQueue(errand.design);
  for (const done of errand.done) done();
}

/** @param {Errand & Place} errand */
async function perform(errand) {
  const { design, field, key } = errand;
  if (key && !errand.call) design.retract(key);
  let [call, reply] = /** @type {[Call, Reply]} */ ([{}, {}]);
  do {
    call = await request(errand.call, errand.args, errand);
    reply = await backend.ask(call);
  } while (reply.text !== undefined && design.text !== call.text); // it changed meanwhile: edit the new text
  if (reply.tab) inTab.set(`tab:${errand.screen}`, reply.tab);
  if (reply.state) onDevice.set(`state:${design.key}`, reply.state);
  if (reply.text !== undefined) {
    design.change(reply.text, key);
    if (design.parent) await design.sync(); // it gets its file, and so a new address
  }
  const isLatest = !queue.slice(1).some((later) => later.field === field);
  if (field && isLatest) unsent.delete(field);
  if (!key && errand.call) setTyping(null);
  if (errand.call || design.unreached) moveOn();
  if (reply.error && key && isField(field) && field === document.activeElement) {
    if (isLatest) refused.set(field, reply.error);
  } else deliver(reply, undoOf(design, call, reply));
  if (design !== current.design) return;
  if (reply.go) lead(reply.go);
  else if (reply.html !== undefined && call.screen === current.screen && call.params === current.params) {
    render(reply);
  }
}

/**
 * What takes back this one action, and nothing that was changed elsewhere since.
 * @param {Design} design
 * @param {Call} call
 * @param {Reply} reply
 */
function undoOf(design, { text: before, state }, { text: after, undoable }) {
  if (after === undefined && !undoable) return undefined;
  const undo = async () => {
    if (undoable) onDevice.set(`state:${design.key}`, state);
    if (after === undefined) return refresh();
    await design.sync();
    return design.text === after ? step("undo") : act("shell.take_back", { before, after });
  };
  return () => stepping(undo);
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
  const tab = inTab.get(`tab:${screen}`, {});
  const [{ name, text }, { languages }] = [design, navigator];
  return { call, args, screen, params, name, text, files, state, tab, jobs, languages, site: site() };
}

/**
 * @param {Reply} reply
 * @param {() => unknown} [undo]
 */
export function deliver(reply, undo) {
  if (reply.error) complain(reply.error);
  if (reply.notice) notify(reply.notice, { offer: undo && [playerWord("undo"), undo] });
  if (reply.download) {
    const bytes = Uint8Array.from(atob(reply.download.base64), (character) => character.charCodeAt(0));
    download(reply.download.name, bytes);
  }
}

/** @param {"undo" | "redo"} way */
export const step = (way) => stepping(() => stepOnceIdle(way));

/** @param {"undo" | "redo"} way */
async function stepOnceIdle(way) {
  const { design } = current;
  if (queue.length) await refresh();
  if (!design || design.waiting.length) return;
  await design.sync(); // so that a change made elsewhere just now is known
  setTyping(null);
  moveOn();
  design.step(way);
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
  for (const field of refused.keys()) if (!field.isConnected) refused.delete(field);
  markRefusals(refused);
  current.shown = reply;
  if (hadFocus && !screen.contains(document.activeElement)) {
    /** @type {HTMLElement} */ (screen.querySelector("[data-focus]") ?? screen).focus({
      preventScroll: true,
    });
  }
  for (const listener of listeners) listener();
}
