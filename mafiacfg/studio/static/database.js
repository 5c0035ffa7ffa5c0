// The store of the static site: designs in IndexedDB.

/** @import { Store } from "./protocol.d.ts" */

/** @typedef {{name: string, text: string, changed: number}} Kept */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error("This browser does not let the Studio keep anything."));
  });

/** @param {IDBTransactionMode} mode */
async function designs(mode = "readonly") {
  if (!database) {
    const opening = indexedDB.open(`mafiacfg:${new URL("..", import.meta.url).pathname}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("designs", { keyPath: "name" });
    database = outcome(opening);
  }
  return (await database).transaction("designs", mode).objectStore("designs");
}

/** @returns {Promise<Kept[]>} */
const everything = async () => outcome((await designs()).getAll());

/** @type {Store} */
export const store = {
  list: everything,

  async read(name) {
    const kept = await everything();
    const stamps = kept.filter((file) => file.name !== name).map((file) => file.changed);
    return { text: kept.find((file) => file.name === name)?.text ?? null, neighbours: stamps.join() };
  },

  async write(name, text, base) {
    const kept = await designs("readwrite"); // one transaction, so another tab cannot come between
    if (((await outcome(kept.get(name)))?.text ?? null) !== base) return false;
    text === null ? kept.delete(name) : kept.put({ name, text, changed: Date.now() });
    await new Promise((resolve, reject) => {
      kept.transaction.oncomplete = resolve;
      kept.transaction.onabort = () => reject(new Error("This browser has no room left."));
    });
    if (base === null) navigator.storage?.persist?.();
    return true;
  },

  others: async (name) =>
    Object.fromEntries(
      (await everything()).filter((file) => file.name !== name).map((f) => [f.name, f.text]),
    ),
};
