import re

from tests.studio.test_roles import Editor, from_recipe, plain


def panel(editor):
    found = re.search(r'<section id="at-the-table".*?</section>', editor.html, re.S)
    return found and plain(found[0])


def test_a_role_goes_from_nothing_to_the_script_to_the_phone_as_it_is_edited():
    editor = from_recipe("blank")
    editor.press("Add a rule", "When the box comes back", "A player picks")
    assert "It needs a count to three." in panel(editor)
    editor.press("More for step 1", "In secret")
    assert "It needs the script." in panel(editor) and "writes it on a slip" in panel(editor)
    editor = from_recipe("blocker")
    assert "It needs one phone" in panel(editor) and "changed without knowing it" in panel(editor)
    before, after = editor.html.split("This step needs the phone.")
    assert "More for step 2" in before and "More for step" not in after


def test_own_words_end_the_need_for_a_phone():
    editor = Editor("roles: {informant: {script: Wake up.}}", extends="informant", show="roles.informant")
    assert "It needs the script." in panel(editor) and "Wake up." in panel(editor)


def test_the_rules_of_the_table_have_it_too_unless_the_design_has_errors():
    rule = "rules: {gang: {when: box_returns, do: [{tell: all(thief), that: {gang: all(%s)}}]}}"
    assert "The Thieves in play: open your eyes." in panel(Editor(rule % "thief", show="rules"))
    assert panel(Editor(rule % "nonsense", show="rules")) is None
