"""A new round, table or name, and whether the game goes on across it."""

from random import Random

import pytest
from hypothesis import given

import whistfmt
from whistfmt.check import check
from whistfmt.formats.source import Source

from helpers.dealer import seeds
from helpers.support import bid, bid_whist, codes, figures, invoke, only, whist

PLAYERS = '[North "Ada"] [East "Ben"] [South "Cleo"] [West "Dev"]'
TEAMS = '[NS "Aces"] [EW "Kings"]'
NAMED = '[Match "final"]'
ROUND, TABLE = '[Round "2"]', '[Table "2"]'
ONE_POINT = '[Result "NS 7"]'


def across(header, change, *later, first='[Result "NS 8"]', rules=""):
    """NS score 2 in hand 1, and then something changes. The later hands are each numbered 1."""
    rows = [row if "[Hand" in row else f'[Hand "1"] {row}' for row in later]
    start = f'[Round "1"] [Table "1"] {header}', f'[Hand "1"] {first}', change
    return whist("\n\n".join([*start, *rows]), rules)


@pytest.mark.parametrize(
    ("header", "change", "more", "goes_on"),
    [
        # The record does not say that it goes on.
        ("", ROUND, "", False),
        (PLAYERS, ROUND, '[Hand "?"]', False),
        (TEAMS, TABLE, "", False),
        (TEAMS, ROUND, '[Hand "13"]', False),
        (PLAYERS, '[North "Cleo"] [South "Ada"]', "", False),
        # It says so in each of the four ways.
        (NAMED, ROUND, "", True),
        ("", ROUND, '[Hand "2"]', True),
        ("", ROUND, '[Hand "Hand 2"]', True),
        ("", ROUND, '[Total "NS 3"]', True),
        ("", ROUND, '[Standing "NS 2"]', True),
        (TEAMS, TABLE, '[Hand "2"]', True),
        (PLAYERS + NAMED, TABLE + ROUND, "", True),
        # A figure that starts from 0-0 outweighs the name and the numbers.
        (NAMED, ROUND, '[Hand "2"] [Total "NS 1"]', False),
        (NAMED, ROUND, '[Hand "2"] [Standing "love all"]', False),
        # With no names, another table is other people unless a figure shows otherwise.
        (NAMED, TABLE, '[Hand "2"]', False),
        ("", TABLE, '[Total "NS 3"]', True),
        ("", TABLE, '[Standing "NS 2"]', True),
        # Partners may change chairs, but sides may not change.
        (PLAYERS, '[North "Cleo"] [South "Ada"]', '[Hand "2"]', True),
        (PLAYERS + NAMED, '[North "Cleo"] [South "Ada"]', "", True),
        (PLAYERS + NAMED, '[North "Cleo"] [South "Ada"]', '[Standing "love all"]', False),
        (PLAYERS, '[East "dev"] [West "Ben"]' + ROUND, '[Hand "2"]', True),
        (PLAYERS + NAMED, '[North "Ben"] [East "Ada"]', '[Hand "2"]', False),
        (PLAYERS + NAMED, '[North "Eve"]' + ROUND, '[Hand "2"]', False),
        (TEAMS + NAMED, '[EW "Jacks"]', '[Hand "2"]', False),
        (TEAMS + NAMED, '[NS "Kings"] [EW "Aces"]', '[Hand "2"]', False),
    ],
)
@pytest.mark.parametrize("rules", ["", "target=off"])
def test_whether_an_unfinished_game_goes_on(header, change, more, goes_on, rules):
    text = across(header, change, f"{more} {ONE_POINT}", rules=rules)
    assert codes(text) == []
    assert figures(text, "match") == [1, 1 if goes_on else 2]
    assert figures(text, "total")[1] == ((3, 0) if goes_on else (1, 0))
    as_csv = invoke("score", "-", "--format", "csv", stdin=text).stdout
    again = whistfmt.score(whistfmt.loads(as_csv, format="csv"))
    assert again == whistfmt.score(whistfmt.loads(text))


@pytest.mark.parametrize("change", [ROUND, '[North "Cleo"] [South "Ada"]'])
def test_after_a_game_has_ended_a_new_round_or_seating_is_a_new_match(change):
    text = across(PLAYERS + NAMED, change, f'[Hand "2"] {ONE_POINT}', first='[Result "NS 11"]')
    assert figures(text, "match") == [1, 2]


@pytest.mark.parametrize("carried", ['[Hand "2"]', '[Standing "NS 2"]', '[Total "NS 2 EW 1"]'])
def test_the_count_of_hands_goes_on_with_the_game(carried):
    text = across("", ROUND, f'{carried} [Result "EW 7"]', rules="hands=2")
    assert figures(text, "game_winner") == [None, "NS"]


@pytest.mark.parametrize(
    ("change", "total", "points"),
    [("Round", "NS 5 EW 4", (0, 4)), ("Round", "NS 4 EW 6", (4, 6)), ("Table", "NS 8", (8, 0))],
)
def test_a_total_that_stands_alone_carries_the_score_if_it_moves_one_side(change, total, points):
    rows = f'[{change} "1"] [Total "NS 5"]\n\n[{change} "2"] [Total "{total}"]'
    assert figures(bid_whist(rows, "target=off"), "points")[1] == points


@pytest.mark.parametrize(
    ("header", "change", "cure"),
    [
        ("", ROUND, "name the Match, or carry the score with Standing"),
        ("", TABLE, "went on, carry the score with Standing"),
        (TEAMS, '[EW "Jacks"]', "went on, carry the score with Standing"),
        (PLAYERS, '[West "Eve"]', "went on, carry the score with Standing"),
    ],
)
def test_a_later_total_that_carries_the_old_score_is_told_the_cure(header, change, cure):
    last = f'[Hand "2"] {ONE_POINT} [Total "NS 4"]'
    fault = only(across(header, change, ONE_POINT, last))
    assert (fault.code, cure in fault.hint, list(fault.edits)) == ("wrong-total", True, [])
    assert codes(across(header, change, f'[Standing "NS 2"] {ONE_POINT}', last)) == []
    is_cured_by_name = codes(across(header + NAMED, change, ONE_POINT, last)) == []
    assert is_cured_by_name == ("name the Match" in fault.hint)


def test_a_total_does_not_carry_the_score_to_another_team():
    fault = only(across(TEAMS, '[EW "Jacks"]', f'{ONE_POINT} [Total "NS 3"]'))
    assert (fault.severity, "Standing" in fault.hint, list(fault.edits)) == ("error", True, [])


def test_a_later_total_that_starts_afresh_is_told_the_cure():
    last = f'[Hand "3"] {ONE_POINT} [Total "NS 2"]'
    fault = only(across("", ROUND, f'[Hand "2"] {ONE_POINT}', last))
    assert ("Standing NS 0 EW 0" in fault.hint, list(fault.edits)) == (True, [])
    assert codes(across("", ROUND, f'[Hand "2"] [Standing "NS 0 EW 0"] {ONE_POINT}', last)) == []


@pytest.mark.parametrize("before", [f'{ONE_POINT} [Total "NS 1"]\n[Hand "2"]', '[Standing "NS 1"]'])
def test_once_a_figure_has_shown_where_the_score_stands_a_slip_is_only_a_slip(before):
    fault = only(across("", ROUND, f'[Hand "1"] {before} {ONE_POINT} [Total "NS 4"]'))
    assert fault.edits and "Standing" not in fault.hint


def test_a_trump_that_keeps_to_the_old_rotation_is_told_the_cure():
    def record(header="", change=ROUND, first='[Result "NS 8"]'):
        return across(header, change, '[Trump "C"]', first=first, rules="trumps=H,C,D")

    fault = only(record())
    assert (fault.code, "name the Match" in fault.hint) == ("wrong-trump", True)
    assert (list(fault.edits), codes(record(NAMED))) == ([], [])
    won = '[Result "NS 11"]'
    assert "order of trumps in Rules" in only(record(first=won)).hint
    assert codes(record(change=ROUND + '[Rules "trumps=C,D,H"]', first=won)) == []


@given(seeds)
def test_a_round_that_only_labels_the_hands_changes_no_game(seed):
    random = Random(seed)
    rules = random.choice(["", "hands=4 target=off", "sets=2 target=21"])
    deals = [
        bid(random.choice(["NS", "EW"]), f"{random.randint(3, 6)} Up", random.randint(8, 13))
        for _ in range(12)
    ]
    plain = "\n".join(f'[Hand "{n}"] {deal}' for n, deal in enumerate(deals))
    labelled = "\n".join(f'[Round "{n}"] [Hand "{n}"] {deal}' for n, deal in enumerate(deals))
    for figure in ("total", "game_winner"):
        expected = figures(bid_whist(plain, rules), figure)
        assert figures(bid_whist(labelled, rules), figure) == expected


def test_tables_with_no_names_are_never_added_together():
    rows = ["Round,Table,Hand,NS tricks", "1,1,1,9", "1,2,1,9", "2,1,2,9", "2,2,3,9"]
    record = whistfmt.loads("\n".join(rows), format="csv", game="whist")
    assert [row["total"]["NS"] for row in whistfmt.score(record)["deals"]] == [3, 3, 3, 3]


def test_each_deal_is_handed_on_before_the_next_is_read():
    blocks = list(Source(across("", ROUND, ONE_POINT, ONE_POINT, ONE_POINT)).blocks())
    unread = iter(blocks)
    second = next(each for each in check(unread) if each.number == 2)
    assert (second.match, len(list(unread))) == (2, 2)


def test_in_entry_the_game_goes_on_in_a_new_round(tmp_path):
    path = tmp_path / "night.whist"
    lines = "us 4 low 10\nround 2\nus 4 low 10\n"
    result = invoke("record", path, "--game", "bid-whist", "--scores", stdin=lines)
    assert "total NS 8 EW 0, NS win the game" in result.output
    assert figures(path.read_text(), "game_winner") == [None, "NS"]


def test_the_shared_cases(cases):
    text = (cases / "harm" / "round.whist").read_text()
    assert (figures(text, "total")[-1], figures(text, "game_winner")) == ((8, 0), [None, "NS"])
    text = (cases / "harm" / "round-standing.whist").read_text()
    assert (codes(text), figures(text, "match")) == ([], [1, 1, 1])


@pytest.mark.parametrize(
    ("rows", "totals"),
    [
        # The numbers begin again, so the empty cell is 0.
        (["1,1,,4", "1,2,1,", "2,1,3,"], [(0, 4), (1, 4), (3, 0)]),
        # They run on, so it keeps its score.
        (["1,1,,4", "1,2,1,", "2,3,3,"], [(0, 4), (1, 4), (3, 4)]),
        # With no numbers, an empty cell is no sign that the game goes on.
        (["1,,4,", "2,,,2"], [(4, 0), (0, 2)]),
        (["1,,2,", "2,,3,"], [(2, 0), (3, 0)]),
    ],
)
def test_a_total_for_one_side_in_a_new_round(rows, totals):
    text = "\n".join(["Round,Hand,Us,Them", *rows])
    record = whistfmt.loads(text, format="csv", game="Whist")
    converted = whistfmt.dumps(record)
    assert figures(converted, "total") == totals
    assert whistfmt.score(record) == whistfmt.score(whistfmt.loads(converted))
    assert converted.count("[Total ") == len(rows)


def test_a_later_total_for_one_side_is_told_of_the_new_match():
    text = "Round,Bidder,Bid,Books,Us,Them\n1,N,4 high,10,4,\n2,E,4 high,11,,5\n,N,4 high,10,8,"
    assert "A new match began" in only(text, format="csv", game="Bid Whist").hint


def test_a_stored_sheet_keeps_its_one_match_score_across_a_changed_team():
    rows = [
        "file,deal,match,game,ns,ew,books_ns,books_ew,total_ns,total_ew,game_winner,standing",
        "a,1,1,Whist,Aces,Kings,9,4,3,0,,",
        "a,2,1,Whist,Aces,Jacks,8,5,5,0,NS,",
    ]
    record = whistfmt.loads("\n".join(rows), format="csv")
    assert whistfmt.validate(record) == []
    assert [row["game_winner"] for row in whistfmt.score(record)["deals"]] == [None, "NS"]
