import html
import json
import re
from dataclasses import replace

import pytest

from mafiacfg.compiler import Workspace
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus.blanks import WORDING, Cursor
from mafiacfg.editing.menus.page import EditorPage
from mafiacfg.language.effect import EFFECTS, Effect, argument
from mafiacfg.language.trees import Type
from mafiacfg.language.word import WORDS
from mafiacfg.syntax.conformity import load_schema
from tests.studio.driving import Session
from tests.support import house_text

BARBER = """
roles:
  barber:   # he hears everything
    name: Barber
    replaces: driver
    rules:
      gossips:
        when: box_returns
        do:
          # first this
          - reveal: me
          - {tell: me, that: {loot: me.right.loot}}  # then this
"""


def plain(markup):
    return " ".join(html.unescape(re.sub(r"<small.*?</small>|<.*?>", "", markup, flags=re.S)).split())


class Editor(Session):
    """Presses buttons by their words."""

    def __init__(self, body="", extends="classic", show=""):
        super().__init__(body, extends, screen="roles")
        self.show(show=show)

    @property
    def draft(self):
        return Draft("house.yaml", self.text, Workspace.in_memory())

    def controls(self, tag="button"):
        shown = self.html[max(self.html.find("<dialog"), 0) :]
        for attributes, inside in re.findall(rf"<{tag}\b([^>]*data-do[^>]*)>(.*?)</{tag}>", shown, re.S):
            call, args = re.search(r'data-do="(.*?)" data-args="(.*?)"', attributes).groups()
            label = re.search(r'aria-label="(.*?)"', attributes)
            yield label[1] if label else plain(inside), call, json.loads(html.unescape(args))

    @property
    def offered(self):
        return [words for words, _, _ in self.controls()]

    def press(self, *labels):
        for label in labels:
            assert label in self.offered
            _, call, args = [it for it in self.controls() if it[0] == label][-1]
            reply = self.do(call, **args)
        return reply

    def answer(self, question, typed):
        _, call, args = next(it for it in self.controls("form") if it[2].get("words") == question)
        return self.do(call, **args, typed=typed)


def errors(draft):
    return [found.summary for found in draft.diagnostics if found.severity != "note"]


def from_recipe(recipe, **keys):
    editor = Editor(**keys)
    editor.do("roles.create", recipe=recipe)
    return editor


def test_a_role_is_built_from_nothing_without_a_word_of_memories():
    editor = Editor()
    editor.do("roles.create", recipe="blank", name="Stranger")
    editor.press("Add a rule", "When the box comes back", "A player picks", "More for step 1", "In secret")
    editor.press("add a condition", "the player whom the Stranger picked wins", "Done")
    assert editor.draft.value(["roles", "stranger"]) == {
        "name": "Stranger",
        "replaces": "driver",
        "rules": {
            "on_box_returns": {
                "when": "box_returns",
                "do": [{"choose": "me.pick", "from": "suspects - me", "secret": "yes"}],
            }
        },
        "memory": {"pick": "nobody"},
        "wins_if": "me.pick in winners",
    }
    assert "When the box comes back, the Stranger secretly picks another player in play" in plain(editor.html)
    assert editor.problems == []


def test_a_picks_memory_and_a_new_ending_go_with_their_steps():
    editor = from_recipe("blank")
    editor.press("Add a rule", "If the Stranger is accused, instead of the usual", "Leave it to chance")
    editor.press("Add a step", "The Stranger wins alone, and the game ends", "“A lone win”")
    editor.answer("A new ending", "Last laugh")
    assert editor.draft.variant.endings["last_laugh"].solo
    assert "a_lone_win" not in editor.text
    editor.press("Adjust", "Remove this rule")
    assert editor.text.strip() == from_recipe("blank").text.strip()


def test_a_menu_offers_only_what_fits():
    editor = Editor(BARBER)
    editor.press("Adjust", "Only if…")
    assert "the boss has a Joker" in editor.offered
    assert not any(re.search("winners|wins|box is empty|player named", words) for words in editor.offered)
    editor.press("a role is a role", "Thief")
    assert {"Agent", "the role of a player"} <= set(editor.offered)
    assert not {"the boss", "“The Family”"} & set(editor.offered)


def test_a_new_word_and_a_new_effect_appear_with_no_edit_here(monkeypatch):
    monkeypatch.setitem(WORDS, "shoe_size", WORDS["seat_of"]._replace(spelling="shoe_size"))
    monkeypatch.setitem(EFFECTS, "toast", None)

    class Toast(Effect):
        """Raise a glass to these players."""

        who: object = argument("toast", Type.PLAYERS)

        def lay_out(self, code):
            pass

    blanks = EditorPage(Editor(BARBER).draft, "roles.barber").scene.blanks
    steps, fact = (blanks[f"roles.barber.rules.gossips.do.{id}"].menu(()) for id in ("new", "1.that.0"))
    assert ("Toast", Toast.__doc__) in [(it.words, it.hint) for it in steps.entries]
    assert any(it.words.startswith("shoe size") for it in fact.entries)


def test_an_edit_changes_only_its_own_lines():
    editor = Editor(BARBER)
    before = editor.text
    editor.press("the Barber", "the boss")
    assert editor.text == before.replace("tell: me", "tell: boss")
    editor.press("Adjust", "Once a game")
    assert editor.text == before.replace("tell: me", "tell: boss") + "        once: yes\n"
    editor.press("More for step 2", "Move up")
    assert re.search(r"# then this\n +# first this\n +- reveal: me", editor.text)


def test_an_inherited_rule_is_copied_when_it_changes_and_can_be_given_back():
    editor = Editor(show="roles.agent")
    before = editor.text
    editor.press("Adjust", "Only if…", "the boss has a Joker", "Done")
    (rule,) = editor.draft.playable.rules_of(["agent"])
    (original,) = Editor().draft.playable.rules_of(["agent"])
    assert rule.condition == ("and", original.condition, ("more", ("jokers",), 0))
    assert [replace(it, at=()) for it in rule.effects] == [replace(it, at=()) for it in original.effects]
    assert "still the old words" in editor.html
    editor.press("Back to the original")
    assert editor.text.strip() == before.strip()


def test_a_recipes_text_does_not_outlive_its_rule():
    editor = from_recipe("stealer")
    editor.press("2")
    assert "follows the rules" in editor.answer("A number", 3)["notice"]
    assert editor.draft.value(["roles", "light_fingers", "text"]) is None
    editor.do("shell.edit", path=["roles", "light_fingers", "text"], value="My words.")
    editor.press("Adjust", "Once a game")
    assert editor.draft.value(["roles", "light_fingers", "text"]) == "My words."


def test_a_typed_expression_is_checked_before_it_is_written():
    editor = Editor(BARBER)
    before = editor.text
    editor.press("add a condition")
    editor.answer("Type it instead", "me.rite in winners")
    assert editor.text == before
    assert "There is no property rite" in plain(editor.html)
    editor.answer("Type it instead", "me.left in winners")
    assert "wins_if: me.left in winners" in editor.text


def test_an_expression_with_an_error_is_shown_and_can_be_replaced():
    editor = Editor(BARBER.replace("reveal: me", "reveal: mee <b>"))
    assert editor.problems[0]["severity"] == "error"
    editor.press("mee <b>", "the Barber")
    assert errors(editor.draft) == []


def test_a_rule_too_broken_to_show_is_not_overwritten():
    editor = Editor("roles:\n  barber: {if_accused: [shave: me]}")
    editor.press("Add a rule", "If the Barber is accused, instead of the usual", "The Barber is out")
    assert "shave: me" in editor.text
    assert "eliminate: me" in editor.text


def test_a_choice_from_a_menu_that_is_out_of_date_changes_nothing():
    editor = Editor(BARBER)
    editor.press("More for step 2")
    _, call, args = next(it for it in editor.controls() if it[0] == "Remove this step")
    editor.do(call, **args)
    once = editor.text
    editor.do(call, **args)
    assert editor.text == once


def test_removing_a_role_takes_away_what_was_made_for_it():
    editor = from_recipe("snitch")
    editor.do("roles.set_key", path=["box", "snitch"], value=2)
    editor.press("Remove")
    assert editor.text.strip() == house_text("").strip()


@pytest.mark.parametrize("section", [id for id, it in WORDING["sections"].items() if "new" in it])
def test_each_section_takes_a_new_entry_under_any_name(section):
    editor, wording = Editor(show=section), WORDING["sections"][section]
    editor.press(wording["add"])
    editor.answer(next(iter(wording["new"])), "Если: $5 <i>")
    assert [it["message"] for it in editor.problems if it["severity"] == "error"] == []
    assert editor.params["at"] == f"{section}.{list(editor.draft.value([section]))[-1]}"
    assert "<i>" not in editor.html


def test_an_option_is_set_beside_its_inherited_declaration():
    editor = Editor(show="options.cleaner_targets")
    editor.do("roles.set_list", path=["options", "cleaner_targets"], ids=["thief", "agent"])
    assert editor.draft.playable.option_values["cleaner_targets"] == ("thief", "agent")
    assert json.dumps(["options", "max_stash"]) in html.unescape(editor.html)


def test_every_key_of_a_role_and_an_item_has_a_field():
    editor = Editor(extends="revolucion")
    for section, id, kind in (("roles", "lawyer", "role"), ("items", "fake_diamond", "item")):
        shown = html.unescape(editor.show(show=f"{section}.{id}"))
        keys = {key for key in load_schema("variant")["$defs"][kind]["properties"] if "if_" not in key}
        assert {key for key in keys if json.dumps([section, id, key])[:-1] not in shown} == set()


@pytest.mark.slow
@pytest.mark.parametrize("id", ["revolucion", "dealt_revolution", "velvet_bag", "forger"])
def test_every_page_of_a_shipped_variant_can_be_shown(id):
    editor = Editor(extends=id)
    variant = editor.draft.variant
    for address in (*(".".join(variant.path_of(it)) for it in variant.pieces), *WORDING["sections"]):
        assert "<code>" not in editor.show(show=address)
        assert 'class="page editor"' in editor.html


def test_a_rule_can_add_to_the_usual_or_take_its_place():
    editor = from_recipe("blank")
    editor.press(
        "Add a rule", "If the Stranger is accused, as well as the usual", "The boss gets 1 more Joker"
    )
    assert not editor.draft.playable.rules_of(["stranger"])[0].instead
    editor.press("as well as the usual", "Instead of the usual")
    assert editor.draft.value(["roles", "stranger", "if_accused"]) == [{"set": {"jokers": "jokers + 1"}}]
    assert "also_if" not in editor.text


def test_a_short_form_that_is_spelt_out_keeps_its_comments():
    editor = Editor(
        "roles:\n  barber:\n    # sly\n    if_accused:\n      - reveal: me  # at once\n    team: family"
    )
    editor.press("Adjust", "Once a game")
    assert re.search(r"# sly\n +# at once\n +if_accused:\n +instead_of", editor.text)


def test_one_click_says_which_rule_goes_first_and_the_order_goes_with_a_rule():
    editor = Editor(show="roles.a", body="""
        roles:
          a: {name: Ann, replaces: loyal, rules: {saves: {instead_of: boss_falls, do: [eliminate: me]}}}
          b: {name: Bob, replaces: loyal, rules: {saves: {instead_of: boss_falls, do: [eliminate: me]}}}
    """)  # fmt: skip
    [buttons] = [it["buttons"] for it in editor.problems if it.get("buttons")]
    assert [it["words"] for it in buttons] == ["“Ann” goes first", "“Bob” goes first"]
    editor.do(buttons[1]["call"], **buttons[1]["args"])
    assert [rule.owner for rule in editor.draft.playable.rules_of(["a", "b"])] == ["b", "a"]
    editor.show(show="roles.b")
    editor.press("“Ann: saves”", "“Ann: saves” goes first")
    assert editor.draft.value(["goes_before"]) == {"a.saves": ["b.saves"]}
    editor.press("Adjust", "Remove this rule")
    assert "goes_before" not in editor.text


def test_a_recipes_ruling_is_shown_with_its_role_and_flagged_once_its_steps_are_gone():
    editor = from_recipe("lucky")
    assert "rolls no die" in editor.html and editor.problems == []
    editor.press("Adjust", "Remove this rule")
    [flag] = [it for it in editor.problems if it["path"][0] == "rulings"]
    editor.do(flag["buttons"][0]["call"], **flag["buttons"][0]["args"])
    assert "rolls no die" not in editor.text


def test_a_ruling_is_written_on_the_page_of_a_role():
    editor = Editor(BARBER)
    editor.press("Add a ruling")
    editor.answer("Cleaner", "He is shot mid-shave.")
    assert editor.draft.playable.rulings["barber_cleaner"].between == ("barber", "cleaner")
    assert "mid-shave" in editor.show(show="roles.cleaner")


def test_a_piece_that_is_in_use_is_removed_only_after_a_question():
    editor = Editor(show="roles.driver")
    before = editor.text
    editor.press("Remove")
    assert (
        editor.text == before and "The table, for 6, 7, 8" in editor.html and "Replace it with" in editor.html
    )


def test_an_open_menu_belongs_to_its_tab():
    editor = Editor(BARBER)
    editor.press("Adjust")
    assert "<dialog" in editor.show() and editor.state == {}
    editor.tab = {}
    assert "<dialog" not in editor.show()


def test_a_menu_is_searched_by_the_words_of_the_rule_language_too():
    entries = (
        EditorPage(Editor(BARBER).draft, "roles.barber")
        .menu(Cursor("roles.barber.rules.gossips.do.new"))
        .entries
    )
    for typed, words in (("recover", "Give loot back to the boss"), ("kill", "Put a player out")):
        assert words in [it.words for it in entries if typed in it.keywords]


def test_events_have_plain_names():
    shown = plain(re.sub(r"<(script|select).*?</\1>", "", Editor(show="events").html, flags=re.S))
    assert "Whenever play comes to rest" in shown and not re.search(
        "(?i)settled|joker.paid|boss_falls", shown
    )


def test_the_picks_of_several_roles_are_told_apart_in_a_menu():
    editor = from_recipe("gambler")
    for recipe, name in (("gambler", "Widow"), ("blank", "Barber")):
        editor.do("roles.create", recipe=recipe, name=name)
    editor.press("add a condition", "the player on the right of the Barber wins")
    entries = EditorPage(editor.draft, "roles.barber").menu(Cursor("roles.barber.wins_if", (1,))).entries
    assert [it.words.partition("picked ")[2] for it in entries if "picked (" in it.words] == [
        "(as Gambler)",
        "(as Widow)",
    ]


def test_a_design_opens_at_its_newest_role_and_a_mark_is_set_in_plain_words():
    editor = Editor()
    editor.do("roles.create", shelf="shipped", recipe="forger")
    assert ">Forger</h1>" in editor.show()
    assert "whether the mark “glass found” is set becomes yes" in plain(
        editor.show(show="items.glass_diamond")
    )


def test_a_second_design_from_one_game_has_its_own_name_and_id():
    started = Session(screen="", files={"my_classic.yaml": ""}).do("shell.start", parent="classic")["result"]
    assert started["name"] == "my_classic_2.yaml"
    assert "id: my_classic_2\nname: My Mafia de Cuba 2\n" in started["text"]


def test_a_removed_team_can_be_taken_from_those_that_had_it():
    editor = Editor()
    editor.do("shell.remove", path=["teams", "urchins"], called="The team")
    assert "selected>urchins (missing)" in editor.show(show="roles.urchin")
    assert "checked>urchins (missing)" in editor.show(show="endings")
    editor.do("roles.set_key", path=["roles", "urchin", "team"], value=None)
    assert "(missing)" not in editor.show(show="roles.urchin")
