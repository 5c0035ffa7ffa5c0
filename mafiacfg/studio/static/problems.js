// Problems, shown at their fields and as a list.

/** @import { KeyPath, Problem } from "./protocol.d.ts" */

import { all, byId, element, prose } from "./dom.js";

/**
 * The element that stands for a key path, or for the nearest entry around it.
 * @param {ParentNode} root
 * @param {KeyPath} path
 */
export function fieldAt(root, path) {
  let [best, depth] = [/** @type {HTMLElement | null} */ (null), 0];
  for (const field of all("[data-path]", root)) {
    /** @type {KeyPath} */
    const own = JSON.parse(field.dataset.path ?? "");
    if (own.length > depth && own.every((key, index) => String(key) === String(path[index]))) {
      [best, depth] = [field, own.length];
    }
  }
  return best;
}

/**
 * @param {ParentNode} root
 * @param {Problem[]} problems
 */
export function markProblems(root, problems) {
  for (const [index, { severity, message, path }] of problems.entries()) {
    const field = fieldAt(root, path);
    if (!field || "explained" in field.dataset) continue;
    const note = element(
      "p",
      { id: `problem-${index}`, className: `problem ${severity}` },
      ...prose(message),
    );
    const holder = field.closest(".field") ?? field;
    const slot = holder.querySelector(":scope > [data-problems]");
    if (slot) slot.append(note);
    else if (holder.matches("input, select, textarea, button, a")) holder.after(note);
    else holder.append(note);
    field.setAttribute(
      "aria-describedby",
      `${field.getAttribute("aria-describedby") ?? ""} ${note.id}`.trim(),
    );
    if (severity === "error" && field.matches("input, select, textarea")) field.ariaInvalid = "true";
  }
}

/** @param {Problem[]} problems */
export function listProblems(problems) {
  const count = (/** @type {string} */ severity) => problems.filter((p) => p.severity === severity).length;
  const worst = ["error", "warning", "note"].find(count);
  const number = worst ? count(worst) : 0;
  const button = byId("problems-button");
  button.dataset.worst = worst ?? "none";
  byId("problems-count").textContent = worst ? String(number) : "✓";
  byId("problems-word").textContent = worst ? ` ${worst}${number > 1 ? "s" : ""}` : " No problems";
  const entries = problems.map(({ severity, message, href, place }) => {
    const link = element("a", { href }, ...prose(message), " ", element("small", {}, place));
    return element("li", { className: `problem ${severity}` }, link);
  });
  const allWell = element("li", {}, "Nothing is wrong. The design is checked after every change.");
  byId("problems-list").replaceChildren(...(entries.length ? entries : [allWell]));
}
