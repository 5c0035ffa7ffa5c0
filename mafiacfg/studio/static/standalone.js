// The backend and the store of the static site: Python in Web Workers, and designs in IndexedDB.

/** @import { Backend, Call, Progress, Reply, Store } from "./protocol.d.ts" */

const failure = () => new Error("Part of the Studio could not load. Check the connection, and reload.");

class Python {
  worker = new Worker(new URL("../site/worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  #broken = new Promise((_, reject) => this.worker.addEventListener("error", () => reject(failure())));

  /**
   * @param {Call} call
   * @param {(progress: Progress) => void} [report]
   * @returns {Promise<Reply>}
   */
  ask(call, report) {
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage(JSON.stringify(call), [port2]);
    const answered = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => {
        const { progress, reply } = JSON.parse(data);
        if (progress) return report?.(progress);
        port1.close();
        reply ? resolve(reply) : reject(failure());
      };
    });
    return Promise.race([answered, this.#broken]);
  }
}

const editor = new Python();
/** @type {Python | undefined} */
let typesetter;
/** One that has finished a job, kept for the next. @type {Python | undefined} */
let idle;

/** @type {Backend} */
export const backend = {
  ask(call, slow) {
    if (slow) typesetter ??= new Python();
    return ((slow && typesetter) || editor).ask(call);
  },

  async run(call, report, signal) {
    const python = idle ?? new Python();
    idle = undefined;
    const cancelled = new Promise((_, reject) => signal.addEventListener("abort", reject));
    try {
      return await Promise.race([python.ask(call, report), /** @type {Promise<never>} */ (cancelled)]);
    } finally {
      if (signal.aborted || idle) python.worker.terminate();
      else idle = python;
    }
  },
};

// The rest is fetched for offline use only once the Studio is usable.
editor
  .ask({ call: "shell.warm_up" })
  .then(() => navigator.serviceWorker?.register(new URL("../service-worker.js", import.meta.url)))
  .catch(() => {});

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
