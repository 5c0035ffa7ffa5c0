// What the page says of a setup: the packing list, and the roles and rules in play.

import { keyed, rules } from "./data.js";
import { byId, element, medallion } from "./dom.js";
import { fold } from "./folding.js";
import { everyCount, wholeMix } from "./verdict.js";
import { nameOf, narrowed } from "./wording.js";

export function report(state, words) {
  const mix = rules.dealt ? null : wholeMix(state.players, state.mix);
  const counts = mix ? everyCount(mix) : keyed();
  const isShown = (key) => fold(rules.shownIf[key] ?? true, state.players, counts) !== false;
  const { groups, odds } = mix
    ? { groups: packingList(words, mix, isShown) }
    : words.deck.setups[state.players];
  const tables = mix ? [] : [cardsTable(words), ...(odds ? oddsTable(odds) : [])];
  byId("packing").replaceChildren(...groups.map((group) => packedGroup(words, group)), ...tables);
  showSections(words, isShown);
}

function newBadge(words, piece) {
  return rules.new.includes(piece) && element("span", { class: "badge new" }, words.fixed.new);
}

// In the shape that print/setups.py gives the groups of a deal.
function packingList(words, mix, isShown) {
  const item = ([piece, count]) => ({
    piece,
    count: String(count),
    names: [nameOf(words, piece, count)],
    note: [words.pieces[piece].standIn],
  });
  const inBox = Object.entries(mix).filter(([id, count]) => count && id !== rules.joker);
  const aside = Object.entries(rules.aside).filter(([id]) => isShown(`items.${id}`));
  const groups = [
    [words.fixed.in_box, [[rules.diamond, rules.box[rules.diamond]], ...inBox]],
    [words.fixed.aside, aside],
    [words.fixed.with_boss, [[rules.joker, mix[rules.joker]]]],
  ];
  return groups.flatMap(([title, counts]) =>
    counts.length ? { title, items: counts.map(item), note: [] } : [],
  );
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

function showSections(words, isShown) {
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
  const sections = words.sections.flatMap(({ title, note, entries, large }) => {
    const shown = entries.filter((entry) => isShown(entry.owner));
    if (!shown.length) return [];
    const items = shown.map((entry) =>
      element(
        "li",
        {},
        element("span", { class: "lead" }, entry.pieces.map(medallion)),
        paragraph(entry, large),
      ),
    );
    return element(
      "section",
      {},
      element("h2", {}, title),
      note &&
        (large ? shown.flatMap(rulingsOf) : shown).some((entry) => entry.tag) &&
        element("p", { class: "advice" }, note),
      element(shown[0].number ? "ol" : "ul", { class: large ? "entries large" : "entries" }, items),
    );
  });
  byId("sections").replaceChildren(...sections);
}
