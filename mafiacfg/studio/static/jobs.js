// Long work. It runs apart from editing, shows its progress, and can be cancelled.

/** @import { Args, Job, Progress } from "./protocol.d.ts" */
/** @import { Design } from "./design.js" */

import { all, byId } from "./dom.js";
import { Unreachable } from "./errors.js";
import { onDevice } from "./memory.js";
import { complain } from "./notices.js";
import { backend } from "./platform.js";
import { current, deliver, onRender, refresh, request } from "./studio.js";

const MOST_EARLIER = 2;

/** @type {Map<string, {stop: AbortController, progress: Progress}>} */
const running = new Map();

/**
 * @param {Design} design
 * @param {string} name
 * @param {Job} job
 */
export function note(design, name, job) {
  onDevice.set(`jobs:${design.key}`, { ...onDevice.get(`jobs:${design.key}`, {}), [name]: job });
}

/**
 * @param {string} name
 * @param {Args} args
 */
export async function start(name, args) {
  const { design, screen, params } = current;
  if (!design || running.has(name)) return;
  const work = { stop: new AbortController(), progress: /** @type {Progress} */ ({ label: "Starting…" }) };
  running.set(name, work);
  await refresh(); // what was just typed belongs to it
  /** @type {Partial<Job>} */
  const { earlier = [], ...last } =
    onDevice.get(`jobs:${design.key}`, /** @type {Record<string, Job>} */ ({}))[name] ?? {};
  const kept = [.../** @type {Job[]} */ (last.result ? [last] : []), ...earlier];
  // Runs that were cut short never push out the last whole result.
  const whole = kept.find(({ status }) => status === "done");
  const job = {
    args,
    fingerprint: current.shown.fingerprint ?? "",
    earlier: kept.filter((run, age) => age < MOST_EARLIER || run === whole),
  };
  note(design, name, { ...job, status: "running" });
  refresh();
  const report = (/** @type {Progress} */ progress) => {
    work.progress = { ...work.progress, ...progress };
    if (progress.partial) {
      note(design, name, { ...job, status: "running", result: progress.partial }); // a reload leaves it too
      refresh();
    }
    showProgress();
  };
  const reply = await backend
    .run(await request(name, args, { design, screen, params }), report, work.stop.signal)
    .catch((failure) => {
      if (failure instanceof Unreachable && !work.stop.signal.aborted) {
        complain(failure);
        work.stop.abort(); // a reload breaks the line too
      }
      return { error: String(failure.message), result: undefined };
    });
  const { error, result = work.progress.partial } = reply;
  if (work.stop.signal.aborted) note(design, name, { ...job, status: "cancelled", result });
  else note(design, name, { ...job, status: error ? "failed" : "done", result, error });
  if (!error) deliver(reply);
  running.delete(name);
  showProgress();
  refresh();
}

/** @param {string} name */
export function cancel(name) {
  running.get(name)?.stop.abort();
  if (running.has(name) || !current.design) return;
  settle(current.design); // it was another tab's
  refresh();
}

export function cancelAll() {
  for (const { stop } of running.values()) stop.abort();
}

/** A job ends with the page that started it. @param {Design} design */
export function settle(design) {
  /** @type {Record<string, Job>} */
  const jobs = onDevice.get(`jobs:${design.key}`, {});
  for (const [name, job] of Object.entries(jobs)) {
    if (job.status === "running" && !running.has(name)) note(design, name, { ...job, status: "cancelled" });
  }
}

function showProgress() {
  for (const holder of all("[data-progress]")) {
    const { fraction, label } = running.get(holder.dataset.progress ?? "")?.progress ?? {};
    const [bar, words] = holder.children;
    if (typeof fraction === "number") bar.setAttribute("value", String(fraction));
    else bar.removeAttribute("value");
    words.textContent = label ?? "";
  }
  for (const tab of all("[data-tab]", byId("tabs"))) {
    tab.classList.toggle(
      "working",
      [...running.keys()].some((name) => name.startsWith(`${tab.dataset.tab}.`)),
    );
  }
}

onRender(showProgress);
