// The start page: your designs, and opening a file or a link. Its cards are plain links.

/** @import { Kept } from "./database.js" */

import { on } from "./controls.js";
import { bin } from "./database.js";
import { holds, keep, unsaved } from "./design.js";
import { byId, element, upload } from "./dom.js";
import { moveMemory, onDevice } from "./memory.js";
import { complain, moveOn, notify } from "./notices.js";
import { backend, isStatic, store } from "./platform.js";
import { lead } from "./studio.js";

/**
 * Asks Python something that needs no open design.
 * @param {string} call
 * @param {Record<string, unknown>} args
 */
export async function fetchResult(call, args) {
  const { result, error } = await backend.ask({
    call,
    args,
    files: await store.others("").catch(() => ({})),
  });
  if (error) throw new Error(error);
  return result;
}

/** @param {string} file */
const keyOf = (file) => new URLSearchParams({ file }).toString();

/** @param {number} time */
const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @template {{changed: number}} T @param {T[]} designs */
const latestFirst = (designs) => designs.sort((one, other) => other.changed - one.changed);

export async function listDesigns() {
  const [designs, deleted, ahead] = [await store.list(), isStatic ? await bin.list() : [], unsaved()];
  const entries = [
    ...Object.entries(ahead)
      .filter(([key]) => !designs.some(({ name }) => keyOf(name) === key))
      .map(([key, { name }]) => entry(name, key, "Not saved yet: open it to save it")),
    ...latestFirst(designs).map(({ name, changed }) => {
      const item = entry(
        name,
        keyOf(name),
        ahead[keyOf(name)] ? "has changes to save: open it" : when(changed),
      );
      if (isStatic) item.append(button("Delete", name, () => remove(name)));
      return item;
    }),
  ];
  byId("yours").hidden = !entries.length && !deleted.length;
  byId("designs").replaceChildren(...entries);
  byId("bin").hidden = !deleted.length;
  byId("deleted").replaceChildren(...latestFirst(deleted).map(deletedEntry));
}

/**
 * @param {string} name
 * @param {string} key
 * @param {string} remark
 */
function entry(name, key, remark) {
  const title = onDevice.get(`title:${name}`, "");
  const words = [
    element("b", {}, title || name),
    element("small", {}, title ? `${name} · ${remark}` : remark),
  ];
  return element("li", {}, element("a", { href: `#roles?${key}` }, ...words));
}

/** @param {Kept} design */
function deletedEntry(design) {
  const { was = "", changed } = design;
  const words = element("span", {}, element("b", {}, was), element("small", {}, `deleted ${when(changed)}`));
  return element(
    "li",
    {},
    words,
    button("Bring back", was, () => bringBack(design)),
  );
}

/**
 * @param {string} verb
 * @param {string} name
 * @param {() => Promise<unknown>} act
 */
const button = (verb, name, act) =>
  element(
    "button",
    { className: "quiet", ariaLabel: `${verb} ${name}`, onclick: () => act().catch(complain) },
    verb,
  );

/** @param {string} name */
async function remove(name) {
  const deleted = await bin.put(name);
  if (!deleted) return listDesigns();
  moveMemory(keyOf(name), keyOf(deleted.name));
  notify(`${name} is deleted.`, { offer: ["Undo", () => bringBack(deleted)] });
  await listDesigns();
}

/** @param {Kept} deleted */
async function bringBack({ name, text, was = "" }) {
  const kept = await keep(was, text, true);
  await bin.drop(name);
  moveMemory(keyOf(name), kept.isNew ? keyOf(kept.name) : undefined);
  notify(kept.name === was ? `${was} is back.` : `${was} is back, as ${kept.name}.`);
  await listDesigns();
}

on("change", "#open-file", async (field) => {
  const input = /** @type {HTMLInputElement} */ (field);
  const files = [...(input.files ?? [])];
  input.value = "";
  if (!files.length) return;
  moveOn();
  notify("Opening…", { stays: true });
  const uploads = Promise.all(files.map(upload));
  const { chosen, copy } = await uploads
    .then((files) => fetchResult("shell.open_files", { files }))
    .finally(moveOn);
  const isOurs = await holds(chosen.name, chosen.text);
  const { name, isNew } = isOurs
    ? { name: chosen.name, isNew: false }
    : await keep(copy.name, copy.text, true);
  const place = isStatic ? "this browser" : "the Studio’s folder";
  notify(
    isNew
      ? `Opened a copy, kept as ${name} in ${place}. The file that you chose stays as it is.`
      : `Opened ${name}, which is already in ${place}. Your changes are saved in it.`,
    { stays: true },
  );
  lead(`#roles?${keyOf(name)}`);
});

on("submit", "#open-link", (form, event) => {
  event.preventDefault();
  const link = String(new FormData(/** @type {HTMLFormElement} */ (form)).get("link"));
  const packed = /[#?&]v=([\w-]+)/.exec(link.replace(/\s/g, ""))?.[1];
  if (!packed) throw new Error("That link carries no design. A design’s link comes from Share.");
  location.hash = `#roles?v=${packed}`;
});
