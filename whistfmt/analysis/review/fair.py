"""Judges one choice from the seat that made it, by valuing every move on the same samples."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, cast

from whistfmt.analysis.player.advice import (
    Choice,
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
from whistfmt.analysis.review.findings import Cards, ChosenMove, JudgedChoice, Report
from whistfmt.game.cards import card_set, cards_in

# To be clearly better, a move must gain this many standard errors, and enough to matter. The
# figures before the first lead are rougher than a card's, so there it takes more.
_CLEAR_LEAD = 2.5
_POINTS_THAT_MATTER = {"play": 0.25, "discard": 0.75, "contract": 0.75, "auction": 1.0}
_GAME_CHANCE_THAT_MATTERS = 0.05
_ROUND = 16  # samples, after each of which it may stop
_FEWEST_SAMPLES = 32
_MOST_SAMPLES = {"play": 128, "discard": 96, "contract": 64, "auction": 64}
_SEED = 1  # not that of `advise`, or the computer's own play would be judged on its own samples


class _Lead(NamedTuple):
    """How much better another move does than the one that was made."""

    place: int  # in the list of moves
    mean: float
    error: float


def judge(made: MadeChoice, progress: Report) -> JudgedChoice | None:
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
        if unseen.is_certain or (may_stop and not _is_in_doubt(_leads(valued, own), enough)):
            break
    leads = _leads(valued, own)
    clear = [lead for lead in leads if _is_clear(lead, enough)]
    best = max(clear or leads, key=lambda lead: lead.mean)
    rival = valued[best.place] if best.mean > 0 else own
    losses = [one.points - two.points for one, two in zip(rival.samples, own.samples, strict=True)]
    books, points, chance, game_chance = own.mean
    return JudgedChoice(
        made.phase,
        seen.turn,
        len(seen.tricks) + 1 if made.phase == "play" else None,
        made.move,
        None if rival is own else moves[best.place],
        is_clearly_worse=bool(clear),
        loss=mean_of(losses),
        margin=0 if unseen.is_certain else standard_error(losses),
        game_loss=rival.mean.game_chance - game_chance if by_game else None,
        books=books,
        points=points,
        chance=chance,
        samples=len(losses),
    )


def _choice_and_moves(made: MadeChoice, unseen: Unseen) -> tuple[Choice, Sequence[ChosenMove]]:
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
    # There are too many discards to solve, so the one made is held against the player's own.
    own = plan_in(made.contract, hand, rules)
    plans = [own._replace(discards=card_set(cast(Cards, made.move))), own]
    return PlanChoice(seen, stakes, plans), [cards_in(plan.discards) for plan in plans]


def _leads(moves: Sequence[ValuedMove], own: ValuedMove) -> list[_Lead]:
    """Returns each move's lead. A rash bid is marked down as a rival, but not if it was made."""
    plain = [each.game_chance if own.goes_by_game_chance else each.points for each in own.samples]
    leads = []
    for place, move in enumerate(moves):
        gains = [one - two for one, two in zip(move.merits(), plain, strict=True)]
        leads.append(_Lead(place, mean_of(gains), 0 if own.is_exact else standard_error(gains)))
    return leads


def _is_clear(lead: _Lead, enough: float) -> bool:
    return lead.mean >= enough and lead.mean > _CLEAR_LEAD * lead.error


def _is_in_doubt(leads: Sequence[_Lead], enough: float) -> bool:
    """Whether more samples might well change the answer."""
    if any(_is_clear(lead, enough + lead.error) for lead in leads):
        return False
    return any(lead.mean + _CLEAR_LEAD * lead.error >= enough for lead in leads)
