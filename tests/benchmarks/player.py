"""Measures the computer player, and prints the tables in docs/player.md.

    python tests/benchmarks/player.py [--only games] [--share 0.1]

It needs the `peer` and `fast` extras, and takes about an hour on two cores. Each deal is played
by one process on one core. None of its seeds was used in tuning.
"""

import argparse
import resource
import statistics
import sys
import time
from collections import defaultdict
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import whistfmt

sys.path.insert(0, str(Path(__file__).parents[2] / "examples"))

from bot import by_rule_of_thumb

FIRST_SEED = {"Whist": 1_000_000, "Bid Whist": 2_000_000, "bidding": 3_000_000}
SIDES = ("NS", "EW")


class Computer:
    """Plays as `advise` says, and keeps the time of each real choice and its advice on the call."""

    def __init__(self):
        self.seconds = defaultdict(list)
        self.calls = {}

    def __call__(self, view):
        if len(view.legal_moves()) == 1:
            return view.legal_moves()[0]
        start = time.process_time()
        advice = whistfmt.advise(view)
        self.seconds[view.phase].append(time.process_time() - start)
        if view.phase == "auction":
            self.calls[view.seat] = advice
        return advice[0].move


def play_on(position, side, player, other=by_rule_of_thumb, until="over"):
    while position.phase not in (until, "over"):
        chooser = player if position.turn in side else other
        position.play(chooser(position.view(position.turn)))
    return position


def duplicate_deal(game, seed):
    """How many more books the computer takes than the rule of thumb does with the same cards."""
    position = whistfmt.Match(game, seed=seed).deal()
    play_on(position, "", None, until="play")  # so both tables play the same contract
    computer = Computer()
    as_ns, as_ew = (play_on(position.copy(), side, computer).books["NS"] for side in SIDES)
    return as_ns - as_ew, computer.seconds["play"], peak_megabytes()


def whole_game(seed, side):
    match, computer = whistfmt.Match("Bid Whist", seed=seed), Computer()
    while not (winner := match.add(play_on(match.deal(), side, computer))["game_winner"]):
        pass
    return winner == side, computer.seconds["auction"], peak_megabytes()


def own_deal(seed):
    """The declarer's bid, its stated chance at each level of that kind, and the books that came."""
    computer = Computer()
    position = play_on(whistfmt.Match("Bid Whist", seed=seed).deal(), "NESW", computer)
    bid, advice = position.calls[position.declarer], computer.calls[position.declarer]
    chances = {int(each.move[0]): each.chance for each in advice if each.move[1:] == bid[1:]}
    declarers = next(side for side in SIDES if position.declarer in side)
    return int(bid[0]), chances, position.books[declarers]


def dds_seconds(seed):
    from endplay.dds import solve_board
    from endplay.parsers import pbn

    trump = ("S", "H", "D", "C", "NT")[seed % 5]
    match = whistfmt.Match("Whist", f"trumps={trump}", seed=seed)
    match.add(play_on(match.deal(), "", None))
    deal = pbn.loads(whistfmt.dumps(match.record(), format="pbn"))[0].deal
    start = time.process_time()
    list(solve_board(deal))
    return time.process_time() - start


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def in_parallel(job, arguments):
    with Pool() as pool:
        return pool.starmap(job, arguments, chunksize=1)


def seeds(count, purpose="bidding"):
    return range(FIRST_SEED[purpose], FIRST_SEED[purpose] + round(count))


def with_error(figures, spelling):
    error = statistics.stdev(figures) / len(figures) ** 0.5
    return f"{statistics.mean(figures):{spelling}} ± {error:{spelling}}"


def print_costs(what, results):
    """Prints the mean time and the peak memory. DDS is timed now, as the machine's speed drifts."""
    dds = statistics.median(in_parallel(dds_seconds, [(seed,) for seed in seeds(200, "Whist")]))
    mean = statistics.mean(each for _, seconds, _ in results for each in seconds)
    against = f"{mean / dds:.1f} times DDS's {dds * 1000:.0f} ms"
    print(f"| Time for {what} | {mean * 1000:.0f} ms: {against} |")
    print(f"| Memory | {max(megabytes for _, _, megabytes in results):.0f} MB |", flush=True)


def card_play(game, share):
    results = in_parallel(duplicate_deal, [(game, seed) for seed in seeds(500 * share, game)])
    gain = with_error([books for books, _, _ in results], ".2f")
    print(f"| Card play in {game}, {len(results)} deals | {gain} books a deal more |")
    print_costs(f"a card in {game}", results)


def games(share):
    tables = [(seed, side) for seed in seeds(80 * share) for side in SIDES]
    results = in_parallel(whole_game, tables)
    won = with_error([float(has_won) for has_won, _, _ in results], ".0%")
    print(f"| Whole games of Bid Whist, {len(results)} | {won} won |")
    print_costs("a call", results)


def chances(share):
    results = in_parallel(own_deal, [(seed,) for seed in seeds(250 * share)])
    made, every_level = defaultdict(list), defaultdict(list)
    for bid, stated, books in results:
        for level, chance in stated.items():
            band, outcome = min(int(5 * chance), 4), (chance, books >= 6 + level)
            every_level[band].append(outcome)
            made[band] += [outcome] if level == bid else []
    print("\n| Stated chance | Winning bids | Stated | Made | At every level | Stated | Made |")
    print("|---|---|---|---|---|---|---|")
    for band in range(5):
        cells = [f"{20 * band} to {20 * band + 20}%"]
        for outcomes in (made[band], every_level[band]):
            means = [f"{statistics.mean(each):.0%}" for each in zip(*outcomes, strict=True)]
            cells += [str(len(outcomes)), *(means or ["", ""])]
        print(f"| {' | '.join(cells)} |")


def main():
    tables = {
        "whist": partial(card_play, "Whist"),
        "bid-whist": partial(card_play, "Bid Whist"),
        "games": games,
        "chances": chances,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=tables)
    parser.add_argument("--share", type=float, default=1, help="of the usual number of deals")
    arguments = parser.parse_args()
    whistfmt.solve(whistfmt.Match("Whist", seed=0).deal())  # the workers share the compiled code
    print("| Measure | Result |\n|---|---|")
    for name in [arguments.only] if arguments.only else tables:
        tables[name](arguments.share)


if __name__ == "__main__":
    main()
