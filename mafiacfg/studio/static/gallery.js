// The start page: your designs, and opening a file or a link. Its cards are plain links.

import { on } from "./controls.js";
import { keep } from "./design.js";
import { byId, element, upload } from "./dom.js";
import { onDevice } from "./memory.js";
import { complain, notify } from "./notices.js";
import { backend, isStatic, store } from "./platform.js";

/**
 * Asks Python something that needs no open design.
 * @param {string} call
 * @param {Record<string, unknown>} args
 */
export async function fetchResult(call, args) {
  const { result, error } = await backend.ask({ call, args });
  if (error) throw new Error(error);
  return result;
}

/** @param {string} file */
const address = (file) => `#roles?${new URLSearchParams({ file })}`;

export async function listDesigns() {
  const designs = (await store.list()).sort((one, other) => other.changed - one.changed);
  byId("yours").hidden = !designs.length;
  byId("designs").replaceChildren(...designs.map(entry));
}

/** @param {{name: string, changed: number}} design */
function entry({ name, changed }) {
  const title = onDevice.get(`title:${name}`, "");
  const when = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const words = [element("b", {}, title || name), element("small", {}, title ? `${name} · ${when}` : when)];
  const item = element("li", {}, element("a", { href: address(name) }, ...words));
  if (isStatic) {
    const onclick = () => remove(name).catch(complain);
    item.append(element("button", { className: "quiet", ariaLabel: `Delete ${name}`, onclick }, "Delete"));
  }
  return item;
}

/** @param {string} name */
async function remove(name) {
  const { text } = await store.read(name);
  if (text === null || !(await store.write(name, null, text))) return;
  notify(`${name} is deleted.`, { stays: true, offer: ["Undo", () => keep(name, text).then(listDesigns)] });
  await listDesigns();
}

on("change", "#open-file", async (field) => {
  const input = /** @type {HTMLInputElement} */ (field);
  const files = [...(input.files ?? [])];
  input.value = "";
  if (!files.length) return;
  notify("Opening…");
  const opened = await fetchResult("shell.open_files", { files: await Promise.all(files.map(upload)) });
  const name = await keep(opened.name, opened.text, true);
  notify(`Opened as a copy, ${name}.`);
  location.hash = address(name);
});

on("submit", "#open-link", (form, event) => {
  event.preventDefault();
  const link = String(new FormData(/** @type {HTMLFormElement} */ (form)).get("link"));
  const packed = /[#?&]v=([\w-]+)/.exec(link.replace(/\s/g, ""))?.[1];
  if (!packed) throw new Error("That link carries no design. A design’s link comes from Share.");
  location.hash = `#roles?v=${packed}`;
});
