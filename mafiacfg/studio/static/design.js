// The open design: its text and history, saved as it changes, and following changes made elsewhere.

import { History } from "./history.js";
import { inTab, onDevice } from "./memory.js";
import { complain, dismiss, notify } from "./notices.js";
import { store } from "./platform.js";

/**
 * Keeps a text under the first free name like `name`, and gives that name.
 * @param {string} name
 * @param {string} text
 * @param {boolean} reuse whether a file that already holds this very text will do
 */
export async function keep(name, text, reuse = false) {
  for (let count = 1; ; count++) {
    const tried = count > 1 ? name.replace(/(\.\w+)$/, `_${count}$1`) : name;
    if (await store.write(tried, text, null)) return tried;
    if (reuse && (await store.read(tried).catch(() => null))?.text === text) return tried;
  }
}

/** Fires `edit` when the text changes, `outside` when a file changed elsewhere, and `saved` after each try. */
export class Design extends EventTarget {
  /** @type {Promise<unknown>} */
  #storing = Promise.resolve();
  /** @type {string | undefined} */
  #neighbours;
  #trouble = "";

  /**
   * @param {string} name of its file
   * @param {string} text
   * @param {string} parent The built-in that it starts from. It then gets its file with its first change.
   */
  constructor(name, text, parent = "") {
    super();
    this.name = name;
    this.parent = parent;
    /** @type {{text: string, base: string, undo: [], redo: []}} */
    const left = inTab.get(`history:${this.key}`, { text, base: text, undo: [], redo: [] });
    this.history = new History(left.text, left.undo, left.redo);
    /** What the store holds, as far as we know. */
    this.base = left.base;
    if (!parent && text !== this.base) this.#adopt(text);
    this.sync();
  }

  get text() {
    return this.history.text;
  }

  get isSaved() {
    return this.text === this.base;
  }

  /** Its part of an address, and what its other data is remembered under. */
  get key() {
    return new URLSearchParams(this.parent ? { from: this.parent } : { file: this.name }).toString();
  }

  /**
   * @param {string} text
   * @param {string} [burst]
   */
  change(text, burst) {
    if (text === this.text) return;
    this.history.record(text, burst);
    this.#changed();
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    this.history.step(way);
    this.#changed();
  }

  /** Saves what is unsaved, or else looks for changes made elsewhere. */
  sync() {
    this.#storing = this.#storing
      .then(() => (this.isSaved ? this.#follow() : this.#save()))
      .then(
        () => this.#report(""),
        (error) => this.#report((this.isSaved ? "" : "Your last change is not saved yet. ") + error.message),
      )
      .then(() => this.dispatchEvent(new Event("saved")));
    return this.#storing;
  }

  /** @param {string} trouble */
  #report(trouble) {
    if (!trouble) dismiss("saving");
    else if (trouble !== this.#trouble) notify(trouble, { stays: true, topic: "saving" });
    this.#trouble = trouble;
  }

  #changed() {
    this.#remember();
    this.dispatchEvent(new Event("edit"));
    this.sync();
  }

  #remember() {
    inTab.set(`history:${this.key}`, { ...this.history, base: this.base });
  }

  async #save() {
    const { text } = this;
    if (this.parent) await this.#create(text);
    else if (!(await store.write(this.name, text, this.base))) {
      const theirs = (await store.read(this.name)).text;
      if (theirs !== null) return this.#adopt(theirs);
      if (!(await store.write(this.name, text, null))) return;
    }
    this.base = text;
    this.#remember();
  }

  /** @param {string} text */
  async #create(text) {
    const before = this.key;
    this.name = await keep(this.name, text);
    inTab.set("became", { ...inTab.get("became", {}), [this.parent]: this.name });
    this.parent = "";
    inTab.set(`history:${before}`, null);
    for (const kind of ["state", "jobs"]) {
      onDevice.set(`${kind}:${this.key}`, onDevice.get(`${kind}:${before}`, null));
      onDevice.set(`${kind}:${before}`, null);
    }
  }

  async #follow() {
    if (this.parent) return;
    const { text, neighbours } = await store.read(this.name);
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
    const ours = this.text;
    if (!this.isSaved && ours !== theirs) {
      const keepOurs = () => keep(this.name, ours).then((name) => notify(`Kept as ${name}.`), complain);
      const message = `${this.name} was changed elsewhere at the same moment. You now see that version.`;
      notify(message, { stays: true, topic: "conflict", offer: ["Keep mine as a copy", keepOurs] });
    }
    if (ours !== theirs) this.history.record(theirs);
    this.base = theirs;
    this.#remember();
    this.dispatchEvent(new Event("edit"));
    this.dispatchEvent(new Event("outside"));
  }
}
