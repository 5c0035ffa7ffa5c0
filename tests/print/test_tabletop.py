"""The saved object, against what Tabletop Simulator publishes of its format."""

import io
import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from mafiacfg import UsageError
from mafiacfg.outputs.content.look import colour_of
from mafiacfg.outputs.kit import make_kit
from mafiacfg.outputs.plan import KitOptions
from mafiacfg.outputs.tabletop import require_loadable
from tests.support import shipped

BASE = "https://example.org/night"
TRANSFORM = {f"{what}{axis}" for what in ("pos", "rot", "scale") for axis in "XYZ"}


def saved(variant, **options):
    files = make_kit(variant, KitOptions(parts=("tts",), base_url=BASE + "/", **options)).files
    objects = json.loads(files[f"tts/{variant.id}.json"])["ObjectStates"]
    return {it["Nickname"]: it for it in objects}, lambda url: Image.open(
        io.BytesIO(files[url.replace(BASE, "tts")])
    )


def held(container):
    return Counter(it["Nickname"] for it in container["ContainedObjects"])


def check_deck(deck, picture_at):
    cards = deck["ContainedObjects"]
    assert deck["Name"] == "DeckCustom" and set(deck["Transform"]) == TRANSFORM
    assert (
        deck["DeckIDs"] == [card["CardID"] for card in cards] and len(set(deck["DeckIDs"])) == len(cards) > 1
    )
    for card in cards:
        number, cell = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        assert card["CustomDeck"] == {str(number): sheet} and sheet["BackIsHidden"]
        assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
        assert cell < sheet["NumWidth"] * sheet["NumHeight"]
    for sheet in deck["CustomDeck"].values():
        size = picture_at(sheet["FaceURL"]).size
        assert size == (500 * sheet["NumWidth"], 700 * sheet["NumHeight"]) and max(size) <= 4096
        assert picture_at(sheet["BackURL"]).size == (500, 700)


@pytest.fixture(scope="module")
def tonight():
    return saved(shipped("classic"), players=8)


def test_tonights_box_is_packed_and_the_joker_is_not_in_it(tonight):
    objects, picture_at = tonight
    assert held(objects["Cigar box"]) == {"Diamond": 15, "Loyal Henchman": 3, "Agent": 1, "Driver": 1}
    assert (held(objects["Jokers"]), held(objects["Bag"])) == ({"Joker": 1}, {})
    assert objects["8 Players"]["Name"] == "Card"
    assert len({(it["Transform"]["posX"], it["Transform"]["posZ"]) for it in objects.values()}) == len(
        objects
    )
    assert picture_at(objects["Player aid"]["CustomImage"]["ImageURL"]).size == (1654, 2339)


def test_a_token_that_lies_face_down_gives_nothing_away(tonight):
    objects, picture_at = tonight
    tokens = [it for it in objects["Cigar box"]["ContainedObjects"] if it["Nickname"] != "Diamond"]
    (back,) = {it["CustomImage"]["ImageSecondaryURL"] for it in tokens}
    faces = {it["CustomImage"]["ImageURL"] for it in tokens}
    assert len(faces) == 3 and {picture_at(url).size for url in (back, *faces)} == {(400, 400)}


def test_nothing_shows_what_is_in_the_box_or_what_leaves_it():
    objects, _ = saved(shipped("revolucion"), mix="chart_6b")
    pieces = objects["Cigar box"]["ContainedObjects"]
    assert not any(it["Tooltip"] for it in (objects["Cigar box"], objects["Bag"], *pieces))
    assert {it["Transform"]["rotZ"] for it in pieces} == {180}
    seen = {it["Nickname"]: (it["Transform"], it["CustomImage"]["ImageSecondaryURL"]) for it in pieces}
    assert seen["Fake diamond"] == seen["Diamond"] != seen["Loyal Henchman"] == seen["Crooked Lawyer"]


def test_a_changed_picture_has_a_new_address_and_a_name_is_no_markup(tonight, house):
    objects, _ = saved(house(roles={"agent": {"name": "[b]Cop[/b]"}}), players=8)
    before, after = (it["Role cards"]["CustomDeck"]["2"] for it in (tonight[0], objects))
    assert before["FaceURL"] != after["FaceURL"]
    assert "［b］Cop［/b］" in held(objects["Cigar box"]) and "[b]" not in json.dumps(objects)


@pytest.mark.parametrize(
    "address",
    [
        "example.org/night",
        "C:\\pictures",
        "https://example.org/night?dl=0",
        "https://drive.google.com/drive/folders/abc",
        "https://github.com/ana/night/tree/main/tts",
    ],
)
def test_an_address_that_the_game_cannot_load_from_is_refused(address):
    with pytest.raises(UsageError, match="Tabletop Simulator"):
        make_kit(shipped("classic"), KitOptions(parts=("tts",), base_url=address))


def test_each_card_points_to_its_own_cell(tonight):
    objects, picture_at = tonight
    variant = shipped("classic")
    check_deck(objects["Role cards"], picture_at)
    for card in objects["Role cards"]["ContainedObjects"]:
        (sheet,) = card["CustomDeck"].values()
        row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
        left, top = column * 500, row * 700
        band = picture_at(sheet["FaceURL"]).convert("RGB").crop((left + 40, top + 40, left + 140, top + 200))
        colour = colour_of(variant, variant.names.find(card["Nickname"]))
        assert ImageColor.getrgb(colour) in {found for _, found in band.getcolors(1 << 16)}


@pytest.mark.slow
def test_a_large_deck_takes_several_sheets(house):
    mixes = {f"mix_{n}": {"players": 5, "mix": "loyal, agent"} for n in range(40)}
    objects, picture_at = saved(house(mixes=mixes))
    check_deck(objects["Setup cards"], picture_at)
    assert len(objects["Setup cards"]["DeckIDs"]) == 48
    assert not objects["Setup cards"]["CustomDeck"].keys() & objects["Role cards"]["CustomDeck"].keys()
    assert held(objects["Tokens"]) == {"Loyal Henchman": 5, "Agent": 2, "Driver": 2, "Cleaner": 1}


@pytest.mark.slow
def test_a_dealt_variant_has_its_deck_and_finds_local_pictures(cli):
    assert "--base-url" in cli("build", "dealt_roles", "--only", "tts", "-p", "6", "-o", "my kit").stdout
    *_, deck, _ = json.loads(Path("my kit/tts/dealt_roles.json").read_bytes())["ObjectStates"]
    assert held(deck) == {"Godfather": 1, "Loyal Henchman": 9, "Jack": 1, "Agent": 2}
    (sheet,) = deck["CustomDeck"].values()
    assert sheet["BackURL"] == next(Path("my kit/tts").glob("card-back-*.png")).resolve().as_uri()


@pytest.mark.parametrize(
    ("address", "cause"),
    [("https://example.org/my kit", "no space"), ("https://www.dropbox.com/sh/a?dl=0", "page about files")],
)
def test_an_address_is_refused_with_its_cause(address, cause):
    with pytest.raises(UsageError, match=cause):
        require_loadable(address)
