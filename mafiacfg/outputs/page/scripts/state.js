// What the host has chosen.
// A state's mix holds Jokers and extra items only where they differ from the advice, so that they follow it.
// `isOwn` says that he drew, picked or changed the mix. `added` is what he put in by hand, the latest last.
// `before` is the player count and the whole mix from before he changed the count, until he changes the mix.

import { keyed, rules } from "./data.js";
import { isCounted, wholeMix } from "./verdict.js";

export const namedMix = (id) => rules.named.find((named) => named.id === id);
export const spelled = (counts) =>
  Object.entries(counts)
    .map(([id, count]) => `${id}:${count}`)
    .join(",");
export const hasMix = (state, mix) => spelled(withMix(state, mix).mix) === spelled(state.mix);

export const suggestionsFor = (players) =>
  rules.prepared.filter((setup) => setup.isSuggested && setup.players === players);

export function withMix(state, typed, named = null) {
  const whole = wholeMix(state.players, typed);
  const mix = keyed(whole);
  for (const id of Object.keys(whole).filter((id) => !isCounted(id))) {
    delete mix[id];
    if (wholeMix(state.players, mix)[id] !== whole[id]) mix[id] = whole[id];
  }
  return { ...state, mix, named, isOwn: true, added: [], before: null };
}

export function withNamed(state, id) {
  const { players, mix } = namedMix(id);
  return withMix({ ...state, players }, mix, id);
}

export const withTableRow = (state) => ({ ...withMix(state, rules.rows[state.players].mix), isOwn: false });

// A mix of the host's own stays when a player comes or goes. Any other gives way to that for the new count.
export function withPlayers(state, players) {
  if (rules.dealt || state.isOwn) return { ...state, players, named: null };
  return withTableRow({ ...state, players });
}

// While a mix of his own stays, so does what he has laid out, however many players come and go.
export function withOtherCount(state, players) {
  if (rules.dealt) return withPlayers(state, players);
  const laidOut = { players: state.players, mix: wholeMix(state.players, state.mix) };
  return { ...withPlayers(state, players), before: (state.isOwn && state.before) || laidOut };
}

export function withStep(state, piece, step) {
  const count = (wholeMix(state.players, state.mix)[piece] ?? 0) + step;
  const added = [...state.added.filter((id) => id !== piece), ...(step > 0 ? [piece] : [])];
  return { ...withMix(state, keyed(state.mix, { [piece]: count })), added };
}
