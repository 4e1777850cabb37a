"""What the page tells of each deal, in a player's words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from whistfmt.analysis.review.findings import Reviews
from whistfmt.check import Checked
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.header import Header
from whistfmt.record.tags import LISTED, Tags
from whistfmt.record.words import folded, labelled, labels
from whistfmt.views.diagram.layout import has_cards
from whistfmt.views.page.markup import isolated
from whistfmt.views.replay.narration import steps_of
from whistfmt.views.replay.step import HIDDEN_FAULT, Step, every_step
from whistfmt.views.review.sentences import is_by_review
from whistfmt.views.sheet import rows as sheet
from whistfmt.views.sheet.text import game_and_rules, named_sides
from whistfmt.views.words.notes import notes_on
from whistfmt.views.words.wording import FOR_THE_PAGE

# A long line that stops in mid-sentence was broken only to fit the file.
_WRAPPED = re.compile(r"(?<=.{50}[^.!?:\n])\n(?=[^\W\d])")


class Heading(NamedTuple):
    """What a run of deals have in common."""

    title: str
    details: tuple[str, ...]  # the game, the site and the date
    place: str  # the match, the round and the table
    sides: tuple[str, ...]


class Remarks(NamedTuple):
    """What stands between deals."""

    comments: list[str]
    faults: list[str]
    warnings: int  # how many of the faults are only that


class StepsSummary(NamedTuple):
    """What the page needs of a deal's steps, which take too much memory to keep for every deal."""

    has_cards: bool
    is_flagged: bool  # it has a fault or a renege
    called_reneges: int
    comments: list[str]
    faults: list[str]

    @classmethod
    def of(cls, steps: Sequence[Step]) -> "StepsSummary":
        return cls(
            has_cards(steps),
            any(step.faults or step.renege for step in steps),
            sum(step.renege and not step.faults for step in steps),
            [text for step in steps for text in step.comments],
            [text for step in steps for text in step.faults],
        )


@dataclass(frozen=True)
class PageDeal:
    checked: Checked
    heading: Heading
    above: Remarks
    row: sheet.DealRow
    summary: StepsSummary
    is_last_of_match: bool  # in the file, and with no substitute to carry its score on

    @property
    def label(self) -> str:
        hand, place = self.row["hand"], self.heading.place
        label = isolated(labelled("Hand", hand)) if hand else f"Deal {self.row['deal']}"
        return f"{place}: {label}" if place else label

    @property
    def is_replayed(self) -> bool:
        return bool(self.checked.block.calls) or self.summary.has_cards


DealsWithSteps = Iterator[tuple[PageDeal, list[Step]]]


def page_contents(
    blocks: Sequence[Checked],
    chosen: Sequence[Checked],
    name: str,
    seat: str | None,
    reviews: Reviews,
) -> tuple[DealsWithSteps, Remarks]:
    """Returns the chosen deals, which are one or all, and what follows the file's last deal.

    Each deal's steps are made as it is taken, so the deals can be gone through only once.
    """
    *runs, below = _runs_between_deals(blocks)
    if len(chosen) == 1:
        below = below if chosen[0].number == len(runs) else []
        runs = [_in_force_at(chosen[0], runs)]
    in_file = [each for each in blocks if each.number]
    followed = {
        one.number
        for one, following in pairwise(in_file)
        if one.match == following.match or one.tally.is_carried_into(following.tally)
    }

    def tell(deal: Checked, run: list[Checked]) -> tuple[PageDeal, list[Step]]:
        heading, steps = _heading(deal, name), _steps(deal, seat, reviews)
        above, is_last = _remarks(run, seat, heading.title), deal.number not in followed
        summary = StepsSummary.of(steps)
        return PageDeal(deal, heading, above, _row(deal, seat), summary, is_last), steps

    deals = map(tell, map(_with_names_isolated, chosen), runs)
    return deals, _remarks(below, seat, _heading(chosen[-1], name).title)


def distinct_labels(deals: Sequence[PageDeal]) -> list[str]:
    """Returns each deal's label, with its number in the file if its event has another like it."""
    counts = Counter((deal.heading.title, deal.label) for deal in deals)
    return [
        deal.label
        if counts[deal.heading.title, deal.label] == 1
        else f"{deal.label} (deal {deal.row['deal']})"
        for deal in deals
    ]


def _with_names_isolated(deal: Checked) -> Checked:
    """Returns the deal with names that can stand in any sentence, whichever way they read."""
    header = deal.header
    players = {seat: name and isolated(name) for seat, name in header.players.items()}
    teams = {
        key: replace(tag, value=isolated(tag.value))
        for key, tag in header.tags.items()
        if tag.kind in (Tags.ns, Tags.ew) and tag.value
    }
    return replace(deal, header=replace(header, players=players, tags=header.tags | teams))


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


def _remarks(blocks: Sequence[Checked], seat: str | None, title: str) -> Remarks:
    comments = []
    if not seat:  # they may name any card
        for each in blocks:
            comments += [*_comments_in(each.written), *_own_tags(each.block)]
    comments = [text for text in comments if folded(text) != folded(title)]
    faults = [fault for each in blocks for fault in each.faults]
    texts = [HIDDEN_FAULT if seat else FOR_THE_PAGE.of_fault(fault) for fault in faults]
    return Remarks(comments, texts, sum(fault.is_warning for fault in faults))


def _comments_in(block: Block) -> list[str]:
    comments = (comment for comments in block.comment_lists() for comment in comments)
    return [comment_in_lines(comment.text) for comment in comments if comment.text.strip()]


def comment_in_lines(comment: str) -> str:
    lines = (" ".join(line.split()) for line in comment.strip().splitlines())
    return _WRAPPED.sub(" ", "\n".join(lines))


def _own_tags(block: Block) -> list[str]:
    """Returns a line for each tag that the notation does not list."""
    return [f"{tag.kind.name}: {tag.text}" for key, tag in block.tags.items() if key not in LISTED]


def _row(deal: Checked, seat: str | None) -> sheet.DealRow:
    row = sheet.deal_row(deal)
    if seat:
        row["notes"] = [note.words for note in notes_on(deal)]
    return row


def _steps(deal: Checked, seat: str | None, reviews: Reviews) -> list[Step]:
    steps = steps_of(deal, seat, reviews.get(deal.number), FOR_THE_PAGE)
    if seat:
        return steps
    # A step holds each comment on one line, but the page has room for the lines as written.
    in_lines = {" ".join(text.split()): text for text in _comments_in(deal.written)}
    if in_lines:
        steps = [_with_comments_as(in_lines, step) for step in steps]
    steps[0] = replace(steps[0], comments=(*steps[0].comments, *_own_tags(deal.block)))
    # Comments in play that is void, or cannot be followed, have no step of their own.
    shown = {text for step in every_step(steps) for text in step.comments}
    unshown = (text for text in in_lines.values() if text not in shown)
    rest = [text for text in unshown if not is_by_review(text)]
    steps[-1] = replace(steps[-1], comments=(*steps[-1].comments, *rest))
    return steps


def _with_comments_as(in_lines: dict[str, str], step: Step) -> Step:
    alternatives = (
        replace(each, steps=tuple(_with_comments_as(in_lines, inner) for inner in each.steps))
        for each in step.alternatives
    )
    comments = tuple(in_lines.get(text, text) for text in step.comments)
    return replace(step, comments=comments, alternatives=tuple(alternatives))


def _heading(deal: Checked, name: str) -> Heading:
    header = deal.header
    match = sheet.match_row(deal)
    details = filter(None, (game_and_rules(match), header.site, header.date))
    place = labels(Match=header.match, Round=header.round, Table=header.table)
    return Heading(
        header.event or name,
        tuple(map(isolated, details)),
        ", ".join(map(isolated, place)),
        tuple(named_sides(match)),
    )
