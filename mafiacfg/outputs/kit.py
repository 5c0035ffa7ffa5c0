"""Builds a variant's table kit: makes every file in memory, then writes all of them or none."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mafiacfg.base.errors import UsageError
from mafiacfg.base.made_files import replace_files
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import counted, quoted, suggest
from mafiacfg.i18n.texts_in_play import without_dead_parts, worded_for
from mafiacfg.language.events import TIME_UP
from mafiacfg.model.variant import Mix, Variant, require_variant
from mafiacfg.outputs.parts import PARTS
from mafiacfg.outputs.plan import KitOptions, Plan, voices_for
from mafiacfg.outputs.print import cards
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.score_sheet import score_sheet
from mafiacfg.outputs.print.sheet import MIXES_ON_THE_AID, aid, script_pages, sheet
from mafiacfg.outputs.print.stickers import LANGUAGES_AT_MOST, stickers
from mafiacfg.outputs.print.typeset import Chapter, PictureFormat, Press


def _booklet(plan: Plan) -> list[Chapter]:
    voices, selection, printing = plan.voices, plan.selection, plan.printing
    chapters = [
        cards.cover(voices[0], selection),
        sheet(voices, selection),
        # Tonight's sheet is its own aid, and a few additions need none.
        *([] if selection.tonight or selection.only is not None else [aid(voices, selection)]),
        cards.on_paper(cards.deck(voices, selection), printing, bookmark=voices[0].say("cards")),
        stickers(voices, selection, printing),
        score_sheet(voices[0], selection),
    ]
    return [replace(chapter, data={**chapter.data, "bound": True}) for chapter in chapters]


_DOCUMENTS: Mapping[str, Callable[[Plan], list[Chapter]]] = {
    "sheet.pdf": lambda plan: [sheet(plan.voices, plan.selection)],
    "aid.pdf": lambda plan: [aid(plan.voices, plan.selection)],
    "script.pdf": lambda plan: [script_pages(plan.voices, plan.selection)],
    "cards.pdf": lambda plan: [cards.on_paper(plan.cards, plan.printing)],
    "tokens.pdf": lambda plan: [stickers(plan.voices, plan.selection, plan.printing)],
    "scores.pdf": lambda plan: [score_sheet(voice, plan.selection) for voice in plan.voices],
    "booklet.pdf": _booklet,
}


@dataclass(frozen=True)
class Kit:
    files: Mapping[str, bytes]  # by path within the output folder
    warnings: tuple[str, ...]
    notes: tuple[str, ...]
    stamp: str = ""  # stands in each document, and names the variant as it was then


def make_kit(variant: Variant, options: KitOptions, progress: Progress | None = None) -> Kit:
    """The files that the options ask for. The same input always gives the same bytes."""
    require_variant(variant)
    plan = Plan(variant, options, progress or Progress())
    wanted = list(dict.fromkeys(PARTS[part].file for part in plan.parts))
    files: dict[str, bytes] = {}
    for done, file in enumerate(wanted):
        plan.progress.report(f"Making {file}", done, len(wanted))
        files.update(_made(plan, file))
    return Kit(files, tuple(dict.fromkeys(_warnings(plan))), tuple(_notes(plan)), plan.stamp)


def preview(variant: Variant, options: KitOptions, part: str, format: PictureFormat) -> Kit:
    """Its files are a picture of each page of a part. A part that is made of pictures gives its cards."""
    plan = Plan(variant, replace(options, parts=(part,)), Progress())
    file = PARTS[plan.parts[0]].file
    if file in _DOCUMENTS:
        pages = {f"page-{n}": it for n, it in enumerate(plan.press.pages(_DOCUMENTS[file](plan), format), 1)}
    elif file.endswith("/"):
        pages = dict(cards.pictures(plan.press, plan.cards, format))
    else:
        raise UsageError(f"`{file}` has no pages to show.")
    return Kit(pages, tuple(dict.fromkeys(_warnings(plan))), tuple(_notes(plan)))


def card_picture(variant: Variant, piece: str, printing: PrintOptions, format: PictureFormat) -> bytes:
    if piece not in (known := [*variant.roles, *variant.items]):
        raise UsageError(f"There is no role or item `{piece}`. {suggest(piece, known)}")
    voices = voices_for(worded_for(without_dead_parts(variant), None, printing.locales), printing)
    card = cards.role_card(voices, piece, swaps=True)
    return next(cards.pictures(Press(voices, printing), [card], format))[1]


def write_kit(kit: Kit, folder: Path, *, force: bool = False) -> list[Path]:
    """Put the files in `folder`. If one cannot be written, those already there stay as they were."""
    replace_files(Path(folder), kit.files, force=force)
    return [Path(folder, name) for name in kit.files]


def _made(plan: Plan, file: str) -> Iterator[tuple[str, bytes]]:
    """Each part imports what it needs, since loading a library can take longer than using it."""
    if file in _DOCUMENTS:
        yield file, plan.press.pdf(_DOCUMENTS[file](plan))
    elif file in ("png/", "svg/"):
        format: PictureFormat = "png" if file == "png/" else "svg"
        for name, picture in cards.pictures(plan.press, plan.cards, format):
            yield f"{file}{name}.{format}", picture
    elif file == "tts/":
        from mafiacfg.outputs.tabletop import tabletop_files

        yield from ((file + name, content) for name, content in tabletop_files(plan))
    elif file == "table.html":
        from mafiacfg.outputs.page.document import page_bytes

        link = {"design": plan.options.design, "studio": plan.options.studio}
        page = page_bytes(plan.voices, plan.selection, plan.printing.locales, link)
        yield file, page + f"<!-- {plan.stamp} -->\n".encode()
    elif file == "engine.json":
        yield file, plan.config
    else:
        yield file, b"".join(_traces(plan))


def _traces(plan: Plan) -> Iterator[bytes]:
    """The setups share the games. If only player counts are chosen, a game has any legal mix."""
    from mafiacfg.outputs.traces import traces_bytes

    options = plan.options
    shares: Sequence[tuple[int | None, Mix | None]] = [(n, None) for n in options.counts] or [(None, None)]
    if options.gives_mixes or options.missing:
        shares = [(setup.players, setup.mix) for setup in plan.selection.setups]
    for number, (players, mix) in enumerate(shares):
        games = len(range(number, options.games, len(shares)))
        yield traces_bytes(plan.variant, games, options.seed + number, players, mix, plan.progress)


def _warnings(plan: Plan) -> Iterator[str]:
    as_typed = {f"mixes.{id}.{key}" for id in plan.options.listed for key in ("name", "text")}
    for voice in plan.voices:
        yield from voice.warnings(plan.options.named_by_id | as_typed)
    yield from plan.press.warnings
    selection = plan.selection
    if set(plan.parts) - {"engine", "traces", "role-cards", "tokens"}:
        yield from selection.warnings
    if "aid" in plan.parts and not selection.rows and len(selection.setups) > MIXES_ON_THE_AID:
        yield f"The aid has room for the first {MIXES_ON_THE_AID} mixes only. The sheet lists them all."
    chosen = [setup for setup in selection.setups if selection.is_narrowed and not setup.is_suggested]
    custom = [setup for setup in chosen if setup.verdict == "custom"]
    if custom and selection.tonight:
        yield f"This is a custom mix, and is marked as one. {custom[0].why(selection.variant)}"
    elif custom:
        names = quoted(setup.name(plan.voices[0]) or f"{setup.players} players" for setup in custom)
        yield f"{counted(len(custom), 'mix is', 'mixes are')} custom, and marked so: {names}."


def _notes(plan: Plan) -> Iterator[str]:
    voice, parts = plan.voices[0], set(plan.parts)
    if parts - {"engine", "traces"}:
        yield from plan.selection.notes
    if keys := voice.read_back:
        yield f"There is no `text` for {quoted(keys)}, so the rules are read back instead."
    unworded = (rule for rule in voice.variant.rules_of([None]) if not rule.text)
    silent = [f"rules.{rule.id}" for rule in unworded if TIME_UP not in rule.events]
    if silent and parts & {"sheet", "aid", "booklet", "page"}:
        yield (
            f"Nothing is printed for {quoted(silent)}. Give a rule a `text`, unless a step, an ending or a "
            "role already tells the players of it."
        )
    if "tokens" in parts and plan.variant.deck:
        yield "This variant has no tokens, so tokens.pdf holds a sticker for each playing card."
    if parts & {"tokens", "booklet"} and len(plan.voices) > LANGUAGES_AT_MOST:
        yield f"A sticker has room for the first {LANGUAGES_AT_MOST} languages only."
