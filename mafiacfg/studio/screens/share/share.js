// A link points to a static Studio: this one, or the one whose address was given on this device.

import { on } from "../../static/controls.js";
import { byId } from "../../static/dom.js";
import { onDevice } from "../../static/memory.js";
import { fillParts } from "../../static/parts.js";
import { isStatic, site } from "../../static/platform.js";
import { onRender } from "../../static/studio.js";

function showLinks() {
  if (!document.getElementById("share-site")) return;
  byId("share-site").hidden = isStatic;
  /** @type {HTMLInputElement} */ (byId("site")).value ||= site();
  if (!site()) return;
  Object.assign(byId("share-links").dataset, { part: "share.links", args: JSON.stringify({ site: site() }) });
  fillParts();
}

on("submit", "#share-site", () => {
  onDevice.set("site", /** @type {HTMLInputElement} */ (byId("site")).value);
  showLinks();
});

onRender(showLinks);
