// Each change of the setup is an entry in the browser's history, so that Undo and Back are the same step.
// The host's box and language are no part of it, or leaving the page with Back would forget them.

import { fieldsInLink, fromFields, toFragment, variantInAddress } from "./link.js";

const unrecorded = []; // states to go back to, where a file viewer or a browser's limit allows no entry

const entryFor = (state, depth) => {
  const { added, before } = state;
  return { fragment: toFragment(state), added, before, depth };
};
const lastingOf = ({ lack, isSimple, language }) => ({ lack, isSimple, language });
const rewrite = (state) =>
  isAllowed(() => history.replaceState(entryFor(state, depthNow()), "", toFragment(state)));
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
  const isStep = entry.fragment !== toFragment({ ...before, ...lastingOf(after) });
  if (isStep && !unrecorded.length && isAllowed(() => history.pushState(entry, "", entry.fragment))) return;
  if (isStep) unrecorded.push(before);
  rewrite(after);
}

// `moveTo` is given a step to the state that the host goes back or forward to. `follow` is called for a new link.
export function undoer(moveTo, follow) {
  const variant = variantInAddress();
  const restore = (earlier) =>
    moveTo((present) => {
      const state = { ...earlier, ...lastingOf(present) };
      rewrite(state);
      return state;
    });
  addEventListener("popstate", ({ state: entry }) => {
    unrecorded.length = 0;
    if (variantInAddress() !== variant)
      location.reload(); // another variant needs a page of its own
    else if (entry)
      restore({
        ...fromFields(fieldsInLink(entry.fragment)).state,
        added: entry.added,
        before: entry.before,
      });
    else follow();
  });
  return () => {
    const state = unrecorded.pop();
    if (state) restore(state);
    else if (canUndo()) history.back();
  };
}
