// Builds elements. A string child is always text, so no variant's words can become markup.

const SVG = "http://www.w3.org/2000/svg";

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
