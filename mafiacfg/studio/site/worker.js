// Runs `worker.py` under Pyodide. Each message is a call, and comes with the port for its answers.

const RUNTIME = new URL("../runtime/", import.meta.url);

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
  return { install, answer: pyodide.pyimport("mafiacfg.studio.worker").answer };
})();

/**
 * A call changes nothing outside itself, so one that misses a library is simply made again.
 * @param {string} call
 * @param {(message: string) => void} post
 */
async function perform(call, post) {
  const { install, answer } = await started;
  for (let lacking = answer(call, post); lacking; lacking = answer(call, post))
    install(await bundle(lacking));
}

let previous = Promise.resolve();

addEventListener("message", ({ data, ports: [port] }) => {
  previous = previous
    .then(() => perform(data, (message) => port.postMessage(message)))
    .catch((error) => {
      console.error(error);
      port.postMessage("{}");
    });
});
