// The backend of the static site: Python in Web Workers. One edits, one typesets, and each job has its own.

/** @import { Backend, Call, Progress, Reply } from "./protocol.d.ts" */

import { Unreachable } from "./errors.js";

const failure = () => new Unreachable("Part of the Studio could not load. Check the connection, and reload.");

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

/** @type {Python | undefined} */
let editor;
/** @type {Python | undefined} */
let typesetter;
/** One that has finished a job, kept for the next. @type {Python | undefined} */
let idle;

/** @type {Backend} */
export const backend = {
  ask(call, slow) {
    if (slow) typesetter ??= new Python();
    editor ??= new Python();
    return ((slow && typesetter) || editor).ask(call);
  },

  async run(call, report, signal) {
    signal.throwIfAborted();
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

/** Starts Python at once. The rest is fetched for offline use only when the Studio is usable. */
export const warmUp = () =>
  backend
    .ask({ call: "shell.warm_up" })
    .then(() => navigator.serviceWorker?.register(new URL("../service-worker.js", import.meta.url)))
    .then((registration) => registration?.active?.postMessage("opened"))
    .catch(() => {});
