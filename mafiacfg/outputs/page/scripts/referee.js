// The link to the Studio's Play, in which the phone referees tonight's mix.

import { referee, rules } from "./data.js";
import { byId } from "./dom.js";
import { variantInAddress } from "./link.js";
import { spelled } from "./state.js";
import { wholeMix } from "./verdict.js";

const STUDIO_KEY = "mafiacfg studio";

// The Studio's own address, from any address in it.
function studioAt(typed) {
  try {
    const url = new URL(typed.includes("://") ? typed : `https://${typed.trim()}`);
    const isWhole = ["http:", "https:"].includes(url.protocol) && /[.:]/.test(url.host);
    return isWhole ? url.origin + url.pathname.replace(/(index|host)\.html$/, "") + url.search : "";
  } catch {
    return "";
  }
}

export function refereeLink() {
  const [field, link] = [byId("studio"), byId("let-referee")];
  // A Studio that made this page from a link is the one to go back to.
  const isInStudio = Boolean(variantInAddress()) && location.pathname.endsWith("/host.html");
  const design = isInStudio ? variantInAddress() : referee.design;
  byId("referee").hidden = !design;
  byId("studio-field").hidden = isInStudio;
  field.value = isInStudio ? location.href.split("#")[0] : referee.studio;
  try {
    field.value ||= localStorage.getItem(STUDIO_KEY) ?? "";
    field.onchange = () => localStorage.setItem(STUDIO_KEY, field.value);
  } catch {
    // A browser may forbid storage, and he then types it each time.
  }
  byId("studio-field").open = !field.value;
  link.onclick = (event) => {
    if (studioAt(field.value)) return;
    event.preventDefault();
    byId("studio-field").open = true;
    field.focus();
  };
  return ({ players, mix, language }) => {
    const pieces = rules.dealt ? "" : spelled(wholeMix(players, mix));
    const query = new URLSearchParams({ v: design, mode: "phone", players, mix: pieces, lang: language });
    field.oninput = () => {
      link.href = `${studioAt(field.value)}#play?${query}`;
    };
    field.oninput();
  };
}
