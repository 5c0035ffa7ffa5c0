// Undo and redo of a text. A step is kept as a patch, so that a long history of a large file stays small.

/** @typedef {[at: number, removed: string, inserted: string, isTheirs?: boolean]} Patch */

const MOST_STEPS = 300;
const BURST_MS = 1500;

/**
 * @param {string} before
 * @param {string} after
 * @returns {Patch}
 */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, before.slice(start, before.length - end), after.slice(start, after.length - end)];
}

/**
 * @param {string} text
 * @param {Patch} patch
 */
const patched = (text, [at, removed, inserted]) =>
  text.slice(0, at) + inserted + text.slice(at + removed.length);

export class History {
  #burst = { key: "", until: 0 };

  /**
   * @param {string} text
   * @param {Patch[]} undo
   * @param {Patch[]} redo
   */
  constructor(text, undo = [], redo = []) {
    this.text = text;
    this.undo = undo;
    this.redo = redo;
  }

  /**
   * @param {string} text
   * @param {string} key Changes in quick succession with the same key are one step.
   */
  record(text, key = "") {
    const continues = key && key === this.#burst.key && Date.now() < this.#burst.until;
    const last = continues && this.undo.pop();
    const before = last ? patched(this.text, last) : this.text;
    if (before !== text) this.undo.push(difference(text, before));
    this.undo = this.undo.slice(-MOST_STEPS);
    this.redo = [];
    this.text = text;
    this.#burst = { key: before === text ? "" : key, until: Date.now() + BURST_MS };
  }

  /** A change that was made in another editor or tab. @param {string} text */
  recordTheirs(text) {
    this.record(text);
    this.undo.at(-1)?.push(true);
  }

  /** Says whether the step was a change made elsewhere. @param {"undo" | "redo"} way */
  step(way) {
    const patch = this[way].pop();
    if (!patch) return false;
    this[way === "undo" ? "redo" : "undo"].push([patch[0], patch[2], patch[1], patch[3]]);
    this.text = patched(this.text, patch);
    this.#burst.key = "";
    return Boolean(patch[3]);
  }
}
