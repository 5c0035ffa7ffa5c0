"""Made `names/`, `studio/`, `saved.json.xz` and `browser.json`. It ran once, with the second release as the
importable `mafiacfg` and `tests`, and its static site in the folder that is given as the argument.

To save the same for a later release, copy this folder. Never run it over these files.
"""

# ruff: noqa: I001 - these are the modules of that release
import json
import lzma
import re
import shlex
import shutil
import sys
import threading
from contextlib import chdir
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from mafiacfg.base.resources import builtin_variants
from mafiacfg.studio.screens.roles.blanks import stock
from tests.compatibility.observing import commands, public_api
from tests.compatibility.release_1 import save as first
from tests.studio.driving import Session, Studio
from tests.support import ROOT, run_command

HERE = first.HERE = Path(__file__).parent
MANUAL = {page.name: page.read_text() for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
# Words that a later release may want for itself.
first.NAMES = """usual first before after also accuse accuser lap laps pool spare series points game
games clock time_up restore revive bring_back saw seen looks_like turn_to next_seat""".split()  # noqa: SIM905
WAYS = "table_memory role_memory role team ending option event rule may move".split()  # noqa: SIM905
DESIGNS = {
    "powers": ("revolucion", ["looker", "stealer", "protector", "blocker", "jewel"]),
    "endings": ("classic", ["martyr", "gambler", "saviour", "avenger", "shield"]),
    "guesses": ("classic", ["ally", "counter", "snitch", "survivor", "lucky", "double"]),
}
STORED = """async () => {
  const [{ name }] = await indexedDB.databases();
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(name));
  const designs = await done(database.transaction("designs").objectStore("designs").getAll());
  return { database: name, version: database.version, designs, local: { ...localStorage } };
}"""


def write_designs():
    for name, (parent, recipes) in DESIGNS.items():
        session = Session(text=Session().do("shell.start", parent=parent)["result"]["text"], screen="roles")
        for recipe in recipes:
            section = "roles" if recipe in stock("recipes")["roles"] else "items"
            session.do("roles.create", section=section, recipe=recipe)
        (HERE / "studio" / f"{name}.yaml").write_text(session.text)


def links(file):
    session = Session(text=file.read_text())
    html = session.do("share.links", site="https://club.example/")["html"]
    return re.findall(r'value="(https://club.example/[^"]+)"', html)


def programs(page):
    """The page's files, Python sessions and commands, each command with its exit status."""
    found = []
    with TemporaryDirectory() as folder, chdir(folder):
        for language, body in re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", page):
            if language == "pycon":
                found.append({"python": body})
            elif language == "console":
                for line in re.findall(r"(?m)^\$ mafiacfg (.*)", body):
                    command, _, file = line.partition(" > ")
                    result = run_command(*shlex.split(command))
                    if file:
                        Path(file).write_bytes(result.stdout_bytes)
                    found.append({"command": shlex.split(command), "to": file, "status": result.exit_code})
            elif named := re.match(r"# (\w+\.\w+)\n", body):
                Path(named[1]).write_text(body)
                found.append({"file": named[1], "text": body})
    return found


def documented(api):
    """Only what the manual shows is a promise."""
    shown = set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", "".join(MANUAL.values())))))
    shown |= {word.replace("-", "_") for word in re.findall(r"--([\w-]+)", MANUAL["printing.md"])}
    kept = {name: call for name, call in api.items() if name.rpartition(".")[2] in shown}
    for name, call in kept.items():
        if "names" in call:
            calls = re.findall(rf"\b{name.rpartition('.')[2]}\(([^)]*\)?[^`\n]*)", "".join(MANUAL.values()))
            named = shown if name in ("PrintOptions", "Habits") else set(re.findall(r"\w+", " ".join(calls)))
            call["names"] = [each for each in call["names"] if each in named]
            by_place = 0 if name in ("PrintOptions", "KitOptions", "Habits") else len(call["positional"])
            call["positional"] = [*takewhile(named.__contains__, call["positional"][:by_place])]
    return kept


def browser_store(site):
    """A design made by clicking, with a game under way and the result of a search."""
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as files,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=files.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(400_000)
        expect.set_options(timeout=400_000)
        studio = Studio(page, f"http://127.0.0.1:{files.server_port}/some/where/", None)

        def press(*names):
            for name in names:
                page.get_by_role("button", name=name).first.click()
                studio.settle()

        studio.open("roles", "# Zoë’s notes\nname: Noche de Zoë", query="new=role")
        page.get_by_label("What is it called?").fill("Señor Cigar")
        press("Names a Thief")
        studio.go("#test?file=house.yaml")
        page.locator("#prove").get_by_label("Players").select_option("5")
        press("Look for holes")
        expect(page.locator("#prove .running")).to_have_count(0)
        studio.go("#play?file=house.yaml&players=5")
        page.get_by_text("Pass the phone", exact=True).click()
        page.get_by_role("textbox", name="Player 2").fill("Zoë")
        press("Start the game", "I am Player 1", "Stash 2", "Hide, and pass it on")
        studio.saved()
        stored = page.evaluate(STORED)
        files.shutdown()
        return stored


def everything():
    for way in WAYS:
        first.write_names(getattr(first, way), first.NAMES)
    for part in range(4):  # a box holds only so many kinds of item
        first.write_names(first.item, first.NAMES[part::4], f"_{part + 1}")
    write_designs()
    variants = {id: first.saved(id, 24 if id == "revolucion" else 8) for id in builtin_variants()}
    files = [file for folder in ("names", "studio", "variants") for file in sorted(HERE.glob(f"{folder}/*"))]
    for file in files:
        games = {"names": 3, "studio": 16, "variants": 8}[file.parent.name]
        variants[file.relative_to(HERE).as_posix()] = first.saved(file, games)
    with chdir(HERE):
        stats = json.loads(
            run_command("stats", *sorted(Path("results").iterdir()), "--format", "json").stdout
        )
    return {
        "variants": variants,
        "api": documented(public_api()),
        "commands": commands(),
        "programs": {name: found for name, page in MANUAL.items() if (found := programs(page))},
        "stats": {key: value for key, value in stats.items() if key not in ("diagnostics", "intervals")},
        "links": {f.relative_to(HERE).as_posix(): links(f) for f in files if f.parent.name != "names"},
    }


if __name__ == "__main__":
    for folder in ("names", "studio"):
        (HERE / folder).mkdir(exist_ok=True)
    (HERE / "saved.json.xz").write_bytes(lzma.compress(json.dumps(everything()).encode(), preset=9))
    (HERE / "browser.json").write_text(json.dumps(browser_store(sys.argv[1]), indent=1))
