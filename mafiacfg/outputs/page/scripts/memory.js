// What this device remembers of a variant. The host's box and his language last, and only he changes them.
// The setup is kept for one evening, and only for the same build.

import { keyed, rules, withoutZeros } from "./data.js";
import { fromFields, toFields } from "./link.js";
import { spelled } from "./state.js";

const EVENING = 12 * 60 * 60 * 1000;
const STORAGE_KEY = `mafiacfg ${rules.id} ${spelled(rules.opening.lack)}`;
const BUILD = JSON.stringify([rules.opening, rules.prepared]);

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? {};
  } catch {
    return {}; // a browser may forbid storage, and the page works without it
  }
}

// A field is null once the host has set it back.
const lastingFields = () => keyed({ lack: spelled(rules.opening.lack) }, stored().lasting);

export function remember(before, after) {
  const [old, fields] = [before, after].map(toFields);
  const lasting = { ...stored().lasting };
  for (const key of ["simple", "lang"]) if (old[key] !== fields[key]) lasting[key] = fields[key] ?? null;
  if (old.lack !== fields.lack) {
    // Only the piece that he ticked, since the rest of the box on show may be a link's.
    const own = fromFields(keyed({ lack: lastingFields().lack ?? "" })).state.lack;
    for (const id of rules.mixPieces) if (before.lack[id] !== after.lack[id]) own[id] = after.lack[id];
    lasting.lack = spelled(withoutZeros(own)) || null;
  }
  const setup = { p: fields.p, mix: fields.mix, named: fields.named };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ lasting, setup, build: BUILD, at: Date.now() }));
  } catch {
    // As above.
  }
}

// A link's fields, with what it leaves unsaid from this device or else the build; and where each came from.
// The link's box is used only on a device that has none of its own.
export function withRemembered({ ...link }) {
  const { lasting = {}, setup, build, at } = stored();
  const boxIn = (lack) =>
    spelled(fromFields(keyed({ lack: lack ?? "" })).state.lack)
      .split(",")
      .sort()
      .join();
  const hasOwnBox = "lack" in lasting;
  const isOtherBox = "lack" in link && boxIn(link.lack) !== boxIn(lastingFields().lack);
  if (hasOwnBox) delete link.lack;
  const isResumed =
    !["p", "mix", "named"].some((key) => key in link) && build === BUILD && Date.now() - at < EVENING;
  const recalled = keyed(lasting, isResumed && setup);
  const own = Object.entries({ ...lastingFields(), ...recalled }).filter(([, value]) => value);
  return {
    fields: keyed(Object.fromEntries(own.map(([key, value]) => [key, String(value)])), link),
    remembered: Object.keys(recalled).filter((key) => recalled[key] && !(key in link)),
    linkedBox: isOtherBox && (hasOwnBox ? "link_box_left" : "link_box_used"),
  };
}
