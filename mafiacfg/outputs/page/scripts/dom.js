// Builds elements. A string child is always text, so no variant's words can become markup.

const SVG = "http://www.w3.org/2000/svg";
const DOUBLE_TAP_MS = 500;
const FINGER = 30; // pixels

export const byId = (id) => document.getElementById(id);

// A child that is false or empty is left out.
export function element(tag, attributes = {}, ...children) {
  const made =
    tag === "svg" || tag === "use" ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function medallion(piece) {
  return element(
    "svg",
    { class: "medallion", "aria-hidden": "true" },
    element("use", { href: `#piece-${piece}` }),
  );
}

// A tap on one of these changes what lies under the finger, so its double would press something unread.
export function ignoreSecondTaps(selector) {
  let first = null;
  const onClick = (tap) => {
    const isNear = first && Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < FINGER;
    if (tap.detail && isNear && tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS) {
      tap.preventDefault();
      tap.stopPropagation();
    } else first = tap.detail && tap.target.closest(selector) ? tap : null;
  };
  addEventListener("click", onClick, { capture: true });
}
