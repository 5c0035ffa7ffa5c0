"""What a screen is made of: a view, and functions that the browser may call."""

from __future__ import annotations

import base64
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mafiacfg.base.errors import UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.editing.draft import Draft
from mafiacfg.studio.templating import address, render

_SCREENS = Path(__file__).parent / "screens"
_SECONDS_BETWEEN_REPORTS = 0.1

Kind = Literal["action", "part", "task"]
Report = Callable[[dict[str, Any]], object]
_Function = TypeVar("_Function", bound=Callable[..., Any])


class Job(NamedTuple):
    """One run of a long task."""

    status: Literal["running", "done", "cancelled", "failed"]
    args: Mapping[str, Any]
    result: Any  # after a cancel, what it last gave to `Visit.so_far`
    error: str
    fingerprint: str  # of the draft that it ran on


@dataclass
class Visit:
    """One call from the browser, and what goes back."""

    draft: Draft  # assign an edited one to change the design, as one step of undo
    screen: str  # the one whose function is running
    params: Mapping[str, str]
    states: dict[str, dict[str, Any]]
    tab: dict[str, Any]  # JSON that one tab keeps while it shows this screen, such as an open menu
    jobs: Mapping[str, Any]
    report: Report
    languages: Sequence[str] = ()  # the browser's, the best first
    site: str = ""  # the address of a published Studio, if the browser knows one
    reply: dict[str, Any] = field(default_factory=dict)

    @property
    def state(self) -> dict[str, Any]:
        """JSON that the browser keeps for this design and screen. Actions may change it."""
        return self.state_of(self.screen)

    def state_of(self, screen: str) -> dict[str, Any]:
        return self.states.setdefault(screen, {})

    def runs(self, name: str) -> list[Job]:
        """The latest run of a job, and then the earlier ones that left a result."""
        latest = self.jobs.get(name)
        return [
            Job(it["status"], it["args"], it.get("result"), it.get("error") or "", it["fingerprint"])
            for it in ([latest, *latest.get("earlier", ())] if latest else ())
        ]

    def progress(self) -> Progress:
        def report(at: Progress) -> None:
            self.report({"label": at.stage, "fraction": at.done / at.total if at.total else None})

        return Progress(report, every=_SECONDS_BETWEEN_REPORTS)

    def so_far(self, result: Any) -> None:
        """What a job leaves if it is cancelled from now on."""
        self.report({"partial": result})

    def go(self, screen: str, **params: object) -> None:
        self.reply["go"] = address(screen, **params)

    def say(self, notice: str, *, undoable: bool = False) -> None:
        """It offers to undo any change to the design; and, if `undoable`, to the state."""
        self.reply |= {"notice": notice, "undoable": undoable}

    def download(self, name: str, content: bytes | str) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.reply["download"] = {"name": name, "base64": base64.b64encode(data).decode()}

    def render(self, template: str, /, **values: Any) -> str:
        """A template of the screens' folder, such as `setups/grid.html.j2`."""
        return render(template, visit=self, draft=self.draft, **values)


class Screen:
    """Each function takes the Visit, then the arguments that its template gave."""

    def __init__(self) -> None:
        self.show: Callable[[Visit], str] | None = None
        self.functions: dict[str, tuple[Kind, Callable[..., Any]]] = {}

    def view(self, function: _Function) -> _Function:
        """Gives the screen's HTML."""
        self.show = function
        return function

    def action(self, function: _Function) -> _Function:
        """May change the draft and the state. The screen is then shown anew."""
        return self._add("action", function)

    def edit(self, name: str, function: Callable[..., Draft], notice: str = "") -> None:
        """An action that is a function from the draft and the template's arguments to the next draft."""

        def act(visit: Visit, **arguments: Any) -> None:
            visit.draft = function(visit.draft, **arguments)
            if notice:
                visit.say(notice.format(**arguments))

        self.functions[name] = ("action", act)

    def part(self, function: _Function) -> _Function:
        """Gives HTML that is too slow to make with the rest."""
        return self._add("part", function)

    def task(self, function: _Function) -> _Function:
        """Changes nothing, and gives JSON or a download."""
        return self._add("task", function)

    def _add(self, kind: Kind, function: _Function) -> _Function:
        self.functions[function.__name__] = (kind, function)
        return function


def screen_named(name: str) -> Screen:
    """Imported on first use, so that editing does not wait for the analyses."""
    if name not in (file.parent.name for file in _SCREENS.glob("*/screen.py*")):
        raise UsageError("The Studio has no such page.")
    screen: Screen = import_module(f"mafiacfg.studio.screens.{name}.screen").screen
    return screen


def uploaded(value: Mapping[str, str]) -> tuple[str, bytes]:
    """The name and content of the value of a file field."""
    return value["name"], base64.b64decode(value["base64"])


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes for the same files, so that a visitor fetches only what a new version changed."""
    with ZipFile(archive := BytesIO(), "w") as opened:
        for name, content in files.items():
            opened.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return archive.getvalue()
