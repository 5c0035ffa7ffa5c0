// The backend and the store of `mafiacfg studio`: both are its server.

/** @import { Backend, Store } from "./protocol.d.ts" */

/**
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
async function post(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal }).catch(
    () => {
      throw new Error("The Studio’s program does not answer. Is `mafiacfg studio` still running?");
    },
  );
  if (!response.ok) throw new Error(await response.text());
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
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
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
