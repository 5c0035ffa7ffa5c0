// Messages at the foot of the window. A plain one fades; one that needs attention stays until it is closed.

import { byId, element, prose } from "./dom.js";

const SHOWN_MS = 6000;

/**
 * @param {string} message
 * @param {{stays?: boolean, topic?: string, offer?: [string, () => unknown]}} options
 *   A notice replaces the last one on its topic.
 */
export function notify(message, { stays = false, topic = "latest", offer } = {}) {
  dismiss(topic);
  const notice = element("div", { id: `notice-${topic}`, className: stays ? "notice stays" : "notice" });
  const button = (/** @type {string} */ label, act = () => {}) => {
    const onclick = () => {
      notice.remove();
      act();
    };
    return element("button", { type: "button", onclick }, label);
  };
  notice.append(element("p", {}, ...prose(message)));
  if (offer) notice.append(button(...offer));
  if (stays) notice.append(button("Close"));
  else setTimeout(() => notice.remove(), SHOWN_MS);
  byId("notices").append(notice);
}

/** @param {string} topic */
export const dismiss = (topic) => document.getElementById(`notice-${topic}`)?.remove();

/** @param {unknown} error */
export const complain = (error) =>
  notify(error instanceof Error ? error.message : String(error), { stays: true, topic: "error" });
