"""Names for seats and sides, and results as a player says them."""

import pytest

import whistfmt

from helpers.support import (
    HANDS,
    bid,
    bid_play,
    bid_whist,
    canonical,
    codes,
    figures,
    only,
    sheet,
    under,
    whist,
)

TABLE = (
    '[North "Ada Lovell"] [East "Ben"] [South "Cleo O’Hara"] [West "Dev"]\n'
    '[NS "The Aces"] [EW "Team 2"]\n\n'
)


@pytest.mark.parametrize(
    ("tag", "typed", "meant"),
    [
        ("Dealer", "ben", "E"),
        ("Dealer", "Ada  Lovell", "N"),
        ("Dealer", "o'hara", "S"),
        ("Declarer", "Ada", "N"),
        ("Declarer", "Aces", "NS"),
        ("Declarer", "team 2", "EW"),
        ("Declarer", "Dev & Ben", "EW"),
        ("Declarer", "Us", "NS"),
        ("Declarer", "We", "NS"),
        ("Declarer", "THEY", "EW"),
        ("Auction", "Dev", "W"),
        ("Score", "them -4", "EW -4"),
        ("Score", "Cleo 5", "NS 5"),
        ("Total", "Team 2 2, The Aces 12", "NS 12 EW 2"),
        ("Standing", "we 2 they 0", "NS 2 EW 0"),
        ("Result", "Ben and Dev ten books", "EW 10"),
        ("Renege", "Ben none; us", "EW none; NS"),
        ("Ruling", "Dev -4: Ada saw us", "EW -4: Ada saw us"),
        ("Deal", f"Ada{HANDS[1:]}", HANDS),
        ("Contract", "four high", "4 Uptown"),
        ("Contract", "Six no low", "6 NT Downtown"),
        ("Contract", "seven spades", "7 Spades"),
    ],
)
def test_a_value_in_a_players_words(tag, typed, meant):
    text = bid_whist(f'{TABLE}[{tag} "{typed}"]')
    assert f'[{tag} "{meant}"]' in canonical(text)


def test_names_are_read_in_data_too():
    data = {"game": "Whist", "east": "Ben", "deals": [{"dealer": "Ben", "result": "them 9"}]}
    row = whistfmt.score(whistfmt.from_data(data))["deals"][0]
    assert (row["dealer"], row["points"]) == ("E", {"NS": 0, "EW": 3})


def test_a_name_means_whoever_sits_there_now():
    text = whist('[North "Ada"] [Dealer "Ada"]\n\n[North "Bo"] [West "Ada"] [Dealer "Ada"]')
    assert figures(text, "dealer") == ["N", "W"]


def test_a_team_may_be_named_by_a_number_or_as_them():
    text = bid_whist('[NS "2"] [EW "1"] [Declarer "1"] [Total "1 2 2 1"]')
    assert (figures(text, "declarer"), figures(text, "total")) == (["EW"], [(1, 2)])
    assert figures(bid_whist('[NS "Them"] [Declarer "them"]'), "declarer") == ["NS"]


def test_the_notations_own_words_win_over_names():
    text = bid_whist('[North "West"] [NS "EW"] [Dealer "West"] [Declarer "EW"]')
    assert (figures(text, "dealer"), figures(text, "declarer")) == (["W"], ["EW"])


def test_calls_take_numbers_in_words():
    text = bid_whist('[Auction "N"]\nthree four low Pass Five no')
    assert (codes(text), figures(text, "contract")) == ([], ["5 NT"])
    assert "3Up 4Down Pass 5NT" in canonical(text)


@pytest.mark.parametrize(
    ("names", "tag", "typed", "words"),
    [
        ("", "Declarer", "WE", "West and East"),
        ("", "Total", "WE 5 THEY 0", "West and East"),
        ("", "Dealer", "us", "is a side"),
        ('[North "Ann"] [South "Ann"]', "Declarer", "Ann", '"Ann" could be North or South'),
        ('[North "Jo A"] [East "Jo B"]', "Score", "Jo 5", '"Jo" could be North or East'),
        ('[North "Jo"] [EW "Jo"]', "Declarer", "Jo", "could be North or EW"),
        ('[North "Marcus"]', "Declarer", "Markus", "did you mean Marcus?"),
        ('[NS "Aces"]', "Score", "Aces 5 us 2", "NS is given twice"),
        ("", "Result", "10-Mar", "is a date"),
        ("", "Result", "down 0", "1 to 13"),
        ("", "Dealer", "Nort", "must be N, E, S or W"),
    ],
)
def test_what_is_refused_says_why_and_is_kept_as_typed(names, tag, typed, words):
    text = bid_whist(f'{names} [{tag} "{typed}"]')
    fault = only(text)
    assert (fault.code, under(text, fault)) == ("bad-value", f'{typed}"]')
    assert words in f"{fault.message} {fault.hint}"
    assert f'"{typed}"' in canonical(text)


def test_names_with_nobody_seated_are_one_fault():
    text = bid_whist(sheet(bid("Marcus", "4 low", "11"), bid("Tanya", "5 high", "9")))
    assert "North, East, South and West" in only(text).hint


@pytest.mark.parametrize(
    ("result", "books", "points"),
    [
        ("10 books", 10, 4),
        ("eleven tricks", 11, 5),
        ("+1", 11, 5),
        ("+0", 10, 4),
        ("-1", 9, -4),
        ("−3", 7, -4),
        ("down 2", 8, -4),
        ("Set two", 8, -4),
        ("Boston", 13, 7),
        ("10-3", 10, 4),
        ("9 – 4", 9, -4),
        ("+9", 9, -4),
        ("+13", 13, 7),
    ],
)
def test_the_result_of_a_bid_of_four(result, books, points):
    text = bid_whist(bid("NS", "4 high", result), "target=off")
    assert codes(text) == []
    assert (figures(text, "books"), figures(text, "points")) == (
        [(books, 13 - books)],
        [(points, 0)],
    )
    through_json = whistfmt.from_data(whistfmt.to_data(whistfmt.loads(text)))
    assert figures(whistfmt.dumps(through_json), "books") == [(books, 13 - books)]


@pytest.mark.parametrize("made", ["made", "Made it"])
def test_made_is_at_least_the_bid(made):
    def outcome(contract, more="", rules=None):
        text = bid_whist(bid("EW", contract, made, more), rules)
        return codes(text), figures(text, "points")[0]

    assert outcome("4 low") == ([], None)
    assert outcome("4 low", rules="made=bid") == ([], (0, 4))
    assert outcome("4 low", '[Score "EW 6"]') == ([], (0, 6))
    assert outcome("4 low", '[Score "EW 3"]') == (["wrong-score"], None)
    assert outcome("7 low") == ([], (0, 28))


def test_books_in_order_are_ns_first_and_refused_where_ew_declare():
    assert figures(whist('[Result "4-9"]'), "points") == [(0, 3)]
    text = bid_whist(bid("EW", "4 low", "10-3"))
    fault = only(text)
    assert fault.code == "bad-value"
    assert "ambiguous" in fault.message
    assert "EW are the declarers" in fault.message
    assert figures(text, "points") == [None]
    assert codes(canonical(text)) == ["bad-value"]
    assert codes(whist('[Result "10-4"]')) == ["bad-value"]


@pytest.mark.parametrize(
    ("contract", "result", "more", "found"),
    [
        ("3 high", "+3", "", ["doubtful-result"]),
        ("3 high", "+3", '[Score "NS 6"]', []),
        ("3 high", "+2", "", []),
        ("4 no", "+8", "", ["doubtful-result"]),
        ("4 no", "8", "", []),
        ("4 no", "+9", "", []),
        ("4 high", "+5", "", ["wrong-result"]),
        ("3 high", "down 10", "", ["wrong-result"]),
    ],
)
def test_a_number_with_plus_that_could_be_the_points(contract, result, more, found):
    assert codes(bid_whist(bid("NS", contract, result, more))) == found


def test_the_play_is_held_against_a_players_result():
    lost = "N: H2 HK H8 H5\n*\n"
    assert codes(bid_play("7 Up S", lost + '[Result "made it"]')) == ["wrong-result"]
    assert codes(bid_play("6 Up S", lost + '[Result "made it"]')) == []
