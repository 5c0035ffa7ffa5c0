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
