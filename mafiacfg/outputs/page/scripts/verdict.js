// Whether a mix is standard, custom or illegal, and why. The twin of mixes/verdict.py.
// A reason is the key of a sentence in mixes.yaml, with what fills it in.

import { keyed, keyedBy, rules, sum, withoutZeros } from "./data.js";
import { fold } from "./folding.js";

export const everyCount = (mix) => keyedBy(Object.keys(rules.pieces), (id) => mix[id] ?? 0);
export const isCounted = (id) => id !== rules.joker && !rules.extras.includes(id);
export const boxWithout = (lack) => keyedBy(Object.keys(rules.box), (id) => rules.box[id] - (lack[id] ?? 0));
export const totalOf = (mix) =>
  sum(
    Object.keys(mix)
      .filter(isCounted)
      .map((id) => mix[id]),
  );

// A mix in the order of display, with the Jokers and extra items that it leaves unsaid.
export function wholeMix(players, mix) {
  const row = rules.rows[players];
  const counts = keyed(row.extras, mix);
  counts[rules.joker] ??= fold(row.advisedJokers, players, everyCount(counts));
  const order = [...new Set([...rules.mixPieces, ...Object.keys(counts)])];
  return keyedBy(
    order.filter((id) => counts[id] || !isCounted(id)),
    (id) => counts[id],
  );
}

export function judge(players, typed, box) {
  const mix = wholeMix(players, typed);
  const counts = everyCount(mix);
  const broken = (otherwise) =>
    Object.entries(rules.legality)
      .filter(([, condition]) => condition.otherwise === otherwise && !fold(condition.met, players, counts))
      .map(([id]) => ({ key: "condition", condition: id }));
  const notes = [...broken("note"), ...sharedTokens(counts, box)];

  const faults = [...wrongSize(players, mix), ...beyondBox(mix, box), ...broken("illegal")];
  if (faults.length) return { mix, verdict: "illegal", reasons: faults, notes };

  const reasons = [...offTable(players, mix, box), ...broken("custom")];
  const advised = fold(rules.rows[players].advisedJokers, players, counts);
  if (mix[rules.joker] !== advised) {
    reasons.push({ key: "other_jokers", pieces: { [rules.joker]: mix[rules.joker] }, advised });
  }
  return { mix, verdict: reasons.length ? "custom" : "standard", reasons, notes };
}

function* wrongSize(players, mix) {
  const [total, needed] = [totalOf(mix), totalOf(rules.rows[players].mix)];
  const drawn = rules.drawn[players];
  if (total < drawn) yield { key: "small_pool", players, drawn, total };
  if (total === needed || players in rules.drawn) return;
  yield {
    key: total < needed ? "too_few" : "too_many",
    players,
    needed,
    total,
    difference: Math.abs(total - needed),
  };
}

function* beyondBox(mix, box) {
  for (const [piece, count] of Object.entries(mix)) {
    if (!(piece in box)) yield { key: "no_token", piece };
    else if (count > box[piece])
      yield { key: "over_box", piece, pieces: { [piece]: count }, owned: box[piece] };
  }
  for (const { token, users, needed } of tokenUse(mix)) {
    if (needed > box[token] && needed > (mix[token] ?? 0)) {
      yield { key: "over_token", piece: token, users, needed, owned: box[token] };
    }
  }
}

function* sharedTokens(mix, box) {
  for (const { token, users, needed } of tokenUse(mix)) {
    if (users.length > 1 && needed <= box[token]) yield { key: "shared_token", users };
  }
}

function tokenUse(mix) {
  return Object.entries(rules.tokenUsers).map(([token, all]) => {
    const users = all.filter((id) => mix[id]);
    return { token, users, needed: sum(users.map((id) => mix[id])) };
  });
}

// A pool that can spare the pieces which the box lacks does without them.
export function placesIn(players, box) {
  const { places } = rules.rows[players];
  const left = withoutZeros(keyedBy(Object.keys(places), (id) => Math.min(places[id], box[id])));
  return totalOf(left) >= rules.drawn[players] ? left : places;
}

function* offTable(players, mix, box) {
  const free = keyed(placesIn(players, box));
  const [total, usual] = [totalOf(mix), totalOf(free)];
  const unplaced = keyed();
  // The table's own pieces go first, so that what is left over is what the host put in.
  for (const id of rules.counted
    .filter((id) => id in mix)
    .sort((one, other) => (other in free) - (one in free))) {
    unplaced[id] = mix[id];
    for (const place of rules.pieces[id].standsFor.filter((place) => place in free)) {
      const placed = Math.min(unplaced[id], free[place]);
      free[place] -= placed;
      unplaced[id] -= placed;
    }
  }
  if (total !== usual) yield { key: "other_pool", total, usual };
  else if (sum(Object.values(unplaced))) {
    yield { key: "not_table", pieces: withoutZeros(unplaced), places: withoutZeros(free) };
  }
}
