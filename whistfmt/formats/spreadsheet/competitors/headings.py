"""What a heading stands for, in a sheet of competitors: a figure, and the time that it is for."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from whistfmt.formats.spreadsheet.headings import words_of

Span = Literal["hand", "round", "evening", "number"]  # a bare number may be a hand or a round

_FIGURES = {
    word: figure
    for figure, words in {
        "points": "points pts score for pointsfor",
        "total": "total totals totalpoints totalscore totaltricks grandtotal finalscore",
        "books": "tricks books trickswon bookswon trickstaken",
        "against": "against pointsagainst",
        "outcome": "wl wlt wld winloss wonlost result",
        "won": "won wins w gameswon",
        "lost": "lost losses l gameslost",
        "tied": "tied ties drawn draws",
        "hands": "hands handswon",
        "bostons": "bostons",
        "sets": "sets",
    }.items()
    for word in words.split()
}
_SPANS: dict[str, Span] = dict.fromkeys(("hand", "deal", "h"), "hand")
_SPANS |= dict.fromkeys(("round", "rnd", "rd", "r", "game", "g", "match", "half"), "round")
_SPANS |= dict.fromkeys(("evening", "night", "week", "wk", "session", "drive", "day"), "evening")
_SPAN = "|".join(_SPANS)
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    "sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NUMBER = r"\d{1,3}(?:st|nd|rd|th)?"
_NUMBERED = re.compile(rf"({_SPAN}) ?\d{{1,3}}|(?:{_NUMBER}|first|second) ?({_SPAN})")
_DATE = re.compile(rf"(?:{_NUMBER} ?)?(?:{_MONTH})(?: ?{_NUMBER})?(?: \d+)?")
_DATE_IN_FIGURES = re.compile(r"\d+([-/.])\d+(\1\d+)?")
_RANGE_OF_HANDS = re.compile(r"(?:hands? ?)?\d+ ?(?:[-–]|to) ?\d+", re.I)


class FigureHeading(NamedTuple):
    figure: str
    span: Span | None = None  # None if it is for the whole row
    label: str = ""  # of the hand, round or evening


def span_named(heading: str) -> Span | None:
    """Returns what a column of labels, headed as "Week" or "Hand no.", tells apart."""
    words = [word for word in words_of(heading) if word not in ("no", "number")]
    if words == ["date"]:
        return "evening"
    return _SPANS.get(words[0]) if len(words) == 1 and len(words[0]) > 1 else None


@lru_cache(maxsize=1024)
def figure_of(heading: str) -> FigureHeading | None:
    """Returns what a heading such as "Total", "7", "Week 2" or "R1 W/L" gives."""
    if figure := _FIGURES.get("".join(words_of(heading))):
        return FigureHeading(figure)
    if span := _span_of(heading):
        return FigureHeading("points", span, heading)
    for gap in re.finditer("[ _]+", heading[:100]):
        first, rest = heading[: gap.start()], heading[gap.end() :]
        for label, words in ((first, rest), (rest, first)):
            figure = _FIGURES.get("".join(words_of(words)))
            if figure and (span := _span_of(label)):
                return FigureHeading("points" if figure == "total" else figure, span, label)
    return None


def _span_of(label: str) -> Span | None:
    words = " ".join(words_of(label))
    if re.fullmatch(r"\d{1,3}", words):
        return "number"
    if found := _NUMBERED.fullmatch(words):
        return _SPANS[found[1] or found[2]]
    if _RANGE_OF_HANDS.fullmatch(label):
        return "round"
    return "evening" if _DATE.fullmatch(words) or _DATE_IN_FIGURES.fullmatch(label) else None
