"""The limits of size and nesting. Input past one of them is refused."""

MAX_BYTES = 256 * 1024 * 1024
MAX_LINE = 10_000
MAX_SHEET_LINE = 100_000
MAX_COLUMNS = 256
MAX_SYNTAX_ERRORS = 100
MAX_NESTING = 32
MAX_ALTERNATIVE_NESTING = 5  # as many as JSON holds within MAX_NESTING; whist.lark has it too


def overlong_line(text: str, limit: int = MAX_LINE) -> int | None:
    """Returns the offset of the first line that is over the limit, or None if there is none."""
    start = 0
    while len(text) - start > limit:
        end = text.rfind("\n", start, start + limit + 1)
        if end < 0:
            return start
        start = end + 1
    return None
