"""A saved object for Tabletop Simulator: its JSON, and the pictures that the JSON points to."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import ceil, sqrt
from urllib.parse import quote

from mafiacfg.base.errors import UsageError
from mafiacfg.mixes.pool import pool_of
from mafiacfg.model.variant import DIAMOND, JOKER
from mafiacfg.outputs.content.setups import set_aside
from mafiacfg.outputs.content.texts import Data
from mafiacfg.outputs.plan import Plan
from mafiacfg.outputs.print import cards
from mafiacfg.outputs.print.sheet import aid
from mafiacfg.outputs.print.stickers import sticker

_DPI = 200  # at which a card is 500 × 700 pixels
_COLUMNS, _ROWS = 8, 5  # the most of those within the 4,096 pixels that the game advises
_AT_A_TIME = 12  # pictures, between which progress is reported
_RECTANGLE, _CIRCLE = 0, 2
_WOOD, _FELT = (0.48, 0.29, 0.13), (0.1, 0.1, 0.1)
_NO_MARKUP = str.maketrans("[]{}", "［］｛｝")  # the game reads `[b]` as bold, and `{de}` as a language
_SHARE_PAGES = (
    r"(?i)https?://([^/]*\.)?((drive|docs|photos)\.google\.com|dropbox\.com|1drv\.ms|onedrive\.live\.com"
    r"|icloud\.com|imgur\.com|mega\.nz|github\.com(?!/[^/]+/[^/]+/(raw|releases/download)/))(/|$)"
)


@dataclass
class _Picture:
    """It stands in an object until its address is known."""

    name: str


def require_loadable(base_url: str) -> None:
    """Raises UsageError unless the game could load a picture by adding its name to this address."""
    if re.match(_SHARE_PAGES, base_url):
        raise UsageError(
            "That address leads to a page about files, and Tabletop Simulator needs the files themselves. "
            "Use a folder of a web site, such as one on GitHub Pages."
        )
    if re.search(r"://.*[\s?#]", base_url):
        raise UsageError("Tabletop Simulator takes no space, `?` or `#` in an address. A space is `%20`.")
    if not re.fullmatch(r"(?i)(https?://[^/]+|file://)(/.*)?", base_url):
        raise UsageError(
            "Tabletop Simulator loads its pictures from the web. Give the address of a folder to which you "
            "will upload them, such as https://example.org/my-variant/."
        )


def tabletop_files(plan: Plan) -> Iterator[tuple[str, bytes]]:
    if base := plan.options.base_url:
        require_loadable(base)
    table, voice = _Table(plan), plan.voices[0]
    objects = _lay_in_a_row([it for it in (*table.containers(), *table.decks()) if it], gap=4, depth=0)
    pages = plan.press.pages([aid(plan.voices, plan.selection)], "png", _DPI)
    pngs = {f"aid-{number}": png for number, png in enumerate(pages, 1)}
    aids = [_tile(voice.say("aid"), _RECTANGLE, 5, it, it, face_down=False) for it in map(_Picture, pngs)]
    objects += _lay_in_a_row(aids, gap=12, depth=11)
    names = list(table.pictures)
    for first in range(0, len(names), _AT_A_TIME):
        plan.progress.report("Drawing for Tabletop Simulator", first, len(names))
        batch = names[first : first + _AT_A_TIME]
        chapters = [cards.chapter("tabletop", table.pictures[name], plan.printing) for name in batch]
        pngs |= zip(batch, plan.press.pages(chapters, "png", _DPI), strict=True)
    # The game keeps a picture by its address for good, so another picture must have another name.
    files = {name: f"{name}-{sha256(png).hexdigest()[:10]}.png" for name, png in pngs.items()}

    def address(picture: _Picture) -> str:
        return f"{base.rstrip('/')}/{quote(files[picture.name])}" if base else files[picture.name]

    about = " · ".join([voice.title(), *voice.imprint().values()])
    note = "\n".join([about, voice.say("credit"), voice.say("unofficial")]).translate(_NO_MARKUP)
    title = voice.title().translate(_NO_MARKUP)
    save = {"SaveName": title, "GameMode": "", "Date": "", "Note": note, "ObjectStates": objects}
    written = json.dumps(save, indent=2, ensure_ascii=False, default=address)
    yield f"{plan.variant.id}.json", written.encode() + b"\n"
    yield f"{plan.variant.id}.png", pngs[table.card_back.name]  # the game shows it in its list of objects
    yield from ((files[name], png) for name, png in pngs.items())


class _Table:
    """Makes the objects, and notes each picture that one of them needs."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.voice = plan, plan.voices[0]
        self.pictures: dict[str, Data] = {}
        self._sheets = 0
        self.card_back = self._drawn("card-back", _sheet([cards.back()], 1, 1))

    def containers(self) -> Iterator[Data]:
        """The box holds the diamonds, and tonight's mix if there is one. The other tokens lie beside it."""
        variant, selection, say = self.plan.variant, self.plan.selection, self.voice.say
        aside = set_aside(variant, selection.box)
        counts = {**Counter(selection.box) + Counter(aside), DIAMOND: variant.box[DIAMOND]}
        setup = selection.tonight
        tonight = setup and pool_of(variant, setup.players, setup.mix).certain
        packed = {**{id: counts.get(id, 0) for id in (DIAMOND, *variant.extras)}, **(tonight or {}), JOKER: 0}
        in_box, spare, jokers = list[Data](), list[Data](), list[Data]()
        for id in dict.fromkeys((DIAMOND, *variant.mix_pieces, *aside)):
            if selection.shows_piece(id):
                tokens = [self._token(id) for _ in range(counts.get(id, 0))]
                in_box += tokens[: packed.get(id, 0)]
                (jokers if id == JOKER else spare).extend(tokens[packed.get(id, 0) :])
        # A bag's tooltip says how much is in it.
        yield _bag(say("box"), in_box, _WOOD) | {"Tooltip": False}
        if variant.theft.bag:
            yield _bag(say("bag"), [], _FELT) | {"Tooltip": False}
        for name, tiles in ((say("spare"), spare), (self.voice.plural(JOKER), jokers)):
            if tiles:
                yield _bag(name, tiles, (1, 1, 1))

    def decks(self) -> Iterator[Data | None]:
        voices, selection, say = self.plan.voices, self.plan.selection, self.voice.say
        yield self._deck(say("setup_cards"), cards.setup_cards(voices, selection))
        yield self._deck(say("role_cards"), cards.role_cards(voices, selection))
        yield self._deck(say("to_deal"), cards.dealt_cards(voices))

    def _token(self, id: str) -> Data:
        """It leaves its bag face down, with no tooltip. Then tokens look alike, and items like diamonds."""
        is_token, is_secret = id in self.plan.variant.roles, id != JOKER
        twin = DIAMOND if is_secret else id
        back = self._drawn("token_back", {"token": None}) if is_token else self._face(twin)
        size = 0.8 if is_token else 0.45
        tile = _tile(self.voice.name(id), _CIRCLE, size, self._face(id), back, face_down=is_secret)
        return {**tile, "Hands": True, "HideWhenFaceDown": True, "Tooltip": not is_secret}

    def _face(self, id: str) -> _Picture:
        is_token = id in self.plan.variant.roles
        return self._drawn(f"token-{id}", {"token": sticker(self.plan.voices, id, named=is_token)})

    def _deck(self, name: str, faces: Sequence[Data]) -> Data | None:
        size = _COLUMNS * _ROWS
        held = [it for first in range(0, len(faces), size) for it in self._cards(faces[first : first + size])]
        if len(held) < 2:  # the game has no deck of one card
            return next(iter(held), None)
        return {
            **_object("DeckCustom", name, face_down=True),
            "DeckIDs": [card["CardID"] for card in held],
            "CustomDeck": {number: sheet for card in held for number, sheet in card["CustomDeck"].items()},
            "ContainedObjects": held,
        }

    def _cards(self, faces: Sequence[Data]) -> Iterator[Data]:
        """Those of one picture sheet."""
        self._sheets += 1
        columns = min(_COLUMNS, max(2, ceil(sqrt(len(faces) * _COLUMNS / _ROWS))))
        rows = max(2, ceil(len(faces) / columns))
        sheet = {
            "FaceURL": self._drawn(f"cards-{self._sheets}", _sheet(faces, columns, rows)),
            "BackURL": self.card_back,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,  # or the last cell would be taken for the hidden face
            "UniqueBack": False,
        }
        for cell, face in enumerate(faces):
            yield {
                **_object("Card", *cards.words_of(face), face_down=True),
                "Hands": True,
                "HideWhenFaceDown": True,
                "CardID": self._sheets * 100 + cell,
                "CustomDeck": {str(self._sheets): sheet},
            }

    def _drawn(self, name: str, picture: Data) -> _Picture:
        self.pictures[name] = picture
        return _Picture(name)


def _sheet(faces: Sequence[Data], columns: int, rows: int) -> Data:
    return {"cards": faces, "columns": columns, "rows": rows}


def _lay_in_a_row(objects: list[Data], gap: float, depth: float) -> list[Data]:
    for number, it in enumerate(objects):
        it["Transform"] |= {"posX": gap * (number - (len(objects) - 1) / 2), "posZ": depth}
    return objects


def _tile(name: str, shape: int, scale: float, face: _Picture, back: _Picture, face_down: bool) -> Data:
    tile = {"Type": shape, "Thickness": 0.2, "Stackable": False, "Stretch": True}
    image = {"ImageURL": face, "ImageSecondaryURL": back, "CustomTile": tile}
    return {**_object("Custom_Tile", name, scale=scale, face_down=face_down), "CustomImage": image}


def _bag(name: str, contents: list[Data], colour: tuple[float, float, float]) -> Data:
    tint = dict(zip("rgb", colour, strict=True))
    return {**_object("Bag", name), "ColorDiffuse": tint, "ContainedObjects": contents}


def _object(kind: str, name: str, about: str = "", *, scale: float = 1, face_down: bool = False) -> Data:
    position = {"posX": 0.0, "posY": 1.0, "posZ": 0.0}
    rotation = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 if face_down else 0.0}
    return {
        "Name": kind,
        "Transform": {**position, **rotation, "scaleX": scale, "scaleY": 1.0, "scaleZ": scale},
        "Nickname": name.translate(_NO_MARKUP),
        "Description": about.translate(_NO_MARKUP),
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
    }
