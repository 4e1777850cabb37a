"""Runs the solver for a command: on every core where that pays, and with a progress bar."""

import gc
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from whistfmt.analysis.review.findings import Review
from whistfmt.analysis.review.problems import Problem, problem_in
from whistfmt.check import Checked
from whistfmt.cli import console
from whistfmt.cli.batch import progress_bar, run_each, worker_count
from whistfmt.game.position import Position

if TYPE_CHECKING:
    from whistfmt.analysis.player.advice import ValuedMove

_WORTH_SHARING = 8  # deals, when compiled and with no contracts to try
_SLOW = "solving is about 100 times faster with the extra named fast. To get it: pip install numba"


def review_deals(
    deals: Sequence[Checked], all_values: bool, with_contracts: bool = False
) -> list[Review]:
    """Returns a review for each deal. That of a deal which cannot be solved only says why."""
    problems = [problem_in(deal, with_contracts) for deal in deals]
    solvable = [each for each in problems if each.position or each.before_contract]
    solved = {found.problem.number: found for found in _solve(solvable, all_values)}
    return [solved.get(each.number) or Review(each) for each in problems]


def advise_on(seen: Position, samples: int | None, seed: int) -> list["ValuedMove"]:
    start_solver()
    from whistfmt.analysis.player.advice import value_moves

    with progress_bar("Solving", is_wanted=True, with_clock=True) as progress:
        return value_moves(seen, samples, seed, progress)


def start_solver() -> None:
    """Loads the solver, which the first time takes some seconds, or says that it will be slow."""
    # numba loads a great many objects that are never freed, and looking through them is slow.
    gc.disable()
    from whistfmt.analysis.solver.compiler import IS_COMPILED
    from whistfmt.analysis.solver.solver import solver

    if not IS_COMPILED:
        console.note(_SLOW)
    with progress_bar("Starting the solver", IS_COMPILED, with_clock=True):
        solver()  # workers then inherit the compiled code, or find it on disk
    gc.freeze()
    gc.enable()


def _solve(problems: list[Problem], all_values: bool) -> list[Review]:
    if not problems:
        return []
    start_solver()
    from whistfmt.analysis.review.play import review
    from whistfmt.analysis.solver.compiler import IS_COMPILED

    count = len(problems)
    is_slow = not IS_COMPILED or any(each.before_contract for each in problems)
    is_shared = worker_count(count) > 1 and (is_slow or count >= _WORTH_SHARING)
    job = partial(review, all_values=all_values)
    with progress_bar("Solving", is_wanted=True, with_clock=not is_shared) as progress:
        batch = 1 if is_slow else 8
        return run_each(job, problems, [1] * count, [is_shared] * count, progress, batch)
