"""Finds the lines of a long text without listing them, which would be slow after each edit."""

from bisect import bisect_left
from itertools import accumulate

_STRIDE = 2048  # characters


class Lines:
    """The lines of a text with LF line ends, counted from 0."""

    def __init__(self, text: str) -> None:
        self.text = text
        counts = [text.count("\n", at, at + _STRIDE) for at in range(0, len(text), _STRIDE)]
        self._ends_before = [0, *accumulate(counts)]  # how many lines end before each stride

    def number_at(self, offset: int) -> int:
        stride = offset // _STRIDE
        return self._ends_before[stride] + self.text.count("\n", stride * _STRIDE, offset)

    def start_of(self, number: int) -> int:
        """Returns the offset at which a line starts, or the text's length if there is none."""
        if number > self._ends_before[-1]:
            return len(self.text)
        stride = max(bisect_left(self._ends_before, number) - 1, 0)
        offset = stride * _STRIDE
        for _ in range(number - self._ends_before[stride]):
            offset = self.text.index("\n", offset) + 1
        return offset

    def line(self, number: int) -> tuple[int, str]:
        """Returns where a line starts, and its text."""
        start = self.start_of(number)
        end = self.text.find("\n", start)
        return start, self.text[start : end if end >= 0 else None]
