// Keeps the page, the state, the address and the device's memory in step.

import { buildControls } from "./controls.js";
import { languages, rules } from "./data.js";
import { byId, ignoreSecondTaps } from "./dom.js";
import { fieldsInLink, fromFields } from "./link.js";
import { remember, withRemembered } from "./memory.js";
import { verdictPanel } from "./panel.js";
import { scriptReader } from "./reading.js";
import { refereeLink } from "./referee.js";
import { reporter } from "./report.js";
import { shareDialog } from "./share.js";
import { begin, record, undoer } from "./timeline.js";
import { fill } from "./wording.js";

const LONGEST_QUOTE = 120;

function start() {
  let state;
  let unread = "";
  const undo = undoer(moveTo, followLink);
  const updaters = [
    ...buildControls(change),
    ...(rules.dealt ? [] : [verdictPanel(change, undo)]),
    reporter(scriptReader()),
    shareDialog(),
    refereeLink(),
  ];

  function show(next) {
    state = next;
    const words = languages[state.language];
    document.documentElement.lang = state.language;
    document.title = byId("title").textContent = words.title;
    for (const label of document.querySelectorAll("[data-say]"))
      label.textContent = words.fixed[label.dataset.say];
    // It stays until the next link, since taking it away would move the controls.
    byId("unread").textContent = unread && fill(words.fixed.unread, { parts: unread });
    for (const update of updaters) update(state, words);
  }

  function moveTo(step) {
    const next = step({ ...state, notice: null, remembered: null, linkedBox: null });
    remember(state, next);
    show(next);
  }

  function change(step) {
    moveTo((present) => {
      const next = step(present);
      record(present, next);
      return next;
    });
  }

  function followLink() {
    const link = fieldsInLink(location.hash);
    const { fields, ...origins } = withRemembered(link);
    const parts = fromFields(link).unread.join(", ");
    unread = parts.length > LONGEST_QUOTE ? `${parts.slice(0, LONGEST_QUOTE)}…` : parts;
    const next = fromFields(fields).state;
    begin(next);
    show({ ...next, ...origins });
  }

  byId("unscripted").remove();
  byId("subtitle").dataset.say = "tonight";
  for (const part of document.querySelectorAll(".scripted")) part.hidden = false;
  ignoreSecondTaps("#repairs, #share, #sharing, .read-aloud, #stop");
  followLink();
}

start();
