"""Whether a mix is standard, custom or illegal, and why."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.base.frozen import Frozen
from mafiacfg.base.text import joined
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree
from mafiacfg.mixes import conditions
from mafiacfg.model.variant import JOKER, Mix, Variant, Verdict


@cache
def english() -> Catalogue:
    """What mixes are spoken of in, unless another wording is given."""
    return Catalogue(ENGLISH, "mixes")


class Reason(NamedTuple):
    """One thing to say about a mix. `key` names its wording, which `values` fill in."""

    key: str
    values: Mapping[str, Any]

    def say(self, variant: Variant, wording: Catalogue | None = None) -> str:
        wording = wording or english()
        words, language = dict(self.values), wording.language
        for name in ("pieces", "places"):
            if name in words:
                words[name] = describe(variant, words[name], wording)
        if "piece" in words:
            words["piece"] = bare_name(variant, words["piece"], 1, language)
        if "users" in words:
            names = (variant.name_of(id, 1, language) for id in words["users"])
            words["users"] = joined(names, wording.say("and"))
        if self.key == "condition":
            words["text"] = in_language(variant.legality[words["condition"]].text, language)
            return wording.say("condition" if words["text"] else "unnamed_condition", **words)
        return wording.say(f"{self.key}_one" if words.get("needed") == 1 else self.key, **words)


class Judgement(Frozen):
    players: int
    mix: Mix  # whole: Jokers and extra items are filled in
    verdict: Verdict
    reasons: tuple[Reason, ...]  # for the verdict; a standard mix has none
    notes: tuple[Reason, ...]  # worth knowing, whatever the verdict

    def why(self, variant: Variant) -> str:
        return " ".join(reason.say(variant) for reason in self.reasons)

    def require_legal(self, variant: Variant) -> Mix:
        if self.verdict == "illegal":
            raise SetupError(f"The mix is illegal. {self.why(variant)}")
        return self.mix


def describe(variant: Variant, counts: Mix, wording: Catalogue | None = None) -> str:
    """`2 Loyal Henchmen, 1 Agent and 0 Jokers`."""
    wording = wording or english()
    parts = [f"{count} {bare_name(variant, id, count, wording.language)}" for id, count in counts.items()]
    return joined(parts, wording.say("and")) or wording.say("nothing")


def whole_mix(variant: Variant, players: int, mix: Mix, options: conditions.Options | None = None) -> Mix:
    """A mix in the order of display, with the Jokers and extra items that it leaves unsaid."""
    counts = {**conditions.usual_extras(variant, players), **mix}
    if JOKER not in counts:
        facts = conditions.setup_facts(variant, players, counts, options)
        counts[JOKER] = _advised(variant, players, facts)
    order = dict.fromkeys((*variant.mix_pieces, *counts))
    return {id: counts[id] for id in order if counts.get(id) or id == JOKER or id in variant.extras}


def judge(variant: Variant, players: int, mix: Mix, options: conditions.Options | None = None) -> Judgement:
    """The verdict on a mix of known pieces."""
    mix = whole_mix(variant, players, mix, options)
    facts = conditions.setup_facts(variant, players, mix, options)
    broken: dict[str, list[Reason]] = {"illegal": [], "custom": [], "note": []}
    for id, condition in variant.legality.items():
        if not fold(conditions.is_met(condition), facts):
            broken[condition.otherwise].append(Reason("condition", {"condition": id}))
    notes = (*broken["note"], *(it for it in _shared_tokens(variant, mix) if it.key == "shared_token"))
    if reasons := (*_wrong_size(variant, players, mix), *_beyond_box(variant, mix), *broken["illegal"]):
        return Judgement(players, mix, "illegal", reasons, notes)
    reasons = (*_off_table(variant, players, mix), *broken["custom"])
    if mix[JOKER] != (advised := _advised(variant, players, facts)):
        reasons += (Reason("other_jokers", {"pieces": {JOKER: mix[JOKER]}, "advised": advised}),)
    return Judgement(players, mix, "custom" if reasons else "standard", reasons, notes)


def _advised(variant: Variant, players: int, facts: Mapping[Tree, Tree]) -> int:
    advised = fold(conditions.advised_jokers(variant, players), facts)
    assert isinstance(advised, int)
    return advised


def player_counts(variant: Variant) -> str:
    return in_brief(variant.players)


def in_brief(counts: Sequence[int]) -> str:
    """`5–12`, or `5, 8`."""
    is_range = len(counts) > 2 and counts[-1] - counts[0] + 1 == len(counts)
    return f"{counts[0]}–{counts[-1]}" if is_range else ", ".join(map(str, counts))


def _wrong_size(variant: Variant, players: int, mix: Mix) -> Iterator[Reason]:
    if players not in variant.players:
        yield Reason("no_table", {"players": players, "counts": player_counts(variant)})
        return
    total, needed = variant.total(mix), variant.total(variant.table.get(players, {}))
    if players in variant.drawn:
        if total < (needed := variant.drawn[players]):
            yield Reason("small_pool", {"players": players, "drawn": needed, "total": total})
    elif total != needed:
        values = {"players": players, "needed": needed, "total": total, "difference": abs(total - needed)}
        yield Reason("too_few" if total < needed else "too_many", values)


def _beyond_box(variant: Variant, mix: Mix) -> Iterator[Reason]:
    for id, count in mix.items():
        if id not in variant.box:
            yield Reason("no_token", {"piece": id})
        elif count > variant.box[id]:
            yield Reason("over_box", {"piece": id, "pieces": {id: count}, "owned": variant.box[id]})
    yield from (it for it in _shared_tokens(variant, mix) if it.key == "over_token")


def _shared_tokens(variant: Variant, mix: Mix) -> Iterator[Reason]:
    """A token that stands for several pieces of the mix, or of which the box has too few."""
    for token, users in conditions.token_users(variant).items():
        in_mix, owned = [id for id in users if mix.get(id)], variant.box[token]
        if (needed := sum(mix[id] for id in in_mix)) > max(owned, mix.get(token, 0)):
            yield Reason("over_token", {"piece": token, "users": in_mix, "needed": needed, "owned": owned})
        elif len(in_mix) > 1:
            yield Reason("shared_token", {"users": in_mix})


def _off_table(variant: Variant, players: int, mix: Mix) -> Iterator[Reason]:
    if players not in variant.table:
        return
    free = conditions.places(variant, players)
    unplaced = {}
    # The table's own pieces go first, so that what is left over is what the host put in.
    for id in sorted((id for id in variant.counted_pieces if id in mix), key=lambda id: id not in free):
        left = mix[id]
        for place in conditions.stands_for(variant, id):
            if placed := min(left, free.get(place, 0)):
                free[place] -= placed
                left -= placed
        if left:
            unplaced[id] = left
    if variant.total(mix) != (usual := variant.total(variant.table[players])):  # as only a pool may
        yield Reason("other_pool", {"total": variant.total(mix), "usual": usual})
    elif unplaced:
        yield Reason("not_table", {"pieces": unplaced, "places": {id: n for id, n in free.items() if n}})
