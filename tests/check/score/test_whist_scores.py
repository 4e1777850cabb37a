import pytest

from helpers.support import HANDS, codes, figures, scored, sheet, whist, whist_play


@pytest.mark.parametrize(
    ("rules", "standing", "tags", "total"),
    [
        (None, "NS 0", '[Result "NS 7"]', (1, 0)),
        (None, "NS 0", '[Result "NS 4 EW 9"]', (0, 3)),
        (None, "NS 3", '[Result "NS 10"]', (7, 0)),
        ("honours=yes", "NS 0", '[Result "NS 7"] [Honours "NS 2"]', (3, 0)),
        ("english", "NS 0", '[Result "NS 7"] [Honors "EW 4"]', (1, 4)),
        ("english", "NS 0", '[Result "NS 7"] [Honours "none"]', (1, 0)),
        ("english", "NS 0", '[Result "NS 7"]', (1, 0)),
        # Tricks come before honours, and scoring stops at the target.
        ("english", "NS 4 EW 3", '[Result "NS 7"] [Honours "EW 4"]', (5, 3)),
        ("english", "NS 3", '[Result "NS 8"] [Honours "NS 2"]', (5, 0)),
        # One short of the target there are no honours; reaching that point in the deal is no bar.
        ("english", "NS 4", '[Result "EW 7"] [Honours "NS 4"]', (4, 1)),
        ("english", "NS 3", '[Result "NS 7"] [Honours "NS 2"]', (6, 0)),
        ("long", "NS 4", '[Result "EW 7"] [Honours "NS 4"]', (8, 1)),
        ("long", "NS 9", '[Result "EW 7"] [Honours "NS 4"]', (9, 1)),
        # Reneges.
        (None, "NS 0", '[Result "NS 6"] [Renege "EW"]', (3, 0)),
        (None, "NS 0", '[Result "NS 6"] [Revoke "EW tricks"]', (3, 0)),
        ("renege=1", "NS 0", '[Result "NS 6"] [Renege "EW"]', (1, 0)),
        ("american", "NS 0", '[Result "NS 6"] [Renege "EW"]', (2, 0)),
        (None, "NS 0", '[Result "NS 12"] [Renege "EW"]', (7, 0)),
        ("target=off", "NS 0", '[Result "NS 12"] [Renege "EW; NS"]', (6, 0)),
        (None, "NS 0", '[Result "NS 6"] [Renege "EW add"]', (3, 1)),
        (None, "NS 2", '[Result "EW 13"] [Renege "EW add"]', (5, 0)),
        (None, "NS 0 EW 4", '[Result "NS 7"] [Renege "EW deduct"]', (1, 1)),
        (None, "NS 0 EW 2", '[Result "NS 6"] [Renege "EW deduct"]', (0, 1)),
        (None, "NS 0", '[Result "NS 7"] [Renege "NS add; EW deduct"]', (1, 0)),
        (None, "NS 0", '[Result "NS 7"] [Renege "EW deduct; NS add"]', (1, 3)),
        (None, "NS 4", '[Result "NS 8"] [Renege "NS none"]', (6, 0)),
        # A penalised side stops one short.
        (None, "NS 3", '[Result "NS 13"] [Renege "NS"]', (4, 0)),
        ("english", "NS 2", '[Result "NS 10"] [Honours "NS 4"] [Renege "NS"]', (4, 0)),
        (None, "NS 1", '[Result "NS 9"] [Ruling "EW 2: exposed card"]', (1, 2)),
    ],
)
def test_a_deals_total(rules, standing, tags, total):
    text = whist(f'[Standing "{standing}"] {tags}', rules)
    assert (codes(text), figures(text, "total")) == ([], [total])


# With spades trumps the honours are split; these give North three and four of them.
THREE = HANDS.replace("N:AK32", "N:AKQ2").replace("QJT.", "JT3.")
FOUR = HANDS.replace("N:AK32", "N:AKQJ").replace("QJT.", "T32.")


@pytest.mark.parametrize(
    ("hands", "tags", "expected", "points"),
    [
        (HANDS, '[Trump "S"]', [], (0, 1)),
        (THREE, '[Trump "S"]', [], (2, 1)),
        (FOUR, '[Trump "S"]', [], (4, 1)),
        (FOUR, '[Trump "NT"]', [], (0, 1)),
        (FOUR, '[Trump "S"] [Honours "none"]', [], (0, 1)),
        (FOUR, '[Trump "S"] [Honours "?"]', [], (4, 1)),
        (FOUR, '[Trump "S"] [Honours "NS 2"] [Score "NS 2 EW 1"]', ["wrong-honours"], (4, 1)),
        (HANDS, '[Trump "S"] [Honours "NS 2"]', ["wrong-honours"], (0, 1)),
        (FOUR, '[Trump "NT"] [Honours "NS 4"]', ["wrong-honours"], (0, 1)),
        (THREE, '[Trump "S"] [Honours "NS 3"]', ["bad-value"], (2, 1)),
    ],
)
def test_honours_come_from_the_cards(hands, tags, expected, points):
    text = whist(f'[Deal "{hands}"] [Result "EW 7"] {tags}', "english")
    assert (codes(text), figures(text, "points")) == (expected, [points])


def test_honours_need_rules_that_have_them():
    text = whist('[Result "NS 7"] [Honours "NS 2"] [Score "NS 3"]')
    assert (codes(text), figures(text, "points")) == (["bad-value"], [(1, 0)])


def test_unknown_honours_are_not_zero():
    assert figures(whist('[Result "NS 7"] [Honours "?"]', "english"), "points") == [None]
    assert codes(whist('[Result "NS 7"] [Honours "?"] [Score "NS 3"]', "english")) == []
    assert codes(whist('[Result "NS 7"] [Honours "?"] [Score "NS 2"]', "english")) == [
        "wrong-score"
    ]
    assert codes(whist('[Result "NS 7"] [Score "NS 3"]', "english")) == ["wrong-score"]


def test_entries_pair_with_a_sides_marks_in_order():
    tricks = 'N: SA ^R H2 S7 S4\nN: SK ^R H3 S8 S5\n*\n[Result "NS 4"] [Renege "EW add"]'
    text = whist_play(tricks, "target=off")
    assert (codes(text), figures(text, "books"), figures(text, "points")) == (
        [],
        [(7, 6)],
        [(4, 0)],
    )


def test_a_false_mark_carries_no_penalty():
    text = whist_play('N: SA ^R ST S7 S4\n*\n[Result "NS 7"] [Renege "EW"]')
    assert (codes(text), figures(text, "points")) == (["false-renege"], [(1, 0)])


def results(*books, rules=None):
    return whist(sheet(*(f'[Result "NS {ns}"]' for ns in books)), rules)


@pytest.mark.parametrize(("losers", "value"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)])
def test_a_games_value(losers, value):
    text = whist(f'[Standing "NS 4 EW {losers}"] [Result "NS 7"]')
    assert scored(text)["matches"][0]["games"][0]["value"] == value


def test_two_games_win_a_rubber_and_the_next_opens_another():
    match = scored(results(11, 8, 2, 4, 11, 2, 2))["matches"][0]
    games = [(game["winner"], game["value"]) for game in match["games"]]
    assert games == [("NS", 3), ("EW", 2), ("NS", 1), ("EW", 3), ("EW", 3)]
    assert [(r["winner"], r["points"]) for r in match["rubbers"]] == [
        ("NS", 3 + 1 - 2 + 2),
        ("EW", 8),
    ]


@pytest.mark.parametrize(
    ("rules", "values", "rubbers"),
    [
        (None, [3, 3], [8]),
        ("rubber=no", [3, 3], []),
        ("target=7", [7, 7], [None]),
        ("american", [7, 7], [None]),
        ("long", [None], []),
        ("target=off", [], []),
    ],
)
def test_games_and_rubbers_go_by_the_rules(rules, values, rubbers):
    match = scored(results(13, 13, rules=rules))["matches"][0]
    assert [game["value"] for game in match["games"]] == values
    assert [rubber["points"] for rubber in match["rubbers"]] == rubbers


def test_a_game_may_end_after_so_many_hands():
    text = results(8, 6, 7, 6, rules="hands=2")
    assert figures(text, "total") == [(2, 0), (2, 1), (1, 0), (1, 1)]
    assert figures(text, "game_winner") == [None, "NS", None, "tie"]


@pytest.mark.parametrize(("total", "expected"), [(7, []), (5, []), (6, ["wrong-total"])])
def test_a_winning_total_may_be_given_as_the_target(total, expected):
    assert codes(whist(f'[Standing "NS 3"] [Result "NS 10"] [Total "NS {total}"]')) == expected


@pytest.mark.parametrize("result", ["9", "made 3", "set", "NS 9 EW 5", "NS 14", "NS 9 NS 4"])
def test_results_that_mean_nothing(result):
    assert codes(whist(f'[Result "{result}"]')) == ["bad-value"]
