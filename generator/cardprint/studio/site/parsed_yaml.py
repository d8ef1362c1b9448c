"""The shipped YAML files, parsed when the site is built. With no libyaml, parsing them takes seconds."""

import json
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from cardprint.common.yaml_tree import text_loader

FOLDER = "parsed"


def name_of(text: bytes) -> str:
    return f"{FOLDER}/{sha256(text).hexdigest()[:24]}.json"


def record(text: bytes) -> bytes:
    """Each event's class, line and fields."""
    rows = []
    event: Any
    for event in yaml.parse(text, text_loader()):
        known = ("anchor", "tag", "implicit", "value", "style")
        fields = {name: getattr(event, name) for name in known if hasattr(event, name)}
        rows.append([type(event).__name__, event.start_mark.line, fields])
    return json.dumps(rows, separators=(",", ":")).encode()


class ReplayingLoader(yaml.BaseLoader):
    """Text that was not recorded is parsed as usual."""

    folder = Path(__file__).parent

    def __init__(self, text: Any) -> None:
        super().__init__(text)
        if isinstance(text, bytes) and (self.folder / name_of(text)).exists():
            rows = json.loads((self.folder / name_of(text)).read_bytes())
            self.state = partial(next, (_event(*row) for row in rows), None)


def _event(kind: str, line: int, fields: dict[str, object]) -> Any:
    return getattr(yaml, kind)(start_mark=yaml.Mark("", 0, line, 0, None, 0), **fields)
