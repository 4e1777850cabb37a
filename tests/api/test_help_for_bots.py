"""The score that a view carries, and the ranking of cards."""

import runpy
from random import Random

import pytest

import whistfmt

from helpers.dealer import PACK, power, random_rules, suit_of
from helpers.referee import Referee
from helpers.support import ROOT

HANDS = {"N": PACK[:12], "E": PACK[12:24], "S": PACK[24:36], "W": PACK[36:48]}


def test_a_deal_carries_the_total_that_the_match_had_before_it():
    match, expected = whistfmt.Match("Bid Whist", seed=3), {"NS": 0, "EW": 0}
    scores = []
    for _ in range(8):
        position = match.deal()
        assert position.score == position.view("E").score == expected
        scores.append(expected)
        while position.turn:
            position.play(position.legal_moves()[0])
        row = match.add(position)
        expected = {"NS": 0, "EW": 0} if row["game_winner"] else row["total"]
    assert [each.score for each in whistfmt.positions(match.record())] == scores
    assert any(any(score.values()) for score in scores)


def test_a_position_can_be_given_a_score_which_does_not_change_what_it_equals():
    plain = whistfmt.Position("Bid Whist", hands=HANDS)
    scored = whistfmt.Position("Bid Whist", hands=HANDS, score={"NS": 4, "EW": -3})
    assert (plain.score, scored.copy().score) == (None, {"NS": 4, "EW": -3})
    assert plain == scored
    with pytest.raises(ValueError, match="score must be like"):
        whistfmt.Position("Bid Whist", hands=HANDS, score={"NS": 4})


def test_the_suits_of_a_contract_that_is_not_named_yet():
    view = whistfmt.Position("Bid Whist", "deuce=yes", hands=HANDS).view("N")
    suits = view.suits("downtown hearts")
    assert list(suits) == ["H", "C", "D", "S"]
    assert " ".join(suits["H"]) == "BJ LJ S2 HA H2 H3 H4 H5 H6 H7 H8 H9 HT HJ HQ HK"
    assert suits["S"][:2] == ("SA", "S3")
    assert view.suits("4 NT Uptown")["S"] == tuple(PACK[:13])
    assert view.strength("k♥", "downtown hearts") > view.strength("CA", "downtown hearts")
    assert view.strength("BJ", "NT") == 0
    with pytest.raises(ValueError, match="trumps are not named yet"):
        view.strength("SA")
    with pytest.raises(ValueError, match="contract must name a trump"):
        view.suits("4 Uptown")
    with pytest.raises(ValueError, match="is not a card"):
        view.strength("SA SK", "NT")
    with pytest.raises(ValueError, match="contract must name a trump"):
        view.suits(["H"])
    with pytest.raises(ValueError, match="needs the house rule"):
        view.suits("downtown hearts aces bad")
    with pytest.raises(ValueError, match="no card is to be played"):
        view.would_win("SA")
    with pytest.raises(ValueError, match="BJ is not in this game's pack"):
        whistfmt.Match("Whist").deal().suit_of("BJ")
    assert view.suit_of("BJ", "downtown hearts") == "H"


@pytest.mark.parametrize("seed", range(20))
def test_the_ranking_in_play_is_the_referees(seed):
    random = Random(seed)
    rules = random_rules("Bid Whist", random)
    referee = Referee("Bid Whist", rules, random)
    position = whistfmt.Position("Bid Whist", **referee.arguments())
    while referee.turn:
        move = random.choice(sorted(referee.legal_moves()))
        if referee.phase == "play":
            view, order = position.view(referee.turn), (referee.trump, referee.direction)
            suit = suit_of(move, referee.trump, referee.deuce)
            led = referee.led() or suit
            powers = [power(each, led, *order, referee.deuce) for each in referee.trick.values()]
            assert view.suit_of(move) == suit
            wins = power(move, led, *order, referee.deuce) > max(powers, default=0)
            assert view.would_win(move) == wins
        referee.play(move)
        position.play(move)


@pytest.mark.parametrize("seed", range(15))
def test_the_example_bot_plays_under_any_house_rules(seed):
    bot = runpy.run_path(str(ROOT / "examples" / "bot.py"))["by_rule_of_thumb"]
    match = whistfmt.Match("Bid Whist", random_rules("Bid Whist", Random(seed)), seed=seed)
    for _ in range(2):
        position = match.deal()
        while position.turn:
            position.play(bot(position.view(position.turn)))
        match.add(position)
    assert whistfmt.validate(match.record()) == []
