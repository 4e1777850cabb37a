"""`review --fair`. In these endings the odds can be counted by hand."""

import json
import os

import pytest

import whistfmt

from helpers.support import ROOT, bid_whist, interrupt_solving, invoke, needs_numba, whist

GAME = ROOT / "examples" / "bid-whist-game.whist"


def ending(hands, play, leader):
    return whist(f'[Taken "NS 4 EW 7"] [Trump "NT"] [Deal "N:{hands}"] [Play "{leader}"]\n{play}')


def choices(text, *options):
    result = invoke("review", "-", "--fair", "--format", "json", *options, stdin=text)
    return json.loads(result.stdout)["deals"][0]["choices"]


def verdicts(text):
    return {each["move"]: each["verdict"] for each in choices(text) if each["verdict"]}


# West has played the king, so North can see that the ace wins both tricks and the queen only one.
BLUNDER = ending("AQ... 98... 32... K7...", "S: S2 SK SQ S8\nW: S7 SA S9 S3", "S")


def test_a_card_that_its_seat_could_see_to_be_wrong_is_a_mistake():
    (blunder,) = (each for each in choices(BLUNDER) if each["seat"] == "N")
    assert (blunder["phase"], blunder["trick"], blunder["move"]) == ("play", 1, "SQ")
    assert (blunder["verdict"], blunder["cost"], blunder["better"]) == ("mistake", 1, "SA")
    # With 6 books NS lose 1 point, and with 5 they lose 2, however the other cards lie.
    assert (blunder["points"], blunder["loss"], blunder["margin"]) == (-2, 1, 0)


def test_a_guess_that_goes_wrong_is_unlucky():
    # South must keep one of two masters, and nothing says which suit East will lead.
    text = ending("..32. 3...A K.K.. .2..3", "E: CA SK C3 D2\nE: S3 HK H2 D3", "E")
    assert verdicts(text) == {"SK": "unlucky"}


def test_a_bad_card_that_costs_nothing_is_lucky():
    # North keeps a two in place of a master, but East happens to lead a heart.
    text = ending("A2... .4..A 3.3.. K.6..", "E: CA H3 H6 SA *", "E")
    assert verdicts(text)["SA"] == "lucky"


def test_a_choice_does_not_depend_on_the_hands_that_its_seat_cannot_see():
    def figures(hands):
        (own,) = (each for each in choices(ending(hands, "N: SQ *", "N")))
        return own["points"], own["loss"], own["samples"]

    assert figures("AQ... 98... 32... K7...") == figures("AQ... K7... 98... 32...")


def test_annotating_marks_only_the_mistakes_and_a_replay_shows_them():
    marked = invoke("review", "-", "--fair", "--annotate", stdin=BLUNDER).stdout
    assert "SQ? S8" in marked and "North's SQ was a mistake: it cost a book" in marked
    result = invoke("replay", "-", "--review", "--fair", "--format", "json", stdin=BLUNDER)
    steps = json.loads(result.stdout)["deals"][0]["steps"]
    assert {
        step["card"]: step["review"]["fair"] for step in steps if step["review"]["is_mistake"]
    } == {"SQ": "mistake"}


def test_the_table_of_players_counts_expected_losses():
    assert "North 1 1 1 0 0 1.0" in " ".join(
        invoke("review", "-", "--fair", stdin=BLUNDER).stdout.split()
    )


@needs_numba
def test_a_pass_with_a_sure_boston_is_a_mistake_and_is_marked():
    text = bid_whist('[Dealer "W"] [Deal "N:AKQJT98765....BL - - -"] [Auction "N"] Pass *')
    (call,) = choices(text)
    assert (call["phase"], call["verdict"], call["cost"]) == ("auction", "mistake", None)
    marked = invoke("review", "-", "--fair", "--annotate", stdin=text).stdout
    assert "Pass?" in marked and "?" not in invoke("review", "-", "--annotate", stdin=marked).stdout


@needs_numba
def test_every_phase_is_judged_and_a_card_that_looked_as_good_is_only_unlucky():
    judged = choices(GAME.read_text("utf-8"), "--deal", 2)
    assert [each["phase"] for each in judged[:7]] == ["auction"] * 4 + [
        "contract",
        "discard",
        "play",
    ]
    assert [each["verdict"] for each in judged if each["move"] == "SK"] == ["unlucky"]


@needs_numba
def test_the_computers_own_play_is_seldom_called_a_mistake():
    match = whistfmt.Match("Bid Whist", seed=11)
    position = match.deal()
    while position.phase != "over":
        position.play(whistfmt.advise(position.view(position.turn))[0].move)
    match.add(position)
    found = [each["verdict"] for each in choices(whistfmt.dumps(match.record()))]
    assert found.count("mistake") < 0.05 * len(found)


@pytest.mark.skipif(os.name == "nt", reason="there are no process groups here")
def test_ctrl_c_stops_it_and_writes_nothing(tmp_path):
    record, out = tmp_path / "a.whist", tmp_path / "out.json"
    record.write_text(
        bid_whist('[Dealer "W"] [Deal "N:AK2.Q93.T85.764 - - -"] [Auction "N"] Pass *')
    )
    code, errors = interrupt_solving("review", record, "--fair", "-o", out)
    assert (code, errors, out.exists()) == (130, b"", False)
