"""What the page tells of each deal, in a player's words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from whistfmt.analysis.review.findings import Reviews
from whistfmt.check import Checked
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.header import Header
from whistfmt.record.tags import LISTED
from whistfmt.record.words import labelled, labels
from whistfmt.views.diagram.layout import has_cards
from whistfmt.views.replay.narration import steps_of
from whistfmt.views.replay.step import HIDDEN_FAULT, Step
from whistfmt.views.review.sentences import SIGNATURE
from whistfmt.views.sheet import rows as sheet
from whistfmt.views.sheet.text import game_and_rules, named_sides
from whistfmt.views.words.notes import notes_on
from whistfmt.views.words.wording import FOR_THE_PAGE


class Heading(NamedTuple):
    """What a run of deals have in common."""

    title: str
    details: tuple[str, ...]
    sides: tuple[str, ...]


class Remarks(NamedTuple):
    """What stands between deals."""

    comments: list[str]
    faults: list[str]
    warnings: int  # how many of the faults are only that


@dataclass(frozen=True)
class PageDeal:
    checked: Checked
    heading: Heading
    above: Remarks
    row: sheet.DealRow
    steps: list[Step]

    @property
    def label(self) -> str:
        hand = self.row["hand"]
        return labelled("Hand", hand) if hand else f"Deal {self.row['deal']}"

    @property
    def is_replayed(self) -> bool:
        return bool(self.checked.block.calls) or has_cards(self.steps)


def page_contents(
    blocks: Sequence[Checked],
    chosen: Sequence[Checked],
    name: str,
    seat: str | None,
    reviews: Reviews,
) -> tuple[list[PageDeal], Remarks]:
    """Returns the chosen deals, which are one or all, and what follows the file's last deal."""
    *runs, below = _runs_between_deals(blocks)
    if len(chosen) == 1:
        below = below if chosen[0].number == len(runs) else []
        runs = [_in_force_at(chosen[0], runs)]
    deals = [
        _page_deal(deal, name, _remarks(run, seat), seat, reviews)
        for deal, run in zip(chosen, runs, strict=True)
    ]
    return deals, _remarks(below, seat)


def _runs_between_deals(blocks: Sequence[Checked]) -> list[list[Checked]]:
    """Returns what stands before each deal, and then what follows the last."""
    runs: list[list[Checked]] = [[]]
    for each in blocks:
        if each.number:
            runs.append([])
        else:
            runs[-1].append(each)
    return runs


def _in_force_at(deal: Checked, runs: list[list[Checked]]) -> list[Checked]:
    """Returns what stands just before a deal that has a page to itself, and its earlier headers."""
    *earlier, just_before = runs[: deal.number]
    above = [
        each
        for run in earlier
        for each in run
        if any(deal.header.tags.get(key) is tag for key, tag in each.block.tags.items())
    ]
    above += just_before
    # A match tag may also stand in an earlier deal, and have its fault there.
    faults: list[Fault] = []
    Header().after(deal.header, faults)
    shown = {fault.key for each in (*above, deal) for fault in each.faults}
    not_shown = [fault for fault in faults if fault.key not in shown]
    return [*above, Checked(Block(), Block(), not_shown)]


def _remarks(blocks: Sequence[Checked], seat: str | None) -> Remarks:
    comments = []
    if not seat:  # they may name any card
        for each in blocks:
            comments += [*_comments_in(each.written), *_own_tags(each.block)]
    faults = [fault for each in blocks for fault in each.faults]
    texts = [HIDDEN_FAULT if seat else FOR_THE_PAGE.of_fault(fault) for fault in faults]
    return Remarks(comments, texts, sum(fault.is_warning for fault in faults))


def _comments_in(block: Block) -> Iterator[str]:
    comments = (comment for comments in block.comment_lists() for comment in comments)
    return filter(None, (" ".join(comment.text.split()) for comment in comments))


def _own_tags(block: Block) -> list[str]:
    """Returns a line for each tag that the notation does not list."""
    return [f"{tag.kind.name}: {tag.text}" for key, tag in block.tags.items() if key not in LISTED]


def _page_deal(
    deal: Checked, name: str, above: Remarks, seat: str | None, reviews: Reviews
) -> PageDeal:
    row = sheet.deal_row(deal)
    if seat:
        row["notes"] = [note.words for note in notes_on(deal)]
    steps = steps_of(deal, seat, reviews.get(deal.number), FOR_THE_PAGE)
    if not seat:
        steps[0] = replace(steps[0], comments=(*steps[0].comments, *_own_tags(deal.block)))
        # Comments in play that is void, or cannot be followed, have no step of their own.
        shown = {text for step in steps for text in step.comments}
        unshown = (text for text in _comments_in(deal.written) if text not in shown)
        rest = [text for text in unshown if not text.startswith(SIGNATURE)]
        steps[-1] = replace(steps[-1], comments=(*steps[-1].comments, *rest))
    return PageDeal(deal, _heading(deal, name), above, row, steps)


def _heading(deal: Checked, name: str) -> Heading:
    header = deal.header
    match = sheet.match_row(deal)
    details = [game_and_rules(match)]
    details += labels(Match=header.match, Round=header.round, Table=header.table)
    details += filter(None, (header.site, header.date))
    return Heading(header.event or name, tuple(details), tuple(named_sides(match)))
