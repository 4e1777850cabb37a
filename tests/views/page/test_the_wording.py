"""The page words its own cards as a book prints them, and leaves a user's text as it was typed."""

import html
import json
import re

import pytest

from helpers.dealer import mistyped
from helpers.support import invoke, whist

CODE = re.compile(r"\b([SHDC][AKQJT2-9]|[BL]J|\d(Up|Down|NT))\b")


def page_of(text):
    return invoke("replay", "-", "--html", "-", stdin=text).stdout


def test_a_label_that_looks_like_a_card_stays_as_it_was_typed():
    tables = '[Table "D7"] [Board "SA"] [Trump "H"] [Result "NS 8"]\n\n'
    tables += '[Table "4NT"] [Board "SA"] [Trump "S"] [Result "NS 8"] [Ruling "NS 1: LJ was seen"]'
    page = html.unescape(page_of(whist(tables)))
    assert "on board SA the trump is spades here, but hearts at table D7" in page
    assert "ruling: LJ was seen" in page
    assert not re.search("♦7|♠A", page)


def test_table_c3(cases):
    page = page_of((cases / "harm" / "table-c3.whist").read_text(encoding="utf-8"))
    assert "on board H2" in page
    assert "at table C3" in page


@pytest.mark.parametrize("seed", range(12))
def test_no_sentence_of_ours_has_a_code_in_it(seed):
    hand, form, _ = mistyped(seed)
    found = re.search(r'id="record"[^>]*>(.*?)</script>', page_of(hand.text(form)), re.S)
    fields = json.loads(found[1])["fields"]
    faults = [fault for name, value in fields if name == "faults" for fault in value]
    texts = [value for name, value in fields if name == "text"]
    assert faults and texts
    assert not CODE.findall(" ".join([*faults, *texts]))
