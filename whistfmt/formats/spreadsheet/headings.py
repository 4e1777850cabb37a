"""Finds a spreadsheet's row of headings, and the tag that each heading stands for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from whistfmt.formats.spreadsheet.grid import SheetRow, read_rows
from whistfmt.game.seats import SIDES, Side
from whistfmt.record.faults import ReadingError
from whistfmt.record.spellings import PRONOUNS
from whistfmt.record.tags import DEAL_TAGS, LISTED, SPELLINGS, TEAM_TAGS, TagKind, Tags, tag_named
from whistfmt.record.words import folded, nearest, visible

MOST_TITLE_ROWS = 50
_DELIMITERS = {"csv": ",;\t", "tsv": "\t,;"}  # the first wins a tie
_USUAL_WORDS = {
    "Declarer": "bidder bidders declarers biddingteam whobid",
    "Contract": "bid winningbid",
    "Result": "books tricks bookswon trickswon bookstaken trickstaken booksmade made",
    "Trump": "trumps suit trumpsuit",
    "TurnUp": "turnedup trumpcard upcard",
    "Score": "points pts",
    "Total": "runningtotal runningscore",
    "Discard": "discards",
    "Renege": "reneges revokes",
    "Round": "rd rnd",
    "Table": "tbl",
    "Board": "bd",
    "North": "n",
    "East": "e",
    "South": "s",
    "West": "w",
    "NS": "northsouth team1 teama",
    "EW": "eastwest team2 teamb",
}
_TAGS = SPELLINGS | {
    word: LISTED[name] for name, words in _USUAL_WORDS.items() for word in words.split()
}
_SIDE_WORDS = PRONOUNS | {"ns": Side.NS, "northsouth": Side.NS, "our": Side.NS}
_SIDE_WORDS |= {"ew": Side.EW, "eastwest": Side.EW, "their": Side.EW}
_BY_SIDE = (Tags.result, Tags.score, Tags.total, Tags.honours, Tags.standing)
_NUMBERED = (Tags.hand, Tags.board, Tags.table, Tags.round, Tags.match, Tags.game, Tags.hands)
# These add nothing to a heading, as in "Hand no." and "NS team".
_FILLERS = {"no", "nr", "num", "number", "name", "names", "player", "team", "pair"}


class Meaning(NamedTuple):
    kind: TagKind[Any]
    side: Side | None = None  # for a figure that is split over two columns


def letters_of(heading: str) -> str:
    """Returns what the spellings of a heading have in common: "nstricks" for "N/S Tricks"."""
    return "".join(_words_of(heading))


def _words_of(heading: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"'s\b", "", folded(heading[:100])))


@lru_cache(maxsize=1024)
def meaning_of(heading: str) -> Meaning | None:
    """Returns the tag that a heading stands for. WE in capitals could be either side."""
    words = _words_of(heading)
    letters = "".join(words)
    if letters in PRONOUNS:
        return None if visible(heading) == "WE" else Meaning(Tags.total, PRONOUNS[letters])
    if letters in _TAGS:
        return Meaning(_TAGS[letters])
    for word, side in _SIDE_WORDS.items():
        if word == "we" and "WE" in heading:
            continue
        for rest in (letters.removeprefix(word), letters.removesuffix(word)):
            if rest != letters and _TAGS.get(rest) in _BY_SIDE:
                return Meaning(_TAGS[rest], side)
    bare = "".join(word for word in words if word not in _FILLERS)
    if bare != letters and bare in _SIDE_WORDS:
        return Meaning(TEAM_TAGS[_SIDE_WORDS[bare]])
    kind = _TAGS.get(bare)
    return Meaning(kind) if kind and (kind in _NUMBERED or kind.stage == "match") else None


def likely_meant(heading: str) -> str | None:
    """Returns the known heading that an unknown one may be a slip for."""
    plain = [name for name in LISTED if len(name) > 2]
    plain += ["Bidder", "Books", "Tricks", "Trumps", "Points"]
    split = [f"{side} {word}" for side in SIDES for word in ("tricks", "books", "points", "total")]
    if re.search(r"\bWE\b", heading):
        return "EW, or We for NS"
    return nearest(heading, [*plain, *split], cutoff=0.8)


def text_tag(heading: str, index: int, taken: set[str]) -> TagKind[Any]:
    """Returns an unlisted tag to keep an unknown column, and adds its name to those `taken`."""
    name = "_".join(re.findall(r"\w+", heading[:60])) or f"Column{index + 1}"
    while name.lower() in SPELLINGS or name.casefold() in taken:
        name += f"_{index + 1}"
    taken.add(name.casefold())
    return tag_named(name)


def find_headings(text: str, format: str) -> SheetRow | None:
    """Returns whichever of the first rows has the most known headings, by any delimiter."""
    return max(_candidates(text, format), key=_fitness, default=None)


def _candidates(text: str, format: str) -> Iterator[SheetRow]:
    for delimiter in _DELIMITERS[format]:
        # A fault in the row is met again, and reported, when the sheet is read.
        with suppress(ReadingError):
            for row in islice(read_rows(text, delimiter), MOST_TITLE_ROWS + 1):
                if _may_be_headings(row):
                    yield row


def _may_be_headings(row: SheetRow) -> bool:
    known = {cell: meaning for cell in row.cells if cell and (meaning := meaning_of(cell))}
    # "us" may be a row's bidder, but "us" and "them" together are headings.
    if len(known) == 1 and letters_of(*known) in PRONOUNS:
        return False
    keys = {meaning.kind.key for meaning in known.values()}
    return bool(keys & DEAL_TAGS) or keys >= {Tags.ns.key, Tags.ew.key}


def _fitness(row: SheetRow) -> tuple[int, int]:
    """Returns a row's counts of known headings and, since one alone may be a title, of cells."""
    filled = [cell for cell in row.cells if cell]
    known = {meaning_of(cell) for cell in filled} - {None}
    return len(known), len(filled) if len(known) == 1 else 0
