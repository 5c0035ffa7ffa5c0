"""Runs Typst templates on JSON data."""

from __future__ import annotations

import json
import struct
import sys
import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mafiacfg.base.errors import CannotPrint, UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import shortened
from mafiacfg.compiler.icons import icon_uri, orientation, pixel_size
from mafiacfg.model.variant import Icon
from mafiacfg.outputs.content import look
from mafiacfg.outputs.content.texts import Data, Voice
from mafiacfg.outputs.print.geometry import CARDS, PAPERS, SAFE_ZONE
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.typeset_errors import Room, heed, require_characters

if TYPE_CHECKING:
    import typst

PictureFormat = Literal["png", "svg"]

SMALLEST_TYPE = 6.5  # points
CARDS_AT_A_TIME = 50  # which bounds the memory that typesetting takes
MOST_IN_A_PDF = 1_000  # cards, stickers or mixes
# The matrix of each Exif orientation.
_TURNS = ("1 0 0 1", "-1 0 0 1", "-1 0 0 -1", "1 0 0 -1", "0 1 1 0", "0 1 -1 0", "0 -1 -1 0", "0 -1 1 0")
_AFTER_HEADER = 33  # a PNG's signature and its IHDR chunk
_LARGE = 200_000  # characters of data, which take a few seconds
_CACHED_AT_MOST, _RUNS_REMEMBERED = 150_000, 11
_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Chapter:
    """Some pages of a document: a template with its data."""

    template: str
    data: Data
    room: Room
    tagged: bool = False  # for screen readers; it takes time
    # If it is long, the data of a few pages each. The template then gets their PDFs as `typeset`.
    batches: Sequence[Data] = ()


@dataclass
class Press:
    """Prints documents for one variant with one set of options."""

    voices: Sequence[Voice]
    options: PrintOptions
    stamp: str = ""
    progress: Progress = field(default_factory=Progress)
    warnings: list[str] = field(default_factory=list)
    _cached: int = 0  # characters of data whose layout Typst still holds

    def pdf(self, chapters: Sequence[Chapter]) -> bytes:
        return self._checked(chapters)[1]

    def pages(
        self, chapters: Sequence[Chapter], format: PictureFormat, dpi: int | None = None
    ) -> list[bytes]:
        """Each page as a picture."""
        dpi = dpi or self.options.dpi
        if len(chapters) > 1 and sum(len(it.data.get("cards", ())) for it in chapters) > CARDS_AT_A_TIME:
            halves = (chapters[: len(chapters) // 2], chapters[len(chapters) // 2 :])
            return [page for half in halves for page in self.pages(half, format, dpi)]
        drawn = self._checked(chapters)[0].compile(format=format, ppi=dpi)
        assert drawn is not None
        pages = drawn if isinstance(drawn, list) else [drawn]
        return [_with_resolution(png, dpi) for png in pages] if format == "png" else pages

    def _checked(self, chapters: Sequence[Chapter]) -> tuple[typst.Compiler, bytes]:
        """Only PDF/A refuses a character that no font has, so pictures are made as a PDF first."""
        import typst

        described = [{"template": it.template, **it.data, "typeset": self._batches(it)} for it in chapters]
        data = json.dumps({**self._common, "chapters": described})
        if self._cached + len(data) > _CACHED_AT_MOST:
            self._cached = 0
            for _ in range(_RUNS_REMEMBERED):  # Typst forgets a layout only after that many runs without it
                self._prints("")
        self._cached += len(data)
        compiler = self._compiler("document.typ", data)
        tagged = any(chapter.tagged for chapter in chapters)

        def typeset(standard: Literal["a-2b", "1.7"]) -> object:
            work = partial(compiler.compile, pdf_standards=standard, timestamp=0, pdf_tags=tagged)
            return _interruptibly(work, self.progress) if len(data) > _LARGE else work()

        if r"\u200d" in data:  # of emoji that this joins, Typst drops the missing ones in silence
            require_characters(self.voices, cache(self._prints), self.options)
        try:
            pdf = typeset("a-2b")
        except typst.TypstError:  # it also refuses pictures in CMYK, and pages of other PDFs
            require_characters(self.voices, cache(self._prints), self.options)
            try:
                pdf = typeset("1.7")
            except typst.TypstError as error:
                reason = shortened(error.message, 200)
                raise CannotPrint(f"The typesetter refused a picture or a font: {reason}") from None
        troubles = compiler.query("<trouble>", field="value")
        assert isinstance(pdf, bytes)
        self.warnings += heed(json.loads(troubles), [it.room for it in chapters], self.voices)
        return compiler, pdf

    def _batches(self, chapter: Chapter) -> list[str]:
        """The bytes of each PDF, as JSON. Typst needs 2 MB to lay out a card, and far less to copy it."""
        pdfs = []
        for done, data in enumerate(chapter.batches):
            self.progress.report(self.progress.stage, done, len(chapter.batches))
            pdfs.append(json.dumps(list(self.pdf([replace(chapter, data=data, batches=())]))))
        return pdfs

    def _prints(self, text: str) -> bool:
        import typst

        try:
            self._compiler("trial.typ", text).compile(pdf_standards="a-2b", timestamp=0)
        except typst.TypstError:
            return False
        return True

    def _compiler(self, template: str, data: str) -> typst.Compiler:
        import typst

        file, inputs = _TEMPLATES / template, {"data": data}
        return typst.Compiler(file, _TEMPLATES, self._fonts, ignore_system_fonts=True, sys_inputs=inputs)

    @cached_property
    def _fonts(self) -> typst.Fonts:
        import typst

        for folder in self.options.font_dirs:
            if not folder.is_dir():
                raise UsageError(f"There is no font folder `{folder}`.")
            if not typst.Fonts(False, include_embedded_fonts=False, font_paths=[folder]).fonts():
                raise UsageError(f"`{folder}` holds no font. Put a .ttf or .otf file in it.")
        return typst.Fonts(include_system_fonts=False, font_paths=list(self.options.font_dirs))

    @cached_property
    def _common(self) -> Data:
        voice, saving = self.voices[0], self.options.ink_saving
        palette = look.INK_SAVING if saving else look.palette_of(voice.variant)
        pictures, logo = look.pictures_of(voice.variant, voice.language), voice.variant.logo
        return {
            "title": voice.title(),
            "owner": "name",
            "language": voice.iso_code,
            "paper": PAPERS[self.options.paper]._asdict(),
            "card": CARDS[self.options.card_size]._asdict(),
            "safe_zone": SAFE_ZONE,
            "stamp": self.stamp,
            "author": voice.variant.author,
            "logo": logo and _image(logo, saving),
            "palette": asdict(palette),
            "ink_saving": saving,
            "smallest_type": SMALLEST_TYPE,
            "emblem": look.emblem().coloured(palette.trim),
            "pieces": {
                id: _medallion(picture, look.colour_of(voice.variant, id), saving)
                for id, picture in pictures.items()
            },
        }


def require_few(count: int, things: str) -> None:
    if count > MOST_IN_A_PDF:
        raise CannotPrint(
            f"That makes {count:,} {things}, and a PDF holds {MOST_IN_A_PDF:,} at most. "
            "Print fewer at a time, such as those for one number of players."
        )


def _with_resolution(png: bytes, dpi: int) -> bytes:
    """Typst leaves it out, and a shop's program would then take the picture for 72 dpi."""
    per_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">II?", per_metre, per_metre, True)
    whole = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_AFTER_HEADER] + whole + png[_AFTER_HEADER:]


def _interruptibly(work: Callable[[], object], progress: Progress) -> object:
    """Typst hears no Ctrl-C and reports no progress, so it works in a thread that can be left behind."""
    if sys.platform == "emscripten":  # a browser's Python has no threads
        return work()
    from concurrent.futures import Future, wait
    from threading import Thread

    result: Future[object] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:  # a panic in Typst is no Exception
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    while not wait([result], timeout=0.2).done:
        progress.report(progress.stage, progress.done, progress.total)
    return result.result()


def _medallion(picture: look.Picture, colour: str, saving: bool) -> Data:
    ink = look.INK_SAVING.ink if saving else look.ink_on(colour)
    medallion: Data = {"colour": colour, "ink": ink, "own": isinstance(picture, Icon)}
    if isinstance(picture, look.Monogram):
        return {**medallion, "letters": picture.letters}
    image = _image(picture, saving) if isinstance(picture, Icon) else picture.coloured(ink)
    return {**medallion, "image": image}


def _image(icon: Icon, grey: bool) -> str | list[int]:
    """Its bytes as JSON can hold them. Only a filter of an SVG can turn it grey, and an SVG ignores Exif."""
    if not grey:
        return icon.data.decode() if icon.format == "svg" else list(icon.data)
    width, height = pixel_size(icon) or (256, 256)
    turned = orientation(icon)
    across, down = (height, width) if turned > 4 else (width, height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-across / 2} {-down / 2} {across} {down}">'
        '<filter id="grey"><feColorMatrix type="saturate" values="0"/></filter>'
        f'<image x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" '
        f'transform="matrix({_TURNS[turned - 1]} 0 0)" filter="url(#grey)" href="{icon_uri(icon)}"/></svg>'
    )
