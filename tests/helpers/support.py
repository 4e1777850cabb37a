"""Short ways to write a record and to ask about it."""

import os
import signal
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import pytest
from typer.testing import CliRunner

import whistfmt
from whistfmt.cli.app import app_for

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples").glob("*.whist"))
FAULTY = sorted((ROOT / "examples" / "faulty").glob("*.whist"))
COMMAND = [sys.executable, "-m", "whistfmt"]
RUNS_LONG_TRIALS = bool(os.environ.get("LONG_TRIALS"))
needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="the fast extra is not installed")

# North has the top spades, East the hearts, South the diamonds and West the clubs.
HANDS = "N:AK32.Q54.J76.T98 QJT.AK32.Q54.J76 987.JT9.AK32.Q54 654.876.T98.AK32"
# North has no clubs and East no spades. East has the big joker, and South the little one.
BID_HANDS = "N:AKQ432.A32.A32. .KQJ4.KQJ4.KQJ.B JT9.T98.T9.T98.L 876.765.876.765"
KITTY = "S5 D5 CA C4 C3 C2"

# Those hands, as Trickster Cards would export them.
PTN = r"""% PTN ---
[Event "Practice - Bid Whist to ±7, 2 Jokers, 6-card kitty, min bid 3, 2x for NT"]
[GameCode "Whist"]
[GameOptionsJson "{\"bidderLeads\":true,\"doubleForNT\":true}"]
[GameScores "S:3 0 3 0"]
[Dealer "W"]
[Deal "N:AKQ432.A32.A32. .KQJ4.KQJ4.KQJ.H JT9.T98.T9.T98.L 876.765.876.765"]
[Undealt "S5D5CAC4C3C2"]
[Declarer "N"]
[Contract "4♠↓"]
[Auction "N"]
4♠↓ Pass Pass Pass
[CardsAdded "N:C2C3C4CAD5S5"]
[CardsRemoved "N:S5D5CAC4C3C2"]
[Play "N"]
SA JH JL S6
H2 HJ H8 H5
"""


def trials(count):
    """How many random trials to make: this many in CI, and otherwise a tenth of it."""
    return count if RUNS_LONG_TRIALS else max(count // 10, 2)


def shared(name):
    """A folder of outside data. Without it a test is skipped, or in CI fails."""
    folder = ROOT.parent / "shared" / name
    if not folder.is_dir():
        stop = pytest.fail if os.environ.get("NEEDS_SHARED") else pytest.skip
        stop(f"../shared/{name} is absent")
    return folder


def interrupt_solving(*arguments):
    """Starts a slow command and presses Ctrl-C. Returns the exit code and the further errors."""
    plain = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    command = [*COMMAND, *arguments]
    process = subprocess.Popen(command, env=plain, start_new_session=True, stderr=subprocess.PIPE)
    assert b"faster" in process.stderr.readline()
    time.sleep(0.5)
    os.killpg(process.pid, signal.SIGINT)
    errors = process.communicate(timeout=30)[1]
    return process.returncode, errors.strip()


def whist(body, rules=None):
    return '[Game "Whist"]' + (f'[Rules "{rules}"]' if rules else "") + f"\n\n{body}\n"


def bid_whist(body, rules=None):
    return whist(body, rules).replace("Whist", "Bid Whist", 1)


def whist_play(tricks, rules=None, tags='[TurnUp "C2"]', hands=HANDS):
    """West deals, so North leads."""
    return whist(f'[Dealer "W"]\n[Deal "{hands}"]\n{tags}\n[Play "N"]\n{tricks}', rules)


def bid_play(contract, tricks, rules=None, discard=KITTY):
    """North declares and, unless told otherwise, discards the kitty."""
    return bid_whist(
        f'[Deal "{BID_HANDS}"]\n[Kitty "{KITTY}"]\n[Declarer "N"]\n[Contract "{contract}"]\n'
        f'[Discard "{discard}"]\n[Play "?"]\n{tricks}',
        rules,
    )


def sheet(*deals):
    """A score sheet, one line a deal."""
    return "\n".join(f'[Hand "{n}"] {deal}' for n, deal in enumerate(deals, start=1))


def bid(declarer, contract, result, more=""):
    return f'[Declarer "{declarer}"] [Contract "{contract}"] [Result "{result}"] {more}'


def faults(text, **options):
    return whistfmt.validate(whistfmt.loads(text, **options))


def codes(text, **options):
    return [fault.code for fault in faults(text, **options)]


def only(text, **options):
    """The one diagnostic that the record must have."""
    found = faults(text, **options)
    assert len(found) == 1, [str(fault) for fault in found]
    return found[0]


def under(text, fault):
    """The source from the diagnostic's position to the end of its line."""
    return text.split("\n")[fault.line - 1][fault.column - 1 :]


def scored(text):
    return whistfmt.score(whistfmt.loads(text))


def figures(text, name):
    """One field of each row of the score sheet, with pairs as (NS, EW)."""
    values = [row[name] for row in scored(text)["deals"]]
    return [(v["NS"], v["EW"]) if isinstance(v, dict) and "NS" in v else v for v in values]


def winners(text):
    tricks = whistfmt.to_data(whistfmt.loads(text))["deals"][0]["computed"]["tricks"]
    return "".join(trick["winner"] or "?" for trick in tricks)


def canonical(text, **options):
    return whistfmt.dumps(whistfmt.loads(text, **options))


def invoke(*arguments, stdin=None):
    """Runs the command in this process. An exception fails the test."""
    words = list(map(str, arguments))
    return CliRunner().invoke(app_for(words), words, input=stdin, catch_exceptions=False)


def spawn(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, **options)
