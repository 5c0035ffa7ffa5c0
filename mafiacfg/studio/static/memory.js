// What the browser remembers besides designs. It may be full or switched off, and the Studio then goes on.

const PREFIX = `mafiacfg:${document.documentElement.dataset.home ?? new URL(".", location.href).pathname}:`;

/** @param {"localStorage" | "sessionStorage"} kind */
function memory(kind) {
  /** @type {Map<string, string>} */
  const overflow = new Map();
  return {
    /**
     * @template T
     * @param {string} key
     * @param {T} otherwise
     * @returns {T}
     */
    get(key, otherwise) {
      try {
        return JSON.parse(overflow.get(key) ?? window[kind].getItem(PREFIX + key) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /**
     * @param {string} key
     * @param {unknown} value null forgets it
     */
    set(key, value) {
      try {
        overflow.delete(key);
        if (value === null) window[kind].removeItem(PREFIX + key);
        else window[kind].setItem(PREFIX + key, JSON.stringify(value));
      } catch {
        overflow.set(key, JSON.stringify(value));
      }
    },
  };
}

export const onDevice = memory("localStorage");
export const inTab = memory("sessionStorage");

/**
 * Games and test results follow a design that gets another key.
 * @param {string} from
 * @param {string} [to] without one, they are forgotten
 */
export function moveMemory(from, to) {
  for (const kind of ["state", "jobs"]) {
    if (to) onDevice.set(`${kind}:${to}`, onDevice.get(`${kind}:${from}`, null));
    onDevice.set(`${kind}:${from}`, null);
  }
}
