// Drawing a mix from tonight's box, and finding the nearest better one. The twin of mixes/search.py.

import { keyedBy, rules, sum } from "./data.js";
import { fold } from "./folding.js";
import { MixSpace } from "./space.js";
import { isCounted, judge, placesIn } from "./verdict.js";

const CHANGE = 10000; // outweighs every tie-break
const TAKEN_BACK = 1000 * CHANGE; // outweighs any number of changes
const SPACES_KEPT = 6;
const spaces = new Map(); // a large one takes a moment to build, and the next press usually wants it again

const isAllowedBy = (isSimple, id) => !isSimple || rules.pieces[id].complexity <= 1;

// A standard mix if the box can make one, else a custom one, else null.
// A box that is short of Jokers gives all that it has, so that the lack does not dictate the roles.
export function drawMix(players, box, isSimple) {
  const usable = (id) => (isAllowedBy(isSimple, id) ? box[id] : 0);
  const row = rules.rows[players];
  const range = (id) =>
    id in row.extras ? Array(2).fill(Math.min(row.extras[id], usable(id))) : [0, usable(id)];
  const jokers = ["min", row.advisedJokers, usable(rules.joker)];
  return (
    standardSpace(players, box, range, jokers).draw() ??
    legalSpace(players, box, range, ["equal", ["mix", rules.joker], jokers]).draw()
  );
}

// The standard mix that takes the fewest changes; and for an illegal mix a custom one, if that is nearer.
// Neither takes out what was `added` if it can be helped, or puts in what does not suit a first game.
export function repairsOf(players, { mix, verdict }, box, { isSimple = false, added = [] } = {}) {
  if (verdict === "standard") return {};
  const row = rules.rows[players].mix;
  const changes = (id, count) => {
    const more = count - (mix[id] ?? 0);
    return CHANGE * Math.abs(more) + TAKEN_BACK * Math.max(-more, 0) * (added.indexOf(id) + 1);
  };
  // Among equally near mixes, prefer those near the table's row, and simple roles.
  const cost = (id, count) =>
    changes(id, count) + Math.abs(count - (row[id] ?? 0)) * rules.pieces[id].complexity;
  const distance = (other) => (other ? sum(rules.mixPieces.map((id) => changes(id, other[id]))) : Infinity);
  const range = (id) => [0, isAllowedBy(isSimple, id) ? box[id] : Math.min(box[id], mix[id] ?? 0)];
  const standard = standardSpace(players, box, range).cheapest(cost);
  const legal = verdict === "illegal" ? legalSpace(players, box, range).cheapest(cost) : null;
  const isNearer = distance(legal) < distance(standard) && judge(players, legal, box).verdict === "custom";
  return { standard, custom: isNearer ? legal : null };
}

function standardSpace(players, box, range, jokers = rules.rows[players].advisedJokers) {
  const places = placesIn(players, box);
  const order = Object.keys(places);
  const placesOf = (id) =>
    rules.pieces[id].standsFor.map((place) => order.indexOf(place)).filter((at) => at >= 0);
  const required = [["equal", ["mix", rules.joker], jokers], ...binding("illegal", "custom")];
  return spaceOf(players, box, range, Object.values(places), placesOf, required);
}

function legalSpace(players, box, range, ...required) {
  const total = sum(Object.values(placesIn(players, box)));
  return spaceOf(players, box, range, [total], () => [0], [...required, ...binding("illegal")]);
}

function binding(...verdicts) {
  return Object.values(rules.legality)
    .filter((it) => verdicts.includes(it.otherwise))
    .map((it) => it.met);
}

function spaceOf(players, box, range, places, placesOf, required) {
  const choices = rules.mixPieces.map((piece) => {
    const [least, most] = range(piece);
    return { piece, least, most, places: isCounted(piece) ? placesOf(piece) : null };
  });
  const tokens = Object.entries(rules.tokenUsers).map(([token, users]) => [
    "at_most",
    ["add", ...users.map((id) => ["mix", id])],
    box[token],
  ]);
  const tokenless = keyedBy(
    Object.keys(rules.pieces).filter((id) => !rules.mixPieces.includes(id)),
    () => 0,
  );
  const conditions = [...required, ...tokens].map((tree) => fold(tree, players, tokenless));
  const key = JSON.stringify([choices, places, conditions]);
  if (!spaces.has(key)) {
    if (spaces.size >= SPACES_KEPT) spaces.clear();
    spaces.set(key, new MixSpace(choices, places, conditions, players));
  }
  return spaces.get(key);
}
