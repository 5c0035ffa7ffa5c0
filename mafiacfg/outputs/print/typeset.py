"""Runs a Typst template on JSON data, and turns whatever goes wrong into a designer's words."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import joined, quoted, sentence, shortened
from mafiacfg.compiler.icons import icon_uri
from mafiacfg.model.variant import DIAMOND, Icon
from mafiacfg.outputs.print import look
from mafiacfg.outputs.print.geometry import PAPERS
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.voice import CannotPrint, Voice

if TYPE_CHECKING:
    import typst

Data = dict[str, Any]

SMALLEST_TYPE = 6.5  # points
_NAMED_AT_MOST = 4
_TEMPLATES = Path(__file__).parent / "templates"
_NO_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")


@dataclass(frozen=True)
class TypstJob:
    """A template with its data."""

    template: str
    data: Data
    place: str  # completes "does not fit ..."
    remedies: Sequence[str] = ()  # what helps besides shorter words
    shared: bool = False  # by several languages, so that a text may be too long through no fault of its own
    tagged: bool = False  # for screen readers; it takes time


@dataclass
class Press:
    """Prints documents for one variant with one set of options."""

    voices: Sequence[Voice]
    options: PrintOptions
    warnings: list[str] = field(default_factory=list)

    def pdf(self, document: TypstJob) -> bytes:
        return self._checked(document)[1]

    def pages(self, document: TypstJob, format: Literal["png", "svg"]) -> list[bytes]:
        """Each page as a picture."""
        pages = self._checked(document)[0].compile(format=format, ppi=self.options.dpi)
        assert pages is not None
        return pages if isinstance(pages, list) else [pages]

    def _checked(self, document: TypstJob) -> tuple[typst.Compiler, bytes]:
        """Only PDF/A refuses a character that no font has, so pictures are made as a PDF first."""
        import typst

        compiler = typst.Compiler(
            _TEMPLATES / f"{document.template}.typ",
            root=_TEMPLATES,
            font_paths=self._fonts,
            ignore_system_fonts=True,
            sys_inputs={"data": json.dumps({**self._common, **document.data})},
        )
        try:
            pdf = compiler.compile(format="pdf", pdf_standards="a-2b", timestamp=0, pdf_tags=document.tagged)
        except typst.TypstError as error:
            raise CannotPrint(self._explained(error.message)) from None
        assert isinstance(pdf, bytes)
        self._heed(json.loads(compiler.query("<trouble>", field="value")), document)
        return compiler, pdf

    @cached_property
    def _fonts(self) -> typst.Fonts:
        import typst

        for folder in self.options.font_dirs:
            if not folder.is_dir():
                raise UsageError(f"There is no font folder `{folder}`.")
        return typst.Fonts(include_system_fonts=False, font_paths=list(self.options.font_dirs))

    @cached_property
    def _common(self) -> Data:
        voice, saving = self.voices[0], self.options.ink_saving
        palette = look.INK_SAVING if saving else look.HAVANA
        emblem = look.shipped_icon(DIAMOND)
        assert emblem is not None
        pictures = look.pictures_of(voice.variant, voice.language)
        return {
            "title": voice.title(),
            "owner": "name",
            "language": voice.iso_code,
            "paper": PAPERS[self.options.paper]._asdict(),
            "palette": asdict(palette),
            "ink_saving": saving,
            "smallest_type": SMALLEST_TYPE,
            "emblem": emblem.coloured(palette.gold),
            "pieces": {
                id: _medallion(picture, look.colour_of(voice.variant, id), saving)
                for id, picture in pictures.items()
            },
        }

    def _heed(self, troubles: Iterable[Data], document: TypstJob) -> None:
        owners: dict[str, dict[str, None]] = defaultdict(dict)
        for trouble in troubles:
            owners[trouble["problem"]][trouble["owner"]] = None
        self.warnings += [f"Tonight's sheet needs more than one page in `{it}`." for it in owners["spills"]]
        if unnamed := list(owners["unnamed"]):
            self.warnings.append(
                f"The name of {self._listed(unnamed)} does not fit {document.place}, so the picture stands "
                f"alone. To print it, {', or '.join(document.remedies)}."
            )
        too_wide = list(owners["too_wide"])
        too_long = [owner for owner in owners["too_long"] if owner not in too_wide]
        shorten = ["shorten it", *document.remedies]
        errors = [
            f"{what} {self._listed(culprits)} does not fit {document.place}, even in the smallest "
            f"readable type. {sentence(', or '.join(remedies))}."
            for what, culprits, remedies in (
                ("A word of", too_wide, shorten),
                ("The text of", too_long, document.remedies if document.shared else shorten),
            )
            if culprits
        ]
        if errors:
            raise CannotPrint("\n".join(errors))

    def _listed(self, owners: Sequence[str]) -> str:
        rest = len(owners) - _NAMED_AT_MOST
        return joined(
            [*map(self._described, owners[:_NAMED_AT_MOST]), *([f"{rest} more"] if rest > 0 else [])]
        )

    def _described(self, owner: str) -> str:
        names = (text for text, key in self.voices[0].spoken.items() if key == f"{owner}.name" and text)
        name = next(names, None)
        return f"{shortened(name, 40)} (`{owner}`)" if name else f"`{owner}`"

    def _explained(self, message: str) -> str:
        missing = [
            _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) for text in _NO_GLYPH.findall(message)
        ]
        if not missing:
            return f"The typesetter refused an icon or a font: {shortened(message, 200)}"
        first = missing[0]
        shown = f"`{first}` " if first.isprintable() else ""
        code = f"U+{ord(first[0]):04X} {unicodedata.name(first[0], '')}".strip()
        keys = {key: None for voice in self.voices for text, key in voice.spoken.items() if first in text}
        where = f" in {quoted(keys)}" if keys else ""
        return (
            f"No font has the character {shown}({code}){where}. "
            "Remove it, or add a folder with a font that has it: `--font-dir DIR`."
        )


def _medallion(picture: look.Picture, colour: str, saving: bool) -> Data:
    ink = look.INK_SAVING.ink if saving else look.ink_on(colour)
    medallion: Data = {"colour": colour, "ink": ink, "own": isinstance(picture, Icon)}
    if isinstance(picture, look.Monogram):
        return {**medallion, "letters": picture.letters}
    return {
        **medallion,
        "svg": _as_svg(picture, saving) if isinstance(picture, Icon) else picture.coloured(ink),
    }


def _as_svg(icon: Icon, grey: bool) -> str:
    """Templates get only JSON, so a PNG goes inside an SVG; so does a picture that must turn grey."""
    if icon.format == "svg" and not grey:
        return icon.data.decode()
    effect = ' filter="url(#grey)"' if grey else ""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256">'
        '<filter id="grey"><feColorMatrix type="saturate" values="0"/></filter>'
        f'<image width="256" height="256"{effect} href="{icon_uri(icon)}"/></svg>'
    )
