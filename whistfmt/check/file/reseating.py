"""Whether a new round, table or team starts a match, or the scorer went on with the old one."""

from collections.abc import Iterator

from whistfmt.check.checked import Checked
from whistfmt.check.file.checker import Checker
from whistfmt.record.block import Block
from whistfmt.record.faults import ERROR
from whistfmt.record.faults.claims import WrongScore, WrongTotal
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.header import Header
from whistfmt.record.tags import SEATING_TAGS

_FURTHEST = 1000  # deals to look ahead for a Total


def settle_matches(
    checker: Checker, first: Checked, rest: Iterator[Block]
) -> tuple[Checker, list[Checked]]:
    """Checks the deals after the change as a new match, and if need be again as the old one.

    Returns the checker to go on with, and the blocks as it checked them.
    """
    old_match = checker.before_reseating
    assert old_match
    afresh = _read_to_next_total(checker, old_match.deals + _FURTHEST, first, rest)
    last = [each for each in afresh if each.number][-1]
    by_total = bool(checker.before_reseating and last.block.total)
    checker.before_reseating = None
    total_is_unchecked = by_total and last.outcome.books is None and not last.block.score
    rotates = first.header.house_rules and first.header.house_rules.trumps
    if not (total_is_unchecked or (_misfits(afresh) and (by_total or rotates))):
        return checker, afresh
    above, old_match.seating_starts_match = old_match.last_header, False
    carried = [old_match.take(each.written) for each in afresh]
    old_match.seating_starts_match = True
    goes_on = _misfits(carried) < _misfits(afresh)
    if total_is_unchecked and _misfits(carried) == _misfits(afresh):
        # It fits either way, so it is carried if its deal then scores for just one side.
        points = next(each for each in carried if each.number == last.number).outcome.points
        goes_on = points is not None and points != last.outcome.points and points.count(0) == 1
    if not goes_on:
        return checker, afresh
    for deal in carried:
        if deal.number and deal.match == carried[0].match:
            _warn_of_change(deal, above, by_total)
            above = deal.header
    return old_match, carried


def _read_to_next_total(
    checker: Checker, furthest: int, first: Checked, rest: Iterator[Block]
) -> list[Checked]:
    """Stops sooner at a deal that starts a match for some other reason."""
    run = [first]
    while checker.before_reseating and not run[-1].block.total and checker.deals < furthest:
        if (block := next(rest, None)) is None:
            break
        run.append(checker.take(block))
    return run


def _misfits(run: list[Checked]) -> int:
    """How many errors there are, with any doubted Score or Total."""
    faults = (fault for each in run for fault in each.faults)
    return sum(f.severity == ERROR or isinstance(f, WrongScore | WrongTotal) for f in faults)


def _warn_of_change(deal: Checked, above: Header, by_total: bool) -> None:
    labels = zip(SEATING_TAGS, deal.header.seating, above.seating, strict=True)
    if changed := [kind for kind, now, before in labels if now != before]:
        tag = deal.header.get(changed[0])
        at = tag.at if tag else deal.block.at
        deal.faults.append(DoubtfulReading.match_goes_on(at, changed[0].name, by_total))
