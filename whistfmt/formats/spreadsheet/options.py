"""What a caller can say about how to read a spreadsheet."""

from typing import Literal, NamedTuple

RowKind = Literal["competitors", "deals", "games"]
TEXT_COLUMN = "text"  # the meaning of a heading that is to have none


class SheetOptions(NamedTuple):
    columns: tuple[tuple[str, str], ...] = ()  # a heading, and the known one that it stands for
    rows: RowKind | None = None
    tabs: tuple[str, ...] = ()  # the only ones to read
    takes_competitors: bool = False  # a sheet of competitors holds no deals, so few commands do
    split: str | None = None  # the heading of a column that divides competitors into lists
