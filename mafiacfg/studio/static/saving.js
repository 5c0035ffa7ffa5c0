// The header's word on whether all that is on show is saved.

import { byId } from "./dom.js";
import { isHeldBack, refused } from "./fields.js";
import { isStatic } from "./platform.js";
import { current } from "./studio.js";

/** After this long, a program that neither answers nor fails is taken to hang. */
const PATIENCE_MS = 4000;
let aheadSince = 0;

/** Whether closing the tab now would leave something out of the design's file. */
export const isAhead = () => {
  const { design } = current;
  return design !== null && (!design.isSaved || design.waiting.length > 0 || isHeldBack());
};

export function showSaving() {
  const { design } = current;
  if (!design) return;
  aheadSince = isAhead() ? aheadSince || Date.now() : 0;
  const isStuck = isAhead() && (design.isTroubled || Date.now() - aheadSince > PATIENCE_MS);
  const isLacking = refused.size > 0 || design.isRemoved || isStuck;
  let words = isStatic ? "Saved in this browser" : `Saved in ${design.name}`;
  if (isHeldBack()) words = "Not saved until you leave the field";
  else if (isLacking) words = "Not saved";
  else if (isAhead()) words = "Saving…";
  else if (design.parent) words = "No changes yet";
  byId("saved").textContent = words;
  byId("saved").classList.toggle("lacking", isLacking && !isHeldBack());
}
