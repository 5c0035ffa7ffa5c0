// Handing the setup to someone else: as a link, as a QR code, or in words.

import { rules, withoutZeros } from "./data.js";
import { byId } from "./dom.js";
import { toFragment } from "./link.js";
import { qrModules } from "./qr.js";
import { wholeMix } from "./verdict.js";
import { describe, fill } from "./wording.js";

const QUIET_ZONE = 4;

export function shareDialog() {
  const dialog = byId("sharing");
  byId("close").onclick = () => dialog.close();
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  return (state, words) => {
    dialog.close();
    byId("share").onclick = () => {
      fillDialog(state, words);
      dialog.showModal();
    };
  };
}

function fillDialog(state, words) {
  const link = location.href.split("#")[0] + toFragment(state);
  const pieces = rules.dealt ? "" : `${describe(words, withoutZeros(wholeMix(state.players, state.mix)))}.`;
  const inWords = fill(words.fixed.in_words, { title: words.title, players: state.players, pieces }).trim();
  // Another phone cannot open a file on this one, so its camera is shown the setup in words.
  const isOnline = ["http:", "https:"].includes(location.protocol);
  const modules = qrModules(
    isOnline ? link : `${inWords}\n${location.pathname.split("/").at(-1)}${toFragment(state)}`,
  );
  drawCode(modules);
  byId("share-advice").textContent = words.fixed[!modules ? "too_long" : isOnline ? "scan" : "scan_file"];
  byId("link").value = link;
  byId("copied").textContent = "";
  byId("copy-link").onclick = () => copy(link, words);
  byId("copy-words").onclick = () => copy(isOnline ? `${inWords}\n${link}` : inWords, words);
}

function drawCode(modules) {
  const code = byId("qr");
  code.parentElement.hidden = !modules;
  if (!modules) return;
  const side = modules.length + 2 * QUIET_ZONE;
  const squares = modules.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  code.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  code.firstElementChild.setAttribute("d", squares.join(""));
}

async function copy(text, words) {
  const field = byId("link");
  field.value = text;
  field.select();
  // A page that is not served over HTTPS may have no clipboard, but can still copy what is selected.
  const isCopied =
    (await (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ?? false)) || document.execCommand("copy");
  byId("copied").textContent = words.fixed[isCopied ? "copied" : "copy_by_hand"];
}
