// Messages in a bar at the foot of the window, for which the page makes room.

import { byId, element, prose } from "./dom.js";
import { playerWord } from "./words.js";

const SHOWN_MS = 6000;
const LONGEST_FLEETING = 100;
const bar = byId("notices");

/**
 * A short one that offers nothing fades. Any other stays until it is closed or its cause ends.
 * @param {string} message
 * @param {{stays?: boolean, topic?: string, offer?: [string, () => unknown]}} options
 *   A notice replaces the last one on its topic.
 */
export function notify(message, { offer, topic = "latest", stays = false } = {}) {
  dismiss(topic);
  const notice = element("div", { id: `notice-${topic}`, className: "notice" });
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ act = () => {}) => {
    const onclick = () => {
      notice.remove();
      Promise.resolve().then(act).catch(complain);
    };
    return element("button", { type: "button", onclick }, label);
  };
  notice.append(element("p", {}, ...prose(message)));
  if (offer) notice.append(button(...offer));
  if (stays || offer || message.length > LONGEST_FLEETING) notice.append(button(playerWord("close")));
  else setTimeout(() => notice.remove(), SHOWN_MS);
  bar.append(notice);
}

/** @param {string[]} topics */
export function dismiss(...topics) {
  for (const topic of topics) document.getElementById(`notice-${topic}`)?.remove();
}

/** The user has moved on from what was last said of his doings. */
export const moveOn = () => dismiss("latest", "error");

/** @param {unknown} error */
export const complain = (error) =>
  notify(error instanceof Error ? error.message : String(error), { stays: true, topic: "error" });

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--notices", `${bar.offsetHeight}px`);
  const [inUse, { top, bottom }] = [document.activeElement, bar.getBoundingClientRect()];
  if (!inUse?.matches("main :is(button, input, select, a)")) return;
  const place = inUse.getBoundingClientRect();
  if (place.bottom > top && place.top < bottom) scrollBy(0, place.bottom - top + 8);
}).observe(bar);
