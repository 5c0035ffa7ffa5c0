// Runs `app.py` under Pyodide. Each message is a call, and comes with the port for its answers.

const RUNTIME = new URL("../runtime/", import.meta.url);
/** @type {Record<string, string>} */
const BUNDLE_OF = { typst: "typst", segno: "segno", openpyxl: "openpyxl", defusedxml: "openpyxl" };

/** @param {string} name */
async function bundle(name) {
  const response = await fetch(new URL(`${name}.zip`, RUNTIME));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

const started = (async () => {
  const archives = Promise.all(["basics", "mafiacfg"].map(bundle));
  const { loadPyodide } = await import(new URL("pyodide.mjs", RUNTIME).href);
  const pyodide = await loadPyodide({ indexURL: RUNTIME.href });
  const extractDir = pyodide.pyimport("sysconfig").get_path("purelib");
  const install = (/** @type {ArrayBuffer} */ archive) => {
    pyodide.unpackArchive(archive, "zip", { extractDir });
    pyodide.pyimport("importlib").invalidate_caches();
  };
  for (const archive of await archives) install(archive);
  return { install, respond: pyodide.pyimport("mafiacfg.studio.app").respond_to_worker };
})();

/** @type {Set<string>} */
const installed = new Set();

/**
 * A call changes nothing outside itself, so one that misses a library is simply made again.
 * @param {string} call
 * @param {(message: string) => void} post
 * @returns {Promise<string>}
 */
async function answer(call, post) {
  const { install, respond } = await started;
  try {
    return respond(call, post);
  } catch (error) {
    const name = BUNDLE_OF[/No module named '(\w+)/.exec(String(error))?.[1] ?? ""];
    if (!name || installed.has(name)) throw error;
    install(await bundle(name));
    installed.add(name);
    return answer(call, post);
  }
}

let previous = Promise.resolve();

addEventListener("message", ({ data, ports: [port] }) => {
  const post = (/** @type {string} */ message) => port.postMessage(message);
  previous = previous
    .then(() => answer(data, post))
    .then(post, (error) => {
      console.error(error);
      post("{}");
    });
});
