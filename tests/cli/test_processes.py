"""A run over many files, under each way that Python can start its workers."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from whistfmt.cli.batch import worker_count

from helpers.support import COMMAND, EXAMPLES, invoke

pytestmark = pytest.mark.skipif(worker_count(2) < 2, reason="workers need two cores")
START = (
    "import multiprocessing as m; m.set_start_method({!r}); from whistfmt.cli import main; main()"
)
METHODS = ["fork", "spawn", "forkserver"]


@pytest.fixture
def folder(tmp_path):
    for n in range(30):
        (tmp_path / f"{n:02}.whist").write_text(EXAMPLES[0].read_text().lower() * 40)
    return tmp_path


def alive_in(group):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, its_group = stat.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        found += [int(stat.parent.name)] if int(its_group) == group and state != "Z" else []
    return found


def wait_until(is_so):
    for _ in range(3000):
        if is_so():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


def formatting(method, folder):
    """A run of fmt, once its workers have finished a file."""
    command = [sys.executable, "-c", START.format(method), "fmt", folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen(command, start_new_session=True, **pipes)
    wait_until(lambda: "[Game" in (folder / "00.whist").read_text())
    return process


def ends_cleanly(process, folder):
    errors = process.communicate(timeout=60)[1].decode()
    wait_until(lambda: not alive_in(process.pid))
    assert ("Traceback" in errors, list(folder.glob(".*"))) == (False, []), errors
    return errors


@pytest.mark.long
@pytest.mark.parametrize("method", METHODS)
def test_ctrl_c_leaves_no_traceback_draft_or_worker(method, folder):
    process = formatting(method, folder)
    os.killpg(process.pid, signal.SIGINT)
    assert (ends_cleanly(process, folder).strip(), process.returncode) == ("", 130)


@pytest.mark.long
@pytest.mark.parametrize("method", METHODS)
def test_workers_end_with_a_killed_parent(method, folder):
    process = formatting(method, folder)
    process.kill()
    assert ends_cleanly(process, folder) == ""
    assert "[game" in (folder / "29.whist").read_text()


def test_a_killed_worker_is_an_error_and_no_traceback(folder):
    process = formatting("fork", folder)
    os.kill(max(set(alive_in(process.pid)) - {process.pid}), signal.SIGTERM)
    assert ("a worker process was lost" in ends_cleanly(process, folder), process.returncode) == (
        True,
        2,
    )


SIGNAL_IN_A_FINALIZER = """
import multiprocessing, signal
from whistfmt.cli.workers import in_parallel

class Dying:
    def __del__(self):
        signal.raise_signal(signal.SIGTERM)

def job(_):
    Dying()

multiprocessing.set_start_method("fork")
try:
    list(in_parallel(job, [1, 2], workers=2, largest_batch=1))
except Exception:
    pass
"""


def test_a_signal_that_lands_in_a_finalizer_leaves_no_traceback():
    run = subprocess.run([sys.executable, "-c", SIGNAL_IN_A_FINALIZER], capture_output=True)
    assert b"a worker process was lost" in run.stderr
    assert b"Traceback" not in run.stderr


@pytest.mark.long
@pytest.mark.parametrize("method", METHODS)
def test_a_pipe_among_the_files_is_read(method, folder):
    script = f'"$0" -c "{START.format(method)}" validate 00.whist 01.whist <(cat 02.whist)'
    result = subprocess.run(["bash", "-c", script, sys.executable], cwd=folder, capture_output=True)
    assert (result.stdout, result.stderr) == (b"Checked 600 deals in 3 files: no faults.\n", b"")


def test_a_system_with_no_semaphores_does_the_work_without_workers(folder, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSYS, "Function not implemented")

    monkeypatch.setattr("multiprocessing.synchronize.SemLock.__init__", refuse)
    result = invoke("validate", folder / "00.whist", folder / "01.whist", folder / "02.whist")
    assert result.stdout == "Checked 600 deals in 3 files: no faults.\n"


def test_there_are_never_more_workers_than_windows_allows(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(128))
    assert worker_count(1000) == 61


def test_help_to_a_full_disk_is_an_error_and_no_traceback():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, "--help"], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr[:30]) == (2, b"error: cannot write the output")
