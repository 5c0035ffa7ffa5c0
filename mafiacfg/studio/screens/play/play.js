// What a game needs of the browser: a private page stays covered until its player asks for it, a tap never
// lands on a page that has only just appeared, and the next question is in sight.

import { byId } from "../../static/dom.js";
import { current, onRender, refresh } from "../../static/studio.js";

const UNREAD_MS = 600; // how long a new page is taken to be unread by the finger that brought it

/** Whose cover was last tapped. It is never stored, so a page that is opened again is covered. */
let hold = "";
let question = "";
/** When the present holder first saw a page that must take its time. */
let timedSince = 0;
let frame = 0;
/** The tap that the next rendering answers. @type {MouseEvent | null} */
let tap = null;

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-screen="play"] ${selector}`));

function keepCovered() {
  const [cover, secrets] = [find("[data-hold]"), find("#private")];
  if (cover?.dataset.hold !== hold) hold = "";
  const wasUncovered = byId("screen").classList.contains("uncovered");
  byId("screen").classList.toggle("uncovered", Boolean(secrets && hold));
  if (!hold) secrets?.remove();
  if (cover && wasUncovered !== Boolean(secrets && hold))
    find("[data-focus]")?.focus({ preventScroll: true });
}

/** He can pass the phone on only when the time is up, whether or not he had anything to decide. */
function makeWait() {
  const [wait, hide] = [find("#wait"), /** @type {HTMLButtonElement | null} */ (find("#hide"))];
  timedSince = wait ? timedSince || performance.now() : 0;
  if (!wait) return;
  const share = (performance.now() - timedSince) / (1000 * Number(wait.dataset.seconds));
  wait.querySelector("progress")?.setAttribute("value", String(Math.min(share, 1)));
  if (hide) hide.disabled = share < 1;
  cancelAnimationFrame(frame);
  if (share < 1) frame = requestAnimationFrame(makeWait);
}

function shieldFromSecondTap() {
  if (!tap) return;
  const shield = Object.assign(document.createElement("div"), { id: "shield" });
  Object.assign(shield.style, { left: `${tap.clientX}px`, top: `${tap.clientY}px` });
  shield.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
  document.getElementById("shield")?.remove();
  document.body.append(shield);
  setTimeout(() => shield.remove(), UNREAD_MS);
  tap = null;
}

/** As much of the table is shown as leaves the next question, or the latest answer, in sight. */
function showQuestion() {
  const heading = find('[id^="turn-"]');
  if (heading && heading.id !== question) {
    const answer = find(".talk [data-latest]");
    if (!answer) scrollTo(0, 0);
    const staysAtTop =
      heading.closest(".in-hand") || find("[data-unread]") || (!question && current.params.at);
    const wanted = answer ?? (staysAtTop ? null : heading.parentElement);
    // After the Studio itself has scrolled to the top of a screen that has just been opened.
    setTimeout(() => wanted?.scrollIntoView({ block: "nearest" }));
  }
  question = heading?.id ?? "";
  find("#doubt")?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", (event) => {
  const { target, detail } = event;
  const button = target instanceof Element && target.closest('[data-screen="play"] button:not([data-step])');
  if (!(button instanceof HTMLElement)) return;
  tap = detail && !button.dataset.make ? event : null; // a key has no place
  if (!button.dataset.hold) return;
  hold = button.dataset.hold;
  if (!button.dataset.do) refresh();
});

// A phone that was locked or laid aside may be picked up by anybody.
function cover() {
  hold = "";
  keepCovered();
}
document.addEventListener("visibilitychange", () => document.hidden && cover());
addEventListener("pagehide", cover);

onRender(() => {
  keepCovered();
  makeWait();
  shieldFromSecondTap();
  showQuestion();
});
