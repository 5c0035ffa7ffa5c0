"""Rules that all meet have too many pairs to try, and too many holes to read."""

from itertools import count
from math import inf

import pytest

from mafiacfg import prove_variant
from mafiacfg.analysis.prove.search import Search
from mafiacfg.analysis.prove.watch import CLASH, WatchedEngine


def rivals(number):
    """Each two of them clash."""
    rules = "".join(f"  r{n}: {{when: settled, do: [set: {{tally: {n}}}]}}\n" for n in range(number))
    return f"box: {{diamond: 2}}\noptions: {{max_stash: 0}}\nmemory: {{tally: 0}}\nrules:\n{rules}"


@pytest.mark.slow
def test_hundreds_of_rivals_give_an_unfinished_proof_with_thirty_holes(write, monkeypatch):
    # Time passes by being looked at, so that a slow machine finds as many holes as a fast one.
    monkeypatch.setattr("time.monotonic", count(step=0.002).__next__)
    proof = prove_variant(write(rivals(300)), 5, "2 loyal", budget=2)
    codes = [found.code for found in proof.diagnostics]
    assert (proof.complete, codes.count("rules-clash"), codes.count("more-holes")) == (False, 30, 1)


def test_a_search_that_ran_out_of_time_is_not_complete(variant_with):
    engine = WatchedEngine(variant_with(rivals(3)))
    late, in_time = (Search(engine, engine.start(5, "2 loyal").state.setup) for _ in range(2))
    assert late.exhaust(0, 10**6) is None and in_time.exhaust(inf, 10**6)
    assert [sighting.kind for sighting in in_time.games.observations.games] == [CLASH] * 3
