"""Runs the solver for a command: on every core where that pays, and with a progress bar."""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from whistfmt.analysis.review.choices import choices_in, with_choices
from whistfmt.analysis.review.findings import Review, Wanted
from whistfmt.analysis.review.problems import Problem, problem_in
from whistfmt.check import Checked
from whistfmt.cli import console
from whistfmt.cli.batch import Item, Result, progress_bar, run_each, worker_count
from whistfmt.game.position import Position

if TYPE_CHECKING:
    from whistfmt.analysis.player.advice import ValuedMove

_WORTH_SHARING = 8  # deals, when compiled and with only their play to solve
_SLOW = "solving is about 100 times faster with the extra named fast. To get it: pip install numba"


def review_deals(
    deals: Sequence[Checked], all_values: bool, with_contracts: bool = False, is_fair: bool = False
) -> list[Review]:
    """Returns a review for each deal. That of a deal which cannot be solved only says why."""
    problems = list(map(problem_in, deals))
    solvable = [
        each
        for each in problems
        if each.layouts or each.bare_hands or (with_contracts and each.before_contract)
    ]
    wanted = Wanted(all_values, with_contracts, cost_of_contract=is_fair)
    solved = {found.problem.number: found for found in _solve(solvable, wanted)}
    reviews = [solved.get(each.number) or Review(each) for each in problems]
    if not is_fair:
        return reviews
    return _with_fair_verdicts(deals, reviews, is_solver_started=bool(solvable))


def advise_on(seen: Position, samples: int | None, seed: int) -> list["ValuedMove"]:
    start_solver()
    from whistfmt.analysis.player.advice import value_moves
    from whistfmt.analysis.solver.compiler import IS_COMPILED

    if samples is None and not IS_COMPILED:
        console.note("without that extra few deals are sampled, so take this advice as rough")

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


def _solve(problems: list[Problem], wanted: Wanted) -> list[Review]:
    if not problems:
        return []
    start_solver()
    from whistfmt.analysis.review.deal import review
    from whistfmt.analysis.solver.compiler import IS_COMPILED

    is_slow = not IS_COMPILED or any(each.before_contract or each.bare_hands for each in problems)
    return _run(partial(review, wanted=wanted), problems, "Solving", is_slow)


def _with_fair_verdicts(
    deals: Sequence[Checked], reviews: list[Review], is_solver_started: bool
) -> list[Review]:
    by_deal = [choices_in(deal, review) for deal, review in zip(deals, reviews, strict=True)]
    choices = [choice for each in by_deal for choice in each]
    if choices and not is_solver_started:
        start_solver()
    from whistfmt.analysis.review.fair import judge

    judged = iter(_run(judge, choices, "Judging each choice", is_slow=True))
    return [
        with_choices(review, list(filter(None, islice(judged, len(made)))))
        for review, made in zip(reviews, by_deal, strict=True)
    ]


def _run(
    job: Callable[..., Result], items: Sequence[Item], label: str, is_slow: bool
) -> list[Result]:
    count = len(items)
    is_shared = worker_count(count) > 1 and (is_slow or count >= _WORTH_SHARING)
    with progress_bar(label, is_wanted=True, with_clock=not is_shared) as progress:
        batch = 1 if is_slow else 8
        return run_each(job, items, [1] * count, [is_shared] * count, progress, batch)
