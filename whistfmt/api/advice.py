"""The computer player's advice to one seat."""

from dataclasses import dataclass

from whistfmt.api.arguments import read_seed
from whistfmt.api.view import View


@dataclass(frozen=True)
class Advice:
    """What one legal move is worth to the seat's side, on average over the samples."""

    __module__ = "whistfmt"

    move: str
    books: float
    points: float  # its own, less the other side's
    chance: float  # that it makes or sets the bid, or in Whist wins the odd trick
    margin: float  # the standard error of `points`
    game_chance: float | None = None  # of winning the game, which calls are ranked by


def advise(view: View, *, samples: int | None = None, seed: int = 0) -> list[Advice]:
    """Returns an `Advice` for each of the view's legal moves, best first.

    The unseen cards are dealt `samples` times, or by default as often as the choice needs. The
    same seed gives the same answer.
    """
    if not isinstance(view, View):
        wanted = "a View, as from position.view(position.turn)"
        raise ValueError(f"advise needs {wanted}, not a {type(view).__name__}")
    if samples is not None and (type(samples) is not int or samples < 1):
        raise ValueError(f"samples must be a whole number from 1, not {samples!r}")
    seed = read_seed(seed)
    if view.turn != view.seat:
        return []
    from whistfmt.analysis.player.advice import value_moves

    return [Advice(**each.figures()) for each in value_moves(view._state, samples, seed)]
