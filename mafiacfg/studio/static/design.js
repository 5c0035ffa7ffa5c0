// The open design: its text and history, saved as it changes, and following changes made elsewhere.

/** @import { Typed } from "./protocol.d.ts" */

import { History } from "./history.js";
import { inTab, moveMemory, onDevice } from "./memory.js";
import { complain, dismiss, notify } from "./notices.js";
import { store } from "./platform.js";

/** @typedef {{name: string, text: string, base: string, waiting: Typed[], sent?: number[]}} Unsaved */

/** What has not reached the store, by the design's key. It outlasts the tab. @returns {Record<string, Unsaved>} */
export const unsaved = () => onDevice.get("unsaved", {});

/**
 * Keeps a text under the first free name like `name`.
 * @param {string} name
 * @param {string} text
 * @param {boolean} reuse whether a file that already holds this very text will do
 */
export async function keep(name, text, reuse = false) {
  for (let count = 1; ; count++) {
    const tried = count > 1 ? name.replace(/(\.\w+)$/, `_${count}$1`) : name;
    if (await store.write(tried, text, null)) return { name: tried, isNew: true };
    if (reuse && (await holds(tried, text))) return { name: tried, isNew: false };
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export const holds = async (name, text) => (await store.read(name).catch(() => null))?.text === text;

/** FNV-1a. @param {string} text */
const digest = (text) =>
  [...text].reduce((sum, it) => Math.imul(sum ^ (it.codePointAt(0) ?? 0), 16_777_619), 0);

/** Fires `edit` when the text changes, `outside` when a file changed elsewhere, and `saving` as saving goes on. */
export class Design extends EventTarget {
  /** @type {Promise<unknown>} */
  #storing = Promise.resolve();
  /** @type {string | undefined} */
  #neighbours;
  #trouble = "";
  /** Under which key this tab has listed it as unsaved. */
  #listedAs = "";
  /** The field that is being typed in, and the text before that began. */
  #typing = { key: "", before: "" };
  /** Digests of the texts that went to the store unanswered. It may hold one of them. @type {Set<number>} */
  #sent = new Set();
  /** Values of fields that Python has yet to work into the text. @type {Typed[]} */
  waiting = [];
  /** Why the last call did not reach Python, if so. */
  unreached = "";
  isRemoved = false;

  /**
   * @param {string} name of its file
   * @param {string} text
   * @param {string} parent The built-in that it starts from. It then gets its file with its first change.
   */
  constructor(name, text, parent = "") {
    super();
    this.name = name;
    this.parent = parent;
    const left = unsaved()[this.key];
    const base = left?.base ?? text;
    /** @type {{text: string, base: string, undo: [], redo: []}} */
    const past = inTab.get(`history:${this.key}`, { text: base, base, undo: [], redo: [] });
    this.history = new History(past.text, past.undo, past.redo);
    /** What the store holds, as far as we know. */
    this.base = left?.base ?? past.base;
    if (left) {
      if (left.text !== this.text) this.history.record(left.text);
      [this.waiting, this.#listedAs, this.#sent] = [left.waiting, this.key, new Set(left.sent)];
    }
    if (!parent && text !== this.base) this.#adopt(text);
    this.sync();
  }

  get text() {
    return this.history.text;
  }

  get isSaved() {
    return this.text === this.base;
  }

  /** Whether the last try to reach the store or Python failed. */
  get isTroubled() {
    return Boolean(this.#trouble);
  }

  /** Its part of an address, and what its other data is remembered under. */
  get key() {
    return new URLSearchParams(this.parent ? { from: this.parent } : { file: this.name }).toString();
  }

  /**
   * @param {string} text
   * @param {string} [key] of the field that it was typed in
   */
  change(text, key = "") {
    if (text === this.text) return;
    if (key !== this.#typing.key) this.#typing = { key, before: this.text };
    this.history.record(text, key);
    this.#changed();
  }

  /** Takes back what was typed in a field since it was entered: the 99 on the way to a refused 999. @param {string} key */
  retract(key) {
    if (key === this.#typing.key) this.change(this.#typing.before, key);
  }

  endTyping() {
    this.#typing.key = "";
  }

  /** @param {Typed[]} waiting */
  wait(waiting) {
    this.waiting = waiting;
    this.#list();
  }

  /** @param {string} whyNot */
  reached(whyNot) {
    if (whyNot === this.unreached) return;
    this.unreached = whyNot;
    this.sync();
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    const { text } = this;
    const wasTheirs = this.history.step(way);
    if (wasTheirs && way === "redo") dismiss("outside");
    else if (wasTheirs) {
      const message = "That undid a change which was made in another editor or tab. Redo brings it back.";
      notify(message, {
        stays: true,
        topic: "outside",
        offer: ["Keep it as a copy", () => this.#copy(text)],
      });
    }
    this.endTyping();
    this.#changed();
  }

  /** Saves what is unsaved, or else looks for changes made elsewhere. */
  sync() {
    this.#storing = this.#storing
      .then(() => (this.isSaved ? this.#follow() : this.#save()))
      .then(
        () => this.#report(this.unreached),
        (error) => this.#report(error.message),
      )
      .then(() => this.dispatchEvent(new Event("saving")));
    return this.#storing;
  }

  /** @param {string} trouble */
  #report(trouble) {
    const isAhead = trouble && (!this.isSaved || this.waiting.length);
    const message = isAhead
      ? `Not saved yet. This browser keeps your changes, and saves them as soon as it can. ${trouble}`
      : trouble;
    if (!message) dismiss("saving");
    else if (message !== this.#trouble) notify(message, { stays: true, topic: "saving" });
    this.#trouble = message;
  }

  #changed() {
    this.#remember();
    this.dispatchEvent(new Event("edit"));
    this.sync();
  }

  #remember() {
    inTab.set(`history:${this.key}`, { ...this.history, base: this.base });
    this.#list();
  }

  #list() {
    const { name, text, base, waiting, key } = this;
    const isAhead = !this.isSaved || waiting.length > 0;
    if (isAhead || this.#listedAs) {
      const { [this.#listedAs]: _, ...others } = unsaved();
      const ahead = { name, text, base, waiting, sent: [...this.#sent] };
      onDevice.set("unsaved", isAhead ? { ...others, [key]: ahead } : others);
    }
    this.#listedAs = isAhead ? key : "";
    this.dispatchEvent(new Event("saving"));
  }

  /** @param {string} text */
  #copy(text) {
    return keep(this.name, text).then(({ name }) => notify(`Kept as ${name}.`), complain);
  }

  async #save() {
    const { text } = this;
    this.#sent.add(digest(text));
    this.#list();
    if (this.parent) await this.#create(text);
    else if (!(await store.write(this.name, text, this.base))) {
      const theirs = (await store.read(this.name)).text;
      if (theirs !== null) return this.#adopt(theirs);
      if (!(await store.write(this.name, text, null))) return;
    }
    [this.base, this.isRemoved] = [text, false];
    this.#sent.clear();
    this.#remember();
  }

  /** @param {string} text */
  async #create(text) {
    const before = this.key;
    this.name = (await keep(this.name, text)).name;
    inTab.set("became", { ...inTab.get("became", {}), [this.parent]: this.name });
    this.parent = "";
    inTab.set(`history:${before}`, null);
    moveMemory(before, this.key);
  }

  async #follow() {
    if (this.parent) return;
    const { text, neighbours } = await store.read(this.name);
    this.isRemoved = text === null;
    if (text === null) throw new Error(`${this.name} was removed. It comes back with your next change.`);
    if (text !== this.base) this.#adopt(text);
    else if (neighbours !== (this.#neighbours ?? neighbours)) this.dispatchEvent(new Event("outside"));
    this.#neighbours = neighbours;
  }

  /**
   * The other side's text wins. Ours stays one undo away.
   * @param {string} theirs
   */
  #adopt(theirs) {
    const [ours, isOurSave] = [this.text, this.#sent.has(digest(theirs))];
    this.#sent.clear();
    if (isOurSave) {
      this.base = theirs;
      return this.#changed();
    }
    if (!this.isSaved && ours !== theirs) {
      const message = `${this.name} was changed elsewhere before your change was saved. You now see that version.`;
      notify(message, {
        stays: true,
        topic: "conflict",
        offer: ["Keep mine as a copy", () => this.#copy(ours)],
      });
    }
    if (this.isSaved && this.waiting.length && ours !== theirs) {
      const message = `${this.name} was changed elsewhere while your typing waited. In a field that both changed, yours holds.`;
      notify(message, {
        topic: "conflict",
        offer: ["Keep that version as a copy", () => this.#copy(theirs)],
      });
    }
    if (ours !== theirs) this.history.recordTheirs(theirs);
    this.endTyping();
    this.base = theirs;
    this.#remember();
    this.dispatchEvent(new Event("edit"));
    this.dispatchEvent(new Event("outside"));
  }
}
