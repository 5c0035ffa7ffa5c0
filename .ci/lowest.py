"""Prints pins for the lowest version that pyproject.toml allows of each package that users get."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
for requirement in (*project["dependencies"], *project["optional-dependencies"]["openspiel"]):
    if not (bound := re.match(r"([\w.-]+)>=([\w.]+)", requirement)):
        raise SystemExit(f"`{requirement}` needs a lowest version.")
    print(f"{bound[1]}=={bound[2]}")
