import pytest

from helpers.support import bid, bid_play, bid_whist, codes, figures, sheet


@pytest.mark.parametrize(
    ("rules", "deal", "points"),
    [
        (None, bid("NS", "4 Up", 10), (4, 0)),
        (None, bid("W", "4 Down Spades", 12), (0, 6)),
        (None, bid("NS", "4 Up", "made 5"), (5, 0)),
        (None, bid("EW", "4 Up", "NS 2"), (0, 5)),
        (None, bid("NS", "4 Up", 9), (-4, 0)),
        (None, bid("NS", "4 Up", "set"), (-4, 0)),
        (None, bid("NS", "4 Up", "EW 10"), (-4, 0)),
        (None, bid("NS", "4 NT", 11), (10, 0)),
        (None, bid("NS", "4 NT", 9), (-8, 0)),
        (None, bid("NS", "6 Up", 13), (7, 0)),
        (None, bid("NS", "7 Up", 13), (28, 0)),
        (None, bid("NS", "7 NT", 13), (56, 0)),
        (None, bid("NS", "7 Up", 12), (-7, 0)),
        ("nt-double=no", bid("NS", "4 NT", 11), (5, 0)),
        ("made=bid", bid("NS", "4 Up", 12), (4, 0)),
        ("set=defenders-gain", bid("NS", "4 Up", 9), (0, 4)),
        ("defenders-score=yes", bid("NS", "4 Up", "EW 8"), (-4, 2)),
        ("defenders-score=yes", bid("NS", "4 NT", "EW 8"), (-8, 4)),
        ("defenders-score=yes set=defenders-gain", bid("NS", "4 Up", "EW 8"), (0, 6)),
        ("defenders-score=yes", bid("NS", "4 Up", "set"), None),
        ("defenders-score=yes", bid("NS", "4 Up", "set", '[Score "NS -4 EW 1"]'), (-4, 1)),
        ("boston=14", bid("NS", "7 Up", 13), (14, 0)),
        ("boston=off", bid("NS", "7 NT", 13), (14, 0)),
        (None, bid("NS", "4 Up", 12, '[Renege "NS"]'), (-4, 0)),
        (None, bid("NS", "4 Up", 8, '[Renege "EW"]'), (5, 0)),
        (None, bid("NS", "4 Up", 12, '[Renege "EW"]'), (7, 0)),
        (None, bid("NS", "4 Up", 12, '[Renege "NS none"]'), (6, 0)),
        (None, bid("NS", "4 Up", "set", '[Renege "EW"]'), None),
        ("renege=2", bid("NS", "4 Up", 12, '[Renege "NS"]'), (4, 0)),
        (None, bid("EW", "4 Up", 11, '[Ruling "EW -4: table talk"]'), (0, -4)),
    ],
)
def test_a_deals_points(rules, deal, points):
    text = bid_whist(deal, rules)
    assert (codes(text), figures(text, "points")) == ([], [points])


MADE, SET = bid("NS", "4 Up", 10), bid("NS", "4 Up", 9)
THEY_MAKE, THROWN_IN = bid("EW", "4 Up", 10), '[Contract "Pass"]'


@pytest.mark.parametrize(
    ("rules", "deals", "winners"),
    [
        (None, [MADE, MADE, MADE], [None, "NS", None]),
        (None, [bid("NS", "3 Up", 9), MADE], [None, "NS"]),
        (None, [bid("NS", "3 Up", 8), SET], [None, "EW"]),
        ("target=11", [MADE, MADE, MADE], [None, None, "NS"]),
        ("target=11", [SET, SET, SET], [None, None, "EW"]),
        ("target=off", [MADE, MADE, *[SET] * 5], [None] * 7),
        ("floor=-4", [SET], ["EW"]),
        ("floor=off", [SET, SET], [None, None]),
        ("sets=1", [THEY_MAKE, SET], [None, "EW"]),
        ("sets=2", [SET, MADE, SET, SET], [None, None, "EW", None]),
        ("hands=2", [MADE, THROWN_IN, '[Void "x"]', THEY_MAKE], [None, None, None, "tie"]),
        (None, [MADE + '[End "time"]', MADE], ["NS", None]),
        (None, [MADE, THEY_MAKE + '[End "time"]'], [None, "tie"]),
        (None, [MADE + '[End "abandoned"]', MADE], [None, None]),
        ("renege=game", [MADE + '[Renege "EW none; NS; EW"]', MADE], ["EW", None]),
        # Both sides go past the target or the floor: the declarers are looked at first.
        (
            None,
            [MADE + '[Ruling "NS 7 EW 9: x"]', THEY_MAKE + '[Ruling "NS 9 EW 7: x"]'],
            ["NS", "EW"],
        ),
        (None, [MADE + '[Ruling "NS -7 EW -9: x"]'], ["EW"]),
    ],
)
def test_who_wins_the_game(rules, deals, winners):
    text = bid_whist(sheet(*deals), rules)
    assert (codes(text), figures(text, "game_winner")) == ([], winners)


def test_a_renege_that_loses_the_game_scores_nothing():
    text = bid_whist(sheet(MADE, MADE + '[Renege "NS"]'), "renege=game")
    assert figures(text, "total") == [(4, 0), (4, 0)]


def test_whists_penalties_are_not_bid_whists():
    assert codes(bid_whist(MADE + '[Renege "EW add"]')) == ["bad-value"]


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        (bid("NS", "4 Up", 7), ["doubtful-result"]),
        (bid("NS", "4 Up", 8), []),
        (bid("NS", "4 Up", "NS 5"), []),
        (bid("NS", "4 Up", 5, '[Score "NS -4"]'), []),
        (bid("NS", "4 Up", 5, '[Total "NS -4"]'), []),
        (bid("NS", "4 Up", 5, '[Score "NS 5"]'), ["doubtful-result", "wrong-score"]),
    ],
)
def test_a_small_bare_result_is_doubtful_unless_borne_out(deal, expected):
    assert codes(bid_whist(deal)) == expected


def test_the_play_can_bear_out_a_small_result():
    text = bid_play("4 Up Spades", 'N: H2 HK H8 H5\n*\n[Result "$"]')
    assert codes(text.replace("$", "7")) == []
    assert codes(text.replace("$", "6")) == ["doubtful-result"]
