"""What checking gives for each block of a file."""

from dataclasses import dataclass, field

from whistfmt.check.deal.replay import Replay
from whistfmt.check.score.facts import books_at_table
from whistfmt.check.score.whole_game import WholeGame
from whistfmt.game.cards import Card
from whistfmt.game.match import Match, Tally
from whistfmt.game.points import Outcome
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.claims import WrongResult, WrongScore, WrongTotal
from whistfmt.record.header import Header
from whistfmt.record.places import Place
from whistfmt.record.tags import Tag, Tags
from whistfmt.record.values import Alternative, AlternativePlay
from whistfmt.record.words import listed

_SCORED_FROM = (Tags.declarer, Tags.contract, Tags.reneges, Tags.result, Tags.ruling, Tags.void)


@dataclass(slots=True)
class CheckedAlternative:
    written: Alternative
    # Where the outermost alternative leaves the real play, or None if that cannot be known.
    start: Position | None = None
    before: tuple[AlternativePlay, ...] = ()  # the plays of outer alternatives that lead to it
    cards: tuple[Card, ...] = ()  # one way to make all those plays, as far as they can be followed
    faults: list[Fault] = field(default_factory=list)

    @property
    def plays(self) -> list[AlternativePlay]:
        """Every play from `start` on."""
        return [*self.before, *self.written.plays]


@dataclass(slots=True)
class Checked:
    """One block of a file and all that follows from it. Only a deal has a number."""

    written: Block  # as it stands in the file
    block: Block  # as it is judged, with no tag twice
    faults: list[Fault]
    number: int | None = None
    match: int = 0
    header: Header = field(default_factory=Header)
    board: Tag[str] | None = None
    replay: Replay | None = None  # None where the game is unknown
    books_at_table: range = range(0)  # the books that NS can have won, before any penalty
    outcome: Outcome = Outcome()
    tally: Tally = Tally()
    whole_game: WholeGame | None = None  # if it stands for a game, and not for a deal
    # A fault of an earlier deal whose correction this deal shows to be unsafe.
    casts_doubt_on: Fault | None = None
    match_before: Match | None = None  # how the match stood, if the deal has cards and that is sure
    # By the place of each. Their faults are kept apart, since they say nothing of the real play.
    alternatives: dict[Place, CheckedAlternative] = field(default_factory=dict)

    @property
    def label(self) -> str:
        """What the players call this hand: its Hand tag, or else its number in the file."""
        return self.block.hand or str(self.number)

    @property
    def all_faults(self) -> list[Fault]:
        """Its own faults, and those of its alternatives."""
        return [
            *self.faults,
            *(fault for each in self.alternatives.values() for fault in each.faults),
        ]

    @property
    def books_in_play(self) -> range:
        """The same as `books_at_table`, without the books taken before an end position."""
        return books_at_table(self.replay, self.faults) if self.replay else range(0)


def why_not_scored(checked: Checked) -> list[str]:
    """Returns the reason in a list, which is empty if the deal is scored or does not count."""
    replay, outcome = checked.replay, checked.outcome
    if outcome.points or not outcome.counts:
        return []
    if replay is None or checked.header.rules_in_doubt:
        return ["the rules cannot be read" if replay else "the game is unknown"]
    unread = [kind.name for kind in _SCORED_FROM if replay.deal.is_unreadable(kind)]
    if unread:
        return [f"{listed(unread)} cannot be read"]
    if replay.rules.end_position and not replay.rules.end_position.taken:
        return ["the books before the end position are unknown"]
    if replay.rules.game != WHIST and not (replay.declarer and replay.contract):
        parts = {"declarer": replay.declarer, "contract": replay.contract}
        return [f"no {listed([name for name in parts if not parts[name]], 'or')} is given"]
    if of_kind(checked.faults, WrongScore, WrongTotal, WrongResult):
        return ["its figures disagree"]
    if replay.stop:
        return ["the play cannot be followed, and there is no Result"]
    if outcome.books:
        return ["the honours are unknown" if replay.rules.game == WHIST else "the trump is unknown"]
    return ["the defenders' books are unknown" if outcome.set else "the books are unknown"]
