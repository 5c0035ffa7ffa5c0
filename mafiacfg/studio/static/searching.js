// Runs the search for holes that Python asks for (see `searching.py`), once editing pauses.

import { Unreachable } from "./errors.js";
import { note } from "./jobs.js";
import { backend } from "./platform.js";
import { current, onRender, refresh, request } from "./studio.js";

const PAUSE_MS = 600;
const NAME = "shell.search";

/** @type {{wanted: string, isLong: boolean, stop: AbortController} | undefined} */
let running;
let timer = 0;

const wanted = () => JSON.stringify([current.design?.name, current.shown.search?.due]);

async function search() {
  const { design, shown } = current;
  const args = shown.search?.due;
  if (running || !design || !args) return;
  const stop = new AbortController();
  running = { wanted: wanted(), isLong: shown.search?.status === "long", stop };
  const call = await request(NAME, args);
  const { result, error } = await backend
    .run(call, () => {}, stop.signal)
    .catch((failure) => ({ result: null, error: failure instanceof Unreachable ? "" : failure.message }));
  if (!stop.signal.aborted && (result || error)) {
    // After a failure, what the last search found is still known.
    note(design, NAME, {
      status: "done",
      args,
      fingerprint: "",
      result: result ?? call.jobs?.[NAME]?.result,
      error,
    });
  }
  await refresh();
  running = undefined;
  plan();
}

/** A brief search is left to end, since on the static site stopping one means starting Python anew. */
function plan() {
  if (running?.isLong && running.wanted !== wanted()) running.stop.abort();
  clearTimeout(timer);
  timer = setTimeout(search, PAUSE_MS);
}

onRender(plan);
addEventListener("hashchange", () => setTimeout(plan));
