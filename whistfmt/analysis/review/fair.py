"""Judges one choice from the seat that made it, by valuing every move on the same samples."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, cast

from whistfmt.analysis.player.advice import (
    PhaseChoice,
    ValuedMove,
    choice_at,
    is_ranked_by_game_chance,
    mean_of,
    standard_error,
)
from whistfmt.analysis.player.declaring import PlanChoice
from whistfmt.analysis.player.likely import LikelyDeals
from whistfmt.analysis.player.stakes import Stakes
from whistfmt.analysis.player.strength import plan_in
from whistfmt.analysis.player.unseen import Unseen
from whistfmt.analysis.review.choices import MadeChoice
from whistfmt.analysis.review.findings import Cards, ChosenMove, JudgedChoice, Progress
from whistfmt.game.cards import card_set, cards_in

# To be clearly better, a move must gain this many standard errors, and enough to matter. The
# figures before the first lead are rougher than a card's, so there it takes more.
_STANDARD_ERRORS = 2.5
_POINTS_THAT_MATTER = {"play": 0.25, "discard": 0.75, "contract": 0.75, "auction": 1.0}
_GAME_CHANCE_THAT_MATTERS = 0.05
_ROUND = 16  # samples, after each of which it may stop
_FEWEST_SAMPLES = 32
_MOST_SAMPLES = {"play": 128, "discard": 96, "contract": 64, "auction": 64}
_SEED = 1  # not that of `advise`, or the computer's own play would be judged on its own samples


class _Gain(NamedTuple):
    """How much better another move does than the one that was made."""

    rival: int  # the index of that move
    mean: float
    error: float


def judge(made: MadeChoice, progress: Progress) -> JudgedChoice | None:
    """Returns None where no deal fits what the seat has seen, as after an uncalled renege."""
    seen = made.seen
    try:
        unseen = Unseen(seen, seen.turn, made.gone)
    except ValueError:
        return None
    choice, moves = _choice_and_moves(made, unseen)
    by_game = is_ranked_by_game_chance(seen)
    valued = [ValuedMove(move, [], unseen.is_certain, by_game) for move in choice.moves]
    own = valued[moves.index(made.move)]
    enough = _GAME_CHANCE_THAT_MATTERS if by_game else _POINTS_THAT_MATTER[made.phase]
    deals, most = LikelyDeals(unseen, Random(_SEED)), _MOST_SAMPLES[made.phase]
    for drawn in range(1, most + 1):
        for move, figures in zip(valued, choice.figures_in(deals.draw()), strict=True):
            move.samples.append(figures)
        progress(drawn / most)
        may_stop = drawn >= _FEWEST_SAMPLES and drawn % _ROUND == 0
        if unseen.is_certain or (may_stop and not _is_in_doubt(_gains(valued, own), enough)):
            break
    gains = _gains(valued, own)
    clear = [gain for gain in gains if _is_clear(gain, enough)]
    best = max(clear or gains, key=lambda gain: gain.mean)
    rival = valued[best.rival] if best.mean > 0 else own
    losses = [one.points - two.points for one, two in zip(rival.samples, own.samples, strict=True)]
    books, points, chance, game_chance = own.mean
    return JudgedChoice(
        made.phase,
        seen.turn,
        len(seen.tricks) + 1 if made.phase == "play" else None,
        made.move,
        None if rival is own else moves[best.rival],
        is_clearly_worse=bool(clear),
        loss=mean_of(losses),
        margin=0 if unseen.is_certain else standard_error(losses),
        game_loss=rival.mean.game_chance - game_chance if by_game else None,
        books=books,
        points=points,
        chance=chance,
        samples=len(losses),
    )


def _choice_and_moves(made: MadeChoice, unseen: Unseen) -> tuple[PhaseChoice, Sequence[ChosenMove]]:
    """Returns what values the moves, and those moves in the same order."""
    seen = made.seen
    if seen.phase != "discard":
        choice = choice_at(unseen)
        return choice, cast(Sequence[ChosenMove], choice.moves)
    assert seen.auction.bid
    hand, rules, stakes = seen.hands[seen.turn], seen.rules, Stakes(seen, seen.turn.side)
    if made.contract is None:
        plans = [plan_in(each, hand, rules) for each in seen.auction.bid.contracts(rules)]
        return PlanChoice(seen, stakes, plans), [plan.contract for plan in plans]
    # There are too many discards to solve, so the one made is held against the computer's.
    computers = plan_in(made.contract, hand, rules)
    plans = [computers._replace(discards=card_set(cast(Cards, made.move))), computers]
    return PlanChoice(seen, stakes, plans), [cards_in(plan.discards) for plan in plans]


def _gains(moves: Sequence[ValuedMove], own: ValuedMove) -> list[_Gain]:
    """Returns what each move gains over the seat's own.

    The computer marks down a bid that is likely to be set. That counts against a rival, but not
    against the seat's own call, so that neither a sacrifice nor declining one is blamed.
    """
    plain = [each.game_chance if own.goes_by_game_chance else each.points for each in own.samples]
    gains = []
    for rival, move in enumerate(moves):
        by_sample = [one - two for one, two in zip(move.merits(), plain, strict=True)]
        error = 0 if own.is_exact else standard_error(by_sample)
        gains.append(_Gain(rival, mean_of(by_sample), error))
    return gains


def _is_clear(gain: _Gain, enough: float) -> bool:
    return gain.mean >= enough and gain.mean > _STANDARD_ERRORS * gain.error


def _is_in_doubt(gains: Sequence[_Gain], enough: float) -> bool:
    """Whether more samples might well change the answer."""
    if any(_is_clear(gain, enough + gain.error) for gain in gains):
        return False
    return any(gain.mean + _STANDARD_ERRORS * gain.error >= enough for gain in gains)
