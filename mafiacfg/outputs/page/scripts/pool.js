// What is left to chance in a secret mix. The twin of mixes/pool.py.

import { keyedBy, rules, sum, withoutZeros } from "./data.js";
import { isCounted, totalOf } from "./verdict.js";

export function poolOf(players, mix) {
  const ids = Object.keys(mix).filter((id) => id !== rules.joker);
  const drawn = rules.drawn[players] ?? Infinity;
  const isDrawn = (id) => isCounted(id) && totalOf(mix) > drawn;
  const certain = keyedBy(ids, (id) => (isDrawn(id) ? Math.min(mix[id], rules.certain[id] ?? 0) : mix[id]));
  const shuffled = withoutZeros(keyedBy(ids, (id) => mix[id] - certain[id]));
  return { certain: withoutZeros(certain), shuffled, drawn: Math.max(drawn - totalOf(certain), 0) };
}

// By the number of a piece that comes into play, the chance of just so many.
export function chances({ certain, shuffled, drawn }, piece) {
  const [own, size] = [shuffled[piece], sum(Object.values(shuffled))];
  const chance = (count) => (ways(own, count) * ways(size - own, drawn - count)) / ways(size, drawn);
  return [...Array(certain[piece] ?? 0).fill(0), ...Array.from({ length: own + 1 }, (_, n) => chance(n))];
}

function ways(size, count) {
  if (count < 0 || count > size) return 0;
  return count ? (ways(size - 1, count - 1) * size) / count : 1;
}
