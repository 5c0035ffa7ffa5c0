// Python renders the page and its open menu, a modal dialog. This looks after the focus, keys and search.

import { on } from "../../static/controls.js";
import { all, byId } from "../../static/dom.js";
import { act, current, onRender } from "../../static/studio.js";

const MENU = "#editor-menu";
const entries = () =>
  all(`${MENU} .entries :is(input, li button, summary)`).filter(
    (it) => !it.closest("[hidden], details:not([open]) form"),
  );

/** The blanks whose menus were open in turn. The focus goes back to the last that is on show. @type {string[]} */
let trail = [];

/** @type {Element | undefined} */
let shownList;
let shownPage = "";

// Another page starts at its top, unless the address points to a field.
onRender(() => {
  const page = document.querySelector(".editor-page")?.id ?? "";
  if (page && shownPage && page !== shownPage && !current.params.at) {
    scrollTo(0, 0);
    if (!document.activeElement?.matches(".editor-jump select"))
      all(".editor h1")[0].focus({ preventScroll: true });
  }
  shownPage = page;
});

onRender(() => {
  const menu = document.querySelector(MENU);
  if (!(menu instanceof HTMLDialogElement)) {
    const blanks = trail.map((id) => document.getElementById(`blank-${id.replaceAll(" ", "_")}`));
    blanks.findLast(Boolean)?.focus();
    trail = [];
    return;
  }
  if (!menu.open) menu.showModal();
  menu.onclose = () => menu.isConnected && act("roles.close_menu");
  trail.push(menu.dataset.blank ?? "");
  search();
  const [list] = all(".entries", menu);
  if (list !== shownList || !menu.contains(document.activeElement)) {
    // On a phone, a field that has the focus would cover the choices with the keyboard.
    const isTouched = matchMedia("(pointer: coarse)").matches;
    (entries().find((it) => !isTouched || it.matches("button")) ?? entries()[0])?.focus();
  }
  shownList = list;
  menu.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
});

/** Without case, accents or the signs of the rule language. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[_.`(),]/g, " ")
    .toLowerCase();

function search() {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector(`${MENU} [type=search]`));
  const words = plain(field?.value ?? "").split(" ");
  const listed = all(`${MENU} .entries [data-words]`);
  for (const entry of listed) {
    const text = plain(`${entry.firstElementChild?.textContent} ${entry.dataset.words}`);
    entry.hidden = !words.every((word) => text.includes(word));
  }
  byId("no-match").hidden = !field || listed.some((entry) => !entry.hidden);
}

// What was just unfolded is about to be typed in.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement && target.open && target.closest(MENU))) return;
    target.querySelector("input")?.focus();
    target.scrollIntoView({ block: "nearest" });
  },
  true,
);

on("click", MENU, (menu, event) => event.target === menu && act("roles.close_menu"));

on("input", `${MENU} [type=search]`, search);

on("keydown", `${MENU} .entries`, (_, event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[/** @type {KeyboardEvent} */ (event).key];
  if (!step) return;
  event.preventDefault();
  const list = entries();
  list[list.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
});
