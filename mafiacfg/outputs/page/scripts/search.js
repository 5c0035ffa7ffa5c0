// Drawing a mix from tonight's box, and finding the nearest better one. The twin of mixes/search.py.

import { keyedBy, rules, sum } from "./data.js";
import { fold } from "./folding.js";
import { MixSpace } from "./space.js";
import { isCounted } from "./verdict.js";

const CHANGE = 10000; // outweighs every tie-break
const SPACES_KEPT = 4;
const spaces = new Map(); // a large one takes a moment to build, and the next press usually wants it again

// A standard mix if the box can make one, else a custom one, else null.
export function drawMix(players, box, isSimple) {
  const isWanted = (id) => !isSimple || rules.pieces[id].complexity <= 1;
  const usable = (id) => (isWanted(id) ? box[id] : 0);
  const row = rules.rows[players];
  const range = (id) => (id in row.extras ? Array(2).fill(Math.min(row.extras[id], usable(id))) : [0, usable(id)]);
  const nearAdvice = ["equal", ["mix", rules.joker], ["min", row.advisedJokers, usable(rules.joker)]];
  return standardSpace(players, box, range).draw() ?? legalSpace(players, box, range, nearAdvice).draw();
}

// The standard mix that takes the fewest changes; for an illegal mix, failing that, a legal one.
export function repairMix(players, { mix, verdict }, box) {
  if (verdict === "standard") return null;
  const row = rules.rows[players].mix;
  // Among equally near mixes, prefer those near the table's row, and simple roles.
  const cost = (id, count) =>
    CHANGE * Math.abs(count - (mix[id] ?? 0)) + Math.abs(count - (row[id] ?? 0)) * rules.pieces[id].complexity;
  const range = (id) => [0, box[id]];
  const standard = standardSpace(players, box, range).cheapest(cost);
  return standard ?? (verdict === "illegal" ? legalSpace(players, box, range).cheapest(cost) : null);
}

function standardSpace(players, box, range) {
  const { places, advisedJokers } = rules.rows[players];
  const order = Object.keys(places);
  const placesOf = (id) => rules.pieces[id].standsFor.map((place) => order.indexOf(place)).filter((at) => at >= 0);
  const required = [["equal", ["mix", rules.joker], advisedJokers], ...binding("illegal", "custom")];
  return spaceOf(players, box, range, Object.values(places), placesOf, required);
}

function legalSpace(players, box, range, ...required) {
  const total = sum(Object.values(rules.rows[players].places));
  return spaceOf(players, box, range, [total], () => [0], [...required, ...binding("illegal")]);
}

function binding(...verdicts) {
  return Object.values(rules.legality).filter((it) => verdicts.includes(it.otherwise)).map((it) => it.met);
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
  const tokenless = keyedBy(Object.keys(rules.pieces).filter((id) => !rules.mixPieces.includes(id)), () => 0);
  const conditions = [...required, ...tokens].map((tree) => fold(tree, players, tokenless));
  const key = JSON.stringify([choices, places, conditions]);
  if (!spaces.has(key)) {
    if (spaces.size >= SPACES_KEPT) spaces.clear();
    spaces.set(key, new MixSpace(choices, places, conditions, players));
  }
  return spaces.get(key);
}
