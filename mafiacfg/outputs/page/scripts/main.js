// Keeps the page, the state and the address in step.

import { buildControls } from "./controls.js";
import { languages } from "./data.js";
import { byId } from "./dom.js";
import { report } from "./report.js";
import { fromFragment, toFragment } from "./state.js";

function start() {
  let state;
  const updaters = buildControls(change);

  function show(next) {
    state = next;
    const words = languages[state.language];
    document.documentElement.lang = state.language;
    document.title = byId("title").textContent = words.title;
    for (const label of document.querySelectorAll("[data-say]")) label.textContent = words.fixed[label.dataset.say];
    for (const update of updaters) update(state, words);
    report(state, words, change);
  }

  function change(next) {
    show(next({ ...state, notice: null }));
    try {
      history.replaceState(null, "", toFragment(state));
    } catch {
      // Some file viewers have no address to change. The page works without one.
    }
  }

  byId("unscripted").remove();
  show(fromFragment(location.hash));
  for (const part of document.querySelectorAll(".scripted")) part.hidden = false;
  addEventListener("hashchange", () => show(fromFragment(location.hash)));
}

start();
