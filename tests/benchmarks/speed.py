"""Measures whistfmt beside endplay and OpenSpiel, and prints the tables in docs/performance.md.

    python tests/benchmarks/speed.py [--deals 4000] [--only events]

It needs the `peer` and `fast` extras, LibreOffice, and a POSIX system for the memory figures.
"""

import argparse
import compileall
import json
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import simulate

WHISTFMT = [sys.executable, "-m", "whistfmt"]
ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 5

# Each program loads its libraries, warms up on one deal, and prints the CPU time of the job.
TIMED = """
import sys, time
{job}
job(sys.argv[1])
start = time.process_time()
job(sys.argv[2])
print(time.process_time() - start, file=sys.stderr)
"""
ENDPLAY = """
from endplay.parsers import pbn
def job(path):
    with open(path) as file:
        for board in pbn.load(file):
            assert len(board.play) == 52
            for card in board.play:
                board.deal.play(card)
"""
OURS = """
from whistfmt.cli.app import app_for
app = app_for([{command!r}])
def job(path):
    assert not app([{command!r}, path, *{flags!r}], standalone_mode=False)
"""
# Each of these plays as many random deals as its argument says.
OPEN_SPIEL = """
import pyspiel, random
game, choice = pyspiel.load_game("spades"), random.Random(1).choice
def job(deals):
    for _ in range(int(deals)):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
"""
# The loop that any game with chance needs. Spades can do without, since its odds are even.
BY_CHANCE = OPEN_SPIEL.replace(
    "choice(state.legal_actions())",
    "choice(state.chance_outcomes())[0] if state.is_chance_node() "
    "else choice(state.legal_actions())",
)
MATCH = """
import whistfmt, random
match, choice = whistfmt.Match({game!r}, seed=1), random.Random(1).choice
def job(deals):
    for _ in range(int(deals)):
        position = match.deal()
        while position.phase != "over":
            position.play(choice({chooser}.legal_moves()))
        match.add(position)
"""
# Each of these prints the CPU time of every deal in the file, after one other deal to warm up.
EACH_DEAL = """
import json, sys, time, whistfmt
{job}
def seconds(deal):
    start = time.process_time()
    job(deal)
    return time.process_time() - start
job(deals(sys.argv[1])[0])
print(json.dumps([seconds(deal) for deal in deals(sys.argv[2])]), file=sys.stderr)
"""
OPENING_LEADS = """
job = whistfmt.solve
def deals(path):
    positions = list(whistfmt.positions(whistfmt.load(path)))
    for position in positions:
        while position.moves:
            position.undo()
    return positions
"""
DDS = """
from endplay.dds import solve_board
from endplay.parsers import pbn
def job(deal):
    list(solve_board(deal))
def deals(path):
    with open(path) as file:
        return [board.deal for board in pbn.load(file)]
"""
REVIEW = """
from whistfmt.analysis.review.play import review_play
from whistfmt.analysis.review.problems import problem_in
from whistfmt.api.records import blocks_of
from whistfmt.check import check
def job(problem):
    review_play(problem, problem.position, lambda _: None, all_values=True)
def deals(path):
    return [problem_in(deal) for deal in check(blocks_of(whistfmt.load(path))) if deal.number]
"""


def run(command, **options):
    """CPU seconds, wall seconds, peak megabytes and standard error, workers included."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, **options)
    errors = child.stderr.read()
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, errors.decode()
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes, errors


def best_of(measures, rounds=ROUNDS):
    """The least of several rounds, taken in turn so that a busy moment favours nobody."""
    results = [{name: measure() for name, measure in measures.items()} for _ in range(rounds)]
    return {name: min(each[name] for each in results) for name in measures}


def generate(name, count, *flags):
    subprocess.run([*WHISTFMT, "generate", "--deals", str(count), "-o", name, *flags], check=True)


def make_files(deals):
    for suffix in ("whist", "pbn"):
        generate(f"one.{suffix}", 1)
        generate(f"some.{suffix}", deals)
    generate("bid.whist", deals, "--game", "bid-whist")
    Path("comments.whist").write_text(with_comments(Path("bid.whist").read_text()))
    generate("many.whist", 10 * deals)
    text = Path("some.whist").read_text()
    rank_first = re.sub(r"\b([SHDC])([AKQJT2-9])\b(?=[ \n]|\"\])", r"\2\1", text)
    Path("rank-first.whist").write_text(re.sub(r"\bT([SHDC])\b", r"10\1", rank_first))
    Path("lower.whist").write_text(rank_first.lower())
    Path("folder").mkdir()
    for n in range(16):
        generate(f"folder/{n}.whist", deals // 4, "--seed", str(n))


def timed(job, warm_up, argument):
    return lambda: float(run([sys.executable, "-c", TIMED.format(job=job), warm_up, argument])[3])


def random_play(deals):
    def ours(game, chooser="position"):
        return timed(MATCH.format(game=game, chooser=chooser), "1", str(deals))

    times = best_of(
        {
            "OpenSpiel's spades, dealt by `legal_actions`": timed(OPEN_SPIEL, "1", str(deals)),
            "OpenSpiel's spades, dealt by `chance_outcomes`": timed(BY_CHANCE, "1", str(deals)),
            "Whist": ours("Whist"),
            "Whist, with a `view` for every move": ours("Whist", "position.view(position.turn)"),
            "Bid Whist": ours("Bid Whist"),
        }
    )
    baseline = next(iter(times.values()))
    print("\n| Random play | µs a deal | Time against OpenSpiel |\n|---|---|---|")
    for name, seconds in times.items():
        print(f"| {name} | {seconds / deals * 1e6:,.0f} | {seconds / baseline:.1f}x |")


def per_deal(deals):
    def ours(command, path, *flags):
        return timed(OURS.format(command=command, flags=flags), "one.whist", path)

    times = best_of(
        {
            "endplay: parse PBN and play the cards": timed(ENDPLAY, "one.pbn", "some.pbn"),
            "`validate`, canonical Whist": ours("validate", "some.whist"),
            "`validate`, typed rank first (`AS`, `10H`)": ours("validate", "rank-first.whist"),
            "`validate`, rank first and in lower case": ours("validate", "lower.whist"),
            "`validate`, canonical Bid Whist": ours("validate", "bid.whist"),
            "`validate`, Bid Whist with a comment on every trick": ours(
                "validate", "comments.whist"
            ),
            "`score`, Whist": ours("score", "some.whist"),
            "`convert --to json`, Whist": ours("convert", "some.whist", "--to", "json"),
            "`convert --to yaml`, Whist": ours("convert", "some.whist", "--to", "yaml"),
        }
    )
    baseline = next(iter(times.values()))
    print("| Job | µs a deal | Deals a second | Speed against endplay |\n|---|---|---|---|")
    for name, seconds in times.items():
        each, rate = seconds / deals * 1e6, deals / seconds
        print(f"| {name} | {each:,.0f} | {rate:,.0f} | {baseline / seconds:.1f}x |")


def installed_read_only():
    """A folder with the wheel installed. It has no room for a cache, which even root must heed."""
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    run([*pip, "--target", "site", ROOT])
    tables = Path(
        "site/whistfmt/notation/__pycache__", f"parser.{sys.implementation.cache_tag}.lark"
    )
    tables.mkdir()
    return str(Path("site").resolve())


def no_result(deals):
    """Deals whose hands and bids are known, but not their play or result."""
    settings = [
        ("whist", each) for each in ("", "english hands=4", "drive hands=24", "drive hands=4")
    ]
    settings += [("bid-whist", each) for each in ("", "hands=4", "sets=2 hands=4")]
    print("\n| Game and rules | Whole deals, µs each | With no result | Against whole deals |")
    print("|---|---|---|---|")
    for game, rules in settings:
        generate("whole.whist", deals, "--game", game, "--rules", rules, "--force")
        play = r"(?m)^( ?\d+\. .*|\[(Play|Result|Score|Total) .*)\n"
        Path("cut.whist").write_text(re.sub(play, "", Path("whole.whist").read_text()))
        job = OURS.format(command="validate", flags=())
        jobs = {name: timed(job, "one.whist", f"{name}.whist") for name in ("whole", "cut")}
        whole, cut = best_of(jobs, rounds=2).values()
        figures = (
            f"{whole / deals * 1e6:.0f} | {cut / deals * 1e6:.0f} | {cut / whole:.1f}x the time"
        )
        print(f"| {f'{game} {rules}'.strip()} | {figures} |")


def page(_):
    print("\n| The page of 3,000 deals | Time | Memory | File |\n|---|---|---|---|")
    for game in ("whist", "bid-whist"):
        generate("page.whist", 3000, "--game", game, "--force")
        command = [*WHISTFMT, "replay", "page.whist", "--html", "page.html"]
        seconds, _, megabytes, _ = min(run(command) for _ in range(2))
        size = Path("page.html").stat().st_size / 1e6
        print(f"| {game} | {seconds:.1f} s | {megabytes:.0f} MB | {size:.1f} MB |")


def whole_commands(deals):
    def one_core():
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    site = installed_read_only()
    from_wheel = os.environ | {"PYTHONPATH": site, "PYTHONDONTWRITEBYTECODE": "1"}
    validate = [*WHISTFMT, "validate", "one.whist"]
    cold = best_of(
        {
            "endplay": lambda: run([sys.executable, "-c", f"{ENDPLAY}\njob('one.pbn')"])[0],
            "One deal from a cold start": lambda: run(validate)[0],
            "The same, from a read-only installation": lambda: run(validate, env=from_wheel)[0],
        },
        rounds=3 * ROUNDS,
    )
    theirs = cold.pop("endplay")
    print("\n| Measure | Result |\n|---|---|")
    for name, seconds in cold.items():
        against = f"against endplay's {theirs * 1000:.0f} ms: {seconds / theirs:.2f} of it"
        print(f"| {name} | {seconds * 1000:.0f} ms, {against} |")
    some, many = best_of(
        {n: lambda n=n: run([*WHISTFMT, "validate", f"{n}.whist"]) for n in ("some", "many")}
    ).values()
    print(
        f"| {10 * deals:,} deals against {deals:,} | {many[0] / some[0]:.1f}x the time; "
        f"{many[2]:.0f} MB against {some[2]:.0f} MB |"
    )
    if hasattr(os, "sched_setaffinity"):
        command = [*WHISTFMT, "validate", "folder"]
        wall = best_of(
            {"all": lambda: run(command)[1], "one": lambda: run(command, preexec_fn=one_core)[1]}
        )
        print(
            f"| 16 files of {deals // 4:,} deals, wall time | {wall['all']:.1f} s on "
            f"{os.cpu_count()} cores, against {wall['one']:.1f} s on one |"
        )


def events(_):
    """Standings from CSV and from a workbook, for each kind of row."""
    sizes = {
        "Deals of a drive": (simulate.drive, (10, 1000), (20, 2000)),
        "Deals of a tournament": (simulate.tournament, (10, 570), (20, 1140)),
        "Deals at duplicate": (simulate.duplicate, (10, 1000), (20, 2000)),
        "Games": (simulate.slips, (99, 100), (199, 200)),
        "Cards of 24 hands": (simulate.cards, (2500, 24), (10000, 24)),
    }
    print(
        "\n| Rows | How many | CSV | Workbook | Against CSV | Four times the rows, as a workbook |"
    )
    print("|---|---|---|---|---|---|")
    for name, (event, size, larger_size) in sizes.items():
        text = event(1, *size)[0]
        Path("event.csv").write_text(text)
        Path("larger.csv").write_text(event(1, *larger_size)[0])
        run(["soffice", "--headless", "--convert-to", "xlsx", "event.csv", "larger.csv"])
        files = ("event.csv", "event.xlsx", "larger.xlsx")
        csv, book, larger = best_of(
            {each: lambda each=each: run([*WHISTFMT, "standings", each]) for each in files}
        ).values()
        print(
            f"| {name} | {len(text.splitlines()) - 1:,} | {csv[0]:.1f} s, {csv[2]:.0f} MB "
            f"| {book[0]:.1f} s, {book[2]:.0f} MB | {book[0] / csv[0]:.1f}x the time "
            f"| {larger[0] / book[0]:.1f}x the time, {larger[2]:.0f} MB |"
        )


def solver(_):
    for suffix in ("whist", "pbn"):
        generate(f"warm.{suffix}", 1, "--seed", "1")
        generate(f"leads.{suffix}", 120, "--rules", "trumps=S,H,D,C,NT")
    generate("whole.whist", 120, "--game", "bid-whist")
    jobs = {
        "DDS: every opening lead of a Whist deal": (DDS, "warm.pbn", "leads.pbn"),
        "`solve`: the same": (OPENING_LEADS, "warm.whist", "leads.whist"),
        "`review`: every legal card in a Bid Whist deal": (REVIEW, "warm.whist", "whole.whist"),
    }

    def measure(job, *files):
        each = json.loads(run([sys.executable, "-c", EACH_DEAL.format(job=job), *files])[3])
        return sum(each), statistics.median(each), max(each)

    times = best_of({name: lambda job=job: measure(*job) for name, job in jobs.items()})
    dds = next(iter(times.values()))
    print(
        "\n| Job, on 120 deals | Median, ms | Worst, ms | Median against DDS | Total against DDS |"
    )
    print("|---|---|---|---|---|")
    for name, (total, median, worst) in times.items():
        figures = f"{median * 1000:.0f} | {worst * 1000:,.0f} | {median / dds[1]:.2f}"
        print(f"| {name} | {figures} | {total / dds[0]:.2f} |")

    def review(*arguments, **environment):
        return run([*WHISTFMT, "review", *arguments], env=os.environ | environment)[1:3]

    ending = ROOT / "examples" / "ending.whist"
    commands = {
        "An ending, the first time, which compiles": review(ending, NUMBA_CACHE_DIR="cache"),
        "The same, with a warm cache": min(review(ending) for _ in range(ROUNDS)),
        "120 Whist deals": review("leads.whist"),
        "120 Bid Whist deals": review("whole.whist"),
        "One Bid Whist deal, with `--contracts`": review("whole.whist", "--deal=1", "--contracts"),
    }
    print("\n| `review` on | Wall time, s | Largest process, MB |\n|---|---|---|")
    for name, (seconds, megabytes) in commands.items():
        print(f"| {name} | {seconds:.1f} | {megabytes:.0f} |")


def with_comments(text):
    return re.sub(r"(?m)^ ?\d+\. .*", r"\g<0> {A word or two about this trick.}", text)


def main():
    measures = (per_deal, whole_commands, no_result, page, random_play, events, solver)
    tables = {each.__name__: each for each in measures}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--only", choices=tables)
    arguments = parser.parse_args()
    names = ("lark", "typer", "numba", "endplay", "open_spiel")
    libraries = ", ".join(f"{name} {version(name)}" for name in names)
    print(f"Python {platform.python_version()}, {libraries}\n")
    # As pip does on installing, so that a checkout is measured like an installed package.
    compileall.compile_dir(Path(find_spec("whistfmt").origin).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if arguments.only in (None, "per_deal", "whole_commands", "no_result"):
            make_files(arguments.deals)
        for name in [arguments.only] if arguments.only else tables:
            tables[name](arguments.deals)


if __name__ == "__main__":
    main()
