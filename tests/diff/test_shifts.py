from collections import Counter
from math import comb
from random import Random

import pytest

from mafiacfg import diff_variants
from mafiacfg.analysis.diff import shifts
from mafiacfg.mixes import judge
from tests.support import shipped

FEW_ROWS = dict.fromkeys(range(7, 13))


def verdict(variant, players, mix):
    held = {id: count for id, count in mix.items() if count}
    if any(id not in variant.pieces for id in held):
        return "illegal"
    return judge(variant, players, {"joker": 0, **dict.fromkeys(variant.extras, 0), **held}).verdict


def every_mix(most, room):
    if not most:
        yield {}
        return
    (id, (limit, is_counted)), *rest = most.items()
    for count in range(min(limit, room) + 1 if is_counted else limit + 1):
        yield from ({id: count, **mix} for mix in every_mix(dict(rest), room - count * is_counted))


def counted_one_by_one(a, b, players):
    most = {
        id: (max(a.box.get(id, 0), b.box.get(id, 0)), id != "joker" and id not in (*a.extras, *b.extras))
        for id in (*a.mix_pieces, *b.mix_pieces)
    }
    sizes = {v.total(v.table[players]) for v in (a, b) if players in v.table}
    found = Counter()
    for mix in every_mix(most, max(sizes)):
        if a.total(mix) in sizes or b.total(mix) in sizes:
            before, after = verdict(a, players, mix), verdict(b, players, mix)
            if before != after:
                found["legal" if before == "illegal" else after] += 1
    return found


def assert_exact(a, b, player_counts):
    rows = {row.players: row for row in diff_variants(a, b).mixes}
    for players in player_counts:
        found = rows[players].shifts if players in rows else {}
        assert Counter({it: shift.mixes for it, shift in found.items()}) == counted_one_by_one(a, b, players)
    for row in rows.values():
        assert row.exact
        for shift in row.shifts.values():
            assert len(shift.examples) == min(shift.mixes, 3)
            for mix, before, after, _, why in shift.examples:
                assert (verdict(a, row.players, mix), verdict(b, row.players, mix)) == (before, after)
                assert why


@pytest.mark.parametrize(
    ("a", "b", "player_counts"),
    [("classic", "revolucion", [6]), ("big_family", "ruby", [5, 13]), ("fall_guy", "bookie", [5, 8])],
)
def test_counts_match_judging_every_mix(a, b, player_counts):
    assert_exact(shipped(a), shipped(b), player_counts)


@pytest.mark.parametrize("seed", range(8))
def test_counts_match_for_random_editions(edition, seed):
    random = Random(seed)

    def some_edition():
        pick = random.choice
        one, other = random.sample(["barber", "tailor", "cleaner", "driver"], 2)
        roles = {
            "barber": {"name": "Barber", "text": "Cuts.", "replaces": pick(["loyal", "agent", "cleaner"])},
            "tailor": {"name": "Tailor", "text": "Sews.", "replaces": pick(["barber", "driver"])},
        }
        roles["tailor"] |= pick([{}, {"token": "cleaner"}])
        file = edition(
            roles=roles,
            box={"barber": pick([1, 2]), "joker": pick([1, 2])},
            table={**FEW_ROWS, 6: pick([{"loyal": 2, "agent": 1}, {"loyal": 1, "driver": 2, "joker": 1}])},
            legality={
                "rivals": {
                    "text": "Rivals.",
                    "if": f"mix.{one} > 0",
                    "require": pick([f"mix.{other} == 0", f"mix.{other} + mix.joker > 0"]),
                    "else": pick(["illegal", "custom"]),
                }
            },
            advised_jokers={"more": {"if": f"mix.{other} > 0", "count": pick([0, 1])}},
        )
        return shipped(file)

    assert_exact(some_edition(), some_edition(), [5, 6])


def many_roles(edition, **keys):
    roles = {f"role_{n}": {"name": f"Role {n}", "text": "Plays.", "replaces": "loyal"} for n in range(40)}
    return edition(roles=roles, table=dict.fromkeys(range(5, 12)), **keys)


def test_forty_roles_are_counted_exactly(edition):
    rivals = {"rivals": {"text": "Rivals.", "require": "mix.role_3 + mix.role_30 < 2"}}
    (row,) = diff_variants(many_roles(edition), many_roles(edition, legality=rivals)).mixes
    # Both rivals, and 7 more pieces from 39 single tokens, 5 Loyals, 2 Agents and 2 Drivers; 0 to 2 Jokers.
    plain = [loyal + agent + driver for loyal in range(6) for agent in range(3) for driver in range(3)]
    assert row.exact and [it for it, shift in row.shifts.items() if shift.mixes] == ["illegal"]
    assert row.shifts["illegal"].mixes == 3 * sum(comb(39, 7 - n) for n in plain if n <= 7)
    assert row.shifts["illegal"].examples[0].before == "standard"


def test_tangled_conditions_give_a_lower_bound(monkeypatch):
    a, b = shipped("classic"), shipped("revolucion")
    whole = diff_variants(a, b).mixes[-1]
    monkeypatch.setattr(shifts, "_MOST_BUNDLES", 25)
    part = diff_variants(a, b).mixes[-1]
    assert whole.exact and not part.exact
    assert 0 < part.shifts["legal"].mixes < whole.shifts["legal"].mixes


def test_a_name_loses_its_article_after_a_count(edition):
    roles = {"loner": {"name": "The Loner", "text": "Sulks.", "replaces": "loyal", "token": "cleaner"}}
    table = {**FEW_ROWS, 5: {"loner": 1, "agent": 1}}
    diff = diff_variants(edition(table=FEW_ROWS), edition(roles=roles, table=table))
    assert "1 Loner" in next(change.after for change in diff.changes if change.section == "table")
    assert "1 Loner" in diff.mixes[0].shifts["legal"].examples[0].words
