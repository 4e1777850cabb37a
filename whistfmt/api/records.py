"""Records, and the functions that read, check, score, replay and write them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, Any

from whistfmt import formats
from whistfmt.check import Checked, check, findings_in
from whistfmt.check.file.trials import try_out
from whistfmt.formats.context import in_context
from whistfmt.formats.defaults import Defaults, read_defaults
from whistfmt.formats.replacing import write_atomically
from whistfmt.formats.source import Source
from whistfmt.record.block import Block
from whistfmt.record.words import listed
from whistfmt.views.diagnostics.diagnostic import Diagnostic, diagnostics_for
from whistfmt.views.export.records import export, with_figures
from whistfmt.views.replay.step import Step
from whistfmt.views.sheet.rows import ScoreSheet, SheetRows


@dataclass(frozen=True)
class Record:
    """A file's deals, with all their tags and comments. `len` counts the deals."""

    _blocks: tuple[Block, ...] = field(repr=False, compare=False)
    _source: Source = field(repr=False, compare=False)
    _checked: list[Checked] = field(default_factory=list, repr=False, compare=False)

    def __len__(self) -> int:
        return self._deal_count

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._written() == other._written()

    def __repr__(self) -> str:
        return f"<Record of {len(self)} deals>"

    @cached_property
    def _deal_count(self) -> int:
        return sum(block.is_deal for block in self._blocks)

    def _deal(self, number: int) -> Checked:
        """Returns a deal, checked with all before it. Going twice as far keeps the cost linear."""
        if number > len(self._checked):
            deals = (each for each in check(self._blocks) if each.number)
            self._checked[:] = islice(deals, 2 * number)
        return self._checked[number - 1]

    def _written(self) -> list[Block]:
        return [block for block in self._blocks if not block.is_empty]


def load(
    file: str | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    format: str | None = None,
    game: str | None = None,
    rules: str | None = None,
) -> Record:
    """Returns the record in a path or open file. The format goes by the extension, or is whist."""
    format = _format(file, format, formats.READABLE)
    if isinstance(file, str | os.PathLike):
        with Path(file).open("rb") as opened:
            return _record(Source.from_file(opened, format), game, rules)
    return _record(Source.from_file(file, format), game, rules)


def loads(
    text: str, *, format: str = "whist", game: str | None = None, rules: str | None = None
) -> Record:
    """Returns the record in a text. A faulty record is still a record: see `validate`."""
    return _record(Source.from_text(text, _format("", format, formats.READABLE)), game, rules)


def from_data(data: Mapping[str, Any]) -> Record:
    """Returns the record that plain values give, shaped as in the JSON format."""
    from whistfmt.formats.data.from_data import blocks_from_data

    return Record(tuple(in_context(blocks_from_data(data), Defaults())), Source(""))


def to_data(record: Record) -> dict[str, Any]:
    """Returns the record as plain values, shaped as in the JSON format."""
    from whistfmt.formats.data.to_data import document_fields

    fields = document_fields(with_figures(check(_whole(record))))
    return {name: list(value) if name == "deals" else value for name, value in fields}


def dumps(record: Record, *, format: str = "whist") -> str:
    """Returns the record as text. Raises ValueError rather than lose part of it."""
    return "".join(export(check(_whole(record)), _format("", format, formats.WRITABLE)))


def dump(
    record: Record, file: str | os.PathLike[str] | IO[str], *, format: str | None = None
) -> None:
    """Writes to an open text file, or replaces a path atomically."""
    text = dumps(record, format=_format(file, format, formats.WRITABLE))
    if isinstance(file, str | os.PathLike):
        write_atomically(Path(file), [text.encode()])
    else:
        file.write(text)


def validate(record: Record) -> list[Diagnostic]:
    """Returns every error and warning, in the order of the file."""
    return diagnostics_for(record._source, findings_in(check(blocks_of(record))))


def score(record: Record) -> ScoreSheet:
    """Returns the score sheet, as `whistfmt score --format json` gives it."""
    return SheetRows(check(blocks_of(record))).as_data()


def steps(record: Record, deal: int = 1, *, seat: str | None = None) -> list[Step]:
    """Returns the replay of a deal, counted from 1. With `seat`, it has only what that seat saw."""
    from whistfmt.views.replay.narration import steps_of

    if seat not in (None, "N", "E", "S", "W"):
        raise ValueError(f"seat must be N, E, S or W, not {seat!r}")
    if not 1 <= deal <= len(record):
        raise IndexError(f"there is no deal {deal}: the record has {len(record)}")
    return steps_of(record._deal(deal), seat)


def _record(source: Source, game: str | None, rules: str | None) -> Record:
    return Record(tuple(source.blocks(read_defaults(game, rules), try_out)), source)


def _format(file: object, format: str | None, choices: tuple[str, ...]) -> str:
    if format is None:
        name = file if isinstance(file, str | os.PathLike) else getattr(file, "name", "")
        return formats.named_by(str(name), choices) or "whist"
    if format not in choices:
        raise ValueError(f"format must be {listed(choices, 'or')}, not {format!r}")
    return format


def blocks_of(record: Record) -> tuple[Block, ...]:
    if not isinstance(record, Record):
        wanted = "a Record, as load and Match.record give"
        raise ValueError(f"expected {wanted}, and found a {type(record).__name__}")
    return record._blocks


def _whole(record: Record) -> tuple[Block, ...]:
    """Returns the record's blocks. Raises ValueError if they lack part of what was read."""
    lost = [(f, None) for block in blocks_of(record) for f in block.faults if f.drops_text]
    if lost:
        first = diagnostics_for(record._source, lost[:1])[0]
        raise ValueError(f"part of this record could not be read, and would be lost: {first}")
    return blocks_of(record)
