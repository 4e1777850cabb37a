"""Reads PBN's play section: four cards a trick, however the lines fall."""

import re
from collections.abc import Iterator

from whistfmt.formats.pbn.games import TagPair, Words
from whistfmt.notation.comments import as_comments
from whistfmt.notation.entry_rules import Cell
from whistfmt.notation.parser import read_part
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import Syntax
from whistfmt.record.places import Span
from whistfmt.record.spellings import CARDS
from whistfmt.record.values import CardNote, Comment, Play, Stop, WrittenTrick
from whistfmt.record.words import quoted

_PART = re.compile(r"\^[RL]|=\d+=|\$\d+|[!?]+|[*+]|[^\s,^=$!?*+]+|[^\s,]", re.I)
_MARKS = ("!", "?", "!!", "??", "!?", "?!")
# The standard has $1 to $6 for calls and $7 to $12 for cards, but programs use both for cards.
_GLYPHS = {f"${number}": mark for number, mark in enumerate(_MARKS * 2, start=1)}
_MOST_TRICKS = 99


class PlayReader:
    def __init__(self, notes: dict[str, str], faults: list[Fault]) -> None:
        self.notes = notes  # the text of each Note tag, by its number
        self.faults = faults
        self.used_notes: set[str] = set()
        self.play = Play()
        self.opening: list[Comment] = []  # the comments before the first card
        self.prefix = ""  # a ^R or ^L that waits for its card
        self.goes_on = False  # there is more to come, as a + says

    def read(self, pair: TagPair) -> Play:
        for part in _parts(pair):
            if isinstance(part, Comment):
                self.add_comments([part])
            elif problem := self.take(part.text, part.at):
                self.faults.append(Syntax.skipped(part.at, f"{quoted(part.text)} {problem}"))
                self.goes_on = True
                break
        play = self.play
        if play.tricks and (play.stop or self.goes_on):
            last_trick = play.tricks[-1]
            last_trick.cards += (None,) * (4 - len(last_trick.cards))
            play.stop = play.stop or Stop()
        for trick in play.tricks:
            # As in the notation, the comments after a trick's last card are the trick's.
            last = trick.last_note()
            after_last_card, last.comments = last.comments, []
            trick.settle_notes()
            trick.comments += after_last_card
        return play

    def take(self, word: str, at: Span) -> str | None:
        """Returns what is wrong with the word, if the rest of the play cannot be read after it."""
        tricks = self.play.tricks
        if word == "*":
            self.play.stop = self.play.stop or Stop()
        elif word.upper() in ("^R", "^L") and not self.prefix:
            self.prefix = word.upper()
        elif word in _GLYPHS or word[0] in "!?":
            if not tricks or tricks[-1].last_note().word:
                return "follows no card"
            tricks[-1].last_note().mark += _GLYPHS.get(word, word)
        elif word[0] in "=$" and len(word) > 1:
            number = word.strip("=")
            self.used_notes.add(number)
            self.add_comments(as_comments(self.notes.get(number, word), "{"))
        elif self.play.stop or len(tricks) > _MOST_TRICKS:
            return "comes after the end of the play"
        else:
            return self.take_card(word, at)
        return None

    def take_card(self, word: str, at: Span) -> str | None:
        self.goes_on = self.goes_on or word == "+"
        card = CARDS.get(word)
        stray = None  # a word that stands in a card's place
        if card is None and word not in ("-", "+"):
            cell = read_part(Cell, word)
            if cell is None or not (cell.card or word.isalnum()):
                return "is not a card, so the rest of this play is not read"
            card = cell.card
            stray = cell.note.word if cell.note else None
        tricks = self.play.tricks
        if not tricks or len(tricks[-1].cards) == 4:
            tricks.append(WrittenTrick(len(tricks) + 1, None, (), at, (at,)))
        note = None
        if self.prefix or stray:
            note = CardNote(renege=self.prefix == "^R", out_of_turn=self.prefix == "^L", word=stray)
            self.prefix = ""
        tricks[-1].add_card(card, note, at)
        tricks[-1].at = (int(tricks[-1].at[0]), at[1])
        return None

    def add_comments(self, comments: list[Comment]) -> None:
        if self.play.stop:
            self.play.stop.comments += comments
        elif self.play.tricks:
            self.play.tricks[-1].last_note().comments += comments
        else:
            self.opening += comments


def _parts(pair: TagPair) -> Iterator[Comment | Words]:
    """Yields the comments and the single words that follow a Play tag."""
    for item in pair.after:
        if isinstance(item, Words):
            start = item.at[0]
            for found in _PART.finditer(item.text):
                yield Words(found[0], (start + found.start(), start + found.end()))
        else:
            yield item
