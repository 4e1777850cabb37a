"""The deal that is being entered. Each edit changes its text, which is then read and checked.

A draft never changes: each `with_` method returns another, or raises RefusedError.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from whistfmt.check import Checked
from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.walk import Walk
from whistfmt.check.file.checker import Checker
from whistfmt.formats.context import in_context
from whistfmt.formats.defaults import Defaults
from whistfmt.game.position import Position
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat, Side
from whistfmt.notation.deals import read_notation
from whistfmt.notation.edits import end_with_marks, line_end, past_marks, replaced, replacements
from whistfmt.notation.parser import grammar_regex, read_value
from whistfmt.notation.writer import VERSION_LINE, block_text, tag_pair
from whistfmt.record.block import Block
from whistfmt.record.codecs.base import Value
from whistfmt.record.corrections import Correction, NewText, Removal
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongScore, WrongTotal
from whistfmt.record.header import Header
from whistfmt.record.places import Place
from whistfmt.record.tags import Tag, TagKind, Tags
from whistfmt.record.values import Comment

_ENDS_A_DEAL = (Tags.result, Tags.score, Tags.total, Tags.ruling, Tags.void, Tags.end)
_AFTER_THE_HANDS = (Tags.turn_up, Tags.trump, Tags.first_caller, Tags.declarer, Tags.contract)
_ENDS_WITH_SHEET_ROW = re.compile(r'(?:\A|\n)\[Hand "[^\n]*\n\Z')


class RefusedError(Exception):
    """An entry that is not taken, with the reason and perhaps what to type instead."""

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


def errors_in(block: Block | Checked) -> list[Fault]:
    return [fault for fault in block.faults if not fault.is_warning]


class ClaimedBooks(NamedTuple):
    side: Side
    books: int  # of those that were left
    comment: str  # the text that was written straight after the Result


@dataclass(frozen=True, eq=False, repr=False)
class Draft:
    previous: "Draft | str"  # the deal before, or all that the file held before this deal
    checker: Checker  # it has checked all that comes before this deal
    text: str
    scores_only: bool = False
    opening: Block = field(default_factory=Block)  # match tags and comments to stand before it
    is_blank: bool = True  # it has only its number and its dealer, which nobody typed
    is_from_file: bool = False  # so its text is kept as it was typed
    is_left: bool = False  # nothing more is to be asked about it, even if it has no result
    is_correction: bool = False  # it is a finished hand, whose later figures will be put right
    skipped: frozenset[str] = frozenset()  # the questions that were passed over with Enter
    leader: Seat | None = None  # who is said to lead next, where the cards do not show it
    claim: ClaimedBooks | None = None  # what its Result was counted from

    @classmethod
    def after(
        cls, previous: "Draft | str", checker: Checker, last: Checked | None, scores_only: bool
    ) -> "Draft":
        """Returns a blank deal to follow `last`, with the next number and the next dealer."""
        label = (last and last.block.hand) or ""
        number = int(label) if re.fullmatch("[0-9]{1,9}", label) else checker.deals
        text = tag_pair("Hand", str(number + 1)) + "\n"
        deal_passes = not scores_only and checker.header.identity == checker.identity
        if deal_passes and last and last.replay and last.replay.dealer is not None:
            text += tag_pair("Dealer", last.replay.dealer.left.letter) + "\n"
        return cls(previous, checker, text, scores_only)

    def following(self) -> "Draft":
        checked, checker = self._checked_and_checker
        return Draft.after(self, checker, checked, self.scores_only)

    @property
    def latest(self) -> "Draft":
        """The deal that was last added to: the one before this, until this one has begun."""
        is_untouched = self.is_blank and self.opening.is_empty
        return self.previous if is_untouched and isinstance(self.previous, Draft) else self

    @cached_property
    def deal(self) -> Block:
        return self._in_context(next(read_notation(self.text)))

    def _in_context(self, deal: Block) -> Block:
        *_, deal = in_context([Block(self.checker.header.tags), self.opening, deal], Defaults())
        return deal

    @cached_property
    def _checked_and_checker(self) -> tuple[Checked, Checker]:
        checker = self.checker.copy()
        opening_faults = checker.take(self.opening).faults
        checked = checker.take(self.deal)
        checked.faults = opening_faults + checked.faults
        return checked, checker

    @property
    def checked(self) -> Checked:
        return self._checked_and_checker[0]

    @property
    def label(self) -> str:
        return self.checked.label

    @property
    def header(self) -> Header:
        return self.checked.header

    @cached_property
    def replay(self) -> Replay:
        """The deal exactly as it is written. In `checked.replay` a slip may be put right."""
        replay, rules = self.checked.replay, self.header.house_rules
        assert replay and rules
        return replay_deal(self.deal, rules, replay.rotation) if self.checked.faults else replay

    @property
    def rules(self) -> Rules:
        return self.replay.rules

    @cached_property
    def _walk(self) -> Walk:
        return Walk(self.replay).to_end()

    @property
    def position(self) -> Position:
        """The table after the last move that has been entered."""
        return self._walk.position

    @property
    def to_play(self) -> Seat | None:
        return self.leader if self._walk.to_play is None else self._walk.to_play

    @property
    def has_begun(self) -> bool:
        """Whether trumps, the bidding or the play has been entered."""
        return any(kind in self.deal for kind in (*_AFTER_THE_HANDS, Tags.first_leader))

    def name_of(self, seat: Seat) -> str:
        player = self.header.players[seat.letter]
        return f"{seat} ({player})" if player else str(seat)

    def read_tag(self, kind: TagKind[Value], text: str) -> Tag[Value]:
        """Returns the tag as it would be read in this deal, where a name may stand for a seat."""
        tag = Tag.of(kind, read_value(kind.codec, text))
        return self._in_context(replace(self.deal.with_tag(tag), faults=[]))[kind]

    def read(self, kind: TagKind[Value], text: str) -> Value | None:
        return self.read_tag(kind, text).value

    def require_value(self, kind: TagKind[Value], text: str) -> Value:
        """Like `read`, but raises RefusedError if the text gives no value."""
        tag = self.read_tag(kind, text)
        if tag.value is None:
            faults = tag.faults()
            raise RefusedError.of(faults[0]) if faults else RefusedError(f"{kind.name} is empty")
        return tag.value

    def skipping(self, *questions: str) -> "Draft":
        return replace(self, skipped=self.skipped.union(questions))

    def edited(self, *corrections: Correction) -> "Draft":
        """Returns the edited draft, unchecked. Raises RefusedError if it can no longer be read."""
        text = replaced(self.text, replacements(self.text, corrections))
        draft = replace(self, text=text, is_blank=False)
        if errors := errors_in(draft.deal):
            raise RefusedError.of(errors[0])
        return draft

    def with_text(self, offset: int, text: str) -> "Draft":
        return self.edited(NewText((offset, offset), text))

    def offset_after(self, at: Place) -> int:
        """Returns where a tag, a call or a trick ends, after its comments and alternatives."""
        end = past_marks(self.text, int(at[1]))
        remarks = grammar_regex(r"(?:[ \t]*(?:<BRACES>|\|)|\s*<ALTERNATIVE>)+").match(
            self.text, end
        )
        return remarks.end() if remarks else end

    def with_value(self, kind: TagKind[Value], value: Value | None) -> "Draft":
        """Returns the draft with a tag added or replaced. A new Result replaces any claim."""
        pair = tag_pair(kind.name, kind.tag(value).text)
        if kind is Tags.result and self.claim:
            start, end = map(int, self.deal[kind].at)
            with_its_comment = start, end + len(self.claim.comment)
            return replace(self, claim=None).edited(NewText(with_its_comment, pair))
        if kind in self.deal:
            return self.edited(NewText(self.deal[kind].at, pair))
        end = end_with_marks(self.text, self.deal)
        if self.is_correction and "\n" not in self.text:
            # On a line between two rows of a score sheet, it would belong to the row below.
            return self.with_text(end, f" {pair}")
        return self.with_text(line_end(self.text, end), f"\n{pair}")

    def with_typed(self, kind: TagKind[Any], text: str) -> "Draft":
        """Returns the draft with a tag's typed value. Raises RefusedError if that is not valid."""
        return self.with_value(kind, self.require_value(kind, text)).require_valid()

    def without(self, kind: TagKind[Any]) -> "Draft":
        return self.edited(Removal(self.deal[kind].at)) if kind in self.deal else self

    def with_comment(self, text: str) -> "Draft":
        """Returns the draft with a comment on what was last entered."""
        text = text.strip()
        if not text or "{" in text or "}" in text:
            reason = "a comment cannot have a brace inside it" if text else "the comment is empty"
            raise RefusedError(reason, "type { and then the text, on one line.")
        if self.is_blank:
            comments = [*self.opening.comments, Comment(text)]
            return replace(self, opening=replace(self.opening, comments=comments))
        deal = self.deal
        entry_end = end_with_marks(self.text, deal)
        ends_in_auction = deal.calls and deal.auction_stop and deal.auction_stop.at[1] == entry_end
        if deal.tricks or ends_in_auction:  # after the *, it would move on with each card or call
            last_move = deal.tricks[-1] if deal.tricks else deal.calls[-1]
            return self.with_text(self.offset_after(last_move.at), f" {{{text}}}")
        end = line_end(self.text, entry_end)
        has_line_comment = ";" in self.text[entry_end:end]
        is_from_earlier_run = self.is_from_file and self.is_left and not self.is_correction
        gap = "\n" if has_line_comment or is_from_earlier_run else " "
        return self.with_text(end, f"{gap}{{{text}}}")

    def with_match_tags(self, *tags: Tag[Any]) -> "Draft":
        if self.is_from_file and not self.is_correction:
            raise RefusedError(f"{tags[0].kind.name} can be given only between deals")
        opening = replace(self.opening, tags=self.opening.tags | Block.of(*tags).tags)
        draft = replace(self, opening=opening)
        if draft.is_blank and draft.checked.match != self.checked.match:
            # In a new match anybody may deal first, so only the Hand tag stays.
            return replace(draft, text=draft.text.partition("\n")[0] + "\n")
        return draft

    def require_valid(self) -> "Draft":
        """Returns this draft. Raises RefusedError on its first error."""
        for fault in errors_in(self.checked):
            # A correction's Score and Total are brought up to date when it is put back.
            if not (self.is_correction and isinstance(fault, WrongScore | WrongTotal)):
                raise RefusedError.of(fault)
        return self

    @cached_property
    def _written(self) -> str:
        """What this deal adds to the file. Once it is finished, that is in canonical form."""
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
        is_next_row = _ENDS_WITH_SHEET_ROW.match(text) and _ENDS_WITH_SHEET_ROW.search(above)
        return text if not text or is_next_row or above.endswith("\n\n") else f"\n{text}"

    def file_text(self) -> str:
        parts = []
        each: Draft | str = self
        while isinstance(each, Draft):
            parts.append(each._written)
            each = each.previous
        return each + "".join(reversed(parts))
