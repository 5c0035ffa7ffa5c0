import json
import re
from unittest.mock import Mock

import pytest

from mafiacfg import Engine
from mafiacfg.engine.records.telling import prompt, tell_story
from mafiacfg.outputs.kit import make_kit
from mafiacfg.outputs.plan import KitOptions
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.typeset import Press
from mafiacfg.service import show
from mafiacfg.service.language import Language
from tests.print.fixtures import house, kit, printed  # noqa: F401
from tests.support import random_games


def strings_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from strings_in(inner)


@pytest.fixture
def all_words(monkeypatch):
    """All that any output says of a variant in one language. What would be typeset is taken as data."""
    chapters = []

    def note(press, given):
        chapters.extend(chapter.data for chapter in given)
        return Mock(compile=lambda **_: [b""] * len(given)), b""

    monkeypatch.setattr(Press, "_checked", note)
    monkeypatch.setattr("mafiacfg.outputs.print.typeset._with_resolution", lambda png, dpi: png)

    def said(variant, code):
        chapters.clear()
        parts = ("sheet", "aid", "cards", "tokens", "booklet", "tts", "page")
        files = make_kit(variant, KitOptions(parts=parts, printing=PrintOptions(languages=(code,)))).files
        yield from strings_in(chapters)
        yield from strings_in([json.loads(data) for name, data in files.items() if name.endswith(".json")])
        page = files["table.html"].decode()
        (data,) = re.findall(r'<script id="data"[^>]*>(.*?)</script>', page, re.DOTALL)
        yield from strings_in(json.loads(data)["languages"][code])
        yield from re.split("<[^>]*>", re.sub(r"<(script|style).*?</\1>", "", page, flags=re.DOTALL))
        language = Language(code)
        shown = [
            show.describe_variant(variant, language=language),
            show.describe_rules(variant, language=language),
        ]
        shown += [show.describe_role(variant, id, language=language) for id in variant.pieces]
        yield from strings_in([(it.title, it.introduction, it.sections) for it in shown])
        for game in random_games(Engine(variant), min(variant.players[-1], 9), 3):
            yield from tell_story(game, language=code)
            again = game.engine.start(game.record()["players"], game.record().get("mix"))
            for move in game.moves:
                yield from strings_in(tuple(prompt(again, language=code) or ()))
                again.apply(move)

    return lambda variant, code: set(said(variant, code))
