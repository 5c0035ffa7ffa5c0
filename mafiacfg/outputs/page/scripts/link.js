// A state as it is spelled in the address: #p=8&mix=loyal:3,agent:1&lack=driver:1&lang=es

import { keyed, languages, rules, startsIn, withoutZeros } from "./data.js";
import { hasMix, namedMix, spelled, withMix, withNamed, withPlayers } from "./state.js";

const FIRST_LANGUAGE =
  navigator.languages.flatMap((code) => [code, code.split("-")[0]]).find((code) => startsIn.includes(code)) ??
  startsIn[0];
const VARIANT = "v"; // the Studio's: the variant from which it made this page
const CLOSING_MARKS = /([.,;:!?)\]}>'"*]|%(20|22|27|29|3E|5D|C2%BB|E2%80%[9A]\w)){1,20}$/i;

// A link may have been copied out of a message, with the marks around it.
export function fieldsInLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1).replace(CLOSING_MARKS, "").replaceAll("&amp;", "&"));
  fields.delete(VARIANT);
  return keyed(Object.fromEntries(fields));
}

// Only those that differ from the default.
export function toFields(state) {
  const isSpelled = !rules.dealt && !state.named && state.isOwn;
  const fields = {
    p: String(state.players),
    named: state.named,
    mix: isSpelled && (spelled(state.mix) || `${rules.counted[0]}:0`),
    lack: spelled(state.lack),
    simple: state.isSimple && "1",
    lang: state.language !== FIRST_LANGUAGE && state.language,
  };
  return keyed(Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
}

export const variantInAddress = () => new URLSearchParams(location.hash.slice(1)).get(VARIANT);

export function toFragment(state) {
  const variant = variantInAddress() ? [`${VARIANT}=${encodeURIComponent(variantInAddress())}`] : [];
  const fields = Object.entries(toFields(state)).map((field) => field.join("="));
  // Chat programs cut a last `_` or `-` off a link. An id may end in one, and the player count cannot.
  if (/[-_]$/.test(fields.at(-1))) fields.push(fields.shift());
  return `#${[...variant, ...fields].join("&")}`;
}

// The state that some fields stand for, and those of them that make no sense on this page.
export function fromFields(fields) {
  const unread = [];
  const skip = (key, value) => unread.push(value ? `${key}=${value}` : key);
  const left = keyed(fields);

  function read(key, meaning) {
    const [value, meant] = [left[key], key in left ? meaning(left[key]) : undefined];
    if (key in left && meant === undefined) skip(key, value);
    delete left[key];
    return meant;
  }

  function counts(key, most) {
    if (rules.dealt) return undefined;
    return read(key, (field) => {
      const found = keyed();
      for (const part of field.split(",").filter(Boolean)) {
        const [, id, count] = part.trim().match(/^(\w+):(\d+)$/) ?? [];
        if (count && !(id in found) && Number(count) <= most(id)) found[id] = Number(count);
        else skip(key, part);
      }
      return found;
    });
  }

  const named = read("named", namedMix);
  const players = read("p", (p) =>
    (named ? [named.players] : rules.players).find((count) => String(count) === p),
  );
  const mix = players && !named && counts("mix", (id) => (id in rules.pieces ? rules.largest.count : -1));
  const state = {
    mix: keyed(),
    named: null,
    isOwn: false,
    added: [],
    lack: withoutZeros(
      counts("lack", (id) => (rules.mixPieces.includes(id) ? rules.box[id] : -1)) ?? keyed(),
    ),
    isSimple: read("simple", (flag) => keyed({ 0: false, 1: true })[flag]) ?? false,
    language: read("lang", (code) => (code in languages ? code : undefined)) ?? FIRST_LANGUAGE,
  };
  for (const [key, value] of Object.entries(left)) skip(key, value);
  return { state: named ? withNamed(state, named.id) : withSetup(state, players, mix), unread };
}

function withSetup(blank, players, mix) {
  const { opening } = rules;
  const state = withPlayers(blank, players ?? opening.players);
  if (rules.dealt) return state;
  if (players) return mix && Object.keys(mix).length ? withMix(state, mix) : state;
  if (!opening.mix || (!opening.named && hasMix(state, opening.mix))) return state;
  return withMix(state, opening.mix, opening.named);
}
