"""Tries out one way to read a spreadsheet, for its reader to compare with others."""

from collections.abc import Iterable

from whistfmt.check.checked import Checked
from whistfmt.check.file.checker import check
from whistfmt.formats.spreadsheet.report import Trial
from whistfmt.game.cards import BOOKS
from whistfmt.game.match import is_short_of_the_end
from whistfmt.game.points import points_of_any_deal
from whistfmt.game.rules import BID_WHIST
from whistfmt.record.block import Block
from whistfmt.record.faults import of_kind
from whistfmt.record.faults.claims import WrongResult, WrongScore, WrongTotal
from whistfmt.record.faults.values import BadValue


def try_out(blocks: Iterable[Block]) -> Trial:
    misfits = 0
    results = []
    for entry in check(blocks):
        if entry.number:
            has_faults = of_kind(entry.faults, WrongResult, WrongScore, WrongTotal, BadValue)
            misfits += bool(has_faults) or scores_the_impossible(entry) or _is_no_game(entry)
            game = entry.tally.game
            results.append((entry.outcome.points, game and game.winner, game is None))
    return Trial(misfits, results)


def scores_the_impossible(deal: Checked) -> bool:
    """Whether a Bid Whist deal is believed, for want of its bid, though no bid scores so."""
    rules, points, replay = deal.header.house_rules, deal.outcome.points, deal.replay
    if not (rules and rules.game == BID_WHIST and replay and points and deal.outcome.counts):
        return False
    if (replay.declarer and replay.contract) or replay.deal.ruling or replay.reneges:
        return False
    if points == (0, 0):
        return rules.all_pass != "redeal" and not deal.outcome.end
    # A scorer may stop counting at the target.
    is_cut_short = 0 in points and deal.tally.total and max(deal.tally.total) == rules.target
    return not is_cut_short and points not in points_of_any_deal(rules)


def _is_no_game(entry: Checked) -> bool:
    """Whether an entry that is read as a whole game has figures that only a deal would."""
    rules, total = entry.header.house_rules, entry.outcome.points
    if not (entry.whole_game and entry.outcome.end == "played" and rules and total):
        return False
    return sum(total) == BOOKS if rules.is_drive else is_short_of_the_end(total, rules)
