"""Files that earlier releases wrote open whole, and score as they did then."""

import csv
import json
import re
import shutil

import pytest

import whistfmt
from whistfmt.record.tags import LISTED

from compare import is_kept
from helpers.support import ROOT

FROZEN = ROOT / "tests" / "frozen"
# The tags in each release's manual.
FIRST_TAGS = """Game Rules Event Match Site Date North East South West Hand Standing Dealer Deal
    TurnUp Trump Kitty Auction Declarer Contract Discard Columns Play Renege Result Honours Ruling
    Void End Score Total"""
TAGS = {"ad3c19c": FIRST_TAGS, "f23f8ef": f"{FIRST_TAGS} Round Table NS EW Board Taken Exchange"}
FORMATS = ["whist", "json", "yaml"]
SHEETS = [
    "ad3c19c/sheet",
    "f23f8ef/record",
    "f23f8ef/aces-bad",
]


def stored(name):
    return (FROZEN / name).read_text("utf-8")


def tags_in(text):
    return set(re.findall(r'\[(\w+) "', text))


def errors(record):
    return [str(fault) for fault in whistfmt.validate(record) if fault.severity == "error"]


def assert_scores_as_it_did(record, name):
    """The wording of a note may change, and a field may be added."""
    old = json.loads(stored(f"{name}.score.json"))
    for part in (*old["deals"], *old["matches"]):
        part.pop("file", None)
        part.pop("notes", None)
    assert is_kept(old, whistfmt.score(record))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("commit", TAGS)
def test_a_record_opens_whole_and_scores_as_it_did(commit, format):
    record = whistfmt.load(FROZEN / commit / f"record.{format}")
    assert errors(record) == []
    assert is_kept(json.loads(stored(f"{commit}/record.json")), whistfmt.to_data(record))
    # A later release may put the tags in another order.
    words = stored(f"{commit}/record.whist").split()
    assert sorted(whistfmt.dumps(record).split()) == sorted(words)
    assert_scores_as_it_did(record, f"{commit}/record")


@pytest.mark.parametrize("name", SHEETS)
def test_our_csv_scores_as_it_did(name):
    record = whistfmt.load(FROZEN / f"{name}.csv")
    assert errors(record) == []
    assert_scores_as_it_did(record, name)


def test_each_column_of_our_csv_is_used_and_gives_its_tag():
    rows = list(csv.DictReader(stored("f23f8ef/record.csv").splitlines()))
    assert [name for name in rows[0] if not any(row[name] for row in rows)] == ["rubber_winner"]
    no_column = "Site Taken Deal TurnUp Kitty Auction Discard Exchange Columns Play"
    text = whistfmt.dumps(whistfmt.load(FROZEN / "f23f8ef/record.csv"))
    assert tags_in(text) == set(TAGS["f23f8ef"].split()) - set(no_column.split())


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("commit", TAGS)
def test_every_tag_of_each_release_is_frozen(commit, format):
    text = whistfmt.dumps(whistfmt.load(FROZEN / commit / f"record.{format}"))
    assert tags_in(text) >= set(TAGS[commit].split())


def test_every_tag_of_this_release_is_frozen():
    assert tags_in("".join(stored(f"{commit}/record.whist") for commit in TAGS)) >= set(LISTED)


@pytest.mark.parametrize("name", ["night.csv", "night.pbn"])
def test_the_notation_opens_under_a_name_that_now_means_another_format(name, tmp_path):
    original = FROZEN / "ad3c19c/record.whist"
    assert whistfmt.load(shutil.copy(original, tmp_path / name)) == whistfmt.load(original)


@pytest.mark.parametrize("format", FORMATS)
def test_the_sample_in_many_spellings_opens_whole(format):
    record = whistfmt.load(FROZEN / f"v1.{format}")
    assert record == whistfmt.load(FROZEN / "v1.whist")
    assert whistfmt.validate(record) == []
    totals = [tuple(row["total"].values()) for row in whistfmt.score(record)["deals"]]
    assert totals == [(0, 5), (0, 5), (-4, 5), (-4, 5), (-4, 1), (4, 3), (7, 3)]
    assert is_kept(json.loads(stored("v1.json")), whistfmt.to_data(record))


def test_an_added_field_is_no_difference_but_a_lost_or_changed_one_is():
    old = {"deals": [{"points": 4}]}
    assert is_kept(old, {"deals": [{"points": 4, "board": None}]})
    assert not is_kept(old, {"deals": [{"points": 5}]})
    assert not is_kept(old, {"deals": [{}]})
    assert not is_kept(old, {"deals": []})
