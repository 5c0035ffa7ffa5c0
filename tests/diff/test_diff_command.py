import json

from markdown_it import MarkdownIt

from tests.support import run_command


def run(*arguments):
    return run_command("diff", *arguments)


def test_the_status_is_0_whether_or_not_they_differ():
    same, different = run("classic", "classic"), run("classic", "fall_guy")
    assert (same.exit_code, same.stdout) == (0, "From classic to classic: No differences.\n")
    assert different.exit_code == 0
    assert "  + Fall Guy\n" in different.stdout and "now legal, 5 players:" in different.stdout


def test_json_holds_values_words_and_counts(edition):
    report = json.loads(run(edition(), edition(box={"cleaner": 2}), "--format", "json").stdout)
    (change,) = report["changes"]
    assert (change["path"], change["old"], change["new"], change["after"]) == (["box", "cleaner"], 1, 2, "2")
    assert not report["same"] and not report["same_rules"]
    five = report["mixes"][0]
    assert (five["players"], five["became_legal"]["count"], five["became_illegal"]["count"]) == (5, 3, 0)
    assert five["became_legal"]["examples"][0]["mix"] == {"cleaner": 2, "joker": 0}


def test_cards_have_no_mixes():
    assert json.loads(run("classic", "dealt_roles", "--format", "json").stdout)["mixes"] is None


def test_users_text_stays_text_in_markdown(edition):
    name = "<b>*a*</b> [b](c) `d` |e| ~~f~~ &amp; _g_ \\"
    text = "One\n\n# two\n- three ![x](y) \x1b[31m"
    page = run(
        edition(), edition(roles={"barber": {"name": name, "text": text}}), "--format", "markdown"
    ).stdout
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(page)
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "strong_open", "strong_close"}
    words = "".join(child.content for child in inline)
    assert name in words and "One # two - three ![x](y) ?[31m" in words
    assert "table_open" in [token.type for token in tokens]


def test_bad_input(edition):
    assert run("classic", "nowhere.yaml").exit_code == 2
    broken = run("classic", edition(box={"loyal": "many"}), "--format", "json")
    assert broken.exit_code == 1 and json.loads(broken.stdout)["diagnostics"]


def test_examples_are_named_in_words(cli):
    assert "“only once”" in " ".join(cli("diff", "classic", "detective").output.split())
