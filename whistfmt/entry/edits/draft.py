"""The deal that is being entered. Its text is the only state, so it is checked as it is saved."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from whistfmt.check import Checked
from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.replay import Replay
from whistfmt.check.file.checker import Checker
from whistfmt.formats.context import in_context
from whistfmt.formats.defaults import Defaults
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat
from whistfmt.notation.deals import read_notation
from whistfmt.notation.edits import last_entry_end, line_end, replaced, replacements
from whistfmt.notation.parser import read_value
from whistfmt.notation.writer import VERSION_LINE, block_text, tag_pair
from whistfmt.record.block import Block
from whistfmt.record.codecs.base import Value
from whistfmt.record.corrections import Correction, NewText, Removal
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongScore, WrongTotal
from whistfmt.record.header import Header
from whistfmt.record.tags import Tag, TagKind, Tags

_ENDS_A_DEAL = (Tags.result, Tags.score, Tags.total, Tags.ruling, Tags.void, Tags.end)
_ENDS_WITH_A_ROW = re.compile(r'(?:\A|\n)\[Hand "[^\n]*\n\Z')


class RefusedError(Exception):
    """An entry that is not taken."""

    def __init__(self, reason: str, hint: str | None = None) -> None:
        super().__init__(reason)
        self.reason, self.hint = reason, hint

    @classmethod
    def of(cls, fault: Fault) -> "RefusedError":
        return cls(*fault.words())


def has_ended(deal: Checked) -> bool:
    """Whether the record says how the deal came out."""
    thrown_in = deal.replay is not None and deal.replay.thrown_in
    return thrown_in or any(kind in deal.block for kind in _ENDS_A_DEAL)


def label_of(deal: Checked) -> str:
    """What the deal is called in `hand N`."""
    return deal.block.hand or str(deal.number)


@dataclass(frozen=True, eq=False, repr=False)
class Draft:
    previous: "Draft | str"  # the deal before, or all that the file held before this deal
    checker: Checker  # which has taken all that
    text: str
    scores_only: bool = False
    opening: Block = field(default_factory=Block)  # match tags and comments to stand before it
    is_blank: bool = True  # it has only its number and its dealer, which nobody typed
    is_from_file: bool = False  # so its text is kept as it was typed
    skipped: frozenset[str] = frozenset()  # the questions that got no answer
    leader: Seat | None = None  # of the next trick, where the cards do not show it
    is_left: bool = False  # unfinished
    is_correction: bool = False  # of a finished hand, whose later figures will be put right

    @classmethod
    def after(
        cls, previous: "Draft | str", checker: Checker, last: Checked | None, scores_only: bool
    ) -> "Draft":
        """The deal that follows `last`."""
        label = (last and last.block.hand) or ""
        number = int(label) if re.fullmatch("[0-9]{1,9}", label) else checker.deals
        text = tag_pair("Hand", str(number + 1)) + "\n"
        goes_on = not scores_only and checker.header.identity == checker.identity
        if goes_on and last and last.replay and last.replay.dealer is not None:
            text += tag_pair("Dealer", last.replay.dealer.left.letter) + "\n"
        return cls(previous, checker, text, scores_only)

    def following(self) -> "Draft":
        return Draft.after(self, self._judged[1], self.checked, self.scores_only)

    @cached_property
    def deal(self) -> Block:
        return self._in_context(next(read_notation(self.text)))

    def _in_context(self, deal: Block) -> Block:
        return list(in_context([Block(self.checker.header.tags), self.opening, deal], Defaults()))[
            2
        ]

    @cached_property
    def _judged(self) -> tuple[Checked, Checker]:
        checker = self.checker.copy()
        faults = checker.take(self.opening).faults
        checked = checker.take(self.deal)
        checked.faults[:0] = faults
        return checked, checker

    @property
    def checked(self) -> Checked:
        return self._judged[0]

    @property
    def label(self) -> str:
        return label_of(self.checked)

    @property
    def header(self) -> Header:
        return self.checked.header

    @cached_property
    def replay(self) -> Replay:
        """Exactly as it is written, where `checked` may have put a slip right."""
        replay, rules = self.checked.replay, self.header.house_rules
        assert replay and rules
        return replay_deal(self.deal, rules, replay.rotation) if self.checked.faults else replay

    @property
    def rules(self) -> Rules:
        return self.replay.rules

    def name_of(self, seat: Seat) -> str:
        player = self.header.players[seat.letter]
        return f"{seat} ({player})" if player else str(seat)

    def read(self, kind: TagKind[Value], text: str) -> Tag[Value]:
        """As it would be read in this deal, where a player's name may stand for a seat."""
        tag = Tag.of(kind, read_value(kind.codec, text))
        return self._in_context(replace(self.deal.with_tag(tag), faults=[]))[kind]

    def value(self, kind: TagKind[Value], text: str) -> Value:
        tag = self.read(kind, text)
        if tag.value is None:
            faults = tag.faults()
            raise RefusedError.of(faults[0]) if faults else RefusedError(f"{kind.name} is empty")
        return tag.value

    def skipping(self, *questions: str) -> "Draft":
        return replace(self, skipped=self.skipped.union(questions))

    def edited(self, corrections: Iterable[Correction]) -> "Draft":
        text = replaced(self.text, replacements(self.text, corrections))
        draft = replace(self, text=text, is_blank=False)
        if unread := [fault for fault in draft.deal.faults if not fault.is_warning]:
            raise RefusedError.of(unread[0])
        return draft

    def with_text(self, offset: int, text: str) -> "Draft":
        return self.edited([NewText((offset, offset), text)])

    @property
    def end(self) -> int:
        """Of its last line."""
        return line_end(self.text, last_entry_end(self.text, self.deal))

    def with_value(self, kind: TagKind[Value], value: Value | None) -> "Draft":
        pair = tag_pair(kind.name, kind.tag(value).text)
        if old := self.deal.get(kind):
            return self.edited([NewText(old.at, pair)])
        if self.is_correction and "\n" not in self.text:
            # On a line between two rows of a score sheet, it would belong to the row below.
            return self.with_text(last_entry_end(self.text, self.deal), f" {pair}")
        return self.with_text(self.end, f"\n{pair}")

    def without(self, kind: TagKind[Any]) -> "Draft":
        return self.edited([Removal(self.deal[kind].at)]) if kind in self.deal else self

    def with_match_tags(self, *tags: Tag[Any]) -> "Draft":
        if self.is_from_file and not self.is_correction:
            raise RefusedError(f"{tags[0].kind.name} can be given only between deals")
        opening = self.opening
        for tag in tags:
            opening = opening.with_tag(tag)
        draft = replace(self, opening=opening)
        if draft.is_blank and draft.checked.match != self.checked.match:
            # In a new match anybody may deal first.
            return replace(draft, text=draft.text.partition("\n")[0] + "\n")
        return draft

    def require_valid(self) -> "Draft":
        """Returns this draft. Raises RefusedError on its first error."""
        for fault in self.checked.faults:
            is_stale = self.is_correction and isinstance(fault, WrongScore | WrongTotal)
            if not (fault.is_warning or is_stale):
                raise RefusedError.of(fault)
        return self

    @cached_property
    def _written(self) -> str:
        if self.is_from_file:
            return self.text
        above = self.previous if isinstance(self.previous, str) else self.previous._written
        parts = [] if self.opening.is_empty else [block_text(self.opening)]
        if has_ended(self.checked) or self.is_left:
            parts.append(block_text(self.deal))
        elif not self.is_blank or not self.checker.deals:  # a record needs a deal
            parts.append(self.text)
        text = "\n".join(parts)
        if not above.strip():
            return f"{VERSION_LINE}\n{text}"
        is_next_row = _ENDS_WITH_A_ROW.match(text) and _ENDS_WITH_A_ROW.search(above)
        return text if not text or is_next_row or above.endswith("\n\n") else f"\n{text}"

    def with_earlier(self) -> list["Draft"]:
        """The drafts of this run, one for each deal, ending with this one."""
        deals = [self]
        while isinstance(deals[-1].previous, Draft):
            deals.append(deals[-1].previous)
        return deals[::-1]

    def file_text(self) -> str:
        deals = self.with_earlier()
        return "".join([str(deals[0].previous), *(deal._written for deal in deals)])
