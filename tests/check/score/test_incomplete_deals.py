"""What follows for the score when a deal leaves something out."""

import random
import re

import pytest

import whistfmt

from helpers.dealer import deal
from helpers.support import (
    BID_HANDS,
    KITTY,
    bid,
    bid_whist,
    codes,
    faults,
    figures,
    invoke,
    only,
    scored,
    sheet,
    whist,
    whist_play,
)


def test_a_total_cut_to_the_target_still_shows_honours():
    play = '[Standing "NS 1"] [Trump "S"]\n[Play "N"]\nN: H2 H3 H4 H5\n*\n'
    text = whist(play + '[Result "NS 9"] [Total "NS 5"]', "english")
    assert (codes(text), figures(text, "game_winner")) == ([], ["NS"])


def test_a_game_won_on_honours_with_no_result():
    text = whist('[Standing "EW 1"] [Honours "EW 4"] [Total "EW 5"]', "english")
    (row,) = scored(text)["deals"]
    assert (row["points"], row["game_winner"], row["notes"]) == (
        {"NS": 0, "EW": 4},
        "EW",
        ["honours EW 4"],
    )


def test_a_total_alone_gives_the_points():
    text = bid_whist('[Total "NS 7 EW 3"]')
    assert [(row["games"], row["points"]) for row in scored(text)["standings"]] == [(1, 7), (0, 3)]


def test_an_unscored_deal_that_must_have_ended_the_game_restarts_the_count_of_hands():
    deals = bid("N", "3 Up", 9), bid("E", "4 Up", 10), bid("N", "4 Up", 10)
    text = bid_whist(sheet(bid("N", "7 Up", "?"), *deals), "hands=3")
    assert figures(text, "total") == [None, (3, 0), (3, 4), (7, 4)]
    assert figures(text, "game_winner") == [None, None, None, "NS"]


@pytest.mark.parametrize(
    ("total", "winners"),
    [("EW 3", [None, None, None, "EW"]), ("NS 5 EW 3", [None, None, "EW", None])],
)
def test_a_later_total_shows_whether_an_unscored_deal_ended_the_game(total, winners):
    deals = bid("N", "4 Up", "?"), bid("E", "3 Up", 9, f'[Total "{total}"]')
    text = bid_whist(sheet(*deals, bid("E", "3 Up", 9), bid("N", "3 Up", 9)), "hands=3")
    assert (codes(text), figures(text, "game_winner")) == ([], winners)


def test_sets_lose_the_game_though_the_points_are_unknown():
    text = bid_whist(sheet(*[bid("NS", "3 Up", "set")] * 2), "sets=2 defenders-score=yes")
    assert figures(text, "game_winner") == [None, "EW"]
    shown = invoke("score", "-", stdin=text).stdout
    assert ("the defenders' books are unknown" in shown, "EW win the game." in shown) == (
        True,
        True,
    )


def test_a_total_that_no_number_of_books_gives():
    text = bid_whist(bid("N", "4 Up", "set", '[Total "NS $"]'), "defenders-score=yes")
    assert [(f.code, f.severity) for f in faults(text.replace("$", "6"))] == [
        ("wrong-total", "error")
    ]
    assert codes(text.replace("$", "-4 EW 2")) == []


@pytest.mark.parametrize("tag", ['Score "NS 2"', 'Score "EW 99"', 'Total "NS 2"'])
def test_with_no_result_an_impossible_figure_is_believed_with_a_warning(tag):
    text = bid_whist(bid("N", "4 Up", "?", f"[{tag}]"))
    fault = only(text)
    assert (fault.code, fault.severity) == (f"wrong-{tag[:5].lower()}", "warning")
    assert figures(text, "points") == [(0, 99) if "99" in tag else (2, 0)]


@pytest.mark.parametrize(("declarer", "result"), [("N", "NS 0"), ("EW", "NS 13"), ("S", "0")])
def test_the_declarers_have_at_least_the_kitty(declarer, result):
    assert codes(bid_whist(bid(declarer, "4 Up", result))) == ["wrong-result"]
    assert "wrong-result" not in codes(bid_whist(bid(declarer, "4 Up", result), "straight"))


@pytest.mark.parametrize(
    ("discard", "expected"),
    [
        ("SA SK SQ S4 S3 S2", ["bad-discard"]),
        ("HK S8 C2 C3 C4 CA", ["bad-discard"]),
        ("HK HQ C2 C3 C4 CA", []),
    ],
)
def test_discards_are_checked_where_only_the_declarers_side_is_known(discard, expected):
    cards = f'[Deal "{BID_HANDS}"] [Kitty "{KITTY}"] [Discard "{discard}"]'
    assert codes(bid_whist(bid("EW", "4 Up S", 10, cards))) == expected


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('[Hand "1"]', "the game is unknown"),
        (whist('[Result "NS 7"]', "englsh"), "the rules cannot be read"),
        (whist('[Hand "1"]'), "the books are unknown"),
        (whist('[Result "plenty"]'), "Result cannot be read"),
        (whist('[Result "NS 7"] [Honours "?"]', "english"), "the honours are unknown"),
        (whist_play("N: SA S6 S7 S4\n*"), "the play cannot be followed, and there is no Result"),
        (bid_whist('[Declarer "NS"] [Result "10"]'), "no contract is given"),
    ],
)
def test_a_deal_that_cannot_be_scored_says_why(text, why):
    assert figures(text, "notes") == [["not scored", why]]
    assert why in invoke("score", "-", stdin=text).stdout


def test_the_sheet_says_that_a_renege_forfeits_the_game():
    text = bid_whist(bid("NS", "4 Up", "?", '[Renege "NS"]'), "renege=game")
    assert figures(text, "notes") == [["NS renege (game)", "NS forfeit the game by a renege"]]


def test_the_hint_prices_the_penalty_that_is_listed():
    text = whist_play('N: SA H2 S7 S4\n*\n[Renege "EW add"] [Result "EW 9"]')
    assert "the score NS 3 EW 3" in only(text).hint


def test_an_edit_is_not_said_to_make_a_deal_legal_while_its_score_is_wrong():
    hand = deal(3, "Whist")
    hand.put(4, 2, hand.tricks[0][1][0])
    assert "makes the deal legal" in only(hand.text()).hint
    hand.tags["Score"] = "NS 9"
    assert "clears this fault" in faults(hand.text())[0].hint


def test_an_edit_that_agrees_with_the_score_is_preferred(cases):
    (fault,) = whistfmt.validate(
        whistfmt.load(cases / "verdicts" / "hint-leaves-wrong-score.whist")
    )
    assert fault.hint.startswith("playing it uptown")


def test_a_replay_that_stops_in_the_last_trick_shows_no_card_that_is_not_written():
    hand = deal(2)
    del hand.tricks[-1][1][1:]
    steps = whistfmt.steps(whistfmt.loads(hand.text(without=["Result"], end="*")))
    assert [(step.kind, step.card) for step in steps[-3:-1]] == [
        ("card", hand.tricks[-1][1][0]),
        ("claim", None),
    ]


def test_two_unscored_deals_still_fill_a_game_of_two_hands():
    text = whist(sheet("", '[Total "NS 2 EW 2"]', '[Result "NS 10"]'), "hands=2")
    assert (figures(text, "total")[2], figures(text, "game_winner")[2]) == ((4, 0), None)


def test_a_total_that_shows_a_new_game_wins_nothing():
    text = whist(sheet("", "", '[Result "NS 8"] [Total "NS 2 EW 0"]'), "hands=2")
    assert figures(text, "game_winner") == [None] * 3


def test_a_last_set_loses_however_the_deal_before_went():
    unscored = '[Declarer "NS"] [Contract "4 Up"]'
    text = bid_whist(sheet(unscored, bid("EW", "4 Up", 8), bid("EW", "4 Up", 10)), "sets=1")
    assert figures(text, "game_winner") == [None, "NS", None]
    assert figures(text, "total")[2] == (0, 4)


def test_a_rubber_is_not_awarded_across_games_that_went_unseen():
    game = '[Result "NS 11"]'
    text = whist(sheet(game, "", '[Result "EW 12"]', f'{game} [Total "NS 5 EW 0"]'))
    assert figures(text, "rubber_winner") == [None] * 4


def test_a_rubber_is_awarded_where_a_total_shows_that_no_game_went_unseen():
    text = whist(sheet('[Result "NS 11"]', "", '[Result "NS 10"] [Total "NS 5 EW 0"]'))
    assert figures(text, "rubber_winner") == [None, None, "NS"]


@pytest.mark.parametrize("totals", [["NS 3", "EW 2"], ["NS 30 EW 0"]])
def test_a_whist_total_that_no_deal_gives_is_warned_of(totals):
    fault = only(whist(sheet(*(f'[Total "{total}"]' for total in totals))))
    assert (fault.code, fault.severity) == ("wrong-total", "warning")


def test_each_dash_of_a_total_is_read_as_the_deals_score():
    deals = bid("NS", "4 Up", 10), bid("EW", "4 Up", 9, '[Total "NS - 4, EW - 4"]')
    assert codes(bid_whist(sheet(*deals))) == []


def test_a_score_with_no_declarer_shows_who_was_set():
    text = bid_whist(sheet('[Score "NS 4"]', '[Score "NS -3"]', bid("EW", "4 Up", 8)), "sets=1")
    assert figures(text, "total") == [(4, 0), (1, 0), (0, -4)]
    assert figures(text, "game_winner") == [None, "EW", "NS"]


def test_a_score_that_may_be_a_set_leaves_the_total_open_until_a_set_settles_it():
    deals = '[Score "NS 3"]', bid("EW", "3 Up", 9), bid("NS", "3 Up", 8), bid("NS", "4 Up", 10)
    text = bid_whist(sheet(*deals), "sets=1 set=defenders-gain")
    assert figures(text, "total") == [(3, 0), None, None, (4, 0)]
    assert figures(text, "game_winner") == [None, None, "EW", None]


def test_where_one_set_loses_it_does_so_after_a_deal_of_which_nothing_is_known():
    text = bid_whist(sheet("", bid("EW", "4 Up", 8), bid("NS", "4 Up", 10)), "sets=1")
    assert figures(text, "game_winner") == [None, "NS", None]
    assert figures(text, "total") == [None, None, (4, 0)]


def test_a_set_ends_the_game_though_nobody_knows_whose_it_was():
    deals = '[Result "set"]', bid("NS", "3 Up", 9), bid("EW", "4 Up", 10)
    text = bid_whist(sheet(*deals), "sets=1 hands=2")
    assert figures(text, "total") == [None, (3, 0), (3, 4)]
    assert figures(text, "game_winner") == [None, None, "EW"]


def test_the_higher_total_does_not_win_on_time_where_its_side_may_have_been_set():
    last = '[End "time"] [Total "NS 8 EW 6"]'
    # NS 12, EW 6 and then NS set on a 4 bid would give that total, but it takes three deals.
    assert figures(bid_whist(sheet("", "", last), "sets=1 target=21"), "game_winner")[-1] is None
    assert figures(bid_whist(sheet("", last), "sets=1 target=21"), "game_winner")[-1] == "NS"


def test_a_set_that_only_the_points_show_is_its_sides_in_the_standings():
    text = bid_whist(sheet('[Score "NS -4"]', '[Score "EW 5"]', '[Score "NS -3"]'), "sets=2")
    assert figures(text, "declarer") == ["NS", None, "NS"]
    assert [(row["games"], row["sets"]) for row in scored(text)["standings"]] == [(1, 0), (0, 2)]


@pytest.mark.parametrize(
    ("result", "winner"), [("down 2", "EW"), ("NS 8", "EW"), ("set", "EW"), ("NS 9", None)]
)
def test_a_result_that_is_short_of_any_bid_is_a_set(result, winner):
    text = bid_whist(f'[Declarer "NS"] [Result "{result}"]', "sets=1")
    assert (figures(text, "game_winner"), figures(text, "set")) == ([winner], [bool(winner)])


def test_a_result_that_the_play_disproves_is_no_set():
    hand = next(
        each
        for each in (deal(seed, "Bid Whist", rules="sets=1") for seed in range(50))
        if not scored(each.text())["deals"][0]["set"]
    )
    del hand.tricks[-1]
    hand.tags["Result"] = "1 book"
    text = hand.text(without=["Score", "Total"], end="*")
    assert (codes(text), figures(text, "game_winner")) == (["wrong-result"], [None])


@pytest.mark.parametrize(
    ("tags", "code", "winner"),
    [
        ('[Declarer "NS"] [Score "EW 4"]', "wrong-score", "EW"),  # as set=defenders-gain scores
        ('[Score "NS -1"]', "wrong-score", None),  # the least bid is 3
        ('[Total "NS 4 EW -4"]', "wrong-total", None),
    ],
)
def test_points_that_no_bid_gives_are_warned_of_where_sets_count(tags, code, winner):
    text = bid_whist(tags, "sets=1")
    assert [(each.code, each.severity) for each in faults(text)] == [(code, "warning")]
    assert figures(text, "game_winner") == [winner]


def test_totals_alone_give_the_points_while_the_sets_are_in_doubt():
    totals = (f'[Total "NS {ns} EW {ew}"]' for ns, ew in [(4, 0), (4, 5), (8, 5), (12, 5), (22, 5)])
    text = bid_whist(sheet(*totals), "sets=2 target=21 set=defenders-gain")
    assert figures(text, "points") == [(4, 0), (0, 5), (4, 0), (4, 0), (10, 0)]


def test_a_second_set_loses_across_deals_whose_points_are_unknown():
    deals = '[Score "NS -4"]', '[Declarer "EW"] [Result "made"]', '[Total "NS -4 EW 9"]'
    text = bid_whist(sheet(*deals, '[Total "NS -8 EW 9"]'), "sets=2 target=21")
    assert figures(text, "game_winner") == [None, None, None, "EW"]


def _random_rows(chance, is_bid_whist):
    """For each deal, the tags that are always given, and its Result."""
    for _ in range(chance.randint(2, 6)):
        if is_bid_whist:
            side, number = chance.choice(["NS", "EW"]), chance.choice([3, 4, 5, 7])
            yield f'[Declarer "{side}"] [Contract "{number} Up"]', chance.randint(8, 13)
        else:
            yield "", f"NS {chance.randint(2, 11)}"


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "rules"),
    [(whist, rules) for rules in ("", "hands=2", "hands=3")]
    + [(bid_whist, rules) for rules in ("", "sets=1", "sets=2 hands=3", "hands=2 target=off")],
)
def test_hiding_figures_of_a_legal_sheet_never_gives_a_wrong_one(game, rules):
    chance = random.Random(rules)
    for _ in range(60):
        rows = list(_random_rows(chance, game is bid_whist))
        whole = game(sheet(*(f'{tags} [Result "{books}"]' for tags, books in rows)), rules)
        shown = [
            tags
            + f' [Result "{books}"]' * (chance.random() < 0.5)
            + f' [Total "NS {ns} EW {ew}"]' * (chance.random() < 0.4)
            for (tags, books), (ns, ew) in zip(rows, figures(whole, "total"), strict=True)
        ]
        part = game(sheet(*shown), rules)
        assert codes(part) == [], part
        for field in ("total", "game_winner", "rubber_winner"):
            for found, true in zip(figures(part, field), figures(whole, field), strict=True):
                assert found in (None, true), part


SETS = ["sets=1", "sets=2 hands=3", "sets=2 target=off defenders-score=yes", "sets=1 hands=1"]


def _sheets_with_tags_left_out(rules, tag_names):
    """A whole sheet, and the same with each of these tags missing from some of its deals."""
    chance = random.Random(rules)
    for _ in range(150):
        rows = [f'{tags} [Result "{books}"]' for tags, books in _random_rows(chance, True)]
        whole, shown = bid_whist(sheet(*rows), rules), []
        for row, data in zip(rows, scored(whole)["deals"], strict=True):
            row = re.sub(r'Result "\d+', f'Result "NS {data["books"]["NS"]}', row)
            for name, figure in (("Score", data["points"]), ("Total", data["total"])):
                row += f' [{name} "NS {figure["NS"]} EW {figure["EW"]}"]'
            for name in tag_names:
                row = re.sub(rf"\[{name} .*?\]", "", row) if chance.random() < 0.5 else row
            shown.append(row)
        yield whole, bid_whist(sheet(*shown), rules)


@pytest.mark.long
@pytest.mark.parametrize("rules", SETS)
@pytest.mark.parametrize("other", ["Total", "Score"])
def test_either_figure_alone_gives_every_winner_where_a_set_costs_the_bidders(rules, other):
    for whole, part in _sheets_with_tags_left_out(rules, ["Declarer", "Contract", "Result", other]):
        assert codes(part) == [], part
        for field in ("points", "total", "set", "game_winner"):
            assert figures(part, field) == figures(whole, field), part


@pytest.mark.long
@pytest.mark.parametrize("rules", [*SETS, *(f"{rules} set=defenders-gain" for rules in SETS)])
def test_hiding_the_bids_too_never_gives_a_wrong_figure(rules):
    names = ["Declarer", "Contract", "Result", "Score", "Total"]
    for whole, part in _sheets_with_tags_left_out(rules, names):
        assert codes(part) == [], part
        for field in ("points", "total", "declarer", "game_winner"):
            for found, true in zip(figures(part, field), figures(whole, field), strict=True):
                assert found in (None, true), part
