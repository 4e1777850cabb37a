"""A `*` ends an unfinished auction, as it ends unfinished play."""

import json

import jsonschema
import pytest

import whistfmt
from whistfmt.notation.deals import read_notation
from whistfmt.notation.edits import auction_stop_at, end_with_marks, stop_at

from helpers.support import canonical, faults, invoke, under

OPENING = '% whist 1\n[Game "Bid Whist"]\n\n[Auction "N"]\n'
SPELLINGS = [
    ("Pass 4Up *", "Pass 4Up *"),
    ("p 4 high!*", "Pass 4Up! *"),
    ("Pass\n4Up\n\n*", "Pass 4Up *"),
    ("*", "*"),
    ("* {nobody has called}", "* {nobody has called}"),
    ("Pass 4Up {bold} * {the bell} ; rang", "Pass 4Up {bold} * {the bell} ; rang"),
    ('Pass ; a * here is text\n*\n\n{so far}\n[Declarer "E"]', None),
    ('Pass * {one}\n[Play "N"]\n1. N: SA\n* {other}', None),
]


def deal_of(text):
    return list(read_notation(text))[-1]


@pytest.mark.parametrize(("typed", "written"), SPELLINGS)
def test_fmt_writes_the_stop_after_the_calls(typed, written):
    written = written or typed.replace("\n\n{", " {")
    assert canonical(OPENING + typed) == f"{OPENING}{written}\n"


@pytest.mark.parametrize("format", ["json", "yaml"])
@pytest.mark.parametrize("typed", [typed for typed, _ in SPELLINGS])
def test_it_comes_back_from_data(typed, format):
    data = whistfmt.dumps(whistfmt.loads(OPENING + typed), format=format)
    assert canonical(data, format=format) == canonical(OPENING + typed)


def test_its_fields_are_in_the_schema():
    data = whistfmt.to_data(whistfmt.loads(OPENING + "Pass * {so far}"))
    deal = data["deals"][0]
    assert deal["auction_ends_early"] is True and "ends_early" not in deal
    assert deal["field_comments"] == {"auction_ends_early": ["so far"]}
    jsonschema.validate(data, json.loads(invoke("schema").stdout))


@pytest.mark.parametrize(
    ("typed", "message", "place"),
    [
        ("Pass * 4Up", "the auction goes on after its *", "4Up"),
        ("Pass *\n4Up Pass", "the auction goes on after its *", "4Up Pass"),
        ("* Pass", "the auction goes on after its *", "Pass"),
        ("Pass *\n* {again}", "the auction has a second *", "* {again}"),
    ],
)
def test_nothing_follows_it(typed, message, place):
    text = OPENING + typed
    [fault] = [each for each in faults(text) if each.code == "syntax"]
    assert (fault.message, under(text, fault)) == (message, place)


def test_each_stop_has_its_own_offset():
    auction = OPENING + "Pass {a * in a comment} *"
    text = auction + '\n[Play "N"]\n*\n'
    assert auction_stop_at(text, deal_of(text)) == len(auction) - 1
    assert stop_at(text, deal_of(text)) == len(text) - 2
    assert end_with_marks(auction + " {so far}", deal_of(auction)) == len(auction)


def test_calls_in_a_comment_stay_a_comment():
    text = OPENING.rstrip() + " {calls so far: Pass 4Up}\n"
    assert deal_of(text).auction_stop is None
    assert canonical(text) == text
