// What the page says of a state: the verdict, the packing list, and the roles and rules in play.

import { keyed, rules } from "./data.js";
import { byId, element, medallion } from "./dom.js";
import { fold } from "./folding.js";
import { repairMix } from "./search.js";
import { namedMix, withMix } from "./state.js";
import { boxWithout, everyCount, judge, wholeMix } from "./verdict.js";
import { describe, fill, nameOf, narrowed, sayChanges, sayReason } from "./wording.js";

export function report(state, words, change) {
  if (rules.dealt) {
    const { groups, odds } = words.deck.setups[state.players];
    const tables = [cardsTable(words), ...(odds ? oddsTable(odds) : [])];
    byId("packing").replaceChildren(...groups.map(packedGroup), ...tables);
    showSections(words, state.players, keyed());
    return;
  }
  const box = boxWithout(state.lack);
  const judgement = judge(state.players, state.mix, box);
  showVerdict(state, words, judgement);
  offerRepair(state, words, judgement, box, change);
  byId("packing").replaceChildren(...packingList(words, judgement.mix).map(packedGroup));
  showSections(words, state.players, everyCount(judgement.mix));
}

function showVerdict(state, words, { mix, verdict, reasons, notes }) {
  const remarks = [
    state.notice && state.notice !== "drawn" && words.fixed[state.notice],
    state.named && words.named[state.named].text,
    ...notes.map((note) => sayReason(words, note)),
  ];
  // One who cannot see the packing list change is told what was drawn.
  const isDrawn = state.notice?.startsWith("drawn");
  byId("verdict").dataset.verdict = verdict;
  byId("reasons").replaceChildren(
    element("strong", { class: "caps" }, words.fixed[verdict]),
    element("span", { class: "unseen" }, isDrawn && fill(words.fixed.drawn, { pieces: describe(words, mix) })),
    element("ul", {},
      reasons.map((reason) => element("li", {}, sayReason(words, reason))),
      remarks.filter(Boolean).map((remark) => element("li", { class: "note" }, remark)),
    ),
  );
}

function offerRepair(state, words, judgement, box, change) {
  const button = byId("repair");
  const verdictOn = (mix) => judge(state.players, mix, box).verdict;
  const guess = judgement.verdict === "illegal" && namedMix(state.named)?.repair;
  const isGuessed = guess && verdictOn(guess) !== "illegal";
  const repaired = isGuessed ? guess : repairMix(state.players, judgement, box);
  if (!repaired && document.activeElement === button) byId("draw").focus({ preventScroll: true });
  button.hidden = !repaired;
  button.replaceChildren();
  if (!repaired) return;
  const offer = words.fixed[isGuessed ? "guess" : `make_${verdictOn(repaired)}`];
  const changes = sayChanges(words, judgement.mix, wholeMix(state.players, repaired));
  button.append(element("b", {}, offer), " ", changes);
  button.onclick = () => change((present) => withMix(present, repaired));
}

// In the shape that render/setups.py gives the groups of a deal.
function packingList(words, mix) {
  const item = ([piece, count]) => ({
    piece,
    count: String(count),
    names: [nameOf(words, piece, count)],
    note: [words.pieces[piece].standIn],
  });
  const inBox = Object.entries(mix).filter(([id, count]) => count && id !== rules.joker);
  return [
    { title: words.fixed.in_box, items: [[rules.diamond, rules.box[rules.diamond]], ...inBox].map(item), note: [] },
    { title: words.fixed.with_boss, items: [item([rules.joker, mix[rules.joker]])], note: [] },
  ];
}

function packedGroup({ title, items, note }) {
  const row = (item) =>
    element("li", {},
      medallion(item.piece), element("b", {}, item.count), " ",
      element("span", {}, item.names, " ", element("small", {}, item.note)),
    );
  return element("div", { class: "group" },
    element("h3", {}, title), element("ul", {}, items.map(row)), element("p", {}, note),
  );
}

function pieceHeading(row) {
  return element("th", { scope: "row" }, medallion(row.piece), ` ${row.name} `, element("small", {}, row.note));
}

function cardsTable(words) {
  const ranks = (row) => row.ranks.flatMap((rank) => [element("b", { class: "rank" }, rank), " "]);
  const rows = words.deck.cards.map((row) => element("tr", {}, pieceHeading(row), element("td", {}, ranks(row))));
  return element("table", { class: "cards" }, rows);
}

function oddsTable({ title, parts: [{ rows }] }) {
  const cells = (row) => row.cells[0].map((odds) => element("td", {}, odds));
  return [element("h2", {}, title), element("table", {}, rows.map((row) => element("tr", {}, pieceHeading(row), cells(row))))];
}

function showSections(words, players, counts) {
  const isShown = (key) => fold(rules.shownIf[key] ?? true, players, counts) !== false;
  const said = (text) => narrowed(words, text, (role) => isShown(`roles.${role}`));
  const paragraph = ({ name, text, tag }, large) =>
    large
      ? element("div", {}, element("h3", {}, name), " ", element("small", {}, tag), element("p", {}, said(text)))
      : element("p", {},
          name && [element("b", {}, said(name)), " "], said(text),
          tag && element("span", { class: "mark" }, `\u00a0${tag}`),
        );
  const sections = words.sections.flatMap(({ title, note, entries, large }) => {
    const shown = entries.filter((entry) => isShown(entry.owner));
    if (!shown.length) return [];
    const items = shown.map((entry) =>
      element("li", {}, element("span", { class: "lead" }, entry.pieces.map(medallion)), paragraph(entry, large)),
    );
    return element("section", {},
      element("h2", {}, title),
      note && shown.some((entry) => entry.tag) && element("p", { class: "advice" }, note),
      element(shown[0].number ? "ol" : "ul", { class: large ? "entries large" : "entries" }, items),
    );
  });
  byId("sections").replaceChildren(...sections);
}
