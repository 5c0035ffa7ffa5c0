import ast
import re
import shlex

import pytest
from manual import PAGES, refreshed

from mafiacfg.base import limits
from mafiacfg.cli import main
from tests.support import ROOT

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


@each_page
def test_commands_output_and_tables_are_up_to_date(page):
    assert refreshed(text_of(page)) == text_of(page), "Run scripts/manual.py"


def test_commands_that_are_too_slow_to_run_here_are_at_least_well_formed():
    blocks = [block for page in PAGES for block in re.findall(r"(?ms)^```sh\n(.*?)^```$", text_of(page))]
    lines = re.findall(r"(?m)^(?:mafiacfg|python3 scripts/run.py) (.*)", "".join(blocks))
    assert len(lines) > 5
    for name, *arguments in (shlex.split(line, comments=True) for line in lines):
        main.get_command(None, name).make_context(name, arguments)


def test_a_stale_page_would_be_noticed():
    for stale in ("```console\n$ mafiacfg --version\n0.0\n```\n", "<!-- table: events -->\n<!-- end -->"):
        assert refreshed(stale) != stale


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        file = page.parent / target if target else page
        assert file.exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", text_of(file)) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []


def test_every_diagnostic_code_is_explained():
    makers = {"Finding", "Diagnostic", "ExpressionError", "_BadParent", "refusal", "finding"}
    makers |= {"located", "report", "_report", "_refuse", "_circle"}
    codes = {
        argument.value
        for file in (ROOT / "mafiacfg").rglob("*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", "")) in makers
        for argument in call.args
        if isinstance(argument, ast.Constant) and re.fullmatch(r"[a-z]+(-[a-z]+)+", str(argument.value))
    }
    manual = text_of("diagnostics.md") + text_of("prove.md")
    assert len(codes) > 40 and [code for code in codes if f"`{code}`" not in manual] == []


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+) \| `(\w+)` \|", text_of("limits.md"))
    real = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert {name: int(value.replace(",", "")) for value, name in stated} == real
