// The verdict on the mix, with its reasons, the offers to mend it, and Undo.

import { rules, withoutZeros } from "./data.js";
import { byId, element } from "./dom.js";
import { repairsOf } from "./search.js";
import { hasMix, namedMix, suggestionsFor, withMix } from "./state.js";
import { canUndo } from "./timeline.js";
import { boxWithout, judge, wholeMix } from "./verdict.js";
import { describe, fill, sayChanges, sayReason } from "./wording.js";

export function verdictPanel(change, undo) {
  const panel = byId("verdict");
  // With its height known, the style keeps its top edge in place however much it has to say.
  new ResizeObserver(() =>
    panel.style.setProperty("--height", `${panel.getBoundingClientRect().height}px`),
  ).observe(panel);
  byId("undo").onclick = undo;
  return (state, words) => {
    const box = boxWithout(state.lack);
    const judgement = judge(state.players, state.mix, box);
    const offers = offersFor(state, words, judgement, box);
    const item = (text, kind) => text && element("li", { class: kind }, text);
    panel.dataset.verdict = judgement.verdict;
    byId("undo").setAttribute("aria-disabled", !canUndo());
    byId("finding").textContent = words.fixed[judgement.verdict];
    byId("reasons").replaceChildren(
      element("span", { class: "unseen" }, `${words.fixed[judgement.verdict]}. `),
      element(
        "ul",
        {},
        noticesOf(state, words, judgement, box).map((text) => item(text, "notice")),
        judgement.reasons.map((reason) => item(sayReason(words, reason), "reason")),
        item(state.named && words.named[state.named].text, "note"),
        judgement.notes.map((note) => item(sayReason(words, note), "note")),
      ),
    );
    showOffers(offers, change);
    if (state.notice) panel.animate([{ backgroundColor: "var(--flash)" }, {}], 600);
  };
}

function noticesOf(state, words, { mix, verdict }, box) {
  const { fixed } = words;
  const pieces = describe(words, withoutZeros(mix));
  const isDrawn = state.notice === "drawn" || state.notice === "only_draw";
  const canBeStandard = (isSimple) => repairsOf(state.players, { mix, verdict }, box, { isSimple }).standard;
  const isTickTheCause =
    state.isSimple && verdict !== "standard" && !canBeStandard(true) && canBeStandard(false);
  const isShortOfJokers =
    box[rules.joker] < wholeMix(state.players, { ...mix, [rules.joker]: undefined })[rules.joker];
  const recalled = {
    p: fixed.last_setup,
    lack: fill(fixed.lacked, { pieces: describe(words, state.lack) }),
    simple: fixed.simple_only,
  };
  const remembered = (state.remembered ?? []).map((key) => recalled[key]).filter(Boolean);
  const changes = state.before && verdict !== "illegal" && sayChanges(words, state.before.mix, mix);
  return [
    changes && fill(fixed.other_count, { before: state.before.players, players: state.players, changes }),
    suggestionsFor(state.players).some((it) => hasMix(state, it.mix)) && `${fixed.suggested}.`,
    state.linkedBox && fill(fixed[state.linkedBox], { pieces: describe(words, state.lack) }),
    remembered.length > 0 && fill(fixed.remembered, { things: remembered.join(", ") }),
    isTickTheCause && fixed.tick_is_cause,
    state.notice && fill(fixed[state.notice], { pieces }),
    isDrawn && verdict === "custom" && !isTickTheCause && !isShortOfJokers && fixed.drawn_custom,
    !state.notice && verdict === "standard" && `${pieces}.`,
  ];
}

// Each is a heading, what it changes, and the mix that it gives.
function offersFor(state, words, judgement, box) {
  const { players } = state;
  const offer = (heading, mix) => ({
    heading,
    mix,
    changes: sayChanges(words, state.before?.mix ?? judgement.mix, wholeMix(players, mix)),
  });
  const guess = judgement.verdict === "illegal" && namedMix(state.named)?.repair;
  if (guess && judge(players, guess, box).verdict !== "illegal") return [offer(words.fixed.guess, guess)];

  const { standard, custom } = repairsOf(players, judgement, box, state);
  const isOnlyJokers =
    custom &&
    rules.counted.every((id) => custom[id] === (judgement.mix[id] ?? 0)) &&
    custom[rules.joker] !== judgement.mix[rules.joker];
  const asStandard = standard && offer(words.fixed.make_standard, standard);
  if (!isOnlyJokers) return [asStandard, custom && offer(words.fixed.make_custom, custom)].filter(Boolean);
  const pieces = describe(words, { [rules.joker]: custom[rules.joker] });
  return [offer(fill(words.fixed.play_with, { pieces }), custom), asStandard].filter(Boolean);
}

function showOffers(offers, change) {
  [...byId("repairs").children].forEach((button, index) => {
    const offer = offers[index];
    if (!offer && document.activeElement === button) byId("undo").focus({ preventScroll: true });
    button.hidden = !offer;
    button.replaceChildren(...(offer ? [element("b", {}, offer.heading), " ", offer.changes] : []));
    button.onclick = () => change((state) => ({ ...withMix(state, offer.mix), added: state.added }));
  });
}
