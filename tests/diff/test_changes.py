from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace

import pytest

from mafiacfg import diff_variants
from mafiacfg.analysis.diff.changes import list_changes
from mafiacfg.base.resources import builtin_variants
from mafiacfg.language import effects
from mafiacfg.language.trees import Type
from mafiacfg.model import options, variant
from mafiacfg.model.additions import Additions
from mafiacfg.model.config import rules_hash
from mafiacfg.model.variant import Icon
from tests.support import GAMES, shipped

WHERE_WRITTEN = {"spare_options", "at", "additions", "totals"}  # the last only answers a warning
READ_ONLY = {"wording", "about", "printed_rules", "named_mixes"}


def told(a, b):
    return [(c.section, c.kind, c.subject, c.before, c.after) for c in diff_variants(a, b).changes]


def altered(name, value):
    """Another value for a field that holds no further records."""
    if name in ("answers", "ahead_of"):
        return (*value, "perhaps")
    if name == "gender":
        return {"en": "neuter"}
    if name == "texts_with":
        return {("roles", "thief"): {"agent": {"en": "Mind the Agent."}}}
    if name in ("icon", "logo"):
        return Icon("png", b"picture")
    if isinstance(value, Type):
        return Type.NUMBER if value is not Type.NUMBER else Type.YES_NO
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + 1
    if isinstance(value, Mapping):
        return dict(list(value.items())[1:]) if value else None
    if isinstance(value, tuple) and value:
        return (
            value[1:] if name in ("players", "aliases", "between", "teams", "events", "value") else ("boss",)
        )
    return {"targets": ("boss",), "repair": {"loyal": 1}}.get(name, "loyal" if value != "loyal" else "agent")


def mutations(value):
    """Each copy of a value that differs in one field, with that field's class and name."""
    if is_dataclass(value):
        for field in (field for field in fields(value) if field.name not in WHERE_WRITTEN):
            old = getattr(value, field.name)
            for where, new in mutations(old):
                yield where, replace(value, **{field.name: new})
            is_list = isinstance(old, tuple) and (not old or is_dataclass(old[0]))
            is_list &= field.name not in ("answers", "ahead_of")
            new = None if is_dataclass(old) else old[1:] if is_list else altered(field.name, old)
            if new is not None and new != old:
                yield (type(value), field.name), replace(value, **{field.name: new})
    elif isinstance(value, Mapping):
        for key, part in value.items():
            yield from ((where, {**value, key: new}) for where, new in mutations(part))
    elif isinstance(value, tuple):
        for at, part in enumerate(value):
            yield from ((where, (*value[:at], new, *value[at + 1 :])) for where, new in mutations(part))


def test_no_field_of_the_model_changes_unnoticed(edition):
    worded = shipped(
        edition(
            rules={
                "last": {
                    "when": "foul",
                    "text": "Words.",
                    "script": "Eyes shut.",
                    "do": [{"for": "offender", "do": [{"reveal": "it"}, {"protect": "it"}]}],
                },
                "late": {"when": "time_up", "do": [{"accuse": "boss.left", "by": "boss.right"}]},
            },
            items={
                "ring": {
                    "name": "Ring",
                    "plural": "Rings",
                    "text": "Gold.",
                    "aliases": ["Band"],
                    "script": "Show it.",
                }
            },
            roles={"driver": {"script": "Honk."}},
            clock={"minutes": 10},
            supplies={"joker": {"aliases": ["Bottle"]}},
            player_memory={"marked": False},
            setup={"pool": "all", "certain": {"agent": 1}},
            table_rules={"clock": "Ten minutes."},
            series={"text": "Twice.", "games": 2, "options": {"max_stash": 1}},
            series_points={"a_win": {"text": "One.", "who": "winners", "points": 1}},
        )
    )
    covered, seen_in_rules = set(), set()
    for original in (worded, *map(shipped, GAMES)):
        for where, changed in mutations(original):
            if where in covered:
                continue
            covered.add(where)
            changes = list_changes(original, changed)
            assert changes, where
            assert all(c.before != c.after or c.before is None for c in changes), where
            if rules_hash(original) != rules_hash(changed):
                seen_in_rules.add(where)
                assert {c.section for c in changes} - READ_ONLY, where
    classes = [getattr(variant, name) for name in dir(variant)] + [options.Option]
    classes += {c for c, _ in covered}  # a new effect is told by its read-back, which has its own test
    records = {
        c
        for c in classes
        if isinstance(c, type)
        and is_dataclass(c)
        and c.__module__.startswith(("mafiacfg.model", effects.__name__))
    }
    expected = {
        (c, f.name) for c in records - {Icon, Additions} for f in fields(c) if f.name not in WHERE_WRITTEN
    }
    assert expected - covered == {
        (variant.Variant, "theft"),
        (variant.Variant, "series"),
        (variant.Variant, "clock"),
        (variant.Piece, "script"),
    }  # the first three are covered field by field, and the last in roles and items
    assert (effects.EFFECTS["choose"], "move") in seen_in_rules


@pytest.mark.parametrize("id", builtin_variants())
def test_a_variant_equals_itself_and_any_other_can_be_told(id):
    same = diff_variants(shipped(id), shipped(id))
    assert not same.changes and not same.mixes and same.same_rules
    there, back = list_changes(shipped("classic"), shipped(id)), list_changes(shipped(id), shipped("classic"))
    opposite = {"added": "removed", "removed": "added", "changed": "changed"}
    assert sorted((c.path, c.kind) for c in there) == sorted((c.path, opposite[c.kind]) for c in back)


def test_box_rows_and_options_in_game_terms(edition):
    row = {"loyal": 2, "agent": 2, "driver": 1}
    assert told(edition(), edition(box={"loyal": 6}, table={8: row}, theft={"max_take": 4})) == [
        ("box", "changed", "Loyal Henchmen", "5", "6"),
        (
            "table",
            "changed",
            "8 players",
            "3 Loyal Henchmen, 1 Agent, 1 Driver and 1 Joker",
            "2 Loyal Henchmen, 2 Agents and 1 Driver",
        ),
        ("theft", "changed", "Largest take", "no limit", "4"),
    ]
    assert ("options", "changed", "Largest stash", "5", "3") in told(
        edition(), edition(options={"max_stash": 3})
    )


def test_what_is_inherited_is_compared_and_not_how_it_is_written(edition):
    assert told(edition(), edition(box={"loyal": 5}, options={"max_stash": 5})) == []


def test_a_rule_is_read_back(edition):
    ((section, kind, subject, before, after),) = told(
        edition(), edition(roles={"agent": {"if_accused": [{"eliminate": "me"}]}})
    )
    assert (section, kind, subject) == ("rules", "changed", "Agent, rule “if accused”")
    assert "The arrest" in before and "The arrest" not in after


def test_a_new_name_changes_no_rule(edition):
    diff = diff_variants(edition(), edition(roles={"thief": {"name": "Robber"}}))
    assert diff.same_rules
    assert {change.section for change in diff.changes} == {"wording"}


def test_the_order_of_play_has_an_order(edition):
    def steps(ids):
        return edition(order_of_play={id: {"name": id.upper(), "text": "Play."} for id in ids})

    ((section, kind, subject, before, after),) = told(steps("ab"), steps("ba"))
    assert (section, kind, subject) == ("printed_rules", "changed", "Order of play")
    assert before.endswith("A, B") and after.endswith("B, A")
    assert [kind for _, kind, *_ in told(steps("ab"), steps("acb"))] == ["added"]


@pytest.mark.parametrize(
    ("keys", "ids"),
    [
        (lambda ids: {"options": {"cleaner_targets": ids}}, ["agent", "driver"]),
        (lambda ids: {"endings": {"recovered": {"teams": ids}}}, ["family", "urchins"]),
        (lambda ids: {"rules": {"r": {"when": ids, "do": [{"reveal": "boss"}]}}}, ["mistake", "settled"]),
        (
            lambda ids: {"events": {"joker_paid": [{"reveal": f"all([{', '.join(ids)}])"}]}},
            ["agent", "loyal"],
        ),
    ],
)
def test_a_list_in_another_order_changes_only_the_wording(keys, ids, edition):
    diff = diff_variants(edition(**keys(ids)), edition(**keys(ids[::-1])))
    assert diff.same_rules
    assert {change.section for change in diff.changes} == {"wording"}
    assert not diff_variants(edition(**keys(ids)), edition(**keys(ids[:1]))).same_rules


def test_a_translation_alone(edition):
    def barber(spanish):
        return edition(roles={"barber": {"name": {"en": "Barber", "es": spanish}, "text": "Cuts."}})

    assert ("wording", "changed", "Barber, name, in es", "Barbero", "Rapador") in told(
        barber("Barbero"), barber("Rapador")
    )


def test_rules_that_read_alike_show_their_fine_print(edition):
    def betting(name):
        rules = {"bets": {"when": "box_returns", "do": [{"tell": "me", "that": {name: "jokers"}}]}}
        return edition(extends="bookie", roles={"bookie": {"rules": rules}})

    ((*_, before, after),) = told(betting("left"), betting("spare"))
    assert "facts.left" in before and "facts.spare" in after


def test_a_change_that_goes_unseen_is_said_in_words(edition):
    def drinking(unseen):
        step = {"set": {"boss.left.role": "driver"}, "unseen": unseen}
        return edition(rules={"drinks": {"when": "box_returns", "do": [step]}})

    ((*_, before, after),) = told(drinking(False), drinking(True))
    assert before.endswith("becomes a Driver.") and after.endswith("becomes a Driver without knowing it.")


def test_a_fragment_may_name_what_it_lacks(edition):
    fragment = edition(
        extends=None,
        fragment=True,
        box={"loyal": 6},
        table={8: {"loyal": 5}},
        roles={"barber": {"name": "Barber", "text": "Cuts.", "team": "family", "replaces": "loyal"}},
    )
    diff = diff_variants("core", fragment)
    assert diff.not_compared and ("roles", "barber") in [change.path for change in diff.changes]


def test_an_order_of_rules_is_told_by_their_names(edition):
    keys = {"extends": "revolucion", "roles": {"snitch": {"also_if_accused": [{"eliminate": "me"}]}}}
    ordered = edition(**keys, goes_before={"snitch.also_if_accused": ["lawyer.takes_sides"]})
    (change,) = diff_variants(edition(**keys), ordered).changes
    assert change.subject.endswith("goes before")
    assert change.after == "the rule “takes sides” of Crooked Lawyer"
