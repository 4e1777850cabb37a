"""What the page tells of each deal, in a player's words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from whistfmt.analysis.review.findings import Reviews
from whistfmt.check import Checked
from whistfmt.game.seats import SIDES
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.header import Header
from whistfmt.record.tags import LISTED
from whistfmt.record.words import counted, labelled
from whistfmt.views.diagram.layout import has_cards
from whistfmt.views.replay.narration import spell_faults, steps_of
from whistfmt.views.replay.step import HIDDEN_FAULT, Step
from whistfmt.views.review.sentences import SIGNATURE
from whistfmt.views.sheet import rows as sheet
from whistfmt.views.sheet.text import game_and_rules, game_won, named_sides
from whistfmt.views.words.cards import without_codes
from whistfmt.views.words.notes import notes_on

_SEVERITY = re.compile(r"\A(error|warning)\[[\w-]+\]: ")


class Heading(NamedTuple):
    """What a run of deals have in common."""

    title: str
    details: tuple[str, ...]
    sides: tuple[str, ...]


class Remarks(NamedTuple):
    """What stands between deals."""

    comments: list[str]
    faults: list[str]
    warnings: int = 0  # how many of the faults are only that


@dataclass(frozen=True)
class PageDeal:
    checked: Checked
    heading: Heading
    above: Remarks
    row: sheet.DealRow
    steps: list[Step]

    @property
    def label(self) -> str:
        return (
            labelled("Hand", self.row["hand"]) if self.row["hand"] else f"Deal {self.row['deal']}"
        )

    @property
    def is_replayed(self) -> bool:
        return bool(self.checked.block.calls) or has_cards(self.steps)

    @property
    def ending(self) -> str:
        """Who won the game, and any rubber, if this deal ended one."""
        tally, rules = self.checked.tally, self.checked.header.house_rules
        if not (tally.game and rules):
            return ""
        rubber = sheet.rubber_row(tally.rubber) if tally.rubber else None
        return game_won(sheet.game_row(tally.game), rubber, self.row, rules.target == 5)


def page_contents(
    blocks: Sequence[Checked],
    chosen: Sequence[Checked],
    name: str,
    seat: str | None,
    reviews: Reviews,
) -> tuple[list[PageDeal], Remarks]:
    """`chosen` is one deal or all of them. Also returns what follows the file's last deal."""
    if len(chosen) == 1:
        above = _in_force_at(chosen[0], blocks)
        is_last = chosen[0].number == max(each.number or 0 for each in blocks)
        deals = [_page_deal(chosen[0], name, _remarks(above, seat), seat, reviews)]
        return deals, _remarks(_runs_between_deals(blocks)[-1] if is_last else [], seat)
    *runs, below = _runs_between_deals(blocks)
    deals = [
        _page_deal(deal, name, _remarks(run, seat), seat, reviews)
        for deal, run in zip(chosen, runs, strict=True)
    ]
    return deals, _remarks(below, seat)


def _runs_between_deals(blocks: Sequence[Checked]) -> list[list[Checked]]:
    """What stands before each deal, and then what follows the last."""
    runs: list[list[Checked]] = [[]]
    for each in blocks:
        if each.number:
            runs.append([])
        else:
            runs[-1].append(each)
    return runs


def _in_force_at(deal: Checked, blocks: Sequence[Checked]) -> list[Checked]:
    """For a deal on a page of its own: what stands just before it, and its earlier headers."""
    *earlier, just_before = _runs_between_deals(blocks)[: deal.number]
    in_force = deal.header.tags
    above = [
        each
        for run in earlier
        for each in run
        if any(in_force.get(key) is tag for key, tag in each.block.tags.items())
    ]
    above += just_before
    # A match tag may also stand in an earlier deal, and have its fault there.
    faults: list[Fault] = []
    Header().after(deal.header, faults)
    told = {fault.key for each in (*above, deal) for fault in each.faults}
    untold = [fault for fault in faults if fault.key not in told]
    return [*above, Checked(Block(), Block(), untold)]


def _remarks(blocks: Sequence[Checked], seat: str | None) -> Remarks:
    comments = [
        text
        for each in blocks
        if not seat
        for text in (*_comments_in(each.written), *_own_tags(each.block))
    ]
    faults = [fault for each in blocks for fault in each.faults]
    texts = [HIDDEN_FAULT if seat else _fault_in_words(each) for each in spell_faults(faults)]
    return Remarks(comments, texts, sum(fault.is_warning for fault in faults))


def _comments_in(block: Block) -> Iterator[str]:
    comments = (comment for comments in block.comment_lists() for comment in comments)
    return filter(None, (" ".join(comment.text.split()) for comment in comments))


def _own_tags(block: Block) -> list[str]:
    """Those that the notation does not list."""
    return [f"{tag.kind.name}: {tag.text}" for key, tag in block.tags.items() if key not in LISTED]


def _page_deal(
    deal: Checked, name: str, above: Remarks, seat: str | None, reviews: Reviews
) -> PageDeal:
    row = sheet.deal_row(deal)
    if seat:
        row["notes"] = [note.words for note in notes_on(deal)]
    steps = list(map(_in_words, steps_of(deal, seat, reviews.get(deal.number))))
    if not seat:
        steps[0] = replace(steps[0], comments=(*steps[0].comments, *_own_tags(deal.block)))
        # Those in play that is void, or cannot be followed, have no step of their own.
        shown = {text for step in steps for text in step.comments}
        rest = [
            t for t in _comments_in(deal.written) if t not in shown and not t.startswith(SIGNATURE)
        ]
        steps[-1] = replace(steps[-1], comments=(*steps[-1].comments, *rest))
    told = PageDeal(deal, _heading(deal, name), above, row, steps)
    if steps[-1].kind == "score":
        steps[-1] = replace(steps[-1], text=_result(told), _overheard=None)
    return told


def _heading(deal: Checked, name: str) -> Heading:
    header = deal.header
    match = sheet.match_row(deal)
    labels = {"Match": header.match, "Round": header.round, "Table": header.table}
    details = [
        game_and_rules(match),
        *(labelled(noun, label) for noun, label in labels.items() if label),
    ]
    details += filter(None, (header.site, header.date))
    return Heading(header.event or name, tuple(details), tuple(named_sides(match)))


def _fault_in_words(fault: str) -> str:
    label = "Warning: " if fault.startswith("warning") else "Fault: "
    return without_codes(_SEVERITY.sub(label, fault))


def _in_words(step: Step) -> Step:
    names = step.kind in ("card", "trick", "deal", "exchange")
    review = step._review and replace(
        step._review,
        verdict=without_codes(step._review.verdict),
        advice=without_codes(step._review.advice),
    )
    return replace(
        step,
        text=without_codes(step.text, names),
        calls=tuple((seat, without_codes(call)) for seat, call in step.calls),
        faults=tuple(map(_fault_in_words, step.faults)),
        _overheard=step._overheard and without_codes(step._overheard, names),
        _review=review,
    )


def _result(deal: PageDeal) -> str:
    outcome, tally = deal.checked.outcome, deal.checked.tally
    parts = [f"NS took {counted(b[0], 'book')} and EW {b[1]}"] if (b := outcome.books) else []
    # Each renege's penalty has had a step of its own.
    notes = deal.row["notes"][len(deal.checked.replay.reneges) if deal.checked.replay else 0 :]
    parts += [note[0].upper() + note[1:] for note in notes]
    for side in SIDES:
        if outcome.points and (points := outcome.points[side]):
            parts.append(
                f"{side} {'score' if points > 0 else 'lose'} {counted(abs(points), 'point')}"
            )
    if tally.total and not deal.ending:
        parts.append(f"The total is NS {tally.total[0]}, EW {tally.total[1]}")
    return " ".join([*(f"{part}." for part in parts), deal.ending]).strip()
