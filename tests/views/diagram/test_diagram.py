import re
from xml.etree import ElementTree

import pytest

import whistfmt

from helpers.dealer import SEATS, deal
from helpers.support import ROOT, bid_play, invoke, whist, whist_play

GAME = ROOT / "examples" / "bid-whist-game.whist"
TRICKS = "1. N: SA ST S7 S4\n2. N: H4 HA H9 H6\n*"


def draw(record, *options):
    return invoke("diagram", "-", *options, stdin=record)


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iterfind("{*}text")]


def test_the_hands_as_a_trick_is_led():
    assert draw(whist_play(TRICKS), "--trick", 3).stdout.splitlines() == [
        "Whist. West deals. Clubs are trumps.",
        "Score NS 0 EW 0.",
        "Books NS 1 EW 1. East to lead.",
        "",
        "                      North",
        "                      S K 3 2",
        "                      H Q 5",
        "                      D J 7 6",
        "                      C T 9 8",
        "West                  +------------+        East",
        "S 6 5                 |            |        S Q J",
        "H 8 7                 |            |        H K 3 2",
        "D T 9 8               |            |        D Q 5 4",
        "C A K 3 2             +------------+        C J 7 6",
        "                      South",
        "                      S 9 8",
        "                      H J T",
        "                      D A K 3 2",
        "                      C Q 5 4",
    ]


def test_in_the_middle_of_a_trick():
    record = whist_play(
        "1. N: SA ST S7 S4\n2. N: SK SJ *", tags='[Trump "C"] [Standing "NS 2 EW 1"]'
    )
    drawn = draw(record, "--trick", 2, "--played", 2).stdout
    assert "Score NS 2 EW 1.\nBooks NS 1 EW 0. South to play." in drawn
    assert "|     SK     |" in drawn and "SJ |" in drawn
    assert "does not reach card 3 of trick 2" in draw(record, "--trick", 2, "--played", 3).stderr


def test_bid_whist_as_dealt_and_after_the_discards():
    record = bid_play("4 Down Hearts", "", discard="S4 S3 S2 D5 D3 D2")
    dealt, led = (texts(draw(record, "--format=svg", *more).stdout) for more in ([], ["--trick=1"]))
    assert {
        "Kitty: ♠5 ♦5 ♣A ♣4 ♣3 ♣2",
        "A K Q 4 3 2",
        "Big joker",
        "Bid Whist. 4 Downtown Hearts by North.",
        "—",
    } < set(dealt)
    assert {"Books NS 1 EW 0. North to lead.", "A 5 Q K", "A 2 3 4"} < set(led)


@pytest.mark.parametrize("seed", range(8))
def test_a_seat_is_shown_its_own_cards_and_no_others(seed):
    hand, seat = deal(seed), SEATS[seed % 4]
    svg = draw(hand.text(), "--trick", 12, "--seat", seat, "--format", "svg").stdout
    own = [cards[(seed - first) % 4] for first, cards in hand.tricks[11:]]
    ranks = [
        word for text in texts(svg) if re.fullmatch("[AKQJ0-9 ]+", text) for word in text.split()
    ]
    assert sorted(ranks) == sorted(c[1].replace("T", "10") for c in own if c not in ("BJ", "LJ"))
    assert texts(svg).count(f"{len(own)} card{'s' * (len(own) > 1)}") == 3
    assert ("Discards" in svg) == (hand.tags.get("Declarer") == seat)


def test_an_ending_and_a_hand_that_is_partly_known():
    ending = invoke("diagram", ROOT / "examples" / "ending.whist").stdout
    assert "Books NS 4 EW 6. South to lead." in ending
    partial = draw(whist(f'[Trump "C"] [Play "N"]\n{TRICKS}')).stdout
    assert partial.count("11 unknown cards") == 4 and "D -" not in partial


def test_a_name_stays_text(tmp_path):
    record = '[North "<b>&\x1b\uffff"]' + whist_play("")
    assert draw(record, "-o", tmp_path / "hand.svg").exit_code == 0
    assert "North (<b>&\\x1b\\uffff)" in texts((tmp_path / "hand.svg").read_text("utf-8"))


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ([GAME, "--trick", 13], "does not reach trick 13"),
        ([GAME, "--deal", 6], "there is no deal 6"),
        ([GAME, "-o", "hand.png"], ".txt or .svg"),
        ([GAME, "-o", GAME, "--format", "svg"], "named as a .whist file"),
        ([GAME.with_name("score-sheet.whist")], "no cards"),
    ],
)
def test_what_cannot_be_drawn_is_refused(arguments, reason):
    result = invoke("diagram", *arguments)
    assert (result.exit_code, result.stdout) == (2, "") and reason in result.stderr


def test_a_notebook_shows_a_position_and_a_view():
    position = next(whistfmt.positions(whistfmt.loads(whist_play("1. N: SA ST\n*"))))
    assert {"A", "10", "K 3 2", "Q J"} < set(texts(position._repr_svg_()))
    seen = texts(position.view("E")._repr_svg_())
    assert "Q J" in seen and "K 3 2" not in seen
