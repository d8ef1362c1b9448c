"""The archive of built-in pictures and their names, which tools/refresh_art.py writes."""

import json
from functools import cache
from typing import Any
from zipfile import ZipFile

import yaml

from cardprint.common.files import shipped
from cardprint.common.yaml_tree import text_loader


@cache
def _archive() -> ZipFile:
    return ZipFile(shipped("templates") / "art" / "pictures.zip")


def read_art(name: str) -> dict[str, Any]:
    entry: dict[str, Any] = json.loads(_archive().read(f"{name}.json"))
    return entry


def art_in(folder: str) -> list[str]:
    places = (name.removesuffix(".json").partition("/") for name in _archive().namelist())
    return [name for top, _, name in places if top == folder]


@cache
def read_art_table(name: str) -> dict[str, Any]:
    """A YAML file beside the archive. A language that has no such file has an empty table."""
    file = shipped("templates") / "art" / f"{name}.yaml"
    table: dict[str, Any] = yaml.load(file.read_bytes(), text_loader()) if file.exists() else {}
    return table
