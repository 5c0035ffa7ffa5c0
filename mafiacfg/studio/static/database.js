// The store of the static site: designs in IndexedDB.

/** @import { Store } from "./protocol.d.ts" */

/** @typedef {{name: string, text: string, changed: number, was?: string}} Kept `was` is the name of a deleted one */

const DAYS_IN_BIN = 30;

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

function connect() {
  const opening = indexedDB.open(`mafiacfg:${new URL("..", import.meta.url).pathname}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("designs", { keyPath: "name" });
  return outcome(opening);
}

/**
 * Does some work as one transaction, so that another tab cannot come between.
 * A browser may close the connection at any time, as iOS does to a tab out of sight: it is then opened anew.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(designs: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, mayRetry = true) {
  database ??= connect();
  const connection = database;
  try {
    const transaction = (await connection).transaction("designs", mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(new Error("This browser has no room left."));
    });
    return (await Promise.all([work(transaction.objectStore("designs")), ended]))[0];
  } catch (error) {
    if (database === connection) database = undefined;
    connection.then((old) => old.close()).catch(() => {});
    if (mayRetry) return transact(mode, work, false);
    throw error;
  }
}

/** @returns {Promise<Kept[]>} */
const everything = () => transact("readonly", (designs) => outcome(designs.getAll()));
const living = async () => (await everything()).filter(({ was }) => !was);

/** @type {Store} */
export const store = {
  list: living,

  async read(name) {
    const kept = await living();
    const stamps = kept.filter((file) => file.name !== name).map((file) => file.changed);
    return { text: kept.find((file) => file.name === name)?.text ?? null, neighbours: stamps.join() };
  },

  write: (name, text, base) =>
    transact("readwrite", async (designs) => {
      if (((await outcome(designs.get(name)))?.text ?? null) !== base) return false;
      designs.put({ name, text, changed: Date.now() });
      if (base === null) navigator.storage?.persist?.();
      return true;
    }),

  others: async (name) =>
    Object.fromEntries((await living()).filter((file) => file.name !== name).map((f) => [f.name, f.text])),
};

/** Deleted designs, each under a name that no file can have. */
export const bin = {
  async list() {
    const deleted = (await everything()).filter(({ was }) => was);
    const isOld = (/** @type {Kept} */ { changed }) => Date.now() - changed > DAYS_IN_BIN * 86_400_000;
    for (const { name } of deleted.filter(isOld)) await bin.drop(name);
    return deleted.filter((design) => !isOld(design));
  },

  /** @param {string} was */
  put: (was) =>
    transact("readwrite", async (designs) => {
      const found = await outcome(designs.get(was));
      if (!found) return null;
      const deleted = { name: `/${Date.now()}/${was}`, text: found.text, changed: Date.now(), was };
      designs.put(deleted);
      designs.delete(was);
      return deleted;
    }),

  /** @param {string} name */
  drop: (name) => transact("readwrite", (designs) => outcome(designs.delete(name))),
};
