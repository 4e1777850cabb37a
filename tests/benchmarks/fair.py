"""Measures `review --fair` on the computer's own play, and prints the table in docs/review.md.

    python tests/benchmarks/fair.py [--deals 40]

It needs the `fast` extra, and takes about ten minutes on two cores.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

import whistfmt

FIRST_SEED = 4_000_000


def played_by_computer(game, seed):
    match = whistfmt.Match(game, seed=seed)
    position = match.deal()
    while position.phase != "over":
        position.play(whistfmt.advise(position.view(position.turn))[0].move)
    match.add(position)
    return whistfmt.dumps(match.record())


def review(text, option):
    """The review of a record of one deal, and the wall time of the whole command."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deal.whist")
        path.write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "whistfmt", "review", path, option, "--format", "json"]
        start = time.perf_counter()
        output = subprocess.run(command, capture_output=True, check=True).stdout
        return json.loads(output)["deals"][0], time.perf_counter() - start


def misses_the_best_discard(text):
    found, _ = review(text, "--contracts")
    contract = whistfmt.to_data(whistfmt.loads(text))["deals"][0]["contract"]
    (played,) = (
        each
        for each in found["contracts"]
        if (each["trump"], each["direction"]) == (contract["trump"], contract["direction"])
    )
    return played["books"] > found["discard"]["best"]["books"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40, help="of Bid Whist; Whist has half")
    count = parser.parse_args().deals
    whistfmt.solve(whistfmt.Match("Whist", seed=0).deal())  # the workers share the compiled code
    print(
        "| Played by the computer | Median, s | Worst, s | Choices | Mistakes | Unlucky | Lucky |"
    )
    print("|---|---|---|---|---|---|---|")
    for game, deals in (("Whist", count // 2), ("Bid Whist", count)):
        with Pool() as pool:
            texts = pool.starmap(played_by_computer, [(game, FIRST_SEED + n) for n in range(deals)])
        reviews, seconds = zip(*(review(text, "--fair") for text in texts), strict=True)
        verdicts = Counter(each["verdict"] for found in reviews for each in found["choices"])
        shares = [verdicts[each] / verdicts.total() for each in ("mistake", "unlucky", "lucky")]
        cells = [
            f"{deals} deals of {game}",
            f"{statistics.median(seconds):.1f}",
            f"{max(seconds):.1f}",
        ]
        cells += [f"{verdicts.total():,}", *(f"{share:.1%}" for share in shares)]
        print(f"| {' | '.join(cells)} |", flush=True)
    with Pool() as pool:
        missed = sum(pool.map(misses_the_best_discard, texts))
    print(f"\nIn {missed} of {count} deals, --contracts finds a better discard than the review.")


if __name__ == "__main__":
    main()
