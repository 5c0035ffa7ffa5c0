// Follows the address, and keeps the header in step with the open design.
// An address is `#SCREEN?key=value`. Its key `file`, `from` (a built-in) or `v` (a packed variant) names the design.

import { on } from "./controls.js";
import { Design, keep, unsaved } from "./design.js";
import { all, byId } from "./dom.js";
import { isHeldBack, setTyping } from "./fields.js";
import { fetchResult, listDesigns } from "./gallery.js";
import { cancelAll, settle } from "./jobs.js";
import { inTab, onDevice } from "./memory.js";
import { complain, dismiss, moveOn } from "./notices.js";
import "./parts.js";
import { store } from "./platform.js";
import { fieldAt, listProblems, showProblems } from "./problems.js";
import { isAhead, showSaving } from "./saving.js";
import "./searching.js";
import { drawSource, goToLine, showSource } from "./source.js";
import { current, onRender, refresh, resume, step } from "./studio.js";
import "./taps.js";
import { sayWords } from "./words.js";

const FOLLOW_MS = 1000;
const NARROW = matchMedia("(max-width: 62rem)");
let visits = 0;
let routed = "";

/** @param {Record<string, string>} source */
async function open({ file, from, v }) {
  if (from && !file) {
    const { name, text } = await fetchResult("shell.start", { parent: from });
    return new Design(name, text, from);
  }
  if (v) {
    const { name, text } = await fetchResult("shell.open_link", { packed: v });
    return new Design((await keep(name, text, true)).name, text);
  }
  // What was never saved opens also if its file has gone.
  const text =
    (await store.read(file)).text ?? unsaved()[new URLSearchParams({ file }).toString()]?.base ?? null;
  if (text === null) throw new Error(`There is no design named ${file} here.`);
  return new Design(file, text);
}

/** @param {Design | null} design */
function setDesign(design) {
  cancelAll();
  if (current.design) dismiss("saving", "outside");
  Object.assign(current, { design, shown: {} });
  byId("screen").replaceChildren();
  if (!design) return;
  design.addEventListener("edit", showHeader);
  design.addEventListener("edit", drawSource);
  design.addEventListener("saving", showHeader);
  design.addEventListener("outside", () => {
    setTyping(null);
    refresh();
  });
  settle(design);
}

/** @param {"gallery" | "loading" | "design"} view */
function show(view) {
  document.body.dataset.view = view;
  for (const part of all("[data-in]")) part.hidden = !part.dataset.in?.includes(view);
}

async function route() {
  const visit = ++visits;
  const [screen, query] = location.hash.slice(1).split("?");
  const { file: named, from, v, line, ...params } = Object.fromEntries(new URLSearchParams(query));
  // Back may lead to an address from before the design had a file.
  const file = named ?? inTab.get("became", /** @type {Record<string, string>} */ ({}))[from];
  const source = Object.entries({ file, from, v }).find(([, value]) => value);
  if (!screen || !(source || current.design)) return showGallery();
  const isOther = source && new URLSearchParams([source]).toString() !== current.design?.key;
  if (isOther) {
    sayWords();
    show("loading");
    const design = await open({ file, from, v });
    if (visit !== visits) return;
    setDesign(design);
  }
  const isNewScreen = isOther || screen !== current.screen;
  if (isNewScreen && current.screen) inTab.set(`tab:${current.screen}`, null);
  Object.assign(current, { screen, params });
  if (isOther && current.design) resume(current.design);
  showProblems(false);
  if (NARROW.matches && !isOther) showSource(false);
  showHeader();
  await refresh();
  if (visit !== visits) return;
  show("design");
  if (isNewScreen) scrollTo(0, 0);
  if (!reveal(params.at) && line) goToLine(Number(line));
  else if (isNewScreen && !params.at) byId("screen").focus({ preventScroll: true });
}

/**
 * Brings the field of a key path into view, and says whether there is one.
 * @param {string} [at]
 */
function reveal(at) {
  const field = at && fieldAt(byId("screen"), at.split("."));
  if (!field) return false;
  const folds = all("details").filter((fold) => fold.contains(field) || fold === field.firstElementChild);
  for (const fold of folds) fold.setAttribute("open", "");
  field.scrollIntoView({ block: field.offsetHeight > innerHeight / 2 ? "start" : "center" });
  const control = field.matches("input, select, textarea") ? field : all("input, select, textarea", field)[0];
  control?.focus({ preventScroll: true });
  field.animate({ boxShadow: ["0 0 0 6px var(--gold)", "0 0 0 6px transparent"] }, 1600);
  return true;
}

function showGallery() {
  setDesign(null);
  inTab.set("became", null);
  show("gallery");
  document.title = "mafiacfg Studio";
  history.replaceState(null, "", location.pathname);
  return listDesigns();
}

function showHeader() {
  const { design, screen, params, shown } = current;
  if (!design) return;
  const address = `#${screen}?${[design.key, new URLSearchParams(params)].join("&").replace(/&$/, "")}`;
  // The address is left alone while the router has yet to see a new one.
  if (routed === location.hash && routed !== address) {
    history.replaceState(null, "", address);
    routed = location.hash;
  }
  for (const tab of all("[data-tab]")) {
    tab.ariaCurrent = tab.dataset.tab === screen ? "page" : null;
    tab.setAttribute("href", `#${tab.dataset.tab}?${design.key}`);
  }
  byId("title").textContent = shown.title ?? design.name;
  if (shown.title && !design.parent) onDevice.set(`title:${design.name}`, shown.title);
  byId("source-name").textContent = design.name;
  document.title = `${shown.title ?? design.name} · mafiacfg Studio`;
  showSaving();
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    byId(way).ariaDisabled = String(!design.history[way].length);
  }
}

function follow() {
  routed = location.hash;
  if (routed !== current.ledTo) moveOn();
  current.ledTo = "";
  route().catch((error) => {
    complain(error);
    showGallery().catch(() => {});
  });
}

on("click", "#undo", () => step("undo"));
on("click", "#redo", () => step("redo"));
on("click", "#skip", () => byId(current.design ? "screen" : "gallery").focus());
on("click", "a[href^='#']", (link) => link.getAttribute("href") === location.hash && follow());

// A field that is not part of the design keeps the browser's own undo.
on("keydown", "body", (_, event) => {
  const { key, ctrlKey, metaKey, shiftKey, altKey, target } = /** @type {KeyboardEvent} */ (event);
  const isLoose = /** @type {Element} */ (target).matches("form :is(input, textarea), [data-lazy]");
  const isShown = byId("masthead").offsetHeight > 0;
  const way = { z: shiftKey ? "redo" : "undo", y: "redo" }[key?.toLowerCase()];
  if (!way || !(ctrlKey || metaKey) || altKey || isLoose || !isShown) return;
  event.preventDefault();
  return step(way === "undo" ? "undo" : "redo");
});

onRender(() => {
  showHeader();
  listProblems(current.shown);
});
addEventListener("hashchange", follow);
addEventListener("focus", () => current.design?.sync());
addEventListener("storage", ({ key }) => {
  if (["state", "jobs"].some((kind) => key?.endsWith(`:${kind}:${current.design?.key}`))) refresh();
});
for (const type of ["input", "focusout"]) addEventListener(type, showSaving);
addEventListener("beforeunload", (event) => isAhead() && event.preventDefault());
// A phone gives no warning before it discards a tab, so a field is left as the tab is.
document.addEventListener("visibilitychange", () => isHeldBack() && all(":focus")[0]?.blur());
setInterval(() => {
  if (document.hidden && !isAhead()) return;
  showSaving();
  current.design?.sync();
  if (current.design?.unreached) refresh();
}, FOLLOW_MS);
follow();
