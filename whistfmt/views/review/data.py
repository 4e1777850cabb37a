"""A review as data."""

from typing import Any

from whistfmt.analysis.review.findings import (
    BestContract,
    ChosenMove,
    Decision,
    JudgedChoice,
    Review,
    ReviewedCard,
)
from whistfmt.check import Checked, CheckedAlternative
from whistfmt.game.position import Phase
from whistfmt.notation.alternatives import spell_claim
from whistfmt.record.spellings import by_side
from whistfmt.views.review.sentences import what_would_settle_it

_DIGITS = 4


def review_as_data(deal: Checked, review: Review) -> dict[str, Any]:
    problem, choice, table = review.problem, review.next, review.books_by_trump
    goal, game = review.goal_decision, review.game_decision
    would_settle = None
    if problem.is_too_open and deal.replay:
        would_settle = what_would_settle_it(deal, deal.replay)
    return {
        "deal": problem.number,
        "best": by_side(review.best),
        "plays": [_play(play) for play in review.plays],
        "next": {"seat": choice.seat.letter, "values": choice.values} if choice else None,
        "decisive": _decisive(goal),
        "game_decisive": _decisive(game),
        "decided_by": goal.by if goal else None,
        "game_decided_by": game.by if game else None,
        "discard": _discard(review),
        "could_be_made": review.could_be_made,
        "claims": [_claim(each.alternative, review) for each in problem.claims],
        "choices": None if review.choices is None else [_choice(each) for each in review.choices],
        "contracts": review.contracts and [_contract(each) for each in review.contracts],
        "by_trump": table
        and {
            trump: {seat.letter: books for seat, books in row.items()}
            for trump, row in table.items()
        },
        "layouts": len(problem.layouts),
        "reason": problem.reason,
        "would_settle": would_settle,
    }


def _play(play: ReviewedCard) -> dict[str, Any]:
    fields = {"trick": play.trick, "seat": play.seat.letter, "card": play.card}
    return fields | {"values": play.values, "cost": play.cost}


def _decisive(decision: Decision | None) -> dict[str, Any] | None:
    return _play(decision.play) if decision and decision.play else None


def _contract(best: BestContract) -> dict[str, Any]:
    _, direction, trump, aces_bad = best.contract
    named = {"trump": trump, "direction": direction, "aces_bad": aces_bad}
    return named | {"books": best.books, "discard": list(best.discard)}


def _discard(review: Review) -> dict[str, Any] | None:
    declaring = review.declaring
    if not (declaring and declaring.as_played.discard):
        return None
    made, best = declaring.as_played, declaring.best_discard
    return {
        "cards": list(made.discard),
        "books": made.books,
        "cost": declaring.cost_of_discard,
        "best": {"cards": list(best.discard), "books": best.books},
    }


def _claim(alternative: CheckedAlternative, review: Review) -> dict[str, Any]:
    start, claim = alternative.start, alternative.written.claim
    assert start and claim
    found = review.claims[alternative.written.at]
    return {
        "trick": len(start.tricks) + 1,
        "seat": start.turn.letter,
        "plays": [play.text for play in alternative.plays],
        "claim": spell_claim(claim),
        "holds": found.holds,
        "best": by_side(found.books),
        "best_play": list(found.cards),
    }


def _choice(choice: JudgedChoice) -> dict[str, Any]:
    figures = {
        "books": choice.books,
        "points": choice.points,
        "chance": choice.chance,
        "loss": choice.loss,
        "margin": choice.margin,
        "game_loss": choice.game_loss,
    }
    return {
        "phase": choice.phase,
        "seat": choice.seat.letter,
        "trick": choice.trick,
        "move": _move(choice.phase, choice.move),
        "verdict": choice.verdict,
        "cost": choice.cost,
        "better": None if choice.rival is None else _move(choice.phase, choice.rival),
        **{name: figure and round(figure, _DIGITS) for name, figure in figures.items()},
        "samples": choice.samples,
    }


def _move(phase: Phase, move: ChosenMove) -> str:
    return " ".join(map(str, move)) if phase == "discard" else str(move)
