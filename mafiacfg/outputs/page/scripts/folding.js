// Works out as much of a condition as is known so far. The twin of language/folding.py.

import { rules, sum } from "./data.js";

const clamp = (number) => Math.max(-rules.largest.number, Math.min(rules.largest.number, number));
const isSame = (left, right) => JSON.stringify(left) === JSON.stringify(right);

const OPERATORS = {
  add: (...terms) => clamp(sum(terms)),
  subtract: (left, right) => clamp(left - right),
  multiply: (left, right) => clamp(left * right),
  min: Math.min,
  max: Math.max,
  less: (left, right) => left < right,
  at_most: (left, right) => left <= right,
  more: (left, right) => left > right,
  at_least: (left, right) => left >= right,
  equal: isSame,
  not: (truth) => !truth,
  role_in: (role, roles) => roles.some((listed) => isSame(listed, role)),
  among: () => false, // before play the only player that can be named is nobody
  union: (nobody) => nobody,
  except: (nobody) => nobody,
};
const CONSTANTS = new Set(["role", "team", "item", "ending_named", "nobody"]);

// `counts` holds the pieces whose count is known. If all are, the result is a number or a truth value.
export function fold(tree, players, counts) {
  if (!Array.isArray(tree) || CONSTANTS.has(tree[0])) return tree;
  const [name, ...parts] = tree;
  if (name === "players") return players;
  if (name === "mix") return counts[parts[0]] ?? tree;
  const folded = parts.map((part) => fold(part, players, counts));
  if (name === "and" || name === "or") return foldLogic(name, folded);
  if (name === "if" && typeof folded[0] === "boolean") return folded[folded[0] ? 1 : 2];
  if (name in OPERATORS && folded.every(isSettled)) return OPERATORS[name](...folded);
  if (name !== "add") return [name, ...folded];
  // One running total, so that equal sums so far are equal trees.
  return [name, sum(folded.filter(isSettled)), ...folded.filter(Array.isArray)];
}

function foldLogic(name, parts) {
  const decisive = name === "or";
  if (parts.includes(decisive)) return decisive;
  const open = parts.filter(Array.isArray);
  return open.length > 1 ? [name, ...open] : (open[0] ?? !decisive);
}

function isSettled(tree) {
  return !Array.isArray(tree) || CONSTANTS.has(tree[0]) || (tree[0] === "roles" && tree.every(isSettled));
}

export function piecesIn(tree) {
  if (!Array.isArray(tree)) return [];
  return tree[0] === "mix" ? [tree[1]] : [...new Set(tree.flatMap(piecesIn))];
}
