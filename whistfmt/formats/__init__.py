"""The formats that a record is read from and written to. Each is imported only when used."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Literal, get_args

from whistfmt.record.block import Block
from whistfmt.record.places import CellPlace, Span

Readable = Literal["whist", "json", "yaml", "ptn", "pbn", "csv", "tsv", "xlsx"]
Writable = Literal["whist", "json", "yaml", "pbn"]
READABLE: tuple[str, ...] = get_args(Readable)
WRITABLE: tuple[str, ...] = get_args(Writable)
SPREADSHEETS = ("csv", "tsv", "xlsx")
OTHER_WORKBOOKS = (".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
_OPENS_WITH_A_TAG = re.compile(r'(?:\s|[%;].*|\{[^{}]*+\})*+\[ *\w+ *["“]')
_OUR_HEADER = re.compile(r'(?im)^ ?% ?whist \d|\[ ?Game ?["“](bid.?)?whist["”]')
_OUR_TAGS = re.compile(r'(?i)\[(Hand|Trump|TurnUp|Kitty|Discard|Total|Standing|Honou?rs) ?["“]')
SIGN_OF_PBN = re.compile(r'(?m)^% ?PBN|\[Vulnerable "')
_TRICKSTER = re.compile(r'\[GameCode "Whist"')


def named_by(path: str, choices: tuple[str, ...]) -> str | None:
    """Returns the format that a file's extension stands for, if that is among the choices."""
    extension = PurePath(path).suffix.lower()[1:].replace("yml", "yaml")
    return extension if extension in choices else None


def true_format(text: str, named: str) -> str:
    """Returns the text's format. A stored .csv or .pbn file may hold our notation, or PTN."""
    if named in SPREADSHEETS and _OPENS_WITH_A_TAG.match(text):
        return "whist"
    if named != "pbn":
        return named
    if _OUR_HEADER.search(text) or (_OUR_TAGS.search(text) and not SIGN_OF_PBN.search(text)):
        return "whist"
    return "ptn" if _TRICKSTER.search(text) else named


def read(text: str, format: str) -> Iterator[Block]:
    """Returns the blocks of any text but a spreadsheet's. Raises ReadingError, now or later."""
    if format == "json":
        from whistfmt.formats.data.json import read_json

        return read_json(text)
    if format == "yaml":
        from whistfmt.formats.data.yaml import read_yaml

        return read_yaml(text)
    if format == "pbn":
        from whistfmt.formats.pbn.reader import read_pbn

        return read_pbn(text)
    if format == "ptn":
        from whistfmt.formats.ptn.reader import read_ptn

        return read_ptn(text)
    from whistfmt.notation.deals import read_notation

    return read_notation(text)


def find_paths(text: str, format: str, paths: set[str]) -> dict[str, Span]:
    """Returns the place that each path leads to in a JSON, YAML or CSV text."""
    from whistfmt.formats.data.paths import find

    if format in SPREADSHEETS:
        from whistfmt.formats.spreadsheet.grid import span_of

        return {path: span_of(text, path) for path in paths if isinstance(path, CellPlace)}
    if format == "json":
        from whistfmt.formats.data.json import json_events

        return find(json_events(text), paths)
    if format == "yaml":
        from whistfmt.formats.data.yaml import yaml_events

        return find(yaml_events(text), paths)
    return {}
