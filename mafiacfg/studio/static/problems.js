// Problems, shown at their fields and as a list.

/** @import { KeyPath, Problem, Reply } from "./protocol.d.ts" */

import { all, byId, element, prose } from "./dom.js";
import { morph } from "./morph.js";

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
  for (const [index, problem] of problems.entries()) {
    const field = fieldAt(root, problem.path);
    if (!field || "explained" in field.dataset) continue;
    const look = { id: `problem-${index}`, className: `problem ${problem.severity}` };
    noteAt(field, element("div", look, ...prose(problem.message), ...buttonsOf(problem)));
  }
}

/** @param {Problem} problem */
function buttonsOf({ buttons = [] }) {
  const made = buttons.map(({ words, call, args }) => {
    const button = element("button", { type: "button" }, words);
    Object.assign(button.dataset, { do: call, args: JSON.stringify(args) });
    return button;
  });
  return made.length ? [element("div", { className: "row" }, ...made)] : [];
}

/** @param {Map<HTMLElement, string>} refused */
export function markRefusals(refused) {
  for (const [field, why] of refused) {
    noteAt(field, element("p", { id: "refusal", className: "problem error", role: "alert" }, ...prose(why)));
  }
}

/**
 * @param {HTMLElement} field
 * @param {HTMLElement} note
 */
function noteAt(field, note) {
  const holder = field.closest(".field") ?? field.closest(".stepper") ?? field;
  const slot = holder.querySelector(":scope > [data-problems]");
  if (slot) slot.append(note);
  else if (holder.matches("input, select, textarea, button, a, .stepper")) holder.after(note);
  else holder.append(note);
  field.setAttribute("aria-describedby", `${field.getAttribute("aria-describedby") ?? ""} ${note.id}`.trim());
  if (note.matches(".error") && field.matches("input, select, textarea")) field.ariaInvalid = "true";
}

/** @param {boolean} isOpen */
export function showProblems(isOpen) {
  byId("problems").hidden = !isOpen;
  byId("problems-button").ariaExpanded = String(isOpen);
}

addEventListener("click", ({ target }) => {
  const part = /** @type {Element} */ (target);
  if (part.closest("#problems-button")) showProblems(Boolean(byId("problems").hidden));
  else if (!part.closest("#problems") || part.closest("a, button")) showProblems(false);
});
addEventListener("keydown", ({ key }) => key === "Escape" && showProblems(false));

/** For a design without problems, by how far the search for holes is: a sign, a word and a sentence. */
const ALL_WELL = {
  complete: ["✓", "No problems", "Nothing is wrong. The design is checked after every change."],
  partial: [
    "✓",
    "None found",
    "Nothing wrong was found, but not every game could be searched. Test can search for longer.",
  ],
  due: ["…", "Checking", "The design is in order so far. Its games are being searched for holes."],
  failed: [
    "?",
    "Not searched",
    "The design is in order so far, but the search for holes failed. Try it on Test.",
  ],
};

/** @param {Reply} reply */
export function listProblems({ problems = [], search }) {
  const status = search?.status ?? "complete";
  const isDue = status === "brief" || status === "long";
  // A count of warnings would look like the verdict, while a hole may still be found.
  const worst = problems.find((it) => !isDue || it.severity === "error");
  const called = (/** @type {Problem} */ it) => it.kind ?? it.severity;
  const number = problems.filter((it) => worst && called(it) === called(worst)).length;
  const [sign, word, sentence] = ALL_WELL[isDue ? "due" : status];
  byId("problems-button").dataset.worst = worst?.severity ?? (sign === "✓" ? "none" : "unknown");
  byId("problems-count").textContent = worst ? String(number) : sign;
  byId("problems-word").textContent = worst ? ` ${called(worst)}${number > 1 ? "s" : ""}` : ` ${word}`;
  const entries = problems.map((problem) => {
    const link = element(
      "a",
      { href: problem.href },
      ...prose(problem.message),
      " ",
      element("small", {}, problem.place),
    );
    return element("li", { className: `problem ${problem.severity}` }, link, ...buttonsOf(problem));
  });
  morph(
    byId("problems-list"),
    element("ul", {}, ...(entries.length ? entries : [element("li", {}, sentence)])),
  );
}
