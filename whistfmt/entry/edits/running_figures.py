"""Keeps Standing, Score and Total tags true when an earlier hand changes."""

from collections.abc import Iterator
from typing import NamedTuple

from whistfmt.check.file.checker import Checker
from whistfmt.entry.edits.whole_record import WholeRecord
from whistfmt.game.seats import Pair
from whistfmt.notation.edits import replaced, replacements
from whistfmt.record.block import Block
from whistfmt.record.corrections import NewValue
from whistfmt.record.tags import TagKind, Tags

_FIGURES = (Tags.standing, Tags.score, Tags.total)  # each rests on those before it


class UpdatedFigure(NamedTuple):
    hand: str
    tag: str
    value: str


def update_figures(
    old: WholeRecord, new: WholeRecord, index: int, is_deleted: bool
) -> tuple[str, list[UpdatedFigure]]:
    """Returns the new text with its figures brought up to date, and the ones that changed.

    `index` is that of the deal that has changed. A figure that says more than the hands do, such
    as the Total of a deal with no result, is left as it is.
    """
    repeated = list(_repeated_figures(old))
    if is_deleted:
        del repeated[index]
    checker = Checker()
    changes, updated = [], []
    for block in new.blocks:
        if block.is_deal and checker.deals >= index:
            label = new.deals[checker.deals].label
            for kind, was in repeated[checker.deals].items():
                now = _worked_out(checker, block, kind)
                if is_deleted and checker.deals == index and kind is Tags.standing:
                    now = old.deals[index].tally.before  # where the deleted hand began
                if kind in block and block[kind].value == was and now not in (None, was):
                    block = block.with_value(kind, now)
                    changes.append(NewValue(block[kind].at, block[kind].text))
                    updated.append(UpdatedFigure(label, kind.name, block[kind].text))
        checker.take(block)
    return replaced(new.text, replacements(new.text, changes)), updated


def _repeated_figures(record: WholeRecord) -> Iterator[dict[TagKind[Pair], Pair]]:
    """Yields, for each deal, those of its figures that only repeat what the hands give."""
    checker = Checker()
    for block in record.blocks:
        if block.is_deal:
            kinds = [kind for kind in _FIGURES if kind in block]
            figures = [(kind, _worked_out(checker, block, kind)) for kind in kinds]
            yield {kind: pair for kind, pair in figures if pair and pair == block[kind].value}
        checker.take(block)


def _worked_out(checker: Checker, deal: Block, kind: TagKind[Pair]) -> Pair | None:
    if kind is Tags.standing:
        return (0, 0) if checker.last_tally.ends_game else checker.last_tally.total
    checked = checker.copy().take(deal.without(Tags.score).without(Tags.total))
    return checked.outcome.points if kind is Tags.score else checked.tally.total
