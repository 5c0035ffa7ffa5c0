// All the mixes that meet some conditions, as a graph that is never listed. The twin of mixes/space.py.
// Each step decides one piece's count, and partial mixes with the same future share a node.
// A choice is { piece, least, most, places }, where `places` are the indices of those that it may fill,
// or null for what is outside the total.

import { keyed, sum } from "./data.js";
import { fold, piecesIn } from "./folding.js";

const MOST_NODES = 12000;
const MOST_TRIES = 3000;
const MOST_SIFTED = 100000;

export class MixSpace {
  // If the conditions tangle too much to fit in the graph, some are tested on each finished mix instead.
  constructor(choices, places, conditions, players) {
    const isTangled = (tree) => piecesIn(tree).length > 1;
    const ordered = conditions.filter((tree) => tree !== true).sort((a, b) => isTangled(a) - isTangled(b));
    // With all that can fill one place side by side, each place is settled before the next is begun.
    const lastPlace = (choice) => choice.places?.at(-1) ?? places.length;
    const byPlace = [...choices].sort((one, other) => lastPlace(one) - lastPlace(other));
    for (let kept = ordered.length; !this.root; kept = Math.floor(kept / 3)) {
      const built = ordered.slice(0, kept);
      this.root = grow(inOrderOf(built, byPlace), places, built, players);
      this.allows = (mix) => ordered.slice(kept).every((tree) => fold(tree, players, mix));
    }
  }

  // Each mix is as likely as any other. Null if there is none, or too few to hit.
  draw() {
    for (let tries = 0; this.root.paths && tries < MOST_TRIES; tries++) {
      const mix = this.#walk(anyEdge);
      if (this.allows(mix)) return mix;
    }
    const allowed =
      this.root.paths <= MOST_SIFTED ? [...everyPath(this.root, keyed())].filter(this.allows) : [];
    return allowed[Math.floor(Math.random() * allowed.length)] ?? null;
  }

  // The mix whose counts cost least, unless a condition outside the graph forbids it.
  cheapest(cost) {
    const known = new Map();
    const through = (node) => node.edges.map(({ count, to }) => cost(node.piece, count) + toGo(to));
    const toGo = (node) => {
      if (!known.has(node)) known.set(node, node.piece ? Math.min(...through(node)) : 0);
      return known.get(node);
    };
    const mix = this.root.paths && this.#walk((node) => node.edges[through(node).indexOf(toGo(node))]);
    return mix && this.allows(mix) ? mix : null;
  }

  #walk(pick) {
    const mix = keyed();
    for (let node = this.root; node.piece; ) {
      const { count, to } = pick(node);
      [mix[node.piece], node] = [count, to];
    }
    return mix;
  }
}

// An edge is as likely as its share of the paths, which makes whole paths equally likely.
function anyEdge(node) {
  let number = Math.random() * node.paths;
  for (const edge of node.edges) {
    number -= edge.to.paths;
    if (number < 0) return edge;
  }
  return node.edges[0];
}

function* everyPath(node, mix) {
  if (!node.piece && node.paths) yield mix;
  for (const { count, to } of node.edges) yield* everyPath(to, keyed(mix, { [node.piece]: count }));
}

// Pieces that a condition ties together come close together, so that it is soon decided.
function inOrderOf(conditions, choices) {
  const groups = conditions.map(piecesIn).sort((one, other) => one.length - other.length);
  const order = new Set();
  const visit = (piece) => {
    if (order.has(piece)) return;
    order.add(piece);
    groups
      .filter((group) => group.includes(piece))
      .flat()
      .forEach(visit);
  };
  [...groups.flat(), ...choices.map((choice) => choice.piece)].forEach(visit);
  return [...order].map((piece) => choices.find((choice) => choice.piece === piece));
}

// The first node; null if the conditions make the graph too large.
// Half-decided conditions are held as JSON text, which is quick to compare.
function grow(choices, places, conditions, players) {
  const starting = choices.map(() => []);
  for (const tree of conditions) {
    const pieces = piecesIn(tree);
    starting[
      Math.max(
        0,
        choices.findIndex(({ piece }) => pieces.includes(piece)),
      )
    ].push(JSON.stringify(tree));
  }
  const deciders = choices.map(({ piece }) => decider(piece, players));
  const lastChance = places.map((_, place) =>
    choices.map((choice) => choice.places?.includes(place)).lastIndexOf(true),
  );
  const nodes = new Map();
  const isTooLarge = () => conditions.length > 0 && nodes.size > MOST_NODES;

  function nodeAt(depth, free, open) {
    const isHopeless = free.some((count, place) => count > 0 && lastChance[place] < depth);
    if (depth === choices.length || isHopeless || isTooLarge())
      return { paths: sum(free) ? 0 : 1, edges: [] };
    const key = `${depth} ${free} ${open}`;
    if (!nodes.has(key)) {
      const edges = [];
      for (const [count, left] of fillings(choices[depth], free)) {
        const rest = [...open, ...starting[depth]].map((text) => deciders[depth](text, count));
        const to =
          !rest.includes("false") &&
          nodeAt(
            depth + 1,
            left,
            rest.filter((text) => text !== "true"),
          );
        if (to.paths) edges.push({ count, to });
      }
      nodes.set(key, { piece: choices[depth].piece, edges, paths: sum(edges.map(({ to }) => to.paths)) });
    }
    return nodes.get(key);
  }

  const root = nodeAt(0, places, []);
  return isTooLarge() ? null : root;
}

// What is left of a condition once one piece's count is known. Nodes far outnumber the answers.
function decider(piece, players) {
  const known = new Map();
  return (text, count) => {
    if (!known.has(text)) known.set(text, []);
    const byCount = known.get(text);
    byCount[count] ??= JSON.stringify(fold(JSON.parse(text), players, keyed({ [piece]: count })));
    return byCount[count];
  };
}

// Each count of a piece that fits, with the places that it leaves free.
function* fillings({ least, most, places }, free) {
  const left = [...free];
  for (let count = 0; count <= most; count++) {
    if (count && places) {
      const place = places.find((index) => left[index]);
      if (place === undefined) return;
      left[place] -= 1;
    }
    if (count >= least) yield [count, [...left]];
  }
}
