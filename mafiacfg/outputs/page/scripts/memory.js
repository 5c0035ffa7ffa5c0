// What this device remembers of a variant: the fields of the address that the host has changed.
// His box and his language last. The setup is kept for one evening, and only for the same build.

import { keyed, rules } from "./data.js";
import { toFields } from "./link.js";
import { spelled } from "./state.js";

const EVENING = 12 * 60 * 60 * 1000;
const LASTING = ["lack", "simple", "lang"];
const STORAGE_KEY = `mafiacfg ${rules.id} ${spelled(rules.opening.lack)}`;
const BUILD = JSON.stringify([rules.opening, rules.prepared]);

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? {};
  } catch {
    return {}; // a browser may forbid storage, and the page works without it
  }
}

export function remember(before, after) {
  const [old, fields] = [before, after].map(toFields);
  const changed = LASTING.filter((key) => old[key] !== fields[key]).map((key) => [key, fields[key] ?? null]);
  const lasting = { ...stored().lasting, ...Object.fromEntries(changed) };
  const setup = { p: fields.p, mix: fields.mix, named: fields.named };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ lasting, setup, build: BUILD, at: Date.now() }));
  } catch {
    // As above.
  }
}

// A link's fields, with what it leaves unsaid from this device or else the build; and which this device gave.
export function withRemembered(link) {
  const { lasting, setup, build, at } = stored();
  const isResumed =
    !["p", "mix", "named"].some((key) => key in link) && build === BUILD && Date.now() - at < EVENING;
  const recalled = keyed({ ...lasting, ...(isResumed && setup) });
  const own = Object.entries({ lack: spelled(rules.opening.lack), ...recalled }).filter(([, value]) => value);
  const remembered = Object.keys(recalled).filter((key) => recalled[key] && !(key in link));
  return {
    fields: keyed(Object.fromEntries(own.map(([key, value]) => [key, String(value)])), link),
    remembered,
  };
}
