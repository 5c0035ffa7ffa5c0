// What the host has chosen, and its spelling in the address: #p=8&mix=loyal:3,agent:1&lack=driver:1&lang=es
// A state's mix holds Jokers and extra items only where they differ from the advice, so that they follow it.

import { keyed, keyedBy, languages, rules, withoutZeros } from "./data.js";
import { isCounted, wholeMix } from "./verdict.js";

const FIRST_LANGUAGE = Object.keys(languages)[0];

export const namedMix = (id) => rules.named.find((named) => named.id === id);

export function withMix(state, typed, named = null) {
  const whole = wholeMix(state.players, typed);
  const mix = keyed(whole);
  for (const id of Object.keys(whole).filter((id) => !isCounted(id))) {
    delete mix[id];
    if (wholeMix(state.players, mix)[id] !== whole[id]) mix[id] = whole[id];
  }
  return { ...state, mix, named };
}

export function withPlayers(state, players) {
  return rules.dealt ? { ...state, players } : withMix({ ...state, players }, rules.rows[players].mix);
}

export function withNamed(state, id) {
  const { players, mix } = namedMix(id);
  return withMix({ ...state, players }, mix, id);
}

export const isTableRow = (state) => spelled(withPlayers(state, state.players).mix) === spelled(state.mix);

export function toFragment(state) {
  const fields = [`p=${state.players}`];
  if (state.named) fields.push(`named=${state.named}`);
  else if (!isTableRow(state)) fields.push(`mix=${spelled(state.mix)}`);
  if (spelled(state.lack)) fields.push(`lack=${spelled(state.lack)}`);
  if (state.isSimple) fields.push("simple=1");
  if (state.language !== FIRST_LANGUAGE) fields.push(`lang=${state.language}`);
  return `#${fields.join("&")}`;
}

// Whatever in the fragment makes no sense is left out.
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const players = rules.players.find((count) => String(count) === fields.get("p"));
  const lacking = players || fields.has("lack")
    ? countsIn(fields.get("lack"), (id) => rules.mixPieces.includes(id))
    : rules.opening.lack;
  const state = withPlayers({
    mix: keyed(),
    named: null,
    lack: withoutZeros(keyedBy(Object.keys(lacking), (id) => Math.min(lacking[id], rules.box[id]))),
    isSimple: fields.get("simple") === "1",
    language: Object.keys(languages).find((code) => code === fields.get("lang")) ?? FIRST_LANGUAGE,
  }, players ?? rules.opening.players);

  if (rules.dealt) return state;
  if (namedMix(fields.get("named"))) return withNamed(state, fields.get("named"));
  if (players && fields.has("mix")) return withMix(state, countsIn(fields.get("mix"), (id) => id in rules.pieces));
  return !players && rules.opening.mix ? withMix(state, rules.opening.mix, rules.opening.named) : state;
}

function spelled(counts) {
  return Object.entries(counts).map(([id, count]) => `${id}:${count}`).join(",");
}

function countsIn(field, isKnown) {
  const pairs = (field ?? "").split(",").map((pair) => pair.match(/^(\w+):(\d+)$/));
  const known = pairs.filter((pair) => pair && isKnown(pair[1]));
  return keyed(Object.fromEntries(known.map(([, id, count]) => [id, Math.min(count, rules.largest.count)])));
}
