"""What release 1 accepted gives the same results today. `compare.py` does this at length."""

import shutil
import subprocess

import pytest

from compare import compare, is_kept
from helpers.support import ROOT

RELEASE_1 = "ad3c19c"


def test_records_that_release_1_accepted_keep_their_results():
    command = ["git", "cat-file", "-e", RELEASE_1]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT, capture_output=True).returncode:
        pytest.skip("release 1 is not in this checkout's history")
    accepted = [each for each in compare(RELEASE_1, 30) if each.accepted]
    assert accepted
    assert {each.seed: each.changes for each in accepted if each.changes} == {}


def test_an_added_field_is_no_difference_but_a_lost_or_changed_one_is():
    old = {"deals": [{"points": 4}]}
    assert is_kept(old, {"deals": [{"points": 4, "board": None}]})
    assert not is_kept(old, {"deals": [{"points": 5}]})
    assert not is_kept(old, {"deals": [{}]})
    assert not is_kept(old, {"deals": []})
