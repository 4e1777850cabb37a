"""Values every legal move of one seat on the same samples, and puts the best first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from random import Random
from typing import Any, Protocol

from whistfmt.analysis.player.bidding import CallChoice
from whistfmt.analysis.player.cards import CardChoice
from whistfmt.analysis.player.declaring import ContractChoice, DiscardChoice, SwapChoice
from whistfmt.analysis.player.likely import Deal, LikelyDeals
from whistfmt.analysis.player.stakes import Figures, Stakes
from whistfmt.analysis.player.unseen import Unseen
from whistfmt.analysis.solver.compiler import IS_COMPILED
from whistfmt.game.auction import Bid
from whistfmt.game.cards import cards_in
from whistfmt.game.position import Move, Position

_DIGITS = 9  # figures that agree so far differ only by rounding
# A set costs no more than letting the other side play, so by the figures alone half of all hands
# would overbid for a slight gain. No partner wants that, so a bid that is likelier to be set than
# made has to gain this much.
_GAME_CHANCE_TO_RISK_A_SET, _POINTS_TO_RISK_A_SET = 0.08, 1.5
_CLEAR_LEAD = 2.0  # standard errors
_ROUNDS = 4  # the samples are drawn in so many equal rounds, and it may stop after any


class PhaseChoice(Protocol):
    """The moves of one phase, in the order to prefer where their figures tie."""

    @property
    def moves(self) -> Sequence[Move]: ...

    def figures_in(self, deal: Deal) -> list[Figures]: ...


@dataclass(frozen=True)
class ValuedMove:
    move: Move
    samples: list[Figures]
    is_exact: bool  # only one layout fits
    goes_by_game_chance: bool  # it is ranked by that, and not by points

    @property
    def mean(self) -> Figures:
        return Figures(*map(mean_of, zip(*self.samples, strict=True)))

    @property
    def margin(self) -> float:
        """The standard error of the mean points."""
        return 0.0 if self.is_exact else standard_error([each.points for each in self.samples])

    def merits(self) -> list[float]:
        """Returns for each sample the figure that the move is ranked by."""
        is_rash = isinstance(self.move, Bid) and self.mean.chance < 0.5
        if self.goes_by_game_chance:
            doubt = _GAME_CHANCE_TO_RISK_A_SET if is_rash else 0
            return [each.game_chance - doubt for each in self.samples]
        doubt = _POINTS_TO_RISK_A_SET if is_rash else 0
        return [each.points - doubt for each in self.samples]

    def figures(self) -> dict[str, Any]:
        """Returns the fields of the public `Advice`."""
        books, points, chance, game_chance = (round(each, _DIGITS) for each in self.mean)
        return {
            "move": str(self.move),
            "books": books,
            "points": points,
            "chance": chance,
            "margin": round(self.margin, _DIGITS),
            "game_chance": game_chance if self.goes_by_game_chance else None,
        }


def value_moves(
    seen: Position,
    samples: int | None = None,
    seed: int = 0,
    progress: Callable[[float], None] = lambda _: None,
) -> list[ValuedMove]:
    """Returns the moves of the seat to move, best first. `seen` is what that seat has seen.

    With no number of samples, it draws more only while the best move is in doubt.
    """
    unseen = Unseen(seen, seen.turn)
    choice, deals = choice_at(unseen), LikelyDeals(unseen, Random(seed))
    goes_by_game_chance = is_ranked_by_game_chance(seen)
    moves = [ValuedMove(move, [], unseen.is_certain, goes_by_game_chance) for move in choice.moves]
    most = samples or _most_samples(seen)
    for drawn in range(1, most + 1):
        for move, figures in zip(moves, choice.figures_in(deals.draw()), strict=True):
            move.samples.append(figures)
        progress(drawn / most)
        may_stop = samples is None and drawn % max(most // _ROUNDS, 2) == 0
        if unseen.is_certain or (may_stop and _is_settled(moves, drawn / most)):
            break
    return _best_first(moves)


def best_move(seen: Position) -> Move:
    if seen.phase == "play" and len(cards := cards_in(seen.legal_cards())) == 1:
        return cards[0]
    return value_moves(seen)[0].move


def is_ranked_by_game_chance(seen: Position) -> bool:
    return seen.phase == "auction" and seen.rules.target is not None


def choice_at(unseen: Unseen) -> PhaseChoice:
    seen = unseen.seen
    stakes = Stakes(seen, unseen.seat.side)
    if seen.phase == "play":
        return CardChoice(unseen, stakes)
    if seen.phase == "auction":
        return CallChoice(seen, stakes)
    if seen.phase == "discard":
        return DiscardChoice(seen, stakes)
    if seen.phase == "contract":
        return ContractChoice(seen, stakes)
    return SwapChoice(seen, stakes)


def _most_samples(seen: Position) -> int:
    """Returns more as the hands get shorter, since each sample is then quicker to solve."""
    cards = seen.hand_size(seen.turn)
    if cards > 10:
        compiled, plain = 32, 2
    elif cards > 7:
        compiled, plain = 56, 4
    else:
        compiled, plain = 80, 24
    # A declarer's hand is lopsided, which makes it quicker still.
    if seen.phase == "play" and seen.declarer is not None:
        compiled *= 2
    return compiled if IS_COMPILED else plain


def _best_first(moves: list[ValuedMove]) -> list[ValuedMove]:
    def rank(move: ValuedMove) -> list[float]:
        figures = mean_of(move.merits()), move.mean.points, move.mean.books
        return [-round(each, _DIGITS) for each in figures]

    return sorted(moves, key=rank)


def _is_settled(moves: list[ValuedMove], share_drawn: float) -> bool:
    """Whether more samples are unlikely to put another move first."""
    best, *others = _best_first(moves)
    for other in others:
        if other.samples == best.samples:
            if share_drawn < 0.5:  # they may yet differ in a rare layout
                return False
            continue
        leads = [one - two for one, two in zip(best.merits(), other.merits(), strict=True)]
        if mean_of(leads) <= _CLEAR_LEAD * standard_error(leads):
            return False
    return True


def mean_of(figures: Sequence[float]) -> float:
    return fsum(figures) / len(figures)


def standard_error(figures: Sequence[float]) -> float:
    count, mean = len(figures), mean_of(figures)
    if count == 1:
        return inf
    return sqrt(fsum([(each - mean) ** 2 for each in figures]) / (count - 1) / count)
