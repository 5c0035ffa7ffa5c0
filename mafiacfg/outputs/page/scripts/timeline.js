// Each change is an entry in the browser's history, so that Undo and Back are the same step.

import { fieldsInLink, fromFields, toFragment, variantInAddress } from "./link.js";

const unrecorded = []; // states to go back to, where a file viewer or a browser's limit allows no entry

const entryFor = (state, depth) => ({ fragment: toFragment(state), added: state.added, depth });
const depthNow = () => history.state?.depth ?? 0;

function isAllowed(call) {
  try {
    call();
    return true;
  } catch {
    return false;
  }
}

export const canUndo = () => unrecorded.length > 0 || depthNow() > 0;

export function begin(state) {
  unrecorded.length = 0;
  history.scrollRestoration = "manual"; // going back changes the mix, not the place on the page
  isAllowed(() => history.replaceState(entryFor(state, depthNow()), ""));
}

export function record(before, after) {
  const entry = entryFor(after, depthNow() + 1);
  if (entry.fragment === toFragment(before)) return;
  if (unrecorded.length || !isAllowed(() => history.pushState(entry, "", entry.fragment))) {
    unrecorded.push(before);
    isAllowed(() => history.replaceState({ ...entry, depth: depthNow() }, "", entry.fragment));
  }
}

// `restore` is given the state that the host goes back or forward to. `follow` is called for a new link.
export function undoer(restore, follow) {
  const variant = variantInAddress();
  addEventListener("popstate", ({ state: entry }) => {
    unrecorded.length = 0;
    if (variantInAddress() !== variant)
      location.reload(); // another variant needs a page of its own
    else if (entry) restore({ ...fromFields(fieldsInLink(entry.fragment)).state, added: entry.added });
    else follow();
  });
  return () => {
    const state = unrecorded.pop();
    if (state) {
      isAllowed(() => history.replaceState(entryFor(state, depthNow()), "", toFragment(state)));
      restore(state);
    } else if (canUndo()) history.back();
  };
}
