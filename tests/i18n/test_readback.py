import pytest

from mafiacfg.i18n.readback import Reader
from mafiacfg.language.parser import parse
from mafiacfg.language.scope import ANYWHERE
from mafiacfg.language.trees import ME, Type
from mafiacfg.language.vocabulary import WORDS
from tests.i18n.games import EVERY_PIECE, LANGUAGES, VARIANTS, is_finished
from tests.support import shipped

SYNONYMS = {
    "stash", "stash_place", "box_diamonds", "diamonds_at", "holds", "lies_at", "less", "at_least", "more",
    "at_most", "not", "is_revealed", "box_empty",
}  # fmt: skip
ALIBI = "roles: {alibi: {replaces: loyal, if_accused: [reveal: me]}}"


def rule_of(variant, id):
    return next(rule for rule in variant.rules if rule.id == id)


@pytest.mark.parametrize("id", VARIANTS)
def test_every_variant_reads_back_in_every_language(id):
    variant = shipped(id)
    for language in LANGUAGES:
        about, card = Reader(variant, language), Reader(variant, language, you=True)
        lines = [line.words for piece in variant.pieces for line in about.role_lines(piece)]
        parts = (*variant.endings.values(), *variant.scoring.values(), *variant.legality.values())
        said = [*lines, *map(card.rule, variant.rules), *filter(None, map(card.part, parts))]
        assert [words for words in said if not is_finished(words)] == []
        assert about.missing | card.missing == set()


@pytest.mark.parametrize(
    ("language", "you", "words"),
    [
        ("en", False, "If the Alibi is accused, the Alibi is revealed, and it does not count as a mistake."),
        ("en", True, "If you are accused, you show your token, and it does not count as a mistake."),
        ("es", True, "Si te acusan, enseñas tu ficha y no cuenta como error."),
        (
            "fr",
            True,
            "Si le chef vous accuse, vous montrez votre jeton et cela ne compte pas comme une erreur.",
        ),
        ("de", True, "Wenn du beschuldigt wirst, zeigst du deinen Chip, und das zählt nicht als Irrtum."),
    ],
)
def test_a_role_without_a_text(variant_with, language, you, words):
    variant = variant_with(ALIBI)
    assert Reader(variant, language, you=you).rule(*variant.rules_of(["alibi"])) == words


@pytest.mark.parametrize(
    ("expression", "language", "words"),
    [
        ("not (me.revealed or jokers < 2)", "en",
         "it is not so that (you have been revealed or the number of Jokers left is less than 2)"),
        ("accused.role not in [thief, agent]", "en", "the accused is not a Thief or Agent"),
        ("agent == accused.role", "en", "the accused is an Agent"),
        ("not options.driver_shares_solo_win", "en", "the option “Driver shares a lone win” is off"),
        ("me.right.role == me.role", "en", "the role of the player on your right is your role"),
        ("(stash + 1) * 2", "en", "(the stash plus 1) times 2"),
        ("wealth(me + boss)", "en", "the total wealth of the boss and you"),
        ("boss.loot > me.loot", "es", "el botín del jefe es mayor que tu botín"),
        ("me.role != thief", "fr", "vous n’êtes pas Voleur"),
        ("boss.team != accused.team", "fr", "le camp du chef n’est pas le camp de l’accusé"),
        ("not holds(me.left, fake_diamond)", "de",
         "der Spieler links von dir den Falschen Diamanten nicht hat"),
        ("accused.loot", "de", "die Beute des Beschuldigten"),
    ],
)  # fmt: skip
def test_expressions(expression, language, words):
    variant = shipped("revolucion")
    tree = parse(expression, variant.scope, ANYWHERE).tree
    assert Reader(variant, language, you=True).tree(tree, "driver") == words


def test_a_pick_is_called_after_who_made_it(variant_with):
    snitch = """
        roles:
          snitch:
            memory: {named: nobody%s}
            wins_if: me.named.role == thief
            if_accused: [{choose: me.named, from: suspects}%s]
    """
    one = variant_with(snitch % ("", ""))
    assert Reader(one).facts("snitch") == "The Snitch wins if the player whom the Snitch picked is a Thief."
    two = variant_with(snitch % (", spare: nobody", ", {choose: me.spare, from: suspects}"))
    reader = Reader(two, you=True)
    assert reader.facts("snitch") == "You win if, when the game ends, the “named” player is a Thief."
    assert "as the “named” player" in reader.rule(*two.rules_of(["snitch"]))


def test_a_flag_is_once_a_game_only_if_nothing_else_uses_it(variant_with):
    role = """
        roles:
          spy:
            memory: {used: no}
            rules:
              peeks: {when: before_accusation, if: not me.used, may: peek, do: [set: {me.used: yes}]}
    """
    for more, words in (
        ("", "Once a game, before an accusation, you may"),
        ("        wins_if: me.used", "you do not have the mark"),
    ):
        variant = variant_with(role + more)
        assert words in Reader(variant, you=True).rule(*variant.rules_of(["spy"]))


def test_it_is_no_mistake_only_if_the_rule_makes_none(variant_with):
    variant = variant_with("roles: {clown: {if_accused: [{reveal: boss}, {cause: mistake}]}}")
    assert Reader(variant, you=True).rule(*variant.rules_of(["clown"])) == (
        "If you are accused, the boss is revealed, it counts as a mistake, "
        "and this replaces what would usually happen."
    )


def test_a_variants_own_event_does_not_borrow_the_words_of_a_later_one(variant_with):
    variant = variant_with("events: {takes: [reveal: boss], joker_paid: [cause: takes]}")
    assert (0, "At the step “takes” (`takes`), normally:") in Reader(variant).table_lines()


def test_branches_are_indented():
    variant = shipped(EVERY_PIECE)
    assert list(Reader(variant, you=True).rule_lines(rule_of(variant, "judge.objects"))) == [
        (0, "Once a game, as soon as the boss accuses, you may object:"),
        (1, "the suspects vote yes or no"),
        (1, "if the vote fails:"),
        (2, "the accusation is cancelled"),
    ]


def test_a_fragment_reads_back_what_it_does_not_describe():
    assert Reader(shipped("core")).tree(("count", ("all_of_role", ("role", "night_owl")))) == (
        "the number of players in play with the role Night Owl"
    )


SAMPLES = {
    Type.NUMBER: [2, ("jokers",)],
    Type.YES_NO: [("is_revealed", ME), ("box_empty",)],
    Type.PLAYER: [ME, ("boss",)],
    Type.PLAYERS: [("suspects",), ("union", ME, ("accused",))],
    Type.ROLE: [("role", "driver"), ("role_of", ME)],
    Type.ROLES: [("roles", ("role", "driver"), ("role", "thief")), ("tokens_at", ("bag",))],
    Type.TEAM: [("team", "family"), ("team_of", ME)],
    Type.ITEM: [("item", "glass")] * 2,
    Type.ENDING: [("ending",)] * 2,
    Type.PLACE: [("box",), ME],
}


def sample_trees():
    for operator, word in WORDS.items():
        for tree in dict.fromkeys((operator, *(SAMPLES[type][at] for type in word.takes)) for at in (0, 1)):
            yield from (tree, ("not", tree)) if word.gives is Type.YES_NO else (tree,)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_reads_back_and_no_two_alike(language):
    reader = Reader(shipped(EVERY_PIECE), language, you=True)
    said = {}
    for tree in sample_trees():
        if tree != ME:  # as a subject, Spanish leaves it out
            said.setdefault(reader.tree(tree, "driver"), []).append(
                tree[1][0] if tree[0] == "not" else tree[0]
            )
    assert all(map(is_finished, said))
    assert {operator for alike in said.values() if alike[1:] for operator in alike} <= SYNONYMS


def test_an_otherwise_cannot_be_taken_for_that_of_an_inner_if(variant_with):
    variant = variant_with("""
        rules:
          odd:
            when: joker_paid
            do: [{if: jokers == 0, then: [{if: missing == 0, then: [reveal: boss]}], else: [eliminate: boss]}]
    """)
    assert Reader(variant).rule(rule_of(variant, "odd")) == (
        "When the boss has paid a Joker, the first of these cases that fits applies. "
        "If the boss has no Joker and no loot is missing, the boss is revealed. "
        "If the boss has no Joker, nothing happens. In any other case, the boss is out."
    )


def test_a_rule_for_every_player(variant_with):
    rule = "{for: suspects, when: before_accusation, may: confess, do: [reveal: me]}"
    variant = variant_with(f"rules: {{confession: {rule}}}")
    assert [Reader(variant, you=you).rule(rule_of(variant, "confession")) for you in (False, True)] == [
        "Before an accusation, each suspect may call “Confess!” If so, this player is revealed.",
        "Before an accusation, if you are a suspect, you may call “Confess!” If so, you show your role.",
    ]
