// The timer of a game that has a clock. It goes on through a reload, and while the phone goes round.

import { inTab } from "../../static/memory.js";
import { onRender } from "../../static/studio.js";

/** `since` is when `left` milliseconds were left, or null during a pause.
 * @typedef {{run: string, left: number, since: number | null, hasRung?: boolean}} Timer */

/** @type {Timer | null} */
let timer = inTab.get("clock", null);
let ticking = 0;

/** @param {Timer} changed */
function keep(changed) {
  inTab.set("clock", changed);
  timer = changed;
  return changed;
}

const leftOn = (/** @type {Timer} */ { left, since }) => Math.max(left - (since ? Date.now() - since : 0), 0);

function tick() {
  clearTimeout(ticking);
  const clock = document.getElementById("clock");
  const [face, { run, seconds }] = [clock?.querySelector("[role=timer]"), clock?.dataset ?? {}];
  if (!face || !run) return;
  const now = timer?.run === run ? timer : keep({ run, left: Number(seconds) * 1000, since: Date.now() });
  const left = Math.ceil(leftOn(now) / 1000);
  face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  document.getElementById("clock-pause")?.setAttribute("aria-pressed", String(!now.since));
  const bell = document.getElementById("time-up");
  if (left) ticking = setTimeout(tick, 250);
  else if (bell && !now.hasRung) {
    keep({ ...now, hasRung: true }); // only once, so that it can be undone
    navigator.vibrate?.(400);
    bell.click();
  }
}

document.addEventListener("click", ({ target }) => {
  if (!(timer && target instanceof Element && target.closest("#clock-pause"))) return;
  keep({ ...timer, left: leftOn(timer), since: timer.since ? null : Date.now() });
  tick();
});

onRender(tick);
