// What the host presses. Each control is built once and then only updated, so that it keeps the focus.
// `change` takes a function from the present state to the next; each builder returns its updater.

import { keyed, languages, rules, sum, withoutZeros } from "./data.js";
import { byId, element, medallion } from "./dom.js";
import { drawMix } from "./search.js";
import { hasMix, withMix, withNamed, withOtherCount, withStep, withTableRow } from "./state.js";
import { boxWithout, judge, wholeMix } from "./verdict.js";
import { describe, fill, joined, nameOf } from "./wording.js";

const OWN_MIX = ":own"; // no named mix can have such an id
const DRAWS_TRIED = 30;

export function buildControls(change) {
  const updaters = [languageMenu(change), playerButtons(change)];
  if (rules.dealt) {
    byId("mixing").remove();
    byId("verdict").remove();
    return updaters;
  }
  const owned = rules.mixPieces.filter((id) => rules.box[id]);
  const rows = owned.flatMap((id) => [tokenTicks(change, id), stepper(change, id)]);
  return [...updaters, drawButton(change), mixMenu(change), suggestionButtons(change), ...rows];
}

function languageMenu(change) {
  const menu = byId("language");
  for (const [code, words] of Object.entries(languages)) {
    menu.append(element("option", { value: code, lang: code }, words.fixed.language));
  }
  menu.onchange = () => change((state) => ({ ...state, language: menu.value }));
  return (state) => (menu.value = state.language);
}

function playerButtons(change) {
  const buttons = rules.players.map((players) => {
    const button = element("input", { type: "radio", name: "players" });
    button.onchange = () => change((state) => withOtherCount(state, players));
    byId("players").append(element("label", { class: "count" }, button, String(players)));
    return button;
  });
  return (state) => (buttons[rules.players.indexOf(state.players)].checked = true);
}

function drawButton(change) {
  const simple = byId("simple");
  simple.parentElement.hidden = rules.mixPieces.every((id) => rules.pieces[id].complexity <= 1);
  simple.onchange = () => change((state) => ({ ...state, isSimple: simple.checked }));
  byId("draw").onclick = () => change(withDraw);
  return (state) => {
    simple.checked = state.isSimple;
    const lacking = sum(Object.values(state.lack));
    byId("lack-count").textContent = lacking ? `−${lacking}` : "";
  };
}

// Another mix than the present one, if there is another.
function withDraw(state) {
  const box = boxWithout(state.lack);
  let mix;
  for (let tries = 0; tries < DRAWS_TRIED; tries++) {
    mix = drawMix(state.players, box, state.isSimple);
    if (!mix) {
      const isTickTheCause = state.isSimple && drawMix(state.players, box, false);
      return { ...state, notice: isTickTheCause ? "no_simple_draw" : "no_draw" };
    }
    if (!hasMix(state, mix)) return { ...withMix(state, mix), notice: "drawn" };
  }
  return { ...withMix(state, mix), notice: "only_draw" };
}

// The table's mix, those that the build prepared, and the named ones. `choose` gives the state with one.
function mixesOnOffer({ players }, words) {
  const row = rules.rows[players].mix;
  const prepared = rules.prepared.map((setup, index) => {
    const news = rules.counted.filter((id) => setup.mix[id] > (row[id] ?? 0)).map((id) => nameOf(words, id));
    const name = fill(words.fixed.mix_with, { pieces: joined(words, news) || describe(words, setup.mix) });
    return { ...setup, id: `:${index}`, name, choose: (state) => withMix(state, setup.mix) };
  });
  const named = rules.named.map((it) => ({
    ...it,
    ...words.named[it.id],
    choose: (state) => withNamed(state, it.id),
  }));
  return [
    { id: ":table", name: words.fixed.table_row, mix: row, choose: withTableRow },
    ...[...prepared, ...named].filter((offer) => offer.players === players),
  ];
}

function mixMenu(change) {
  const menu = byId("named");
  return (state, words) => {
    const offers = mixesOnOffer(state, words);
    const option = (value, ...label) => element("option", { value }, label.filter(Boolean).join(" · "));
    const marked = ({ id, name, mix, repair, isSuggested }) => {
      const { verdict } = judge(state.players, mix, boxWithout(state.lack));
      const isMisprint = repair && judge(state.players, mix, rules.box).verdict === "illegal";
      return option(
        id,
        name,
        isSuggested && words.fixed.suggested,
        verdict !== "standard" && words.fixed[isMisprint ? "misprint" : verdict],
      );
    };
    const chosen = state.named ?? offers.find((offer) => hasMix(state, offer.mix))?.id ?? OWN_MIX;
    menu.replaceChildren(
      ...(chosen === OWN_MIX ? [option(OWN_MIX, words.fixed.own_mix)] : []),
      ...offers.map(marked),
    );
    menu.value = chosen;
    menu.onchange = () => change(offers.find((offer) => offer.id === menu.value).choose);
  };
}

// They stand beside the table's mix, and take its place only at a press.
function suggestionButtons(change) {
  const list = byId("suggestions");
  let shownFor;
  return (state, words) => {
    const offers = mixesOnOffer(state, words).filter((offer) => offer.isSuggested);
    const button = ({ name, choose }) => {
      const made = element("button", { type: "button" }, element("b", {}, words.fixed.suggested), " ", name);
      made.onclick = () => change(choose);
      return made;
    };
    if (shownFor !== `${state.players} ${state.language}`) list.replaceChildren(...offers.map(button));
    shownFor = `${state.players} ${state.language}`;
    for (const [at, { mix }] of offers.entries()) list.children[at].ariaPressed = hasMix(state, mix);
  };
}

function pieceRow(list, piece, tools) {
  const name = element("span", { class: "name", id: `${list}-${piece}` });
  const attributes = { class: "piece", role: "group", "aria-labelledby": name.id };
  const row = element("div", attributes, medallion(piece), name, element("span", { class: "tools" }, tools));
  byId(list).append(row);
  return { row, name };
}

function tokenTicks(change, piece) {
  const owned = rules.box[piece];
  const ticks = Array.from({ length: owned }, () => element("input", { type: "checkbox" }));
  const unticked = () => ticks.filter((tick) => !tick.checked).length;
  const { row, name } = pieceRow(
    "tokens",
    piece,
    ticks.map((tick) => element("label", {}, tick)),
  );
  row.onchange = () =>
    change((state) => ({ ...state, lack: withoutZeros(keyed(state.lack, { [piece]: unticked() })) }));
  return (state, words) => {
    const lacking = state.lack[piece] ?? 0;
    const isInStep = unticked() === lacking; // then it stays the tick that the host pressed
    name.textContent = nameOf(words, piece);
    ticks.forEach((tick, index) => {
      if (!isInStep) tick.checked = index < owned - lacking;
      const values = { piece: nameOf(words, piece), number: index + 1, count: owned };
      tick.setAttribute("aria-label", fill(words.fixed.token, values));
    });
  };
}

function stepper(change, piece) {
  const countIn = (state) => wholeMix(state.players, state.mix)[piece] ?? 0;
  const number = element("span", { class: "number", "aria-live": "polite" });
  const [fewer, more] = [
    ["fewer", "−", -1],
    ["more", "+", 1],
  ].map(([key, sign, step]) => {
    const button = element("button", { type: "button" }, sign);
    const canStep = (count) => (step < 0 ? count > 0 : count < rules.box[piece]);
    button.onclick = () =>
      change((state) => (canStep(countIn(state)) ? withStep(state, piece, step) : state));
    return { button, key, canStep };
  });
  const { row, name } = pieceRow("steppers", piece, [fewer.button, number, more.button]);
  return (state, words) => {
    const count = countIn(state);
    name.textContent = nameOf(words, piece);
    if (number.textContent !== String(count)) number.textContent = count;
    row.classList.toggle("absent", count === 0);
    for (const { button, key, canStep } of [fewer, more]) {
      button.setAttribute("aria-label", fill(words.fixed[key], { piece: nameOf(words, piece) }));
      button.setAttribute("aria-disabled", !canStep(count)); // a truly disabled button would drop the focus
    }
  };
}
