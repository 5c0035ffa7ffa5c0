"""The page's script and the Python code agree on verdicts, draws, repairs and what is in play."""

import json
from collections import Counter
from random import Random

import pytest

from mafiacfg.i18n.catalogue import Catalogue, languages
from mafiacfg.i18n.texts_in_play import worded_for
from mafiacfg.language.folding import ARITHMETIC
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.mixes import judge, whole_mix
from mafiacfg.mixes.pool import pool_of
from mafiacfg.mixes.repair import repair
from mafiacfg.mixes.search import Filters, MixSearch, without_pieces
from mafiacfg.model.in_play import endings_in_play, pieces_in_play, rulings_in_play
from mafiacfg.outputs.content.sections import options_in_play, steps_in_play
from tests.support import distance, shipped

pytestmark = pytest.mark.slow

# Stand-ins, a chain of replacements, an extra item, ids that JavaScript objects have, and every operator.
AWKWARD = {
    "box": {"barber": 2, "baker": 2, "constructor": 1, "joker": 3},
    "roles": {
        "barber": {"replaces": "loyal", "token": "driver"},
        "baker": {"replaces": "barber", "complexity": 1},
        "constructor": {"replaces": "agent", "token": "cleaner"},
    },
    "items": {"ruby": {"extra": 1}},
    "advised_jokers": {
        "two": {"if": "mix.baker > 0", "count": 2},
        "three": {"if": "mix.barber == 2", "count": 3},
    },
    "legality": {
        "sum": {"if": "mix.baker > 0", "require": "max(mix.baker, 1) * 2 - min(mix.barber, 1) < players - 3"},
        "bound": {"if": "mix.baker >= 2", "require": "mix.baker * 999999 - 999999 <= 1", "else": "custom"},
        "in": {"require": "(agent if mix.baker != 1 else thief) in options.cleaner_targets", "else": "note"},
        "same": {"if": "not players < 10", "require": "(agent if mix.ruby > 0 else loyal) == agent"},
        "nobody": {"require": "not ((nobody if mix.barber > 0 else nobody) + nobody - nobody in nobody)"},
        "option": {"text": "Few {0} $& Agents.", "require": "mix.agent + 2 <= options.max_stash - mix.baker"},
    },
    "order_of_play": {"toast": {"text": "Raise a glass.", "if": "players > 8 and mix.baker > 0"}},
}
# A role that gives a second, which gives a third.
CONVERTS = {
    "box": {"zombie": 0},
    "roles": {
        "witch": {"replaces": "loyal", "if_accused": [{"set": {"me.role": "zombie"}}]},
        "zombie": {"if_eliminated": [{"set": {"me.role": "cleaner"}}]},
    },
    "rulings": {"undead": {"between": ["zombie", "driver"], "text": "A Zombie rides along."}},
}
SECRET = {"setup": {"pool": "4 loyal, 2 agent, 2 driver, cleaner", "certain": {"agent": 1}}}
HOUSES = {"awkward": AWKWARD, "converts": CONVERTS, "secret": SECRET}
VARIANTS = ["classic", "revolucion", "big_family", "awkward", "secret"]


@pytest.fixture
def variant(request, house):
    return house(**HOUSES[request.param]) if request.param in HOUSES else shipped(request.param)


def ask(page, function, cases):
    """What a function of the page gives for each case. JSON text is the quickest way there and back."""
    script = f"cases => JSON.stringify(JSON.parse(cases).map(({function})))"
    return json.loads(page.evaluate(script, json.dumps(cases)))


def evenings(variant, count):
    """Player counts, mixes and lacking pieces. Most mixes are near a standard one, where verdicts turn."""
    random, pieces = Random(4), variant.mix_pieces
    searches = {players: MixSearch(variant, players) for players in variant.players}
    for _ in range(count):
        players = random.choice(variant.players)
        mix = Counter(searches[players].draw(random))
        for _ in range(random.choice([0, 1, 1, 2, 5])):
            mix[random.choice([id for id in mix if mix[id]] or pieces)] -= random.random() < 0.9
            mix[random.choice(pieces if random.random() < 0.97 else list(variant.roles))] += 1
        unsaid = {"joker", *variant.extras} if random.random() < 0.5 else ()
        lack = Counter(random.choices(pieces, k=random.choice([0, 0, 0, 1, 3])))
        yield (
            players,
            {id: max(count, 0) for id, count in mix.items() if id not in unsaid},
            {id: min(count, variant.box[id]) for id, count in lack.items()},
        )


def spelled(mix):
    return json.dumps({id: count for id, count in mix.items() if count}, sort_keys=True)


@pytest.mark.parametrize("variant", VARIANTS, indirect=True)
def test_verdicts_and_their_reasons_are_pythons(opened, variant):
    wordings = [Catalogue(code, "mixes") for code in languages()]
    cases, expected = [], []
    for number, (players, mix, lack) in enumerate(evenings(variant, 800)):
        wording = wordings[number % len(wordings)]
        found = judge(without_pieces(variant, lack), players, mix)
        said = [[reason.say(variant, wording) for reason in kind] for kind in (found.reasons, found.notes)]
        cases.append([players, mix, lack, wording.language])
        expected.append([found.verdict, [list(pair) for pair in found.mix.items()], *said])
    verdicts = Counter(verdict for verdict, *_ in expected)
    assert min(verdicts[verdict] for verdict in ("standard", "custom", "illegal")) > 50

    function = """([players, typed, lack, language]) => {
      const { verdict, mix, reasons, notes } = judge(players, typed, boxWithout(keyed(lack)));
      const say = (reason) => sayReason(languages[language], reason);
      return [verdict, Object.entries(mix), reasons.map(say), notes.map(say)];
    }"""
    for case, answer, wanted in zip(cases, ask(opened(variant), function, cases), expected, strict=True):
        assert answer == wanted, case


@pytest.mark.parametrize("variant", ["secret"], indirect=True)
def test_the_odds_of_a_secret_mix_are_pythons(opened, variant):
    cases = [(players, whole_mix(variant, players, mix)) for players, mix, _ in evenings(variant, 60)]
    function = """([players, mix]) => {
      const pool = poolOf(players, mix);
      return [pool.certain, keyedBy(Object.keys(pool.shuffled), (id) => chances(pool, id))];
    }"""
    for (players, mix), (certain, odds) in zip(cases, ask(opened(variant), function, cases), strict=True):
        pool = pool_of(variant, players, mix)
        assert (certain, odds.keys()) == (pool.certain, pool.shuffled.keys())
        for id, chances in odds.items():
            assert chances == pytest.approx([pool.chance(id, count) for count in range(mix[id] + 1)])


def test_the_page_knows_every_operator_of_a_setup_condition(opened):
    needed = {*ARITHMETIC, *(name for name, word in WORDS.items() if word.takes and not word.needs)}
    assert set(opened(shipped("classic")).evaluate("Object.keys(OPERATORS)")) == needed - {"and", "or"}


@pytest.mark.parametrize("variant", ["revolucion", "awkward"], indirect=True)
@pytest.mark.parametrize(
    ("players", "filters"),
    [
        (7, Filters()),
        (11, Filters(missing={"driver": 1, "loyal": 2})),
        (8, Filters(beginner=True)),
        (11, Filters(missing={"joker": 1, "driver": 1, "loyal": 2})),
        (8, Filters(missing={"joker": 9, "loyal": 5, "agent": 2})),
    ],
)
def test_draws_are_uniform_over_pythons_list(opened, variant, players, filters):
    lack = {id: min(count, variant.box[id]) for id, count in filters.missing.items()}
    # The page draws as if it had every Joker, and then gives those that it has.
    standard = Filters(missing=lack | {"joker": 0}, beginner=filters.beginner)
    jokers = variant.box["joker"] - lack.get("joker", 0)
    listed = [mix | {"joker": min(mix["joker"], jokers)} for mix in MixSearch(variant, players, standard)]
    listed = listed or list(MixSearch(variant, players, Filters(missing=lack, custom=True)))
    each = 25
    function = """([players, lack, isSimple, count]) => {
      let seed = 1;
      Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      const box = boxWithout(keyed(lack));
      return Array.from({ length: count }, () => drawMix(players, box, isSimple));
    }"""
    (draws,) = ask(opened(variant), function, [[players, lack, filters.beginner, each * len(listed) or 1]])
    counts = Counter(spelled(mix) for mix in draws if mix)
    assert set(counts) == set(map(spelled, listed))
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared <= len(listed) + 4 * (2 * len(listed)) ** 0.5


@pytest.mark.parametrize("is_tangled", [False, True])
def test_forty_roles_are_drawn_without_being_listed(opened, house, is_tangled):
    ids = [f"role_{n}" for n in range(40)]
    pairs = Random(1)
    apart = [pairs.sample(ids, 2) for _ in range(90)] if is_tangled else zip(ids[::2], ids[1::2], strict=True)
    variant = house(
        roles={id: {"replaces": ("loyal", "agent", "driver")[n % 3]} for n, id in enumerate(ids)},
        legality={f"apart_{n}": {"require": f"mix.{a} + mix.{b} < 2"} for n, (a, b) in enumerate(apart)},
    )
    draws = ask(opened(variant), "players => drawMix(players, rules.box, false)", [12] * 60)
    assert {judge(variant, 12, mix).verdict for mix in draws} == {"standard"}
    assert len(set(map(spelled, draws))) > 55


@pytest.mark.parametrize("variant", ["revolucion", "awkward"], indirect=True)
def test_a_repair_takes_as_few_changes_as_pythons(opened, variant):
    cases = list(evenings(variant, 50))
    function = """([players, mix, lack]) => {
      const box = boxWithout(keyed(lack));
      const { standard, custom } = repairsOf(players, judge(players, mix, box), box);
      return standard ?? custom ?? null;
    }"""
    for (players, mix, lack), offered in zip(cases, ask(opened(variant), function, cases), strict=True):
        tonights = without_pieces(variant, lack)
        found = judge(tonights, players, mix)
        repairs = repair(tonights, found)
        wanted = repairs.nearest_standard or next(iter(repairs.fewest), None)
        assert (offered is None) == (wanted is None)
        if wanted:
            assert judge(tonights, players, offered).verdict == judge(tonights, players, wanted).verdict
            assert distance(offered, found.mix) == distance(wanted, found.mix)


@pytest.mark.parametrize(
    "variant", ["revolucion", "awkward", "converts", "bodyguard", "fall_guy"], indirect=True
)
def test_what_is_in_play_is_what_tonights_sheet_has(opened, variant):
    cases = [(players, whole_mix(variant, players, mix)) for players, mix, _ in evenings(variant, 100)]
    function = """([players, mix]) => languages.en.sections
      .flatMap((section) => section.entries)
      .flatMap((entry) => [entry, ...(entry.rulings ?? [])].map((it) => it.owner))
      .filter((key) => fold(rules.shownIf[key] ?? true, players, everyCount(keyed(mix))))"""
    for (players, mix), shown in zip(cases, ask(opened(variant), function, cases), strict=True):
        pieces = pieces_in_play(variant, mix)
        in_play = {
            "roles": [id for id in pieces if id in variant.roles],
            "items": [id for id in pieces if id in variant.items],
            "order_of_play": steps_in_play(variant, players, mix),
            "endings": endings_in_play(variant, pieces),
            "settings": options_in_play(variant, pieces),
            "rulings": rulings_in_play(worded_for(variant, mix), pieces),
        }
        assert set(shown) == {f"{section}.{id}" for section, ids in in_play.items() for id in ids}


@pytest.mark.parametrize("language", languages())
def test_texts_are_worded_as_on_tonights_sheet(opened, house, language):
    variant = house(extends=["revolucion", "bodyguard", "ruby"])
    mixes = [whole_mix(variant, players, mix) for players, mix, _ in evenings(variant, 60)]
    function = """([mix, language]) => {
      const isShown = (key) => fold(rules.shownIf[key] ?? true, 9, everyCount(keyed(mix)));
      const entries = languages[language].sections.flatMap((section) => section.entries);
      return Object.fromEntries(entries.map((entry) => [entry.owner, textInPlay(entry, isShown)]));
    }"""
    for mix, shown in zip(
        mixes, ask(opened(variant), function, [[it, language] for it in mixes]), strict=True
    ):
        worded = worded_for(variant, mix)
        for section, id in variant.texts_with:
            assert shown[f"{section}.{id}"] == getattr(worded, section)[id].text[language]


def test_an_ending_that_takes_two_roles_is_shown_only_with_both(opened, house):
    variant = house(
        roles={
            "spark": {"if_accused": [{"cause": "flash"}]},
            "powder": {"rules": {"burns": {"when": "flash", "do": [{"end": "blast"}]}}},
        },
        events={"flash": [{"reveal": "accused"}]},
        endings={"blast": {"text": "It all goes up.", "winners": "accused"}},
    )
    mixes = [{"spark": 1}, {"powder": 1}, {"spark": 1, "powder": 1}]
    function = "mix => fold(rules.shownIf['endings.blast'], 5, everyCount(mix))"
    assert ask(opened(variant), function, mixes) == [False, False, True]
