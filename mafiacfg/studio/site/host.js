// Makes the host's phone page from the variant in the address, and becomes that page.

import { byId } from "../static/dom.js";
import { inTab } from "../static/memory.js";
import { playerWord, sayWords } from "../static/words.js";
import { backend, warmUp } from "../static/workers.js";

/** @param {string} packed */
async function made(packed) {
  const { result, error } = await backend.ask({ call: "share.page_of_link", args: { packed } });
  if (error) throw new Error(error);
  inTab.set(`page:${packed}`, result);
  await warmUp();
  return result;
}

const language = navigator.language.slice(0, 2);
sayWords(language);
try {
  const packed = new URLSearchParams(location.hash.slice(1)).get("v") ?? "";
  const html = inTab.get(`page:${packed}`, "") || (await made(packed)); // a phone reloads its tabs at will
  document.open();
  document.write(html);
  document.close();
} catch (error) {
  byId("status").textContent = playerWord("dead_link", language);
  byId("why").textContent = /** @type {Error} */ (error).message;
}
