"""Play: against bots, at every seat, or with one phone round a real table."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from typing import Any

from mafiacfg.base.errors import MafiacfgError, SetupError, UsageError
from mafiacfg.base.fields import ENGLISH
from mafiacfg.editing.playtesting import changed_examples, house_pieces, target_of, with_example
from mafiacfg.engine import Game
from mafiacfg.hosting.scene import Scene
from mafiacfg.hosting.seating import Seating, offered_mixes, resumed
from mafiacfg.hosting.secrecy import Secrecy
from mafiacfg.hosting.sitting import Json, Saved, Sitting
from mafiacfg.i18n.catalogue import Catalogue, languages
from mafiacfg.mixes import judge
from mafiacfg.outputs.content.look import colour_of
from mafiacfg.studio.screen import Screen, Visit

screen = Screen()

_WATCHED = "watched"  # in the state: a game that is shown in front of the user's own, which is kept


@screen.view
def show(visit: Visit) -> str:
    visit.draft.playable.require_game()
    trouble = _follow_link(visit)
    if _WATCHED in visit.state or ("game" in visit.state and not visit.state.get("is_seating")):
        try:
            return _table(visit, _sitting(visit))
        except SetupError as error:
            if visit.state.pop(_WATCHED, None):
                return show(visit)
            trouble = _trouble(visit, "cannot_go_on", error)
    variant, new, seating = visit.draft.playable, house_pieces(visit.draft), _seating(visit)
    players, language = seating.count(variant), _language(visit)
    judged = judge(variant, players, seating.pieces(variant, new))
    return _render(
        visit,
        "seating",
        seating=seating,
        players=players,
        judged=judged,
        why=" ".join(reason.say(variant, Catalogue(language, "mixes")) for reason in judged.reasons),
        offered={} if variant.deck else offered_mixes(variant, players, new, language),
        suits_real_box=Secrecy(variant, judged.mix).suits_real_box,
        trouble=trouble,
    )


def _table(visit: Visit, sitting: Sitting) -> str:
    scene = Scene(sitting, _language(visit))
    page = (
        "changed"
        if sitting.has_new_rules
        else "table"
        if not sitting.page or sitting.page.seat is None
        else "phone"
    )
    has_own_game = _WATCHED in visit.state and "game" in visit.state
    return _render(visit, page, scene=scene, sitting=sitting, has_own_game=has_own_game, colour_of=colour_of)


def _render(visit: Visit, page: str, **values: Any) -> str:
    """A host who has come from the phone page sees nothing of the Studio, which is for designers."""
    is_host = visit.params.get("mode") == "phone" == _seating(visit).mode
    return visit.render(
        f"play/{page}.html.j2",
        language=_language(visit),
        languages=[(code, Catalogue(code, "page").say("language")) for code in languages()],
        t=Catalogue(_language(visit), "table").say,
        house=house_pieces(visit.draft),
        is_host=is_host,
        examples={} if is_host else changed_examples(visit.draft),
        **values,
    )


def _follow_link(visit: Visit) -> str:
    """Only once, since the address stays while the user goes on to choose and play."""
    link = {key: visit.params[key] for key in ("players", "mix", "mode", "lang") if key in visit.params}
    if not link:
        visit.state.pop("link", None)
    elif link != visit.state.get("link"):
        visit.state["link"] = link
        set_seating(visit, is_open=True)
        seating = _seating(visit)
        if link.get("lang") in languages():
            set_language(visit, link["lang"])
        try:
            seating.follow_link(visit.draft.playable, link)
        except MafiacfgError as error:
            return _trouble(visit, "bad_link", error)
        finally:  # its mode holds even so
            visit.state["seating"] = asdict(seating)
    return ""


def _language(visit: Visit) -> str:
    """The one that was chosen here, or else the browser's."""
    wanted = (code.partition("-")[0].lower() for code in (visit.state.get("language", ""), *visit.languages))
    return next((code for code in wanted if code in languages()), ENGLISH)


def _say(visit: Visit, key: str) -> str:
    return Catalogue(_language(visit), "table").say(key)


def _trouble(visit: Visit, key: str, error: MafiacfgError) -> str:
    """An error's own words are English."""
    return f"{_say(visit, key)} {error}" if _language(visit) == ENGLISH else _say(visit, key)


def _seating(visit: Visit) -> Seating:
    return Seating(**visit.state.get("seating", {}))


def _on_show(visit: Visit) -> str:
    return _WATCHED if _WATCHED in visit.state else "game"


def _sitting(visit: Visit) -> Sitting:
    if _on_show(visit) not in visit.state:
        raise UsageError("No game has been started.")
    return resumed(visit.draft.playable, Saved(**visit.state[_on_show(visit)]))


def _begun(visit: Visit, saved: Saved) -> Json:
    sitting = resumed(visit.draft.playable, saved)
    sitting.move()
    return sitting.to_json()


def open_game(visit: Visit, game: Game, message: str, path: list[str | int]) -> None:
    """Shows a game here, move by move."""
    record = game.record(exact=True)
    names = [f"Seat {seat}" for seat in range(record["players"])]  # as its message calls them
    script = {"moves": record["moves"], "message": message, "path": path}
    saved = Saved("all", names, record.get("mix"), options=record.get("options"), script=script)
    visit.state_of("play")[_WATCHED] = _begun(visit, saved)
    visit.go("play")


@screen.action
def choose(visit: Visit, key: str, value: Any) -> None:
    visit.state["seating"] = (
        asdict(_seating(visit)) | {key: value} | ({"mix": None} if key == "players" else {})
    )


@screen.action
def set_mix(visit: Visit, mix: dict[str, int]) -> None:
    choose(visit, "players", _seating(visit).count(visit.draft.playable))
    choose(visit, "mix", mix)


@screen.action
def set_count(visit: Visit, piece: str, value: int) -> None:
    set_mix(visit, {**_seating(visit).pieces(visit.draft.playable, house_pieces(visit.draft)), piece: value})


@screen.action
def set_name(visit: Visit, at: int, value: str) -> None:
    names = _seating(visit).names
    names += [""] * (at + 1 - len(names))
    choose(visit, "names", [*names[:at], value, *names[at + 1 :]])


@screen.action
def set_language(visit: Visit, value: str) -> None:
    visit.state["language"] = value


@screen.action
def set_seating(visit: Visit, is_open: bool) -> None:
    """The game is kept until the next one starts, and a series goes on from it."""
    visit.state.pop(_WATCHED, None)
    with suppress(MafiacfgError):  # there is no game, or it could not go on
        if is_open and not visit.state.get("is_seating") and visit.draft.playable.series_points:
            sitting = _sitting(visit)
            if sitting.is_over or sitting.saved.earlier:
                visit.state["seating"] = asdict(Seating.after(sitting))
    visit.state["is_seating"] = is_open


@screen.action
def end_series(visit: Visit) -> None:
    choose(visit, "earlier", [])
    visit.say(_say(visit, "series_put_away"), undoable=True)


@screen.action
def start(visit: Visit) -> None:
    saved = _seating(visit).begin(visit.draft.playable, house_pieces(visit.draft), _language(visit))
    set_seating(visit, is_open=False)
    with suppress(MafiacfgError):  # there was no game, or it could not have gone on
        if len((former := _sitting(visit)).steps) > 1 and not former.is_over:
            visit.say(_say(visit, "put_away"), undoable=True)
    visit.state["game"] = _begun(visit, saved)


@screen.action
def next_game(visit: Visit, at: int, is_at_once: bool) -> None:
    """The same people play, and another of them leads."""
    if at == (sitting := _sitting(visit)).saved.moment:
        visit.state["seating"] = asdict(Seating.after(sitting))
        start(visit) if is_at_once else set_seating(visit, is_open=True)


def _at_the_table(method: str) -> Callable[..., None]:
    """A sitting's method as an action, with any notice that it gives. `at` is the moment that was on show."""

    def action(visit: Visit, at: int, **arguments: Any) -> None:
        sitting = _sitting(visit)
        if at == sitting.saved.moment:  # else it is a double click, or another tab has moved
            if notice := getattr(sitting, method)(**arguments):
                visit.say(_say(visit, notice))
            visit.state[_on_show(visit)] = sitting.to_json()

    action.__name__ = method
    return action


_WITH_PHONE, _WITH_BOTS = ("peek", "claim", "count", "recount"), ("question", "tell", "share_news")
for _method in ("move", "pick", "follow", "undo", "go_on", *_WITH_PHONE, *_WITH_BOTS):
    screen.action(_at_the_table(_method))


@screen.action
def save_example(visit: Visit) -> None:
    sitting = _sitting(visit)
    path = (sitting.saved.script or {}).get("path", [])
    visit.draft = with_example(visit.draft, sitting.game, path[1] if path[:1] == ["examples"] else None)
    visit.say(_say(visit, "example_saved"))


@screen.action
def watch_example(visit: Visit, id: str) -> None:
    if (changed := changed_examples(visit.draft).get(id)) and changed.game:
        open_game(visit, changed.game, changed.finding.message, ["examples", id])


@screen.action
def accept_example(visit: Visit, id: str) -> None:
    if (changed := changed_examples(visit.draft).get(id)) and changed.game:
        visit.draft = with_example(visit.draft, changed.game, id)
        visit.say(_say(visit, "example_accepted"))


@screen.action
def remove_example(visit: Visit, id: str) -> None:
    visit.draft = visit.draft.set(("examples", id), None)
    visit.say(_say(visit, "example_removed"))


@screen.task
def save_result(visit: Visit) -> None:
    result = json.dumps(_sitting(visit).result() | {"variant": target_of(visit.draft)}, ensure_ascii=False)
    visit.download(f"{visit.draft.playable.id}-{datetime.now():%Y-%m-%d-%H%M%S}.json", result + "\n")
