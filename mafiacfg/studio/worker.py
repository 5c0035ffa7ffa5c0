"""What `site/worker.js` calls. Large libraries reach the browser only when Python first imports them."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable

from mafiacfg.studio.app import respond

# By the name of their archive in the site.
LATE_LIBRARIES = {
    "jsonschema": (
        "jsonschema",
        "jsonschema_specifications",
        "referencing",
        "rpds",
        "rpds_py",
        "attr",
        "attrs",
    ),
    "openpyxl": ("openpyxl", "et_xmlfile", "defusedxml"),
    "segno": ("segno",),
    "typst": ("typst",),
}


class _NotFetched(BaseException):
    """No Exception, so that no handler on the way takes it for bad input."""


class _LateFinder:
    """Asked last, when a module was not found."""

    def find_spec(self, name: str, *_: object) -> None:
        for archive, modules in LATE_LIBRARIES.items():
            if name in modules:
                raise _NotFetched(archive)


def answer(call: str, post: Callable[[str], object]) -> str:
    """Posts the reply and any progress. Or gives an archive to install before the call is made again."""
    sys.meta_path.append(finder := _LateFinder())
    try:
        reply = respond(json.loads(call), None, lambda progress: post(json.dumps({"progress": progress})))
    except _NotFetched as lacking:
        return str(lacking)
    finally:
        sys.meta_path.remove(finder)
    post(json.dumps({"reply": reply}))
    return ""
