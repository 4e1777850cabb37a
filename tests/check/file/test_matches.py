import pytest

from helpers.dealer import deal
from helpers.support import (
    bid,
    bid_whist,
    codes,
    faults,
    figures,
    only,
    scored,
    sheet,
    under,
    whist,
)

ONE = '[Result "NS 7"]'


@pytest.mark.parametrize(
    ("between", "goes_on"),
    [
        ("", True),
        ('[Site "Leeds"] [Date "2026.01.02"]', True),
        ('[Game "whist"] [North "ADA"] [Rules "target=5"]', True),
        ('[North "Eve"]', False),
        ('[North "?"]', False),
        ('[Event "Final"]', False),
        ('[Match "2"]', False),
        ('[Rules "english"]', False),
        ('% whist 1\n[Game "Whist"] [North "Ada"]', False),
    ],
)
def test_what_begins_a_match(between, goes_on):
    text = whist(f'[North "Ada"]\n\n[Hand "1"] {ONE}\n\n{between}\n\n[Hand "2"] {ONE}')
    assert codes(text) == []
    assert figures(text, "total")[1] == (1 + goes_on, 0)
    assert figures(text, "match") == [1, 2 - goes_on]


def test_a_change_of_game_clears_the_rules():
    text = whist(f'{ONE}\n\n[Game "Bid Whist"]\n\n{bid("NS", "4 Up", 10)}', "english")
    assert codes(text) == []


def test_files_joined_with_cat_carry_nothing_over():
    first = "% whist 1\n" + whist(ONE, "english").rstrip()
    assert codes(f"{first}\n% whist 1\n{ONE}") == ["missing-tag"]
    for joint in ("", "\n", "\n\ufeff"):
        assert figures(first + joint + first, "total") == [(1, 0), (1, 0)]


def test_standing_begins_a_match_except_within_a_named_one():
    deals = sheet(f'[Standing "NS 2"] {ONE}', f'[Standing "NS 1"] {ONE} [Total "NS 2"]')
    assert (codes(whist(deals)), figures(whist(deals), "total")) == ([], [(3, 0), (2, 0)])
    named = whist(f'[Match "A"]\n\n{deals}')
    fault = only(named)
    assert (fault.code, under(named, fault)[:9]) == ("wrong-total", "[Standing")
    assert figures(named, "total") == [(3, 0), (4, 0)]


def test_a_standing_at_the_target_means_nothing():
    assert codes(whist(f'[Standing "NS 5"] {ONE}')) == ["bad-value"]


def test_with_no_result_the_score_is_believed():
    assert figures(whist(sheet('[Score "EW 3"]', ONE)), "total") == [(0, 3), (1, 3)]


def test_the_total_is_unknown_until_it_is_next_given():
    text = whist(sheet(ONE, '[Result "?"]', '[Result "NS 13"]', f'{ONE} [Total "NS 2 EW 3"]', ONE))
    assert codes(text) == []
    assert figures(text, "points") == [(1, 0), None, (7, 0), (1, 0), (1, 0)]
    assert figures(text, "total") == [(1, 0), None, None, (2, 3), (3, 3)]
    assert figures(text, "game_winner") == [None] * 5


def test_while_the_total_is_unknown_a_score_may_have_been_cut_short_by_the_target():
    def deals(score):
        return sheet("", f'[Result "NS 8"] [Honours "NS 2"] [Score "NS {score}"]')

    assert [codes(whist(deals(n), "english")) for n in (4, 2, 3)] == [[], [], ["wrong-score"]]


@pytest.mark.parametrize(
    ("first", "code"),
    [
        (f'{ONE} [Score "NS 2"] [Total "NS 2"]', "wrong-score"),
        (f'{ONE} [Score "NS 2"]', "wrong-score"),
        (f'{ONE} [Total "NS 2"]', "wrong-total"),
    ],
)
def test_a_slip_that_is_carried_forward_is_reported_once(first, code):
    text = whist(sheet(first, f'{ONE} [Total "NS 3"]', f'{ONE} [Total "NS 4"]'))
    assert codes(text) == [code]
    assert figures(text, "total") == [(1, 0), (2, 0), (3, 0)]


def test_a_second_slip_is_reported_too():
    text = whist(sheet(f'{ONE} [Total "NS 2"]', f'{ONE} [Total "NS 4"]', f'{ONE} [Total "NS 3"]'))
    assert [fault.deal for fault in faults(text)] == [1, 2]


def test_a_slip_may_end_the_scorers_game_early():
    made = bid("NS", "4 Up", 10, '[Total "NS $"]')
    text = bid_whist(sheet(made.replace("$", "7"), bid("EW", "3 Up", 9, '[Total "EW 3"]')))
    assert codes(text) == ["wrong-total"]


def test_a_wrong_result_does_not_make_its_score_and_totals_wrong_too():
    hand = deal(2, "Whist", rules="target=off")
    claim = 13 if hand.books < 13 else 12
    hand.tags |= {"Result": f"NS {claim}", "Score": f"NS {claim - 6}", "Total": f"NS {claim - 6}"}
    text = hand.text() + f'\n[Hand "2"] {ONE} [Total "NS {claim - 5}"]'
    fault = only(text)
    assert (fault.code, f"NS {hand.books} " in fault.message) == ("wrong-result", True)
    assert figures(text, "books")[0] == (hand.books, 13 - hand.books)


def test_standings_follow_a_partnership_from_seat_to_seat():
    text = bid_whist(
        '[North "Ada"] [South "Cleo"] [East "Ben"] [West "Dev"]\n\n'
        + sheet(bid("NS", "4 Up", 9), bid("EW", "7 Up", 13))
        + '\n\n[North "dev"] [South "Ben"] [East "Ada"] [West "Cleo"]\n\n'
        + sheet(bid("NS", "4 NT", 10), bid("W", "3 Up", 9))
    )
    assert scored(text)["standings"] == [
        {"partnership": "Ben & Dev", "games": 2, "points": 36, "sets": 0, "bostons": 1},
        {"partnership": "Ada & Cleo", "games": 0, "points": -1, "sets": 1, "bostons": 0},
    ]
