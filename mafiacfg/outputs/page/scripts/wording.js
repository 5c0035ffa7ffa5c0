// Sentences in one language. `words` is that language's part of the data.

import { keyedBy, languages, withoutZeros } from "./data.js";

export const fill = (text, values) =>
  text.replace(/\{([\w.]+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? values[name] : whole));
export const nameOf = (words, piece, count = 1) => words.pieces[piece][count === 1 ? "name" : "plural"];

export function joined(words, parts) {
  return parts.length > 1
    ? `${parts.slice(0, -1).join(", ")} ${words.mixes.and} ${parts.at(-1)}`
    : parts.join("");
}

export function describe(words, counts) {
  const parts = Object.entries(counts).map(([id, count]) => `${count} ${nameOf(words, id, count)}`);
  return joined(words, parts) || words.mixes.nothing;
}

export function sayReason(words, reason) {
  const values = { ...reason };
  if (reason.pieces) values.pieces = describe(words, reason.pieces);
  if (reason.places) values.places = describe(words, reason.places);
  if (reason.piece) values.piece = nameOf(words, reason.piece);
  if (reason.users)
    values.users = joined(
      words,
      reason.users.map((id) => nameOf(words, id)),
    );
  if (reason.condition) values.text = words.conditions[reason.condition];
  const key = reason.needed === 1 ? `${reason.key}_one` : reason.key;
  return fill(words.mixes[reason.condition && !values.text ? "unnamed_condition" : key], values);
}

export function sayChanges(words, before, after) {
  const excess = (more, fewer) =>
    withoutZeros(keyedBy(Object.keys(more), (id) => more[id] - (fewer[id] ?? 0)));
  const [added, removed] = [excess(after, before), excess(before, after)].map((counts) =>
    Object.keys(counts).length ? describe(words, counts) : "",
  );
  if (added && removed) return fill(words.mixes.swap, { added, removed });
  const pieces = added || removed;
  return pieces && fill(added ? words.mixes.add : words.mixes.remove, { pieces });
}

// Where a text quotes an option's list of roles, the list loses those that are out of play.
export function narrowed(words, text, isInPlay) {
  // A text that has no translation quotes the English list.
  for (const language of new Set([words, languages.en])) {
    for (const { roles, spelled } of language.roleLists) {
      const left = roles.filter(isInPlay).map((id) => nameOf(language, id));
      text = text.split(spelled).join(left.join(", ") || spelled);
    }
  }
  return text;
}
