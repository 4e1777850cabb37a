"""Measures the figures that the computer player's models hold, for pasting into its source.

    python tests/benchmarks/tuning.py JOB [--deals N]

strength  the weights in strength.py, from deals at best play
play      how real play differs from best play, for stakes.py; how well callers.py foresees the
          player's calls; and how near the samples of likely.py come to the declarer's real hand
score     what a lead is worth, for stakes.py, from games between rule-of-thumb players
trial     the player at duplicate against itself with the samples drawn evenly

It needs the `fast` extra. None of its deals is the benchmark's.
"""

import argparse
from collections import Counter
from multiprocessing import Pool
from random import Random
from unittest import mock

import numpy
from player import SIDES, Computer, in_parallel, play_on, with_error

import whistfmt
from whistfmt.analysis.player import likely, strength
from whistfmt.analysis.player.callers import Caller
from whistfmt.analysis.player.likely import LikelyDeals
from whistfmt.analysis.player.unseen import Unseen
from whistfmt.analysis.solver.packing import OpenHands
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.auction import Bid
from whistfmt.game.cards import BIT, NO_TRUMP, SUITS, card_set, cards_in
from whistfmt.game.ranking import ranking_of
from whistfmt.game.rules import make_rules

RULES = make_rules("Bid Whist")[0]
RANKS_THAT_COUNT = 6
LONGEST = {"TRUMPS": 10, "SIDE_SUIT": 7, "NO_TRUMP_SUIT": 9}


def solved_hand(number):
    """A declarer's contract and cards, and its side's tricks at best play."""
    random = Random(f"tuning {number}")
    kind = random.choice(["uptown", NO_TRUMP])
    # Real declarers have good hands, so most of these are the best of several.
    deals = []
    for _ in range(random.choice([1, 2, 4, 8])):
        pack = random.sample(cards_in(RULES.pack), 54)
        piles = [card_set(pack[start : start + 12]) for start in range(0, 54, 12)]
        deals.append((strength.best_plan(Bid(4, kind), piles[0], piles[4], RULES), piles))
    plan, piles = max(deals, key=lambda deal: deal[0].tricks)
    # One discard is often changed at random, so that the fit learns what a bad one costs.
    both, discards = piles[0] | piles[4], list(cards_in(plan.discards))
    if random.random() < 0.4:
        discards[random.randrange(6)] = random.choice(cards_in(both & ~plan.discards))
    hand = both & ~card_set(discards)
    table = OpenHands(ranking_of(plan.contract, RULES), (hand, *piles[1:4]))
    return plan.contract, hand, solver().tricks(table)


def features(contract, hand):
    """For each kind of suit, the sum of its suits' features in the order of SuitWeights."""
    ranking = ranking_of(contract, RULES)
    rows = {name: numpy.zeros(longest + RANKS_THAT_COUNT + 3) for name, longest in LONGEST.items()}
    for suit in SUITS:
        name = "NO_TRUMP_SUIT" if contract.trump == NO_TRUMP else "SIDE_SUIT"
        name = "TRUMPS" if suit == contract.trump else name
        held = [bool(BIT[card] & hand) for card in ranking.sorted(ranking.members[suit])]
        length, run, long_run = strength.suit_features(held)
        lengths = [min(length, LONGEST[name]) == n for n in range(LONGEST[name] + 1)]
        rows[name] += [*lengths, *held[:RANKS_THAT_COUNT], run, long_run]
    return numpy.concatenate(list(rows.values()))


def fit_strength(deals):
    with Pool() as pool:
        solved = pool.map(solved_hand, range(deals), chunksize=50)
    inputs = numpy.array([features(contract, hand) for contract, hand, _ in solved])
    tricks = numpy.array([tricks for _, _, tricks in solved])
    # Lengths that are rare or never seen are held in line with their neighbours.
    smoothing, start = [], 0
    for longest in LONGEST.values():
        for middle in range(start + 1, start + longest):
            smoothing.append(numpy.zeros(inputs.shape[1]))
            smoothing[-1][middle - 1 : middle + 2] = (5, -10, 5)
        start += longest + RANKS_THAT_COUNT + 3
    wanted = numpy.concatenate([tricks, numpy.zeros(len(smoothing))])
    weights = numpy.linalg.lstsq(numpy.vstack([inputs, smoothing]), wanted, rcond=1e-6)[0]
    print(f"The guess is out by {numpy.std(inputs @ weights - tricks):.2f} tricks.")
    weights = iter(weights.round(2).tolist())
    for name, longest in LONGEST.items():
        by_length = tuple(next(weights) for _ in range(longest + 1))
        by_rank = tuple(next(weights) for _ in range(RANKS_THAT_COUNT))
        print(f"{name} = {strength.SuitWeights(by_length, by_rank, next(weights), next(weights))}")


def own_deal(number):
    """What the player does with a deal in all four seats, beside what its models foresee."""
    position = whistfmt.Match("Bid Whist", seed=number).deal()
    state, calls = position._state, []
    while position.phase != "play":
        advice = whistfmt.advise(position.view(position.turn))
        if position.phase == "auction":
            foreseen = Caller(state.auction).call(state.hands[state.turn])
            calls.append((advice[0].move, str(foreseen)))
        position.play(advice[0].move)
    declarer, worth = state.declarer, strength.strength_in(state.contract, RULES)
    deals = LikelyDeals(Unseen(state.seen_by(declarer.left), declarer.left), Random(number))
    sampled = numpy.mean([worth.of(deals.draw().hands[declarer]) for _ in range(20)])
    too_strong = sampled - worth.of(state.hands[declarer])
    best = solver().books(state, declarer.side)
    more = play_on(position, "NESW", Computer()).books[str(declarer.side)] - best
    return state.trump == NO_TRUMP, more, calls, too_strong


def fit_play(deals):
    results = in_parallel(own_deal, [(number,) for number in range(deals)])
    for name, is_no_trump in (("_WITH_TRUMPS", False), ("_AT_NO_TRUMP", True)):
        errors = Counter(result[1] for result in results if result[0] == is_no_trump)
        shares = {more: round(errors[more] / errors.total(), 2) for more in sorted(errors)}
        print(f"{name} = {shares}  # {errors.total()} deals")
    levels = Counter((made[0], foreseen[0]) for result in results for made, foreseen in result[2])
    print("Calls as made and as foreseen, by level:", dict(sorted(levels.items())))
    too_strong = with_error([result[3] for result in results], ".2f")
    print(f"The declarer's hand is sampled too strong by {too_strong} tricks.")


def totals_in_game(number):
    match, totals = whistfmt.Match("Bid Whist", seed=number), []
    while not (row := match.add(play_on(match.deal(), "", None)))["game_winner"]:
        totals.append((row["total"]["NS"], row["total"]["EW"]))
    return totals, row["game_winner"]


def fit_score(games):
    """Fits the odds of winning to the totals, in games between players who bid what they hold."""
    leads, won = [], []
    for totals, winner in in_parallel(totals_in_game, [(number,) for number in range(games)]):
        leads += [[max(ns, 0) - max(ew, 0), min(ns, 0) - min(ew, 0)] for ns, ew in totals]
        won += [winner == "NS"] * len(totals)
    leads, weights = numpy.array(leads) / RULES.target**0.5, numpy.zeros(2)
    for _ in range(2000):
        weights += 0.2 * leads.T @ (won - 1 / (1 + numpy.exp(-leads @ weights))) / len(won)
    print(f"_WORTH_OF_A_LEAD is {weights[0]:.2f} above zero, and {weights[1]:.2f} below it.")


def trial_deal(number):
    """How many more books the weighted samples take than even ones."""

    def weighted(view):
        return whistfmt.advise(view, samples=16)[0].move

    def even(view):
        with mock.patch.object(likely, "_evidence_in", return_value={}):
            return weighted(view)

    position = play_on(whistfmt.Match("Bid Whist", seed=number).deal(), "", None, until="play")
    as_ns, as_ew = (play_on(position.copy(), side, weighted, even).books["NS"] for side in SIDES)
    return as_ns - as_ew


def trial(deals):
    gains = in_parallel(trial_deal, [(number,) for number in range(deals)])
    print(f"Weighted samples take {with_error(gains, '.2f')} books a deal more than even ones.")


def main():
    jobs = {
        "strength": (fit_strength, 50000),
        "play": (fit_play, 160),
        "score": (fit_score, 2000),
        "trial": (trial, 200),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--deals", type=int)
    arguments = parser.parse_args()
    job, deals = jobs[arguments.job]
    solver()  # the workers then share the compiled code
    job(arguments.deals or deals)


if __name__ == "__main__":
    main()
