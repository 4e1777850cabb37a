"""The review as a process: what it loads, what it says of speed, its workers and Ctrl-C."""

import json
import os
import subprocess
import sys

import pytest

from helpers.support import ROOT, bid_whist, interrupt_solving, invoke, needs_numba, spawn, whist

ENDING = ROOT / "examples" / "ending.whist"
PLAIN = os.environ | {"NUMBA_DISABLE_JIT": "1"}


@pytest.fixture
def endings(tmp_path):
    head, deal = ENDING.read_text().split('[Hand "1"]')
    path = tmp_path / "endings.whist"
    path.write_text(head + "\n".join(f'[Hand "{n}"]{deal}' for n in range(1, 13)))
    return path


@pytest.mark.parametrize("command", ["validate", "score", "replay", "review"])
def test_only_solving_loads_the_solver(command):
    result = spawn(command, ENDING, env=PLAIN | {"PYTHONPROFILEIMPORTTIME": "1"}, text=True)
    assert ("analysis.solver" in result.stderr) == (command == "review")


def test_without_the_compiler_it_says_once_how_to_be_faster(endings):
    assert spawn("review", endings, env=PLAIN, text=True).stderr.count("pip install numba") == 1


@needs_numba
def test_the_solver_starts_once_for_hands_alone_and_a_call_to_judge(tmp_path, monkeypatch):
    starts = []
    monkeypatch.setattr("whistfmt.cli.solving.start_solver", lambda: starts.append("start"))
    hands_alone = whist('[Deal "N:AK.Q.. QJ.A.. 98.J.. 65.8.."]')
    one_call = bid_whist('[Dealer "W"] [Deal "N:AK2.Q93.T85.764 - - -"] [Auction "N"] Pass *')
    (record := tmp_path / "a.whist").write_text(f"{hands_alone}\n{one_call}")
    assert (invoke("review", record, "--fair").exit_code, starts) == (0, ["start"])


@needs_numba
def test_with_the_compiler_it_says_nothing(endings):
    result = spawn("review", endings, text=True)
    assert (result.stderr, result.stdout.count("lost the odd trick")) == ("", 12)


@pytest.mark.long
@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_workers_give_each_deal_in_order(method, endings):
    start = f"import multiprocessing as m; m.set_start_method({method!r}); import whistfmt.cli"
    command = [sys.executable, "-c", f"{start}; whistfmt.cli.main()", "review", endings]
    result = subprocess.run([*command, "--format", "json"], capture_output=True, check=True)
    deals = json.loads(result.stdout)["deals"]
    assert [(deal["deal"], deal["decisive"]["card"]) for deal in deals] == [
        (n, "SA") for n in range(1, 13)
    ]


@pytest.mark.parametrize("deals", [1, 6])
def test_ctrl_c_stops_it_and_writes_nothing(deals, tmp_path):
    record, out = tmp_path / "a.whist", tmp_path / "out.json"
    invoke("generate", "--game", "bid-whist", "--deals", deals, "--seed", 1, "-o", record)
    code, errors = interrupt_solving("review", record, "--contracts", "-o", out)
    assert (code, errors, out.exists()) == (130, b"", False)


@needs_numba
@pytest.mark.parametrize(("damaged", "kept"), [("*.nbi", 0), ("*.nbc", 1000)])
def test_a_damaged_cache_is_rebuilt(damaged, kept, tmp_path):
    # Compiling the search takes long, so this has a small function that is cached the same way.
    (script := tmp_path / "script.py").write_text(
        "from whistfmt.analysis.solver.compiler import compiled_entry, load\n"
        "def double(n): return 2 * n\n"
        "load(entry := compiled_entry(double), 1)\n"
        "print(entry(21), len(entry.stats.cache_hits))\n"
    )

    def run():
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
        return subprocess.check_output([sys.executable, script], env=environment, text=True)

    run()
    (file,) = tmp_path.rglob(damaged)
    file.write_bytes(file.read_bytes()[:kept])
    assert [run(), run()] == ["42 0\n", "42 1\n"]
