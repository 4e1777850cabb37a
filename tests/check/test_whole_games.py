"""An entry that stands for a whole game."""

import pytest

import whistfmt

from helpers.support import bid, bid_whist, sheet, whist

FOUR_TO_NS = bid("NS", "4 Uptown", "10")


def winners(text):
    return [row["game_winner"] for row in whistfmt.score(whistfmt.loads(text))["deals"]]


def codes(text):
    return [fault.code for fault in whistfmt.validate(whistfmt.loads(text))]


@pytest.mark.parametrize(
    ("total", "end", "winner"),
    [
        ("NS 9 EW 18", "played", "EW"),
        ("NS 3 EW 3", "Played", "tie"),
        ("NS 7 EW 8", "time", "EW"),
        ("NS 7 EW 4", "EW wins", "EW"),
        (None, "NS win", "NS"),
        (None, "EW bye", "EW"),
        ("NS 9 EW 0", "NS forfeit", "EW"),
        (None, "both forfeit", "neither"),
    ],
)
@pytest.mark.parametrize("header", ["", '[Game "Whist"]\n\n', '[Game "Bid Whist"]\n\n'])
def test_who_wins(header, total, end, winner):
    text = header + (f'[Total "{total}"] ' if total else "") + f'[End "{end}"]\n'
    assert (winners(text), codes(text)) == ([winner], [])
    for format in ("whist", "json", "yaml"):
        written = whistfmt.dumps(whistfmt.loads(text), format=format)
        assert whistfmt.loads(written, format=format) == whistfmt.loads(text)


@pytest.mark.parametrize(
    ("end", "winner"), [("EW win", "EW"), ("time", "NS"), ("NS forfeit", "EW")]
)
def test_after_deals_it_ends_their_game(end, winner):
    text = bid_whist(sheet(FOUR_TO_NS, f'[End "{end}"]', FOUR_TO_NS))
    rows = whistfmt.score(whistfmt.loads(text))["deals"]
    assert ([row["total"]["NS"] for row in rows], winners(text)) == (
        [4, 4, 4],
        [None, winner, None],
    )


def test_a_game_that_is_played_takes_no_points_from_the_deals_round_it():
    text = bid_whist(sheet(FOUR_TO_NS, '[Total "NS 2 EW 9"] [End "played"]', FOUR_TO_NS))
    rows = whistfmt.score(whistfmt.loads(text))["deals"]
    assert ([row["total"]["NS"] for row in rows], codes(text)) == ([4, 2, 4], [])


def test_whole_games_count_towards_a_rubber():
    text = whist(sheet('[Total "NS 5 EW 0"] [End "played"]', '[Result "NS 11"]'))
    (match,) = whistfmt.score(whistfmt.loads(text))["matches"]
    assert match["rubbers"] == [{"winner": "NS", "points": 3 + 3 + 2}]


def test_a_game_that_was_played_needs_its_total():
    assert (winners('[End "played"]'), codes('[End "played"]')) == ([None], ["missing-tag"])


def test_bostons_count_only_on_a_whole_game_and_are_otherwise_any_text():
    def bostons(entry):
        return whistfmt.score(whistfmt.loads(bid_whist(entry)))["standings"][0]["bostons"]

    assert bostons('[End "NS win"] [Bostons "NS 2"]') == 2
    assert bostons(FOUR_TO_NS + ' [Bostons "NS 2"]') == 0
    stored = bid_whist(FOUR_TO_NS + ' [Bostons "ns  two!"] [HandsWon "all"]')
    assert (codes(stored), "ns  two!" in whistfmt.dumps(whistfmt.loads(stored))) == ([], True)
    assert codes('[End "NS win"] [HandsWon "all"]') == ["bad-value"]
