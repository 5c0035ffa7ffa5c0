// The backend and the store of `mafiacfg studio`: both are its server.

/** @import { Backend, Store } from "./protocol.d.ts" */

import { Unreachable } from "./errors.js";
import { onDevice } from "./memory.js";

const STOPPED = "The Studio’s program does not answer. If it was stopped, start `mafiacfg studio` again.";

/** A program that is started again has a new secret address, which its first tab tells the older ones. */
export const announce = () => onDevice.set("address", location.pathname);

/**
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
async function post(path, body, signal) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, signal };
  const address = onDevice.get("address", location.pathname);
  const response = await fetch(address + path, { ...request, body: JSON.stringify(body) }).catch(() => null);
  if (!response || response.status === 403) throw new Unreachable(STOPPED);
  if (!response.ok) throw new Error(await response.text());
  if (address !== location.pathname) history.replaceState(null, "", address + location.hash);
  return response;
}

/**
 * @param {string} path
 * @param {unknown} body
 */
const exchange = async (path, body = {}) => (await post(path, body)).json();

/** @type {Backend} */
export const backend = {
  ask: (call) => exchange("call", call),

  async run(call, report, signal) {
    const { body } = await post("job", call, signal);
    const reader = /** @type {NonNullable<typeof body>} */ (body)
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let rest = "";
    const read = () => reader.read().catch(() => Promise.reject(new Unreachable(STOPPED)));
    for (let chunk = await read(); !chunk.done; chunk = await read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const { progress, reply } of lines.filter(Boolean).map((line) => JSON.parse(line))) {
        if (reply) return reply;
        report(progress);
      }
    }
    throw new Error("The work stopped before it was done.");
  },
};

/** @type {Store} */
export const store = {
  list: () => exchange("files/list"),
  read: (name) => exchange("files/read", { name }),
  write: (name, text, base) => exchange("files/write", { name, text, base }),
  others: async () => ({}),
};
