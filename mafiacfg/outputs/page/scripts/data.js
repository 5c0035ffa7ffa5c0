// What the build wrote into the page: `rules` comes from rules.py, and each language from words.py.

// Objects keyed by ids inherit nothing, so that a piece may be called `constructor`.
export const keyed = (...parts) => Object.assign(Object.create(null), ...parts);
export const keyedBy = (ids, valueFor) => keyed(Object.fromEntries(ids.map((id) => [id, valueFor(id)])));
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const withoutZeros = (counts) =>
  keyedBy(
    Object.keys(counts).filter((id) => counts[id] > 0),
    (id) => counts[id],
  );

export const { rules, referee, languages, startsIn } = JSON.parse(
  document.getElementById("data").textContent,
  (_, value) => (value && typeof value === "object" && !Array.isArray(value) ? keyed(value) : value),
);
