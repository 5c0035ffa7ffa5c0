"""A built-in piece that is renamed or removed leaves no trace of its name."""

import re

import pytest

from mafiacfg import load_variant
from mafiacfg.i18n.catalogue import languages
from tests.support import GAMES, shipped, write_house

# Where a name is a plain word too: a neighbour is also whoever sits next to you.
PLAIN_WORDS = {"neighbour": ("de",)}


def traces(words, original, pieces, language):
    """Any form of these pieces' names. An id, which stays, is in lower case."""

    def forms(ids):
        names = {original.name_of(id, count, language) for id in ids for count in (1, 2)}
        stems = (" ".join(re.sub("e[rn]?$", "", word) + r"\w{0,3}" for word in it.split()) for it in names)
        return "|".join(sorted(stems, key=len, reverse=True)) or "$^"

    sought = forms(id for id in pieces if language not in PLAIN_WORDS.get(id, ()))
    if "diamond" in pieces:
        sought += "|(?<= )" + original.name_of("diamond", 1, language).lower() + r"s?(?![)_])"
    longer = forms(
        id for id in original.pieces if id not in pieces and " " in original.name_of(id, 1, language)
    )
    return sorted(
        text
        for text in words
        if re.search(
            rf"\b({sought})\b|\{{[^{{}}]*@|\{{\?|(?i:\bthe the\b)", re.sub(f"(?i){longer}", "", text)
        )
    )


def renamed(folder, game):
    original, sections = shipped(game), {}
    for number, id in enumerate(original.pieces):
        sections.setdefault(original.path_of(id)[0], {})[id] = {"name": f"The Stranger {number}"}
    return load_variant(write_house(folder / "house.yaml", extends=game, **sections))


def removed(folder, game, piece):
    original = shipped(game)
    sections = {"roles": {}, original.path_of(piece)[0]: {piece: None}}
    if piece in original.theft.tokenless_roles:
        sections["roles"]["heir"] = {"replaces": piece}
    return load_variant(write_house(folder / "house.yaml", extends=game, **sections))


def in_full(*quick):
    def marked(*case):
        return pytest.param(*case, marks=() if case in quick else pytest.mark.slow)

    return marked


@pytest.mark.parametrize("game", [in_full(("revolucion",))(game) for game in GAMES])
def test_renamed_pieces_leave_no_trace(folder, all_words, game):
    original, variant = shipped(game), renamed(folder, game)
    for language in languages():
        words = all_words(variant, language)
        assert any("Stranger" in text for text in words)
        assert traces(words, original, original.pieces, language) == []


def removable():
    """Each piece in the game that brings it, and some in other games that speak of them."""
    for game in GAMES:
        inherited = () if game == "classic" else shipped("classic").pieces
        variant = shipped(game)
        yield from ((game, id) for id in (*variant.roles, *variant.items) if id not in inherited)
    yield from [("revolucion", "urchin"), ("deadline", "agent"), ("favor_points", "agent")]


@pytest.mark.parametrize(("game", "piece"), [in_full(("classic", "cleaner"))(*case) for case in removable()])
def test_a_removed_piece_leaves_no_trace(folder, all_words, game, piece):
    variant = removed(folder, game, piece)
    for language in languages():
        assert traces(all_words(variant, language), shipped(game), [piece], language) == []


def test_the_search_for_traces_finds_a_name_that_is_there(all_words):
    words = all_words(shipped("classic"), "de")
    assert any("des Killers" in text for text in traces(words, shipped("classic"), ["cleaner"], "de"))


@pytest.mark.parametrize("game", [in_full(("bookie",))(game) for game in GAMES])
def test_none_of_our_own_quoted_words_stays_english(all_words, game):
    def quoted(language):
        return set(re.findall(r"[«“„]\s?(.*?)\s?[»”“]", "\n".join(all_words(shipped(game), language))))

    alike_in_two = {"Revolution", "Revolution!", "Journalist", "Script", "innocent", "stop", "{condition}"}
    english = quoted("en") - alike_in_two
    english -= {"mafiacfg studio", "…"}  # no words
    assert [english & quoted(language) for language in languages()[1:]] == [set()] * 3


@pytest.mark.parametrize("language", [in_full(("en",))(code) for code in languages()])
def test_a_variant_with_no_jokers_prints_nothing_of_them(house, printed, language):
    original = shipped("revolucion")
    table = {players: {**row, "joker": 0} for players, row in original.table.items()}
    variant = house(extends="revolucion", box={"joker": 0}, table=table)
    words = [page for part in ("sheet", "cards") for page in printed(variant, part, languages=(language,))]
    assert not traces(words, original, ["joker"], language)
