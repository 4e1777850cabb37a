"""Reviews deals for a command: on every core where that pays, and with a progress bar."""

import gc
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from whistfmt.analysis.review.findings import Review
from whistfmt.analysis.review.problems import Problem, problem_in
from whistfmt.check import Checked
from whistfmt.cli import console
from whistfmt.cli.batch import progress_bar, worker_count

_WORTH_SHARING = 8  # deals, when compiled and with no contracts to try
_SLOW = "solving is about 100 times faster with the extra named fast. To get it: pip install numba"


def review_deals(
    deals: Sequence[Checked], all_values: bool, with_contracts: bool = False
) -> list[Review]:
    problems = [problem_in(deal, with_contracts) for deal in deals]
    solvable = [each for each in problems if each.position or each.before_contract]
    found = dict(zip([each.number for each in solvable], _solve(solvable, all_values), strict=True))
    return [found.get(each.number) or Review(each) for each in problems]


def _start_solver() -> bool:
    """Says whether it is compiled. Workers then inherit the code, or find it on disk."""
    # numba loads a great many objects that are never freed, and looking through them is slow.
    gc.disable()
    try:
        from whistfmt.analysis.solver.compiler import IS_COMPILED
        from whistfmt.analysis.solver.solver import solver

        if not IS_COMPILED:
            console.note(_SLOW)
        with progress_bar("Starting the solver", IS_COMPILED, ticks=True):
            solver()
        gc.freeze()
    finally:
        gc.enable()
    return IS_COMPILED


def _solve(problems: list[Problem], all_values: bool) -> list[Review]:
    if not problems:
        return []
    is_compiled = _start_solver()
    from whistfmt.analysis.review.play import review
    from whistfmt.cli.workers import in_parallel

    is_slow = not is_compiled or any(each.before_contract for each in problems)
    count = worker_count(len(problems)) if is_slow or len(problems) >= _WORTH_SHARING else 1
    job, reviews = partial(review, all_values=all_values), list[Review]()
    with progress_bar("Solving", True, ticks=count == 1) as bar:

        def report(part: float) -> None:
            if bar:
                bar((len(reviews) + part) / len(problems))

        if count == 1:
            for problem in problems:
                reviews.append(job(problem, report))
            return reviews
        with closing(
            in_parallel(job, problems, count, most_at_once=1 if is_slow else 8)
        ) as results:
            for result in results:
                reviews.append(result)
                report(0)
    return reviews
