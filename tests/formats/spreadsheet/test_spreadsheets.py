"""CSV and TSV input."""

import csv
import io
from random import Random

import pytest
from hypothesis import given

import whistfmt

from helpers.dealer import deal, random_rules, seeds, thinned
from helpers.support import EXAMPLES, ROOT, invoke, sheet, whist

NIGHT = """Round,NS,EW,Hand,Bidder,Bid,Books
1,Aces,Zoë's,1,Aces,4 low,11
,,,2,them,5 high,down 2
2,,Kings,1,Kings,4 no,10
"""
TOTALS = [(5, 0), (5, -5), (0, 8)]


def read(text, **options):
    return whistfmt.loads(text, format="csv", **options)


def column(text, name, **options):
    values = [row[name] for row in whistfmt.score(read(text, **options))["deals"]]
    return [tuple(value.values()) if isinstance(value, dict) else value for value in values]


def faults(text, **options):
    return whistfmt.validate(read(text, **options))


def only(text, **options):
    found = faults(text, **options)
    assert len(found) == 1, [str(fault) for fault in found]
    return found[0]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: text.replace(",", ";"),
        lambda text: text.replace(",", "\t"),
        lambda text: "sep=;\n" + text.replace(",", ";"),
        lambda text: "Friday, at the hall\nScore\n,,,,,,\n\n" + text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n,,\n \n"),
        lambda text: text.replace("\n", ",,\n").rstrip("\n"),
        lambda text: text.replace(",", " ,\xa0"),
        lambda text: "".join(f",{line}\n" for line in text.splitlines()),
        lambda text: "".join(
            ' "' + line.replace(",", '" ,"') + '"\n' for line in text.splitlines()
        ),
        lambda text: text.replace("Hand,Bidder,Bid,Books", "HAND #,bidder,Winning bid,Books won"),
        lambda text: text.replace(",11", ",11.0").replace("down 2", "'-2"),
        lambda text: text.replace("\n2,", "\n\ufeffRound,NS,EW,Hand,Bidder,Bid,Books\n2,"),
        lambda text: text.replace("\n,,,2", '\n"""",〃,,2'),
        lambda text: text.replace("4 low", '"4\nlow"'),
    ],
)
def test_a_sheet_as_people_save_it(change):
    text = change(NIGHT)
    assert faults(text) == []
    assert column(text, "total") == TOTALS
    assert column(text, "teams") == [("Aces", "Zoë's"), ("Aces", "Zoë's"), ("Aces", "Kings")]


@pytest.mark.parametrize(
    ("headings", "cells", "field", "value"),
    [
        ("NS tricks,EW tricks", "9,4", "books", (9, 4)),
        ("Tricks (E/W)", "9", "books", (4, 9)),
        ("North-South books,their books", "9,", "books", (9, 4)),
        ("Tricks", "9-4", "books", (9, 4)),
        ("points_ns,points_ew", "-,3", "points", (0, 3)),
        ("Us,Them", "3,0", "total", (3, 0)),
        ("They,We", "3,0", "total", (0, 3)),
        ("Trumps", "hearts", "trump", "H"),
        ("Turn-up", "K♦", "trump", "D"),
        ("N,Dealer", "Ada,Ada", "dealer", "N"),
        ("Deal,NS tricks", "4,7", "hand", "4"),
        ("Team NS,Table no.,NS tricks", "1,2,7", "teams", ("1", None)),
    ],
)
def test_the_usual_words_as_headings(headings, cells, field, value):
    text = f"{headings}\n{cells}\n"
    assert (faults(text, game="whist"), column(text, field, game="whist")) == ([], [value])


def test_a_column_of_game_numbers_names_the_match():
    text = "Game,Bidder,Bid,Books\n1,us,4 low,10\n2,us,4 low,10\n"
    assert (faults(text), column(text, "total")) == ([], [(4, 0), (4, 0)])


def test_the_game_is_given_or_evident_and_otherwise_asked_for():
    text = "Hand,NS tricks\n1,9\n"
    assert "add a column Game" in only(text).hint
    assert column(text, "game", rules="drive") == ["Whist"]
    assert column("Turn-up,NS tricks\nH7,9\n", "game") == ["Whist"]
    assert column("Bid,Trumps\n4 low,H\n", "game") == ["Bid Whist"]
    assert column("Trumps\nH\n", "game", game="bid whist") == ["Bid Whist"]


def test_in_bid_whist_a_column_of_trumps_completes_the_bid():
    text = "Bid,Trumps\n4 low,hearts\n5 no,low\n4 high spades,S\n3 high,\n"
    meant = ["4 Downtown Hearts", "5 NT Downtown", "4 Uptown Spades", "3 Uptown"]
    assert (faults(text), column(text, "contract")) == ([], meant)
    assert "two suits" in only("Bid,Trumps\n4 high spades,H\n").message


def test_a_side_with_an_empty_running_total_keeps_its_total_until_the_game_ends():
    text = "Bidder,Bid,Us,Them\nus,4 low,4,\nthem,3 low,,3\nus,4 low,8,\nthem,5 low,,5\n"
    assert (faults(text), column(text, "total")) == ([], [(4, 0), (4, 3), (8, 3), (0, 5)])


@pytest.mark.parametrize(
    ("rules", "more", "rows"),
    [
        ("sets=1", "Note", [",4,", "-3,,"]),
        ("sets=1 set=defenders-gain", "Bidder", [",4,them", "3,,them"]),
        ("target=7", "NS,End", [",4,Aces,", ",,,Aces forfeit"]),
        ("hands=2", "Note", [",4,", "3,,"]),
        ("hands=2", "Contract", [",4,", ",4,pass", "3,,"]),
        ("renege=game", "Renege", [",4,", ",4,NS"]),
    ],
)
def test_an_empty_total_is_0_after_a_game_that_ends_short_of_the_target(rules, more, rows):
    text = "\n".join([f"Us,Them,{more}", *rows, "4,,"])
    options = {"game": "Bid Whist", "rules": f"{rules} all-pass=redeal"}
    assert whistfmt.validate(read(text, **options)) == []
    assert column(text, "total", **options)[-1] == (4, 0)


def test_an_empty_total_is_warned_of_once_where_a_set_may_have_ended_the_game():
    text = "Us,Them\n,4\n3,\n6,\n"
    options = {"game": "Bid Whist", "rules": "sets=1 set=defenders-gain"}
    found = whistfmt.validate(read(text, **options))
    assert [(each.code, each.line) for each in found] == [("doubtful-reading", 3)]
    assert column(text, "total", **options) == [(0, 4), (3, 4), (6, 4)]


@pytest.mark.parametrize(
    ("text", "rules", "totals", "winner"),
    [
        # The game goes on in a new round, so Us are still ahead when the hands run out.
        ("Round,Hand,Us,Them\n1,1,4,\n2,2,,3\n", "hands=2", [(4, 0), (4, 3)], "NS"),
        # A row with no total still scores.
        (
            "Bidder,Bid,Books,Us,Them\nus,4 low,10,,\nthem,3 low,9,,3\n",
            "hands=2",
            [(4, 0), (4, 3)],
            "NS",
        ),
        # A bid of 7 ends the game however it went, so the next row starts from 0.
        (
            "Bidder,Bid,Us,Them\nus,4 low,4,\nus,7 no,,\nthem,4 no,,8\n",
            "",
            [(4, 0), None, (0, 8)],
            "EW",
        ),
        ("Standing,Us,Them\nNS 6 EW 2,,5\n", "hands=1", [(6, 5)], "NS"),
    ],
)
@pytest.mark.parametrize("format", ["whist", "json", "yaml"])
def test_a_total_for_one_side_means_the_same_in_every_format(text, rules, totals, winner, format):
    options = {"game": "Bid Whist", "rules": rules or None}
    assert column(text, "total", **options) == totals
    assert column(text, "game_winner", **options)[-1] == winner
    record = read(text, **options)
    converted = whistfmt.loads(whistfmt.dumps(record, format=format), format=format)
    assert whistfmt.score(converted) == whistfmt.score(record)
    assert whistfmt.validate(converted) == whistfmt.validate(record) == []


def test_a_slip_in_one_sides_total_is_reported_once():
    text = "Bidder,Bid,Books,Us,Them\nthem,3 low,9,,2\nus,4 low,10,4,\nthem,3 low,9,,5\n"
    assert (only(text).code, only(text).data_path) == ("wrong-total", "row 2, columns Us and Them")
    assert column(text, "total") == [(0, 3), (4, 3), (4, 6)]
    assert only("Bidder,Bid,Us,Them\nus,4 low,fore?!,\n").code == "bad-value"


def test_a_total_for_one_side_is_not_taken_for_an_unknown_heading():
    result = invoke("standings", "-", "--from=csv", "--game=bid-whist", stdin="Us,Them\n8,\n")
    assert (result.exit_code, "not understood" in result.output) == (0, False)


def test_a_question_mark_clears_a_match_tag_and_a_board_does_not_repeat():
    text = "North,Board,Trumps\nAda,1,H\n,,H\n?,2,H\n"
    assert [players[0] for players in column(text, "players")] == ["Ada", "Ada", None]
    assert column(text, "board") == ["1", None, "2"]


def test_a_row_of_names_heads_the_deals_below_but_is_not_lost_if_there_are_none():
    text = "NS,EW,Bidder,Bid,Books\nA,B,,,\n,,us,4 low,10\nC,D,,,\nE,F,,,\n"
    assert column(text, "teams") == [("A", "B"), ("C", "D"), ("E", "F")]
    assert column(text, "points") == [(4, 0), None, None]


def test_nothing_is_lost_in_conversion():
    text = "Friday {late}\nTrumps,Scorer's note,,NS tricks\nH,=1+1,x,9\nTotal,,,9\n"
    assert faults(text) == []
    written = whistfmt.dumps(read(text))
    for kept in ("Friday {late}", '[Scorer_s_note "=1+1"]', '[Column3 "x"]', "; Total 9"):
        assert kept in written
    assert len(whistfmt.loads(written)) == 1


def test_a_diagnostic_gives_the_row_the_heading_and_the_cell():
    text = 'Title\n\nNote;Bid;Bidder;Books\n"two;\nlines";4 low;us;10\n"a;b"; 4 lw;us;10\n'
    fault = only(text)
    assert fault.message.startswith("row 5, column Bid: ")
    assert (fault.data_path, fault.line, fault.column, fault.deal) == ("row 5, column Bid", 6, 8, 2)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("Table,NS,EW\n1,7,6\n2,4,9\n", "bad-value", "NS tricks and EW tricks"),
        ("Trumps,NS trics\nH,9\nS,8\n", "unknown-tag", "did you mean NS tricks?"),
        ("Trumps,WE tricks\nH,9\n", "unknown-tag", "did you mean EW"),
        ("Trumps,NS tricks,EW tricks\nH,9,5\n", "bad-value", "columns NS tricks and EW tricks"),
        ("Bid,Books,Result\n4 low,10,set\n4 low,9,11\n", "duplicate-tag", "column Books gives"),
        ("North,Trumps\nLovell, Ada,H\n", "syntax", "3 cells, under 2 headings"),
        ('North,Trumps\n"Ada,H\nBo,S\n', "syntax", "quote"),
        ('North,Trumps\n"Ada,H\nBo",S\n', "syntax", "quote"),
        ("Name,Telephone\nAda,1\n", "syntax", "headings"),
        ("Rules: drive\nTrumps,NS tricks\nH,9\n", "doubtful-reading", "above the headings"),
        ("NS,EW,Bidder,Bid\nE,F,E,4 low\n", "doubtful-reading", "the team E is on the other"),
        ("Board,Table,NS tricks\n1,1,9\n,2,8\n2,1,7\n,2,7\n", "doubtful-reading", "Board does not"),
        ("Hand,Table,NS tricks\n1,1,9\n,2,8\n", "doubtful-reading", "Hand does not repeat"),
        ("Table,NS score,EW score\n1,3,0\n2,0,2\n,3,2\n", "doubtful-reading", "sum of the others"),
        ("Bidder,Bid\nus,2 low\n", "illegal-bid", "heads a column"),
        ("Trumps\n", "no-deals", "no deals"),
        ("", "no-deals", "no deals"),
        ("Trumps" + ",x" * 300, "too-large", "256 columns"),
        ("Trumps\n" + "," * 100_001, "too-large", "100,000"),
        ('Trumps\n"' + "x\n" * 100_000, "too-large", "quote"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_sheet_gets_one_diagnostic_that_names_the_cause(text, code, words):
    fault = only(text, game=None if "Bid" in text else "whist")
    assert fault.code == code
    assert words in f"{fault.message} {fault.hint}"


def test_rows_that_hold_only_figures_are_never_taken_for_sums():
    text = "NS score,EW score\n1,0\n1,0\n2,0\n"
    assert column(text, "points", game="whist") == [(1, 0), (1, 0), (2, 0)]


def test_teams_may_have_numbers_where_other_columns_give_the_books():
    assert column("NS,EW,NS tricks\n1,2,9\n", "teams", game="whist") == [("1", "2")]


def test_every_command_reads_it_but_a_folder_is_not_searched_for_it(tmp_path):
    path = tmp_path / "night.TSV"
    path.write_text(NIGHT.replace(",", "\t"), encoding="utf-16")
    for command in (["validate"], ["score"], ["standings"], ["replay"], ["convert", "--to=yaml"]):
        assert invoke(*command, path).exit_code == 0
    assert invoke("validate", "-", "--from", "csv", stdin=NIGHT).exit_code == 0
    assert "--from csv" in invoke("validate", "-", stdin=NIGHT).output
    assert "No .whist or .ptn files" in invoke("validate", tmp_path).output
    for command in (["score"], ["standings"], ["convert", "--to=whist"]):
        assert invoke(*command, path, "-o", path).exit_code == 2
    assert path.read_text(encoding="utf-16") == NIGHT.replace(",", "\t")


def test_the_notation_still_opens_under_the_name_csv():
    assert column("; note\n" + whist('[Result "NS 9"]'), "points") == [(3, 0)]


def assert_scores_the_same_again(text):
    def without_sources(result):
        notes = ("not scored", "cannot be", "unknown", "is given", "disagree")
        for row in result["deals"]:
            row["notes"] = [note for note in row["notes"] if not any(n in note for n in notes)]
        return result

    again = read(invoke("score", "-", "--format", "csv", stdin=text).stdout)
    first = whistfmt.loads(text)
    assert without_sources(whistfmt.score(again)) == without_sources(whistfmt.score(first))
    assert [fault for fault in whistfmt.validate(again) if fault.severity == "error"] == []


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_the_score_sheets_own_csv_scores_the_same_again(path):
    assert_scores_the_same_again(path.read_text(encoding="utf-8"))


def test_in_its_own_csv_an_empty_cell_is_empty_and_a_formula_is_text():
    rows = sheet('[Result "NS 8"]', '[Result "NS 7"]')
    named = whist(f'[North "=Ada"] [Event "-x"] [Round "1"] [NS "7"]\n\n{rows}', "long")
    assert_scores_the_same_again(f"{named}% whist 1\n{whist(rows)}% whist 1\n{whist(rows)}")


def test_the_first_columns_of_its_own_csv_are_those_of_release_1():
    headings = next(csv.reader(io.StringIO(invoke("score", EXAMPLES[0], "--format=csv").stdout)))
    assert ",".join(headings[:27]) == (
        "file,deal,hand,match,game,event,north,east,south,west,dealer,declarer,contract,trump,"
        "books_ns,books_ew,points_ns,points_ew,total_ns,total_ew,honours_ns,honours_ew,"
        "set,boston,game_winner,rubber_winner,notes"
    )


@given(seeds)
def test_any_legal_sheet_scores_the_same_again(seed):
    random = Random(seed)
    game = random.choice(["Whist", "Bid Whist"])
    rules = random_rules(game, random)
    extras = ['[Renege "EW"]', '[Renege "NS none"]', '[End "time"]', '[End "NS forfeit"]']
    extras += ['[End "played"]', '[End "EW win"]', '[End "both forfeit"]']
    extras += ['[Void "misdeal"]', '[Ruling "EW 2: talk"]', '[Standing "NS 1 EW 2"]']
    extras += [f'[{name} "{random.randrange(2)}"]' for name in ("Round", "Match", "Board", "East")]
    if game == "Whist":
        extras += ['[Renege "NS add"]', '[Renege "EW deduct"]']
        extras += ['[Honours "NS 2"]', '[Honours "EW 4"]', '[Honours "?"]'] * 2
    rows = []
    for _ in range(8):
        row = [f'[Result "NS {random.randint(1, 12)}"]'] * (random.random() < 0.95)
        if game == "Bid Whist":
            row = [random.choice([*row * 4, '[Result "set"]', '[Result "made"]'])]
            row += [f'[Declarer "{random.choice("NESW")}"] [Contract "{random.randint(4, 7)} NT"]']
        row = row if random.random() < 0.9 else []
        rows.append(" ".join(row + random.sample(extras, random.choice([0, 0, 1, 2]))))
    while True:
        text = f'[Game "{game}"] [Rules "{rules}"]\n\n{sheet(*rows)}\n'
        errors = [
            each for each in whistfmt.validate(whistfmt.loads(text)) if each.severity == "error"
        ]
        if not errors:
            break
        rows[errors[0].deal - 1] = ""
    assert_scores_the_same_again(text)


@given(seeds)
def test_any_part_of_a_played_deal_scores_the_same_again(seed):
    hand = deal(seed)
    hand.rules = "english" if hand.game == "Whist" else ""
    text = thinned(hand, Random(seed))
    if not any(each.severity == "error" for each in whistfmt.validate(whistfmt.loads(text))):
        assert_scores_the_same_again(text)


@pytest.mark.parametrize("name", ["tournament", "drive", "duplicate", "slips"])
def test_the_example_events_have_no_faults_and_convert_whole(name):
    record = whistfmt.load(ROOT / "examples" / "events" / f"{name}.csv")
    assert whistfmt.validate(record) == []
    assert whistfmt.score(whistfmt.loads(whistfmt.dumps(record))) == whistfmt.score(record)


def test_us_and_them(cases):
    text = (cases / "events" / "us-and-them.csv").read_text()
    assert "add columns North, East, South and West" in only(text).hint
    headings, first, *rest = text.splitlines()
    seated = "\n".join([f"{headings},North,South,West", f"{first},Marcus,Denise,Tanya", *rest])
    assert faults(seated) == []
    assert (column(seated, "total")[-1], column(seated, "game_winner")[-1]) == ((13, -5), "NS")
