"""The package and the hard-coded reference must give the same verdict on every record and mix."""

import random
from collections import Counter

import pytest

from mafiacfg import judge_record, load_variant
from mafiacfg.mixes import judge as judge_mix
from tests.reference import games, mixes, referee
from tests.reference.interplays import interplays
from tests.support import engine_of

DEALT_ENDINGS = {"recovered", "thieves_win", "agent_wins"}
CLASSIC_ENDINGS = DEALT_ENDINGS | {"cleaner_wins"}
ENDINGS = {
    "dealt_roles": DEALT_ENDINGS,
    "classic": CLASSIC_ENDINGS,
    "revolucion": CLASSIC_ENDINGS | {"lover_wins", "revolution", "traitor_wins", "avenged"},
}
GAMES = {"dealt_roles": 400, "classic": 600, "revolucion": 4000}


def agreed_verdict(record):
    expected = referee.judge(record)
    answer = judge_record(engine_of(record["variant"]), record).to_json()
    fields = ["bad_move"] if "error" in answer else ["ending", "winners"]
    assert {field: answer[field] for field in fields} == expected, record
    return expected


@pytest.mark.slow
def test_legal_games_have_the_same_ending_and_winners():
    seen = Counter()
    for variant, count in GAMES.items():
        rng = random.Random(variant)
        endings = set()
        for _ in range(count):
            game, record = games.random_game(rng, variant)
            endings.add(agreed_verdict(record)["ending"])
            seen.update({name: int(happened) for name, happened in interplays(game).items()})
        assert endings == ENDINGS[variant]
    assert [name for name, times in seen.items() if not times] == []


@pytest.mark.parametrize("variant", GAMES)
def test_damaged_records_get_the_same_verdict(variant):
    rng = random.Random(f"damaged {variant}")
    outcomes, refused = set(), set()
    for _ in range(GAMES[variant] // 10):
        _, intact = games.random_game(rng, variant)
        for _ in range(5):
            record = games.damaged(rng, intact)
            verdict = agreed_verdict(record)
            if "bad_move" in verdict:
                refused.add(record["moves"][verdict["bad_move"] - 1].split()[0])
            else:
                outcomes.add("finished" if verdict["ending"] else "unfinished")
    assert outcomes == {"finished", "unfinished"}
    assert refused >= {"stash", "take", "accuse", "foul", "shoot", "pass"}


@pytest.mark.parametrize("variant", mixes.BOXES)
def test_mixes_get_the_same_verdict(variant):
    rng = random.Random(f"mixes {variant}")
    loaded = load_variant(variant)
    pile = list(mixes.pieces_of(mixes.BOXES[variant]).elements())
    verdicts = set()
    for _ in range(3000):
        players = rng.randint(4, 13)
        pieces = rng.sample(pile, min(len(pile), players - rng.choice([2, 3, 3, 3, 3, 3, 4])))
        if pieces and rng.random() < 0.2:
            pieces[0] = rng.choice(pile)  # perhaps one more than the box holds
        mix = dict(Counter(pieces))
        if rng.random() < 0.5:
            mix["joker"] = rng.randint(0, 3)
        expected = mixes.verdict(variant, players, mix)
        assert judge_mix(loaded, players, mix).verdict == expected, (players, mix)
        verdicts.add(expected)
    assert verdicts == {"standard", "custom", "illegal"}
