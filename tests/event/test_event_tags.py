"""Round, Table, NS, EW and Board; forfeits; and the rules of a drive."""

from random import Random

import pytest
from hypothesis import given

import whistfmt

from helpers.dealer import deal, seeds
from helpers.support import (
    BID_HANDS,
    HANDS,
    KITTY,
    bid,
    bid_whist,
    canonical,
    codes,
    figures,
    only,
    scored,
    sheet,
    whist,
)

FIRST, SECOND = '[Hand "1"] [Result "NS 8"]', '[Hand "2"] [Result "NS 7"]'


@pytest.mark.parametrize("name", ["Round", "Table", "NS", "EW"])
@pytest.mark.parametrize(
    "layout",
    [
        "{one}\n\n{first}\n\n{two}\n\n{second}",
        "{one}\n{first}\n{two}\n{second}",
        "{one} {first}\n{two} {second}",
        "{first} {one}\n{second} {two}",
    ],
)
def test_a_change_starts_a_match_and_restating_does_not(name, layout):
    def record(later):
        tags = {"one": f'[{name} "a b"]', "two": f'[{name} "{later}"]'}
        return whist(layout.format(first=FIRST, second=SECOND.replace("2", "1"), **tags))

    assert codes(record("c")) == codes(record("A  B")) == []
    assert figures(record("c"), "total") == [(2, 0), (1, 0)]
    assert figures(record("A  B"), "total") == [(2, 0), (3, 0)]


def test_rows_and_matches_gain_the_tags_and_a_board_is_only_its_own_deals():
    header = '[Round "2"] [Table "B"] [NS "Aces"]\n\n[Board "7"]\n\n'
    result = scored(whist(f"{header}{FIRST}\n{SECOND}"))
    shared = {"round": "2", "table": "B", "teams": {"NS": "Aces", "EW": None}}
    assert [row["board"] for row in result["deals"]] == ["7", None]
    for item in (*result["deals"], *result["matches"]):
        assert {name: item[name] for name in shared} == shared
    assert [row["partnership"] for row in result["standings"]] == ["Aces", "EW"]


@pytest.mark.parametrize("name", ["Round", "Table", "NS", "EW", "Board"])
def test_they_never_split_a_deal_or_make_one(name):
    text = whist(f'[Dealer "N"] [Trump "H"]\n\n[{name} "1"]\n\n[Result "NS 8"]\n\n[{name} "2"]')
    assert (codes(text), figures(text, "total")) == ([], [(2, 0)])


def test_they_stay_under_tags_in_data_as_they_were_typed():
    text = whist('[round "1"] [NS "Aces"]\n\n[Hand "1"] [Board "3"] {odd} [Result "NS 8"]')
    data = whistfmt.to_data(whistfmt.loads(text))
    row = data["deals"][0]
    assert row["before"] == [{"tags": {"round": "1", "NS": "Aces"}}]
    assert (row["tags"], row["field_comments"]) == ({"Board": "3"}, {"tags.Board": ["odd"]})
    assert whistfmt.dumps(whistfmt.from_data(data)) == canonical(text)
    assert '[Round "1"]\n[NS "Aces"]' in canonical(text)


@pytest.mark.parametrize("words", ["NS forfeit", "n/s forfeits", "us forfeited", "Aces forfeit"])
def test_a_forfeit_gives_the_other_side_the_game_whatever_the_score(words):
    rows = sheet(bid("NS", "4 Up", "11"), f'[End "{words}"]', bid("EW", "3 Up", "9"))
    text = bid_whist(f'[NS "Aces"]\n\n{rows}')
    assert codes(text) == []
    assert figures(text, "game_winner") == [None, "EW", None]
    assert figures(text, "total") == [(5, 0), (5, 0), (0, 3)]
    assert figures(text, "notes")[1] == ["not played", "NS forfeit the game"]


def test_time_called_on_a_row_of_its_own_gives_the_game_to_the_leaders():
    text = bid_whist(sheet(bid("NS", "4 Up", "10"), '[End "time"]'))
    assert (codes(text), figures(text, "game_winner")) == ([], [None, "NS"])


def test_a_deal_that_is_played_before_a_forfeit_still_scores():
    text = whist('[Result "EW 12"] [End "EW forfeit"]')
    assert (figures(text, "points"), figures(text, "game_winner")) == ([(0, 6)], ["NS"])


def test_at_a_drive_every_trick_scores_and_no_game_ends():
    text = whist(sheet('[Result "NS 9"]', '[Result "EW 13"] [Total "NS 9 EW 17"]'), "drive")
    assert (codes(text), figures(text, "points")) == ([], [(9, 4), (0, 13)])
    assert figures(text, "game_winner") == [None, None]
    assert "drive" in only(whist('[Result "NS 9"] [Score "NS 9 EW 4"]')).hint


@pytest.mark.parametrize(("second", "winner"), [(5, "EW"), (7, "NS"), (6, "tie")])
def test_where_both_sides_reach_the_target_the_higher_total_wins(second, winner):
    text = whist(sheet('[Result "NS 7"]', f'[Result "NS {second}"]'), "score=tricks target=12")
    assert figures(text, "game_winner") == [None, winner]


def test_a_drives_trumps_go_by_the_hand_whoever_sits_down():
    hands = ["1", "1", "2", "Hand 4", "6"]
    rows = "\n\n".join(f'[North "n{n}"] [Hand "{hand}"]' for n, hand in enumerate(hands))
    assert figures(whist(rows, "drive trumps=H,C,D,S"), "trump") == list("HHCSC")
    assert figures(whist(rows, "trumps=H,C,D,S"), "trump") == list("HHHHH")


def at_two_tables(first, second, game=whist, more='[Board "1"]'):
    return game(f'[Table "1"] [Board "1"] {first}\n\n[Table "2"] {more} {second}')


SWAPPED = HANDS.replace("N:AK32", "N:AKQ2").replace(" QJT.", " JT3.")


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ('[Trump "H"]', '[Trump "S"]', "the trump is spades here, but hearts at table 1"),
        ('[TurnUp "H7"]', '[Trump "NT"]', "the trump is no trump here, but hearts"),
        ('[TurnUp "H7"]', '[TurnUp "H8"]', "the turn-up is H8 here, but H7"),
        (f'[Deal "{HANDS}"]', f'[Deal "{SWAPPED}"]', "SQ is dealt to North here, but to East"),
        (f'[Deal "{HANDS}"]', '[Trump "C"] [Play "N"]\nN: SQ ST S7 S4\n*', "SQ is dealt to North"),
    ],
)
def test_tables_that_disagree_on_a_board_are_warned_of(first, second, words):
    fault = only(at_two_tables(first, second))
    assert (fault.code, fault.severity, fault.deal) == ("wrong-board", "warning", 2)
    assert words in fault.message
    assert codes(at_two_tables(first, second, more='[Board "2"]')) == []
    assert codes(at_two_tables(first, second, more='[Event "Another"] [Board "1"]')) == []
    assert codes(at_two_tables(first, f'[Void "misdeal"] {second}')) == []


def test_in_bid_whist_each_table_has_its_own_contract_and_discards():
    cards = f'[Deal "{BID_HANDS}"] [Kitty "{KITTY}"]'
    first, second = (f"{cards} {bid(*each, 'NS 7')}" for each in (("N", "4 Up S"), ("E", "4 NT")))
    assert codes(at_two_tables(first, second, bid_whist)) == []


@given(seeds)
def test_parts_of_one_deal_never_disagree(seed):
    random, hand = Random(seed), deal(seed)
    hand.tags["Board"] = "1"
    parts = [hand.text(without=random.sample(["Deal", "Kitty", "Play"], 2)) for _ in range(3)]
    assert "wrong-board" not in codes("\n".join(parts))


def test_the_shared_cases(cases):
    spoken, teams, rounds = (
        whistfmt.load(cases / "events" / f"{name}.whist")
        for name in ("spoken", "team-names", "round-tag")
    )
    assert [whistfmt.validate(each) for each in (spoken, teams, rounds)] == [[], [], []]
    assert [len(whistfmt.score(each)["matches"]) for each in (teams, rounds)] == [2, 2]
    assert len(whistfmt.score(teams)["standings"]) == 4
