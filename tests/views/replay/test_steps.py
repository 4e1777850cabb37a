import json
import re
from dataclasses import asdict
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whistfmt

from helpers.dealer import SEATS, deal, seeds
from helpers.support import HANDS, KITTY, bid_play, trials, whist, whist_play


def steps(text, **options):
    return whistfmt.steps(whistfmt.loads(text), **options)


def test_the_steps_of_a_whole_deal():
    kinds = [step.kind for step in steps(deal(1, "Bid Whist").text())]
    opening = ["deal", *["call"] * 4, "kitty", "discard", "contract"]
    assert kinds == [*opening, *[*["card"] * 4, "trick"] * 12, "score"]


def test_a_step_gives_the_turn_the_legal_cards_and_the_card_now_winning():
    *_, lead, second, third, _, won, _, _ = steps(bid_play("4 Down Hearts", "N: H3 HK LJ H5\n*"))
    assert (lead.turn, lead.legal) == ("E", ("BJ", "H4", "HJ", "HQ", "HK"))
    assert [step.winning for step in (lead, second, third)] == ["N", "N", "S"]
    assert (won.books, won.needed, won.turn) == ({"NS": 2, "EW": 0}, {"NS": 10, "EW": 4}, "S")
    assert lead.hands["N"][:6] == ("HA", "H2", "DA", "D2", "D3", "SA")


@given(seeds)
def test_each_card_played_was_among_the_legal_ones(seed):
    told = steps(deal(seed).text())
    for before, step in pairwise(told):
        assert step.kind != "card" or (before.turn, step.card in before.legal) == (step.seat, True)


@pytest.mark.parametrize("mark", ["", "^R "])
def test_a_renege_shows_the_cards_that_should_have_followed(mark):
    (step,) = [step for step in steps(whist_play(f"N: SA {mark}H2 S7 S4\n*")) if step.renege]
    assert (step.card, step.owed, bool(step.faults)) == ("H2", ("SQ", "SJ", "ST"), not mark)


def test_a_faulty_record_replays_up_to_the_fault_and_says_why():
    told = steps(whist_play("N: SA ST S7 S4\nN: SK SJ S6 S5\nN: S2 SQ S9 S6\n*"))
    assert [step.card for step in told if step.card][-1] == "SJ"
    assert told[-2].text.startswith("The replay stops: South played S6")
    assert "without the trump suit" in steps(whist_play("N: SA ST S7 S4\n*", tags=""))[-2].text


def test_unknown_cards_are_face_down():
    told = steps(whist('[Trump "C"]\n[Play "N"]\nN: SA - S7 S4\n*'))
    assert told[0].hands["N"] == ("SA", *[None] * 12)
    assert told[3].table == {"N": "SA", "E": None}


def test_every_comment_is_shown_at_its_step():
    text = whist_play(
        '{a}\nN: SA {b} ST S7 S4 {c}\n* {d}\n[Result "NS 7"] {e}', tags='[Trump "C"] {f}'
    )
    shown = {comment: step.kind for step in steps(text) for comment in step.comments}
    assert shown == {
        "f": "deal",
        "a": "contract",
        "b": "card",
        "c": "trick",
        "d": "claim",
        "e": "score",
    }


def test_the_turn_up_shows_until_the_dealer_plays():
    told = steps(whist_play("N: SA ST S7 S4\n*"), seat="E")
    assert [step.turn_up for step in told[:7]] == ["C2"] * 5 + [None] * 2


def test_only_the_declarer_sees_the_kitty_and_only_after_taking_it():
    text = bid_play("4 Up Spades", "N: HA H4 H8 H5\n*")
    assert [set(step.kitty) for step in steps(text, seat="N")[:2]] == [{None}, set(KITTY.split())]
    assert {card for step in steps(text, seat="S") for card in step.kitty + step.discards} == {None}


@settings(max_examples=trials(40))
@given(seeds, st.sampled_from(SEATS))
def test_a_seat_sees_no_card_but_its_own_and_those_on_the_table(seed, seat):
    hand = deal(seed, reneges=1)
    text = hand.text().replace("\n2. ", f" {{{HANDS} SA HA DA CA}}\n2. ")
    seen = {hand.tags.get("TurnUp")}
    for step in steps(text, seat=seat):
        seen |= {step.card, *step.hands[seat]}
        assert set(re.findall(r"\b(?:[SHDC][AKQJT2-9]|[BL]J)\b", json.dumps(asdict(step)))) <= seen
