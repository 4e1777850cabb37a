"""Puts mangled records through everything. As a script, it is the fuzzer.

python tests/fuzz.py SECONDS [FIRST_SEED]
"""

import re
import sys
import tempfile
import time
import traceback
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from random import Random

import whistfmt
from whistfmt.views.editor.completion import complete
from whistfmt.views.editor.document import Document

from helpers.mangle import mangled, mangled_workbook, samples
from helpers.support import invoke


def edit_and_add_to(text, random):
    """As an editor would, and then `record`, which must add no error."""
    document = Document(text)
    complete(document, random.randint(0, len(document.text)))
    assert all(offset <= len(document.text) for offset, _ in document.inlays(0, 10**9))
    assert all(document.title(fix) for fix in map(document.fix, document.diagnostics) if fix)
    entries = [["--scores", "us 9"], ["--scores", "us 4 up 10"], ["x"], ["{ a"], ["claim us"]]
    *options, entry = random.choice([*entries, ["next\nend time"]])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "night.whist")
        path.write_bytes(text.encode())
        before = errors_in(path)
        assert invoke("record", path, *options, stdin=entry).exit_code in (0, 1, 2)
        assert errors_in(path) <= before


def errors_in(path):
    return sum(each.severity == "error" for each in whistfmt.validate(whistfmt.load(path)))


def rank_and_convert(data, random):
    """Puts a workbook through a command, as its organiser would."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.xlsx")
        path.write_bytes(data)
        walls = [["standings", "-o", Path(folder, name)] for name in ("wall.html", "wall.xlsx")]
        others = [["standings"], ["validate"], ["score"], ["convert", "--to", "whist"]]
        assert invoke(*random.choice([*walls, *others]), path).exit_code in (0, 1, 2)
        assert path.read_bytes() == data


def exercise(seed, solves=False):
    random = Random(seed)
    if random.random() < 0.15:
        rank_and_convert(mangled_workbook(random), random)
    else:
        exercise_text(random, solves)


def exercise_text(random, solves):
    format = random.choice(
        ["whist", "whist", "whist", "json", "yaml", "ptn", "csv", "csv", "pbn", "whist"]
    )
    text = mangled(random.choice(samples()[format]), random)
    record = whistfmt.loads(text, format=format)
    diagnostics = whistfmt.validate(record)
    assert all(each.line >= 1 and each.column >= 1 and each.message for each in diagnostics)
    whistfmt.score(record)
    if random.random() < 0.3:
        command = random.choice([["standings"], ["score", "--format", "csv"]])
        assert invoke(*command, "-", "--from", format, stdin=text).exit_code in (0, 1, 2)
    if solves and random.random() < 0.3:
        replay = ["replay", "--review", "--format", random.choice(["text", "json"])]
        quiz = ["quiz", "--review", "-o", "-"]
        command = random.choice([["review"], ["review", "--annotate"], replay, quiz])
        assert invoke(*command, "-", "--from", format, stdin=text).exit_code in (0, 1, 2)
    if random.random() < 0.3:
        seat, trick = random.choice([[], ["--seat", "E"]]), ["--trick", random.randint(1, 4)]
        command = random.choice([["replay", "--html", "-"], ["diagram", "--format", "svg", *trick]])
        assert invoke(*command, *seat, "-", "--from", format, stdin=text).exit_code in (0, 1, 2)
    if format == "whist" and random.random() < 0.4:
        edit_and_add_to(text, random)
    for position in filter(None, whistfmt.positions(record)):
        assert bool(position.legal_moves()) == bool(position.turn), position
    for number in range(1, len(record) + 1):
        whistfmt.steps(record, number, seat=random.choice([None, "N"]))
    try:
        written = whistfmt.dumps(record)
    except ValueError as error:
        # A faulty word, such as "DA=" in JSON, may be one that would be read back as two.
        signs = "()|=" if format in ("json", "yaml") else "%"
        words = (word for each in diagnostics for word in re.findall('"(.*?)"', each.message))
        has_such_a_word = any(sign in word for word in words for sign in signs)
        is_refused = has_such_a_word and "cannot hold this record" in str(error)
        assert is_refused or "could not be read" in str(error), error
        return
    assert whistfmt.dumps(whistfmt.loads(written)) == written
    if "Bid Whist" not in written:
        whistfmt.validate(whistfmt.loads(whistfmt.dumps(record, format="pbn"), format="pbn"))
    through = random.choice(["json", "yaml"])
    again = whistfmt.loads(whistfmt.dumps(record, format=through), format=through)
    assert whistfmt.dumps(again) == written


def fuzz(seconds, first_seed=0):
    end, failures = time.monotonic() + seconds, {}
    for seed in count(first_seed):
        if time.monotonic() > end:
            break
        try:
            exercise(seed, solves=bool(find_spec("numba")))
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            failures.setdefault(f"{frame.filename}:{frame.lineno}", []).append((seed, repr(error)))
    print(f"{seed - first_seed} records, {sum(map(len, failures.values()))} failures")
    for place, found in failures.items():
        seeds = [seed for seed, _ in found[:5]]
        print(f"{place}: {len(found)} times, seeds {seeds}: {found[0][1][:200]}")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(fuzz(*map(int, sys.argv[1:])))
