"""Compares this checkout with an earlier commit, on generated, partial and mangled records.

    python tests/compare.py COMMIT [--records 10000] [--wording] [--keep FOLDER]

The earlier commit makes the records, with the house rules that it knows. Each one whose codes,
places, scores, steps or conversions differ is listed. A release may add a field, so that is no
difference, and may change its wording, which counts only with --wording.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from random import Random

import whistfmt

from helpers.dealer import SEATS, deal, mistyped, random_rules, thinned
from helpers.mangle import mangled
from helpers.support import PTN, ROOT, codes, invoke


@dataclass
class Comparison:
    seed: int
    text: str
    accepted: bool
    changes: dict


@cache
def is_known(game, rule):
    return "bad-rules" not in codes(f'[Game "{game}"] [Rules "{rule}"] [Hand "1"]')


def known_rules(game, random):
    return " ".join(rule for rule in random_rules(game, random).split() if is_known(game, rule))


def generated(random, deals=2):
    game = random.choice(["Whist", "Bid Whist"])
    flags = ["--game", game, "--rules", known_rules(game, random), "--deals", deals]
    made = invoke("generate", *flags, "--seed", random.randrange(2**32))
    assert made.exit_code == 0, made.output
    return made.stdout


def score_sheet(random):
    """Generated deals with no cards, and with some of their figures missing or wrong."""
    text = generated(random, 12)
    text = re.sub(r"(?m)^(?!\[).+\n|^\[(Deal|Kitty|Discard|Auction|Play) .*\n", "", text)
    text = re.sub(r"(?m)^\[(?!Game|Rules|Hand).*\n", lambda m: m[0] * (random.random() < 0.8), text)
    extras = ['End "time"', 'Renege "EW"', 'Standing "NS 2"', 'Void "x"', 'Ruling "NS 1"']
    text = re.sub(r"\[Hand.*", lambda m: m[0] + f"[{random.choice(extras)}]" * chance(random), text)
    return re.sub(r"(?<=[SW] )\d+", lambda m: str(int(m[0]) + chance(random)), text)


def chance(random):
    return random.random() < 0.1


def partial(random):
    hand = deal(random.randrange(2**32), reneges=random.choice([0, 0, 1, 3]))
    for trick, turn in hand.reneges if random.random() < 0.5 else ():
        hand.put(trick, turn, f"^R {hand.tricks[trick][1][turn]}")
    hand.rules = known_rules(hand.game, random) if random.random() < 0.3 else ""
    return thinned(hand, random)


def with_a_slip(random):
    hand, form, _ = mistyped(random.randrange(2**32))
    if random.random() < 0.6:
        hand = deal(random.randrange(2**32))
        name = random.choice([name for name in hand.tags if len(hand.tags[name]) == 1])
        hand.tags[name] = random.choice(SEATS)
    return thinned(hand, random) if chance(random) else hand.text(random.choice([form, "bare"]))


def record(seed):
    random = Random(seed)
    makers = [generated, score_sheet, partial, with_a_slip]
    if seed % 2:
        return random.choice(makers)(random), "whist"
    if random.random() < 0.3:
        return mangled(random.choice(makers)(random), random), "whist"
    format = random.choice(["whist", "whist", "whist", "json", "yaml", "ptn"])
    text = (
        PTN if format == "ptn" else whistfmt.dumps(whistfmt.loads(generated(random)), format=format)
    )
    return mangled(text, random), format


def results(text, format, seed):
    read = whistfmt.loads(text, format=format)
    diagnostics = whistfmt.validate(read)
    found = {"scores": whistfmt.score(read)}
    found["codes"] = [(each.code, each.severity) for each in diagnostics]
    found["places"] = [(d.line, d.column, d.deal, d.trick, d.data_path) for d in diagnostics]
    found["wording"] = [(each.message, each.hint) for each in diagnostics]
    steps = [
        {name: value for name, value in asdict(step).items() if name[0] != "_"}
        for number in range(1, len(read) + 1)
        for step in whistfmt.steps(read, number, seat=[None, None, *SEATS][seed // 2 % 6])
    ]
    for step in steps:
        found["wording"] += [step.pop("text"), *step["faults"]]
        step["faults"] = [re.findall(r"^\w+\[[\w-]+\]", fault) for fault in step["faults"]]
    found["wording"] += [row.pop("notes") for row in found["scores"]["deals"]]
    found["steps"] = steps
    for name in ("whist", "json", "yaml", "pbn"):
        try:
            found[name] = whistfmt.dumps(read, format=name)
        except ValueError:
            found[name] = None
    found["pbn"] = found["pbn"] and re.sub(r"(?m)^%.*\n", "", found["pbn"])
    return found


def is_kept(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and is_kept(old[name], new[name]) for name in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(is_kept, old, new))
    return old == new


def write_results(records):
    """Run on the earlier commit, which makes the records too."""
    for seed in range(records):
        text, format = record(seed)
        print(json.dumps([text, format, results(text, format, seed)]))


def earlier_results(commit, records):
    archive = subprocess.check_output(["git", "archive", commit, "whistfmt", "grammar"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with subprocess.Popen(
            [sys.executable, __file__, commit, "--records", str(records), "--write"],
            env=os.environ | {"PYTHONPATH": folder},
            stdout=subprocess.PIPE,
        ) as run:
            yield from map(json.loads, run.stdout)
    assert run.returncode == 0, f"{commit} could not be run"


def compare(commit, records, wording=False):
    for seed, (text, format, old) in enumerate(earlier_results(commit, records)):
        new = json.loads(json.dumps(results(text, format, seed)))
        yield Comparison(
            seed,
            text,
            accepted=all(severity != "error" for _, severity in old["codes"]),
            changes={
                name: (old[name], new[name])
                for name in old
                if not is_kept(old[name], new[name]) and (wording or name != "wording")
            },
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--records", type=int, default=10_000)
    parser.add_argument("--wording", action="store_true")
    parser.add_argument("--keep", type=Path, help="write each record that differs to this folder")
    parser.add_argument("--write", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.write:
        return write_results(given.records)
    seen, differ = Counter(), Counter()
    for each in compare(given.commit, given.records, given.wording):
        verdict = "accepted" if each.accepted else "refused"
        seen[verdict] += 1
        if each.changes:
            differ[verdict] += 1
            print(f"record {each.seed}, then {verdict}: {', '.join(each.changes)}")
            if given.keep:
                given.keep.mkdir(parents=True, exist_ok=True)
                (given.keep / f"{each.seed}.json").write_text(json.dumps(asdict(each), indent=1))
    for verdict, count in sorted(seen.items()):
        print(f"Of {count:,} records that {given.commit} {verdict}, {differ[verdict]:,} differ.")
    return bool(differ)


if __name__ == "__main__":
    sys.exit(main())
