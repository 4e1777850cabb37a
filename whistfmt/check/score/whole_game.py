"""An entry that stands for a whole game, as a slip does. It has no deals to score."""

from typing import NamedTuple

from whistfmt.game.match import FinishedGame, game_ended_by
from whistfmt.game.points import BYES, FORFEITS, Ending, Outcome
from whistfmt.game.seats import Pair
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongTotal
from whistfmt.record.faults.tags import MissingTag
from whistfmt.record.faults.values import KeptAsText
from whistfmt.record.header import Header, bye_between
from whistfmt.record.tags import BOSTONS, HANDS_WON, TagKind, Tags
from whistfmt.record.values import Unreadable

_ONLY_IN_A_DEAL = {
    kind.key
    for kind in (
        *(Tags.declarer, Tags.contract, Tags.result, Tags.reneges, Tags.ruling, Tags.standing),
        *(Tags.hands, Tags.turn_up, Tags.kitty, Tags.discard, Tags.first_caller, Tags.first_leader),
    )
}


class WholeGame(NamedTuple):
    """The figures that count only in the standings. None is one that is not given."""

    bostons: Pair | None
    hands_won: Pair | None


def ending_of_whole_game(
    entry: Block, header: Header, opens_match: bool, is_mid_game: bool
) -> Ending | None:
    """Returns how the game ended if this entry is all of it, and otherwise None."""
    end = entry.end
    if end or opens_match:
        end = bye_between(header.ns, header.ew) or end
    if end in (None, "abandoned") or not _ONLY_IN_A_DEAL.isdisjoint(entry.tags):
        return None
    if end in ("played", *BYES):
        return end
    return None if is_mid_game or Tags.void in entry else end


def read_whole_game(
    entry: Block, end: Ending, faults: list[Fault]
) -> tuple[WholeGame, Outcome, FinishedGame | None]:
    """Returns the entry's figures, its points and its result, and adds any faults to `faults`."""
    points = entry.total or entry.score
    if entry.total and entry.score and entry.total != entry.score:
        faults.append(WrongTotal.total(entry[Tags.total].at, entry.total, (0, 0), entry.score))
    is_void = entry.void is not None
    lacks_total = end == "played" and not (points or entry.is_unreadable(Tags.total, Tags.score))
    if lacks_total and not is_void:
        faults.append(MissingTag.total(entry[Tags.end].at))
    outcome = Outcome(points=None if is_void else points, end=end, counts=False)
    total = outcome.points or ((0, 0) if end in (*FORFEITS, *BYES) else None)
    figures = WholeGame(_counts(entry, BOSTONS, faults), _counts(entry, HANDS_WON, faults))
    return figures, outcome, game_ended_by(outcome, total)


def _counts(entry: Block, kind: TagKind[str], faults: list[Fault]) -> Pair | None:
    tag = entry.get(kind)
    counts = read_value(Tags.score.codec, tag.text) if tag else None
    if tag and counts and (isinstance(counts, Unreadable) or min(counts) < 0):
        expects, hint = "a count for each side", "write it as NS 1 EW 0."
        typed = Unreadable(tag.text)
        faults.append(
            KeptAsText.meaningless(tag.value_at or tag.at, kind.name, expects, typed, hint)
        )
        return None
    return None if isinstance(counts, Unreadable) else counts
