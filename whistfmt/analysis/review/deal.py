"""Reviews one deal, with all hands in view."""

from whistfmt.analysis.review.claims import check_claim
from whistfmt.analysis.review.contracts import best_contracts, review_declaring
from whistfmt.analysis.review.decisions import decision_of
from whistfmt.analysis.review.findings import Progress, Review, Wanted
from whistfmt.analysis.review.merging import common_to
from whistfmt.analysis.review.play import review_play
from whistfmt.analysis.review.problems import Problem
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.cards import Trump
from whistfmt.game.position import Position
from whistfmt.game.ranking import ranking_for
from whistfmt.game.seats import SEATS, Seat, Side


def review(problem: Problem, progress: Progress, wanted: Wanted) -> Review:
    share = 0.2 if wanted.contracts else 1.0  # of the work, which the play takes
    reviews: list[Review] = []

    def progress_in_layout(done: float) -> None:
        progress(share * (len(reviews) + done) / len(problem.layouts))

    for layout in problem.layouts:
        reviews.append(_review_layout(problem, layout, progress_in_layout, wanted))
    found = common_to(reviews) if reviews else Review(problem)
    if problem.bare_hands:
        found = found._replace(
            books_by_trump=_books_by_trump(problem, problem.bare_hands, progress)
        )
    if wanted.contracts and problem.before_contract:
        contracts = best_contracts(
            problem.before_contract, lambda done: progress(share + done * (1 - share))
        )
        found = found._replace(contracts=contracts)
    return found


def _review_layout(
    problem: Problem, layout: Position, progress: Progress, wanted: Wanted
) -> Review:
    before_contract = problem.before_contract if len(problem.layouts) == 1 else None
    share = 0.5 if before_contract else 1.0
    found = review_play(problem, layout, lambda done: progress(share * done), wanted.all_values)
    claims = {
        claim.alternative.written.at: check_claim(claim, layout, problem)
        for claim in problem.claims
    }
    if before_contract:
        declaring = review_declaring(
            before_contract, layout, wanted.cost_of_contract, lambda done: progress((1 + done) / 2)
        )
        found = found._replace(declaring=declaring)
    return found._replace(
        claims=claims,
        goal_decision=decision_of(problem.goal, found) if problem.goal else None,
        game_decision=decision_of(problem.game, found) if problem.game else None,
    )


def _books_by_trump(
    problem: Problem, hands: Position, progress: Progress
) -> dict[Trump, dict[Seat, int]]:
    table: dict[Trump, dict[Seat, int]] = {}
    for done, trump in enumerate(problem.trumps):
        table[trump], books = {}, None
        for leader in SEATS:
            progress((done + leader / 4) / len(problem.trumps))
            position = hands.copy()
            position.start_play(ranking_for(trump), leader)
            books = table[trump][leader] = solver().books(position, Side.NS, guess=books)
    return table
