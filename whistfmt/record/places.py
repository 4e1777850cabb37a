"""Where in its input a part of a record stands."""

Span = tuple[int, int]  # offsets into the text
Place = Span | str  # or a path into data, such as "deals[3].play[2]"
START: Span = (0, 0)


class CellPlace(str):
    """A cell of a spreadsheet, or two side by side. As text it is the row and the heading."""

    tab: str | None  # only in a workbook
    row: int
    label: str  # of its columns
    row_start: int  # an offset into the text
    columns: tuple[int, ...]  # counted from 0
    delimiter: str


def inside(path: str, key: str) -> str:
    """Returns the path of a field within the object at `path`."""
    return f"{path}.{key[:60]}" if path else key[:60]
