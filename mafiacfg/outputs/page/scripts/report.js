// What the page says of a setup: the packing list, and the roles and rules in play.

import { keyed, rules } from "./data.js";
import { byId, element, medallion } from "./dom.js";
import { fold } from "./folding.js";
import { chances, poolOf } from "./pool.js";
import { everyCount, wholeMix } from "./verdict.js";
import { fill, nameOf, narrowed } from "./wording.js";

export const reporter = (readAloud) => (state, words) => {
  const mix = rules.dealt ? null : wholeMix(state.players, state.mix);
  const counts = mix ? everyCount(mix) : keyed();
  const isShown = (key) => fold(rules.shownIf[key] ?? true, state.players, counts) !== false;
  const pool = mix && poolOf(state.players, mix);
  const { groups, odds } = mix
    ? { groups: packingList(words, mix, pool, isShown), odds: oddsOfDraw(words, pool) }
    : words.deck.setups[state.players];
  const tables = [...(mix ? [] : [cardsTable(words)]), ...(odds ? oddsTable(odds) : [])];
  byId("packing").replaceChildren(...groups.map((group) => packedGroup(words, group)), ...tables);
  showSections(words, isShown, (passage, onlyFor) => readAloud(passage, state, onlyFor));
};

function newBadge(words, piece) {
  return rules.new.includes(piece) && element("span", { class: "badge new" }, words.fixed.new);
}

// In the shape that content/setups.py gives the groups of a deal.
function packingList(words, mix, pool, isShown) {
  const item = ([piece, count]) => ({
    piece,
    count: String(count),
    names: [nameOf(words, piece, count)],
    note: [words.pieces[piece].standIn],
  });
  const aside = Object.entries(rules.aside).filter(([id]) => isShown(`aside.${id}`));
  const ofDraw = (key) => fill(words.fixed[key], { count: pool.drawn });
  const groups = [
    [words.fixed.in_box, [[rules.diamond, rules.box[rules.diamond]], ...Object.entries(pool.certain)]],
    [ofDraw("to_draw"), Object.entries(pool.shuffled), ofDraw("how_to_draw")],
    [words.fixed.aside, aside],
    [words.fixed.with_boss, rules.box[rules.joker] ? [[rules.joker, mix[rules.joker]]] : []],
  ];
  return groups.flatMap(([title, counts, note = []]) =>
    counts.length ? { title, items: counts.map(item), note } : [],
  );
}

// In the shape that content/tables.py gives the odds of a deal.
function oddsOfDraw(words, pool) {
  const rounded = (number) => number.toFixed(1).replace(".", words.fixed.decimal_point);
  const row = (piece, chance, count) => ({
    piece,
    name: nameOf(words, piece),
    note: fill(words.fixed.exactly, { count }),
    cells: [[fill(words.fixed.percent, { number: rounded(100 * chance) })]],
  });
  const rows = Object.keys(pool.shuffled).flatMap((piece) =>
    chances(pool, piece).flatMap((chance, count) => (chance ? row(piece, chance, count) : [])),
  );
  return rows.length > 0 && { title: words.fixed.draw_odds, parts: [{ rows }] };
}

function packedGroup(words, { title, items, note }) {
  const row = (item) =>
    element(
      "li",
      {},
      medallion(item.piece),
      element("b", {}, item.count),
      " ",
      element("span", {}, item.names, " ", newBadge(words, item.piece), element("small", {}, item.note)),
    );
  return element(
    "div",
    { class: "group" },
    element("h3", {}, title),
    element("ul", {}, items.map(row)),
    element("p", {}, note),
  );
}

function pieceHeading(row) {
  return element(
    "th",
    { scope: "row" },
    medallion(row.piece),
    ` ${row.name} `,
    element("small", {}, row.note),
  );
}

function cardsTable(words) {
  const ranks = (row) => row.ranks.flatMap((rank) => [element("b", { class: "rank" }, rank), " "]);
  const rows = words.deck.cards.map((row) =>
    element("tr", {}, pieceHeading(row), element("td", {}, ranks(row))),
  );
  return element("table", { class: "cards" }, rows);
}

function oddsTable({ title, parts: [{ rows }] }) {
  const cells = (row) => row.cells[0].map((odds) => element("td", {}, odds));
  return [
    element("h2", {}, title),
    element(
      "table",
      {},
      rows.map((row) => element("tr", {}, pieceHeading(row), cells(row))),
    ),
  ];
}

// The twin of `Sentence.holds_with` in i18n/texts_in_play.py.
function textInPlay({ text, sentences }, isShown) {
  const holds = (it) => (!it.added_by.length || it.added_by.some(isShown)) && !it.dropped_by.some(isShown);
  return sentences
    ? sentences
        .filter(holds)
        .map((it) => it.words)
        .join("")
        .trim()
    : text;
}

// A phone that referees plays all secret rules, and calls alone make no script.
function scriptInPlay(entries) {
  const needing = (need) => entries.filter((entry) => entry.need === need);
  if (needing("phone").length) return needing("phone");
  return needing("script").length ? entries : [];
}

function passage(entry, words, read) {
  const button = element("button", { class: "read-aloud", type: "button" }, words.fixed.read_aloud);
  button.onclick = read;
  const text = [element("b", {}, entry.name), " ", element("small", {}, entry.at_hand)];
  return element("div", {}, element("p", {}, text), element("p", {}, entry.text), button);
}

function showSections(words, isShown, readAloud) {
  const said = (text) => narrowed(words, text, (role) => isShown(`roles.${role}`));
  const rulingsOf = (entry) => (entry.rulings ?? []).filter((it) => isShown(it.owner));
  const ruling = (entry) =>
    element("div", { class: "ruling" }, entry.pieces.map(medallion), " ", paragraph(entry, false));
  const paragraph = (entry, large) => {
    const { tag, pieces } = entry;
    const name = entry.name || entry.names?.join(" · ");
    const text = said(textInPlay(entry, isShown));
    if (large) {
      const heading = [element("h3", {}, name), " ", newBadge(words, pieces[0]), element("small", {}, tag)];
      return element("div", {}, heading, element("p", {}, text), rulingsOf(entry).map(ruling));
    }
    const mark = tag && element("span", { class: "mark" }, `\u00a0${tag}`);
    return element("p", {}, name && [element("b", {}, said(name)), " "], text, mark);
  };
  const sections = words.sections.flatMap(({ title, note, entries, large, only_for: onlyFor }) => {
    const inPlay = entries.filter((entry) => isShown(entry.owner));
    const shown = onlyFor ? scriptInPlay(inPlay) : inPlay;
    if (!shown.length) return [];
    const items = shown.map((entry) =>
      element(
        "li",
        {},
        element("span", { class: "lead" }, entry.pieces.map(medallion)),
        entry.lines ? passage(entry, words, () => readAloud(entry, onlyFor)) : paragraph(entry, large),
      ),
    );
    return element(
      "section",
      {},
      element("h2", {}, title),
      shown[0].lines && element("p", { class: "advice" }, words.fixed.script_advice),
      note &&
        (large ? shown.flatMap(rulingsOf) : shown).some((entry) => entry.tag) &&
        element("p", { class: "advice" }, note),
      element(shown[0].number ? "ol" : "ul", { class: large ? "entries large" : "entries" }, items),
    );
  });
  byId("sections").replaceChildren(...sections);
}
