"""Files from other programs that could be misread in silence, or get the wrong message."""

import json

import pytest

import whistfmt

from helpers.support import EXAMPLES, HANDS, codes, faults, invoke, only


def board(*tags):
    return "".join(f'[{name} "{value}"]\n' for name, value in tags)


PLAYED = board(("Deal", HANDS), ("Declarer", "W"), ("Contract", "1C"), ("Result", "1"))


def books(text):
    return [row["books"] for row in whistfmt.score(whistfmt.loads(text, format="pbn"))["deals"]]


@pytest.mark.parametrize(("end", "scored"), [("", None), ("*\n", {"NS": 12, "EW": 1})])
def test_a_result_is_final_only_after_the_whole_play_or_a_star(end, scored):
    assert books(f'{PLAYED}[Play "N"]\nSA ST S7 S4\n{end}') == [scored]


@pytest.mark.parametrize(
    ("comment", "found"),
    [
        ('{ oops\n[Board "2"]\n{ fine }', ["doubtful-reading"]),
        ('{ on purpose\n[Board "2"]\n}', []),
        ('[Site "x"] ; [Board "2"]', ["doubtful-reading"]),
    ],
)
def test_a_pbn_comment_that_swallows_a_tag(comment, found):
    assert codes(f"{PLAYED}{comment}\n", format="pbn") == found


@pytest.mark.parametrize(("tag", "found"), [("Date", []), ("Stage", []), ("Room", ["wrong-board"])])
def test_a_pbn_board_belongs_to_its_date_and_stage(tag, found):
    deals = (("a", HANDS), ("b", "E" + HANDS[1:]))
    text = "\n".join(board((tag, label), ("Board", 1), ("Deal", deal)) for label, deal in deals)
    assert codes(text, format="pbn") == found


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("unclosed-comment.pbn", "hides the tag"),
        ("no-contract.pbn", "without a Contract"),
        ("declarer-dealt.pbn", "South is declarer"),
        ("lin-file.lin", "a LIN file"),
        ("nbsp.yaml", "1:6: error[syntax]: this is a no-break space"),
        ("edit-computed.yaml", "trick 4 under computed differs from the play, and is not read"),
        ("unknown-cards.whist", "the play gives NS 2 EW 0"),
    ],
)
def test_a_shared_case_gets_one_message_with_its_cause(name, words, cases):
    (fault,) = whistfmt.validate(whistfmt.load(cases / "harm" / name))
    assert words in str(fault)


@pytest.mark.parametrize("name", ["two-dates", "two-stages", "standard-tags"])
def test_a_shared_case_is_sound_pbn(name, cases):
    assert whistfmt.validate(whistfmt.load(cases / "harm" / f"{name}.pbn")) == []


def test_the_shared_partial_result_is_not_scored(cases):
    assert books((cases / "harm" / "partial-result.pbn").read_text()) == [None]


@pytest.mark.parametrize("command", ["validate", "score", "standings"])
def test_a_name_whose_encoding_is_guessed_is_shown_once(command, tmp_path):
    sheet = "Game,North,Result\nWhist,Zoë Müller,NS 7\n,Zoë,NS 8\n"
    (path := tmp_path / "a.csv").write_bytes(sheet.encode("mac-roman"))
    line, what_was_read = invoke(command, path).stderr.splitlines()
    assert all(words in line for words in ("not Unicode", "Windows-1252", "Zo‘ MŸller", "UTF-8"))
    path.write_bytes(sheet.encode())
    assert invoke(command, path).stderr.splitlines() == [what_was_read]


def test_a_note_over_two_lines_may_have_commas_but_an_open_quote_is_still_found():
    sheet = 'Hand,NS tricks,Notes\n1,8,"Ann led, then left\nBob, Cy, and Di stayed"\n2,7,\n'
    record = whistfmt.loads(sheet, format="csv", game="Whist")
    assert (len(record), whistfmt.validate(record)) == (2, [])
    spaced = 'Hand, NS tricks, Notes\n1, 8, "Ann led\n2, 7, Bob left"\n'
    assert "opens a quote" in only(spaced, format="csv", game="Whist").message


@pytest.mark.parametrize(
    "text", ["game:\xa0Whist", "game: Whist\ndeals:\n-\xa0result: NS 7\n", "a:\n\xa0\xa0b: 1\n"]
)
def test_a_no_break_space_in_yaml_is_named(text):
    assert "no-break space" in only(text, format="yaml").message


def test_a_change_under_computed_gets_a_warning_and_a_fresh_conversion_none():
    data = whistfmt.to_data(whistfmt.load(EXAMPLES[0]))
    assert faults(json.dumps(data), format="json") == []
    data["deals"][1]["computed"]["tricks"][2]["cards"].reverse()
    fault = only(json.dumps(data), format="json")
    assert (fault.severity, fault.data_path) == ("warning", "deals[1].computed.tricks[2]")
