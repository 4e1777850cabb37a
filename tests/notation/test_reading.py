import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import whistfmt

from helpers.dealer import deal
from helpers.support import (
    EXAMPLES,
    bid_whist,
    canonical,
    codes,
    faults,
    figures,
    only,
    sheet,
    under,
    whist,
    whist_play,
)

GAME = EXAMPLES[0].read_text()
ONE = '[Result "NS 7"]'


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        *(
            (typed, "HT")
            for typed in ("HT", "H10", "10H", "TH", "ht", "♥10", "10♥", "♡T", "♥\ufe0f10")
        ),
        *((typed, "SA") for typed in ("AS", "♠A", "A♠", "a♤", "A♠\ufe0f")),
        *(("♢2", "D2"), ("♧2", "C2"), ("JH", "HJ"), ("Big", "BJ"), ("little", "LJ"), ("lj", "LJ")),
    ],
)
def test_cards(typed, card):
    text = canonical(bid_whist(f'[Kitty "{typed}"]\n[Play "N"]\nN: {typed}'))
    assert f'[Kitty "{card}"]\n[Play "N"]\n1. N: {card}\n' in text


@pytest.mark.parametrize(
    ("call", "spellings"),
    [
        ("Pass", ["P", "PASS"]),
        ("4Up", ["4 uptown", "4 high", "4hi", "4↑", "4", "4UP"]),
        ("4Down", ["4 downtown", "4 low", "4lo", "4 special", "4↓"]),
        ("4NT", ["4 no", "4 no trump", "4 notrump", "4N", "4 nt", "4\xa0No  Trumps"]),
    ],
)
def test_calls(call, spellings):
    for typed in spellings:
        assert f"\n{call} Pass {call}!\n" in canonical(f'[Auction "N"]\n{typed}, pass {typed}!')


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ('contract "4♠↓"', 'Contract "4 Downtown Spades"'),
        ('Contract "4 low in spades"', 'Contract "4 Downtown Spades"'),
        ('Contract "4S down"', 'Contract "4 Downtown Spades"'),
        ('Contract "4 special D"', 'Contract "4 Downtown Diamonds"'),
        ('Contract "5 no high"', 'Contract "5 NT Uptown"'),
        ('Contract "4H"', 'Contract "4 Hearts"'),
        ('Contract "4D"', 'Contract "4 Diamonds"'),
        ('DEALER "east"', 'Dealer "E"'),
        ('Trump "♣"', 'Trump "C"'),
        ('Trump "no trump"', 'Trump "NT"'),
        ('Deal "w:2 10.. -"', 'Deal "w:2 10.. -"'),
        ('Deal "w: 210a.k...lb  - ... -.2.-.-"', 'Deal "W:AT2.K...BL - ... .2.."'),
        ('Honors "ns 2"', 'Honours "NS 2"'),
        ('Revoke "ew tricks;ns"', 'Renege "EW books; NS"'),
        ('Score "EW −4, NS 0"', 'Score "EW -4"'),
        ('Total "EW 3"', 'Total "NS 0 EW 3"'),
        ('Result "Made 5"', 'Result "made 5"'),
        ('Ruling "ew -4 :  Table Talk"', 'Ruling "EW -4: Table Talk"'),
        ('Result ""', 'Result "?"'),
        (" Event  “Bob’s” ", 'Event "Bob’s"'),
        ('Event “half"', 'Event "half"'),
        (r'Event "a \"b\" c:\d \\"', r'Event "a \"b\" c:\\d \\"'),
        ('Annotator "  as  typed "', 'Annotator "  as  typed "'),
    ],
)
def test_tag_values(typed, written):
    assert canonical(f"[{typed}]") == f"% whist 1\n[{written}]\n"


@pytest.mark.parametrize(
    "tag",
    [
        'Dealer "X"',
        'Deal "N:AK32.Q54 - - -"',
        'Deal "N:- - -"',
        'Deal "AK32.Q54.J76.T98 - - -"',
        'Kitty "SAHK"',
        'Contract "4 S H"',
        'Contract "4 up down"',
        'Contract "8 up"',
        'Contract "4 NT spades"',
        'Result "made 8"',
        f'Score "NS {"9" * 5000}"',
        'Score "5"',
        'End "soon"',
        'Renege "E"',
        'Trump "S"',
        'Dealer "ſ"',
    ],
)
def test_values_that_mean_nothing(tag):
    assert codes(bid_whist(f"[{tag}]")) == ["bad-value"]


@pytest.mark.parametrize("hand", ["AK32.Q54.", "AK32.Q54.J7X.T98", "AK32", "A.K.Q.J.BL.T"])
def test_the_hand_that_is_wrong_in_deal_is_named(hand):
    for hands in (f"{hand} .2.3.4 - -", f"- A.2.3.4 - {hand}"):
        assert only(whist(f'[Deal "N:{hands}"]')).message == f'"{hand}" in Deal is not a hand'


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
    "no last newline": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "double spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "lines of spaces": lambda text: text.replace("\n\n", "\n \xa0\n").encode(),
    "indented": lambda text: text.replace("\n[", "\n   [").encode(),
    "curly": lambda text: text.replace(' "', " “").replace('"]', "”]").encode("cp1252"),
    "tabs": lambda text: text.replace(": ", ":\t").replace(' "', '\t"').encode(),
    "one line of tags": lambda text: text.replace("]\n[", "] [").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_files_as_people_save_them(saved):
    text = GAME.replace("Cleo", "Zoë")
    record = whistfmt.load(io.BytesIO(SAVED[saved](text)))
    assert whistfmt.validate(record) == []
    assert whistfmt.score(record) == whistfmt.score(whistfmt.loads(text))


@pytest.mark.parametrize("change", [str.lower, str.upper, lambda text: text.replace(" ", "\xa0")])
def test_case_and_no_break_spaces_change_nothing(change):
    assert (codes(change(GAME)), figures(change(GAME), "total")) == ([], figures(GAME, "total"))


@given(st.text(st.characters(categories=["L", "S", "N"]), min_size=1, max_size=6))
def test_utf_8_is_never_taken_for_another_encoding(name):
    text = bid_whist(f'[North "{name}"] [Contract "3NT↑"]')
    assert whistfmt.load(io.BytesIO(text.encode())) == whistfmt.loads(text)


def test_an_e_mails_charset_line_does_not_overrule_the_bytes():
    text = '; Content-Type: text/plain; charset=windows-1252\n[North "Zoë"]'
    assert whistfmt.load(io.BytesIO(text.encode())) == whistfmt.loads(text)


def test_a_header_repeated_on_each_deal_is_one_match():
    head, *deals = GAME.split("\n\n")
    header = head[head.index("[Game") :]
    text = "\n\n".join(f"{header}\n{each}" for each in deals)
    assert (codes(text), figures(text, "total")) == ([], figures(GAME, "total"))


@pytest.mark.parametrize(
    ("body", "count"),
    [
        (f'[Dealer "N"] [Trump "S"]\n\n{ONE}', 1),
        (f'[Trump "S"]\n\n; a note\n\n[Annotator "x"]\n\n{ONE}', 1),
        (f'[Hand "1"]\n\n[Dealer "N"]\n\n{ONE}', 1),
        (f"{ONE}\n\n{ONE}", 2),
        (f'[Result "?"]\n\n{ONE}', 2),
        (f'{ONE}\n\n[Dealer "N"]', 2),
        (f'{ONE}\n\n[Site "x"] [Trump "S"]', 2),
        (f'{ONE}\n\n[Site "x"]\n\n[Trump "S"]', 2),
        (sheet(ONE, ONE, ONE), 3),
        (f'{ONE} {{a comment\n\nwith a blank line}} [Dealer "N"]', 1),
    ],
)
def test_telling_deals_apart(body, count):
    assert (len(whistfmt.loads(whist(body))), codes(whist(body))) == (count, [])


def test_any_tag_ends_a_section_even_on_its_line():
    assert codes(bid_whist('[Auction "N"] 4Up Pass Pass Pass [Declarer "E"]')) == ["wrong-contract"]


def test_a_missing_blank_line_is_one_fault():
    one = '[Dealer "N"]\n[Trump "S"]\n[Result "NS 7"]\n'
    text = whist(f'{one}{one.replace("N", "E", 1)}\n[Dealer "S"] {ONE} [Total "NS 3"]')
    fault = only(text)
    assert (fault.code, fault.line, "blank line" in fault.hint) == ("duplicate-tag", 6, True)


@pytest.mark.parametrize(
    ("name", "meant"),
    [("Delaer", "Dealer"), ("Discards", "Discard"), ("Annotator", None), ("Board", None)],
)
def test_only_a_near_miss_of_a_tag_gets_a_warning(name, meant):
    hints = [fault.hint for fault in faults(whist(f'{ONE} [{name} "x"]'))]
    assert hints == ([f"did you mean {meant}?"] if meant else [])


EMAIL = "From: ada@example.org\nSubject: Friday [scores]\n\nHi all; here is the big game, at 7.\n\n"


@pytest.mark.parametrize("ending", ['[Result "NS 9"]', "", "*"])
def test_prose_round_the_records_is_one_error_each_side_and_the_deals_are_read(ending):
    body = deal(1, "Whist").text(without=["Result"])
    body += ending.replace("9", str(deal(1, "Whist").books))
    found = faults(f"{EMAIL}{body}\n\nBig win!\nSee you next week.\n-- \nAda\n")
    assert [(fault.code, "comment" in fault.hint) for fault in found] == [("syntax", True)] * 2
    assert figures(EMAIL + body, "books")[0][0] == deal(1, "Whist").books


@pytest.mark.parametrize(
    ("good", "broken", "words"),
    [
        ('[Play "N"]', '[Play "N"', "no closing ]"),
        ('[Play "N"]', "[Play N]", "no double quotes"),
        ('[Play "N"]', 'Play "N"]', "no opening ["),
        ('[TurnUp "C2"]', '[TurnUp "C2]', "quote missing"),
        ('[TurnUp "C2"]', "[TurnUp 'C2']", "no double quotes"),
        ('[Dealer "W"]', '[Dealer "W"] {forgotten', "never closed"),
        ("S7 S4", "S7 S4 {forgotten", "never closed"),
        ("N: SK SJ S8 S5", "(I missed this trick)", "is not a tag"),
        ("N: SK SJ S8 S5", "*\nN: SK SJ S8 S5", "after its *"),
    ],
)
def test_one_broken_line_is_one_fault_and_swallows_no_deal(good, broken, words):
    tricks = "N: SA ST S7 S4\nN: SK SJ S8 S5\nN: S2 SQ S9 S6\nE: D4 D2 D8 DJ\nN: S3 H2 D3 H8\n*"
    text = whist_play(tricks).replace(good, broken) + f'\n[Hand "2"] {ONE} {{closed}}'
    fault = only(text)
    assert (fault.code, words in fault.message) == ("syntax", True)
    assert len(whistfmt.loads(text)) == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (whist_play("1. {a note} N: SA ST S7 S4\n*"), []),
        (whist_play("1. N: SA ST S7 >S4\n*"), ["syntax"]),
        (whist_play("1. N,: SA ST S7 S4\n*"), ["bad-value", "syntax"]),
        (whist_play("1. N: SA E: S7 S4\n*"), ["bad-value"]),
        (whist_play('N: SA ST S7 S4 ] [Site "x\n*'), ["syntax", "syntax"]),
        (whist('[Hand "1"] [Playé "N"]\nSA ST S7 S4'), ["unknown-tag", "syntax"]),
        (bid_whist('[Auctioné"]\n4Up Pass Pass Pass'), ["syntax"]),
    ],
)
def test_awkward_lines(text, expected):
    assert codes(text) == expected


def test_a_record_that_an_e_mail_quotes_is_one_error():
    quoted = "".join(f"> {line}\n" for line in deal(1).text().splitlines())
    assert "remove the >" in only(deal(2).text(without=["Result"]) + quoted).hint


def test_each_bad_line_is_placed_exactly():
    text = whist(sheet(f"{ONE} oops", ONE, '[Result "NS 7]', f"{ONE} }}"))
    assert [under(text, fault) for fault in faults(text)] == ["oops", '[Result "NS 7]', "}"]


def test_columns_count_characters():
    text = whist('[North "Zoë 😀"]\t[Dealer "X"]')
    assert under(text, only(text)) == 'X"]'


def test_a_higher_version_is_refused_by_name():
    assert "version 2" in only("% whist 2\n" + whist(ONE)).message
