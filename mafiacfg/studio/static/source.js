// The YAML view: a plain text area, over a copy of its text that carries line numbers, colours and problems.

/** @import { Problem } from "./protocol.d.ts" */

import { byId, element, prose } from "./dom.js";
import { setTyping } from "./fields.js";
import { difference } from "./history.js";
import { inTab } from "./memory.js";
import { moveOn } from "./notices.js";
import { current, onRender, refresh } from "./studio.js";

const area = /** @type {HTMLTextAreaElement} */ (byId("source-text"));
const [pane, backdrop, toggle] = ["source", "source-lines", "source-button"].map(byId);
const INDENT = "  ";
const LINE = /^(\s*(?:- )*)([\w.-]+:(?= |$))?(.*?)((?:^|(?<= ))#(?:[^"']*|(?: .*)))?$/;
const LONGEST_COLOURED = 500;
/** What each line of the backdrop shows. @type {string[]} */
let drawn = [];

/** @param {boolean} isOpen */
export function showSource(isOpen) {
  pane.hidden = !isOpen;
  toggle.ariaExpanded = String(isOpen);
  inTab.set("source", isOpen);
  drawSource();
}

/** @param {number} line from 1 */
export function goToLine(line) {
  showSource(true);
  const start = area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.setSelectionRange(start, start);
  area.focus({ preventScroll: true });
  backdrop.children[line - 1]?.scrollIntoView({ block: "center" });
}

export function drawSource() {
  const text = current.design?.text ?? "";
  if (pane.hidden) return;
  const [at, removed, inserted] = difference(area.value, text);
  if (removed || inserted) area.setRangeText(inserted, at, at + removed.length, area.value ? "end" : "start");
  const problems = current.shown.problems ?? [];
  const lines = text.split("\n");
  while (backdrop.children.length > lines.length) backdrop.lastChild?.remove();
  drawn = lines.map((line, index) => {
    const problem = problems.find((found) => found.line === index + 1);
    const look = [line, problem?.severity, problem?.column, problem?.length].join();
    const old = backdrop.children[index];
    if (!old) backdrop.append(drawLine(line, problem));
    else if (look !== drawn[index]) old.replaceWith(drawLine(line, problem));
    return look;
  });
  if (removed || inserted) keepInSight(backdrop.children[text.slice(0, at).split("\n").length - 1]);
  byId("source-problems").replaceChildren(...problems.map(listed));
}

/** Scrolls the pane alone, never the form beside it. @param {Element} line */
function keepInSight(line) {
  const scroller = byId("source-scroll");
  const offset = line.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  if (offset < 0 || offset > scroller.clientHeight - 40)
    scroller.scrollBy(0, offset - scroller.clientHeight / 3);
}

/**
 * @param {string} line
 * @param {Problem} [problem]
 */
function drawLine(line, problem) {
  if (problem) {
    const [start, end] = [problem.column - 1, problem.column - 1 + problem.length];
    const mark = element("mark", {}, line.slice(start, end));
    return element("div", { className: problem.severity }, line.slice(0, start), mark, line.slice(end));
  }
  const [, indent = "", key = "", value = line, comment = ""] =
    (line.length < LONGEST_COLOURED && LINE.exec(line)) || [];
  return element("div", {}, indent, element("b", {}, key), value, element("i", {}, comment));
}

/** @param {Problem} problem */
function listed({ severity, inFull, line, place }) {
  const where = line ? element("button", { type: "button", onclick: () => goToLine(line) }, place) : place;
  return element("li", { className: `problem ${severity}` }, where, " ", ...prose(inFull));
}

area.addEventListener("input", () => {
  setTyping(null);
  moveOn();
  current.design?.change(area.value, "source");
  refresh();
});

// Enter keeps the indentation. Tab is left to move the focus.
area.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const before = area.value.slice(0, area.selectionStart);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const indent = (/^ */.exec(line)?.[0] ?? "") + (line.endsWith(":") ? INDENT : "");
  area.setRangeText(`\n${indent}`, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input"));
});

/** @param {boolean} isOpen */
function switchTo(isOpen) {
  showSource(isOpen);
  (isOpen ? pane : toggle).focus({ preventScroll: true });
}

toggle.addEventListener("click", () => switchTo(Boolean(pane.hidden)));
byId("source-close").addEventListener("click", () => switchTo(false));
pane.addEventListener("keydown", ({ key }) => key === "Escape" && switchTo(false));
onRender(drawSource);
showSource(inTab.get("source", false));
