"""Pieces come into a design whole, and leave it without a trace."""

import re

import pytest

from mafiacfg.compiler import Workspace
from mafiacfg.editing import library, shipped
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.parents import with_parents
from mafiacfg.editing.removal import PieceRemoval
from mafiacfg.i18n.readback import Reader
from mafiacfg.service.prove import prove_variant
from tests.support import house_text

LANGUAGES = {"en", "es", "fr", "de"}
OTHER = """
    language: es
    teams: {rivals: {name: Los Rivales}}
    memory: {shaved: 0}
    settings: {razors: {name: Navajas, type: number, default: 1}}
    options: {razors: 2}
    roles:
      stranger:
        name: Barbero
        text: "{El @stranger} tiene {razors} navajas."
        replaces: driver
        team: rivals
        memory: {pick: 0}
        if_accused:
          - set: {shaved: shaved + options.razors, me.pick: 1}
          - {end: a_win, winners: all(stranger)}
      idler: {replaces: driver, wins_if: me.right.role == stranger}
    endings: {a_win: {name: Afeitado, teams: [rivals]}}
    rulings:
      cut: {between: [stranger, cleaner], text: Corta.}
      idle: {between: [stranger, idler], text: Nada.}
"""


def design(body="", extends="classic", **files):
    others = {f"{name}.yaml": house_text(text) for name, text in files.items()}
    return Draft("house.yaml", house_text(body, extends), Workspace.in_memory(others))


def problems(draft, *severities):
    return [it.summary for it in draft.diagnostics if it.severity in (severities or ("error", "warning"))]


RECIPES = shipped.recipes().new_pieces
SHIPPED = [it.id for it in library.shelf(design(), library.SHIPPED)]


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_gives_a_sound_piece_in_every_language(recipe):
    before = design(extends="revolucion")
    draft, id, *_ = library.with_piece(before, library.RECIPES, recipe)
    variant, old = draft.playable, before.playable
    assert id in variant.mix_pieces and problems(draft) == []
    texts = [variant.pieces[id].name, *filter(None, [variant.pieces[id].text])]
    texts += [it.name for key, it in variant.endings.items() if key not in old.endings]
    texts += [it.text for key, it in variant.rulings.items() if key not in old.rulings]
    assert all(text.keys() == LANGUAGES and not re.search("[{@|]", "".join(text.values())) for text in texts)


@pytest.mark.slow
@pytest.mark.parametrize("recipe", [id for id in RECIPES if shipped.recipes().variant.pieces[id].text])
def test_prove_finds_no_hole_in_a_recipe(recipe):
    draft, id, *_ = library.with_piece(design(), library.RECIPES, recipe)
    mix = {"cleaner": 1, id: 1} | ({"agent": 1} if id in draft.variant.extras else {})
    proof = prove_variant(draft.loaded, 5, mix)
    assert proof.complete and proof.holes == ()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["revolucion", "dealt_roles", "velvet_bag"])
def test_every_piece_that_fits_a_game_can_be_added_to_it_twice(game):
    start = design(extends=game)
    for shelf in (library.RECIPES, library.SHIPPED):
        for piece in library.shelf(start, shelf):
            if not library.why_not(start, piece):
                draft = library.with_piece(
                    library.with_piece(start, shelf, piece.id).draft, shelf, piece.id
                ).draft
                assert problems(draft, "error") == [], piece.id


@pytest.mark.slow
def test_all_shipped_pieces_together_are_as_sound_as_their_files():
    draft = design(extends="revolucion")
    for piece in library.shelf(draft, library.SHIPPED):
        if piece.id not in draft.variant.pieces and not library.why_not(draft, piece):
            draft = library.with_piece(draft, library.SHIPPED, piece.id).draft
    houses = [
        game.layer.path.stem for game in shipped.games() if set(game.new_pieces) & {*draft.loaded.new_pieces}
    ]
    extended = design(
        extends=f"[revolucion, {', '.join(id for id in houses if id != 'dealt_roles')}]"
    ).playable
    assert problems(draft) == []
    assert [rule.id for rule in draft.playable.rules] == [rule.id for rule in extended.rules]
    assert extended.rulings.items() <= draft.playable.rulings.items()


def test_a_shipped_role_brings_its_item_its_rule_of_the_table_and_its_rulings():
    draft, id, companions, _ = library.with_piece(design(extends="revolucion"), library.SHIPPED, "forger")
    variant, original = draft.playable, design(extends="forger").playable
    assert (id, companions, problems(draft)) == ("forger", ["glass_diamond"], [])
    assert variant.roles["forger"].text == original.roles["forger"].text
    assert list(map(Reader(variant).rule, variant.rules_of([None]))) == [
        *map(Reader(original).rule, original.rules_of([None]))
    ]
    assert variant.rulings["glass_thief"] == original.rulings["glass_thief"]


@pytest.mark.parametrize(
    "id, name, parent",
    [("poisoner", "", "revolucion"), ("poisoner", "Bruja", "revolucion"), ("bookie", "", "meddler")],
)
def test_a_parent_that_comes_or_goes_later_brings_or_takes_the_rulings(id, name, parent):
    def meetings(draft):
        assert problems(draft) == []
        rulings = sorted((it.between, it.text["en"]) for it in draft.playable.rulings.values())
        return rulings, [(rule.id, rule.never_silenced) for rule in draft.playable.rules]

    alone = library.with_piece(design(), library.SHIPPED, id, name).draft
    together = library.with_piece(design(extends=parent), library.SHIPPED, id, name).draft
    assert meetings(with_parents(alone, [parent])) == meetings(together) != meetings(alone)
    assert meetings(with_parents(together, ["classic"])) == meetings(alone)


def test_a_ruling_that_was_taken_out_stays_out_under_a_new_parent():
    draft = library.with_piece(design(), library.SHIPPED, "poisoner").draft.reset(
        ("rulings", "poisoner_agent")
    )
    assert "poisoner_agent" not in with_parents(draft, ["revolucion"]).playable.rulings


def test_a_second_copy_has_its_own_name_ending_and_memory():
    draft = design()
    for _ in range(2):
        draft, id, *_ = library.with_piece(draft, library.SHIPPED, "croupier")
    variant = draft.playable
    assert (id, variant.name_of(id, 1, "es"), [*variant.roles[id].memory]) == (
        "croupier_2",
        "Crupier 2",
        ["coin_2"],
    )
    assert variant.endings["croupier_wins_2"].text["en"].startswith("The Croupier 2 is accused")
    assert variant.roles[id].colour is None and problems(draft) == []


def test_a_role_from_another_file_gets_free_ids_and_keeps_its_language():
    draft = design(
        """
        teams: {rivals: {name: The Others}}
        memory: {shaved: no}
        roles: {stranger: {replaces: loyal, team: rivals, memory: {pick: nobody}, if_accused: [end: a_win]}}
        endings: {a_win: {teams: [rivals]}}
        """,
        other=OTHER,
    )
    assert [(it.shelf, it.id) for it in library.neighbours(draft)] == [
        ("other.yaml", "stranger"),
        ("other.yaml", "idler"),
    ]
    added, id, _, left_behind = library.with_piece(draft, "other.yaml", "stranger")
    assert problems(added, "error") == []
    variant = added.playable
    assert added.value(["roles", id, "if_accused"]) == [
        {"set": {"shaved_2": "shaved_2 + options.razors", "me.pick_2": 1}},
        {"end": "a_win_2", "winners": "all(stranger_2)"},
    ]
    assert variant.roles[id].text == {"es": "El Barbero tiene 2 navajas."}
    assert variant.endings["a_win_2"].teams == (variant.roles[id].team,) == ("rivals_2",)
    assert variant.rulings["cut"].between == (id, "cleaner") and "idle" not in variant.rulings
    assert left_behind == ["“Idler”"] and variant.roles["stranger"] == draft.variant.roles["stranger"]
    assert not any(file.name == "other.yaml" for file in draft.workspace.files_read)


def test_a_piece_that_needs_what_a_game_has_removed_says_so():
    draft = design(extends="velvet_bag")
    with pytest.raises(library.DoesNotFit, match="`family`"):
        library.with_piece(draft, library.SHIPPED, "detective")


def test_our_translations_do_not_outlive_the_words_that_they_translate():
    draft, id, *_ = library.with_piece(design(), library.RECIPES, "gambler")
    draft = draft.set_words(["roles", id, "name"], "Punter").set_words(["roles", id, "text"], "Bet.")
    assert draft.playable.name_of(id, 2, "fr") == "Punters" and draft.playable.roles[id].text == {
        "en": "Bet."
    }


@pytest.mark.parametrize("id", ["forger", "poisoner", "fall_guy", "bookie", "ruby"])
def test_a_piece_that_is_added_and_removed_leaves_nothing(id):
    before = design("# ours\nbox: {loyal: 6}", "revolucion")
    added = library.with_piece(before, library.SHIPPED, id).draft
    assert PieceRemoval(added, id).done(None).text.strip() == before.text.strip()


def test_two_pieces_that_name_each_other_leave_nothing_once_both_are_removed():
    draft = PieceRemoval(library.with_piece(design(), library.SHIPPED, "traitor").draft, "traitor").done(None)
    assert draft.with_names("`traitor`") == "“Traitor”"
    assert PieceRemoval(draft, "minion").done(None).text.strip() == design().text.strip()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["revolucion", "dealt_revolution"])
def test_each_built_in_piece_can_be_removed_for_its_likeliest_heir(game):
    before = design("roles: {don: {}}", game)
    for id in (*before.variant.roles, *before.variant.items):
        removal = PieceRemoval(before, id)
        after = removal.done(removal.heirs[0] if removal.has_places else None)
        assert problems(after, "error") == [], id
        totals = [[it.variant.total(row) for row in it.variant.table.values()] for it in (before, after)]
        assert id not in after.variant.pieces and totals[0] == totals[1]


def test_a_removed_role_gives_its_places_back_and_takes_its_comment_along():
    draft = design("""
        table: {6: {loyal: 1, agent: 1, barber: 1}}
        mixes: {ours: {players: 6, mix: {loyal: 1, agent: 1, barber: 1}}}
        roles:
          # Snips.
          barber: {replaces: driver, team: family}
          # Follows him.
          groupie: {replaces: barber, wins_if: me.right.role == barber}
    """)
    removal = PieceRemoval(draft, "barber")
    assert (removal.rows, removal.mixes, removal.rules) == ([6], ["ours"], [("roles", "groupie")])
    for in_rules, role in ((False, None), (True, "driver")):
        after = removal.done(removal.heirs[0], in_rules=in_rules)
        variant = after.playable
        assert variant.table[6] == variant.mixes["ours"].mix == {"loyal": 1, "agent": 1, "driver": 1}
        assert variant.roles["groupie"].replaces == "driver" and problems(after, "error") == []
        assert variant.roles["groupie"].wins_if[-1] == ("role", role)
        assert "Snips" not in after.text and "Follows him" in after.text


def test_what_a_piece_added_to_other_entries_goes_with_it():
    draft = library.with_piece(design(), library.SHIPPED, "diamond_lover").draft
    assert "diamond_lover" in draft.playable.option_values["cleaner_targets"]
    assert "diamond_lover" in draft.playable.texts_with["roles", "urchin"]
    assert PieceRemoval(draft, "diamond_lover").done(None).text.strip() == design().text.strip()


def test_an_inherited_role_takes_along_its_item_and_the_rule_for_that():
    after = PieceRemoval(design(extends="forger"), "forger").done(None)
    assert problems(after) == [] and not after.playable.items and not after.playable.rules_of([None])


def test_a_condition_that_is_also_about_another_piece_stays():
    draft = design("""
        roles: {barber: {replaces: driver, team: family}}
        legality:
          his: {text: A., if: mix.barber > 0, require: players > 5}
          both: {text: B., if: mix.barber + mix.cleaner > 0, require: players > 5}
    """)
    after = PieceRemoval(draft, "barber").done(None)
    assert problems(after, "error") == [] and {"his", "both"} & after.playable.legality.keys() == {"both"}


def test_a_built_in_role_that_was_removed_comes_back_as_it_was():
    removed = PieceRemoval(design(), "cleaner").done(None)
    assert library.with_piece(removed, library.SHIPPED, "cleaner").draft.playable == design().playable
