import re
import warnings

import pytest
from hypothesis import given, settings

import whistfmt

from helpers.dealer import SEATS, deal, seeds
from helpers.support import HANDS, PTN, invoke, shared, trials, whist, whist_play

BOARD = f'[Dealer "N"]\n[Deal "{HANDS}"]\n[Declarer "W"]\n[Contract "3CX"]\n'


def pbn(text):
    return whistfmt.dumps(whistfmt.loads(text), format="pbn")


def read(text):
    return whistfmt.loads(text, format="pbn")


def deals(record):
    return whistfmt.to_data(record)["deals"]


def codes(text):
    return [fault.code for fault in whistfmt.validate(read(text))]


def endplay_boards(text):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        parser = pytest.importorskip(
            "endplay.parsers.pbn", reason="the peer extra is not installed"
        )
        return parser.loads(text)


def spelled(card):
    return card.suit.name[0].upper() + card.rank.abbr


def test_a_board_is_a_whist_deal_in_its_strain_dealt_by_its_declarer():
    text = f'{BOARD}[Result "4"]\n[Score "NS 1100"]\n[Play "N"]\nH4 HA H9 H6\n- D4 DA -\n*\n'
    (row,) = whistfmt.score(read(text))["deals"]
    assert codes(text) == []
    assert (row["game"], row["dealer"], row["trump"]) == ("Whist", "W", "C")
    assert (row["books"], row["points"]) == ({"NS": 9, "EW": 4}, {"NS": 3, "EW": 0})
    assert deals(read(text))[0]["tags"] == {
        "BridgeScore": "NS 1100",
        "BridgeDealer": "N",
        "BridgeContract": "3CX",
    }


def test_each_board_stands_alone_even_once_converted():
    board = f'[Board "1"]\n{BOARD}[Result "9"]\n[ScoreIMP "NS 2"]\n\n'
    text = board + board.replace("3CX", "2N") + '[Board "1"]\n[Contract "Pass"]\n[Result ""]\n'
    rows = whistfmt.score(read(text))["deals"]
    assert codes(text) == whistfmt.validate(whistfmt.loads(whistfmt.dumps(read(text)))) == []
    assert [(row["trump"], row["match"]) for row in rows] == [("C", 1), ("NT", 2), (None, 3)]
    assert codes(board + board.replace("N:AK32", "E:AK32")) == ["wrong-board"]


def test_hashes_inherit_and_an_omitted_tag_is_unknown():
    games = [
        '[Event "##Cup"] [Site "Leeds"] [North "Ada"] [Board "1"]',
        '[Site "#"] [Board "2"]',
        '[Event "Plate"] [Site "#"] [North "#"] [Board "3"]',
        '[East "#"] [Board "4"]',
    ]
    found = deals(read("\n\n".join(games)))
    assert [(each["event"], each.get("site"), each.get("north")) for each in found] == [
        ("Cup", "Leeds", "Ada"),
        ("Cup", "Leeds", None),
        ("Plate", "Leeds", "Ada"),
        ("Plate", None, None),
    ]
    assert "east" not in found[3]


def test_marks_notes_the_auction_and_tables_are_kept():
    text = (
        f'% PBN 2.1\n% by hand\n{BOARD}[ScoreTable "A;B"]\n"x y" 1\n[Auction "N"]\n1C =1= AP\n'
        '[Note "1:strong"]\n[Play "N"] {first {lead}\nSA $1 ST =1= S7?\nS4 $10 ; slow\n'
        'SK $2 $25 SJ S8 S5 H4 ^L HA H9 H6\n*\n[Note "1:count"]\n[Note "2:unused"]\n'
    )
    written = whistfmt.dumps(read(text))
    assert codes(text) == []
    assert re.search(r"1\. SA! +ST +\{count\} S7\? +S4\?\? ; slow\n2\. SK\? \{\$25\} SJ", written)
    for kept in ("by hand", '"x y" 1', "1C =1= AP", "strong", "unused", "first {lead", "^L HA"):
        assert kept in written


@pytest.mark.parametrize(
    "ending", ['[Result "^9"]\n', '[Result "1"]\n[Play "N"]\nH4 HA H9 H6\n- + - -\n']
)
def test_a_result_that_is_agreed_wrongly_or_not_yet_final_is_only_text(ending):
    (found,) = deals(read(BOARD + ending))
    assert (codes(BOARD + ending), found["computed"]["books"]) == ([], None)
    assert "BridgeResult" in found["tags"]


@pytest.mark.parametrize(
    ("text", "code", "at"),
    [
        (BOARD.replace("3CX", "3Z"), "bad-value", "3Z"),
        (BOARD + '[Result "14"]', "bad-value", "14"),
        (BOARD + '[Play "N"]\nSA S1 S7 S4\n*', "bad-value", "S1"),
        (BOARD + '[Play "N"]\nSA H2 S7 S4\n*', "renege", "H2"),
        (BOARD + '[Play "N"]\nSA ST S7 S4\nSJ S8 S5 SK\n*', "card-not-held", "SJ"),
        (BOARD + "SA ST S7 S4", "syntax", "SA"),
        (BOARD + '[Result "9]', "syntax", "[Result"),
        (BOARD + "\nSA ST S7 S4", "syntax", "SA"),
        (BOARD + "{open", "syntax", "{"),
        (BOARD + '[Dealer "E"]', "doubtful-reading", '[Dealer "E'),
        (BOARD + "x" * 10_001, "too-large", "x"),
    ],
    ids=lambda each: each[-14:],
)
def test_a_faulty_board_gets_one_diagnostic_at_its_place(text, code, at):
    (fault,) = whistfmt.validate(read(text))
    assert fault.code == code
    assert text.split("\n")[fault.line - 1][fault.column - 1 :].startswith(at)


def test_a_pbn_file_that_holds_our_notation_or_tricksters_opens_as_that(tmp_path):
    path = tmp_path / "old.pbn"
    path.write_text(whist('[Hand "1"] [Result "NS 8"]\n[Hand "2"] [Result "NS 7"]'))
    assert whistfmt.score(whistfmt.load(path))["deals"][1]["total"] == {"NS": 3, "EW": 0}
    assert invoke("fmt", path).exit_code == 0
    assert whistfmt.score(read(PTN))["deals"][0]["game"] == "Bid Whist"
    path.write_text(BOARD)
    assert invoke("fmt", path).exit_code == invoke("convert", path, "-o", path).exit_code == 2
    assert path.read_text() == BOARD


def test_the_dealer_declares_one_of_the_trump_suit_and_the_play_is_in_columns():
    text = pbn(whist_play('N: H4 HA H9 H6\nE: D4 DA\n*\n[Result "NS 9"]'))
    ending = (
        '[Declarer "W"]\n[Contract "1C"]\n[Result "4"]\n[Play "N"]\nH4 HA H9 H6\n- D4 DA -\n*\n\n'
    )
    assert text.endswith(ending)
    assert "charset=UTF-8" in text.splitlines()[1]


def test_a_bridge_board_gets_its_own_dealer_contract_and_vulnerability_back():
    written = whistfmt.dumps(read(f'[Vulnerable "EW"]\n{BOARD}'), format="pbn")
    for line in ('[Vulnerable "EW"]', *BOARD.splitlines()):
        assert line in written


def test_bid_whist_is_refused():
    with pytest.raises(ValueError, match="deal 1 is Bid Whist"):
        pbn(deal(1, "Bid Whist").text())


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("2024-02-06", "2024.02.06"),
        ("2012.08.??", "2012.08.??"),
        ("6th February 1895", "1895.02.06"),
        ("Feb. 6, 1895", "1895.02.06"),
        ("1895", "1895.??.??"),
        ("06/02/2024", "?"),
        ("2024-13-01", "?"),
        ("last Friday", "?"),
    ],
)
def test_a_date_is_written_as_the_standard_has_it(typed, written):
    assert f'[Date "{written}"]' in pbn(whist(f'[Date "{typed}"] [Hand "1"]'))


def test_what_is_written_obeys_the_standard_and_what_is_left_out_is_said():
    names = f'[Event "#"] [Site "##x"] [North "a\tb"] [East "{"x" * 300}"]'
    partial = '[Dealer "W"] [Trump "C"] [Play "N"] {good}\nSA! ST S7 S4\n*'
    text = whist(f'{names}\n\n[Hand "1"] [Result "EW 9"] [Score "EW 3"]\n\n[Hand "2"] {partial}')
    result = invoke("convert", "-", "--to", "pbn", stdin=text)
    assert '[Result "NS 4 EW 9"]' in result.stdout
    assert not re.search(r'"#|\t|\[Play|.{254}', result.stdout)
    for lost in ("Score", "comments", "marks", "the play of a deal", "the end of a long East"):
        assert lost in result.stderr
    assert [each["event"].strip() for each in deals(read(result.stdout))] == ["#", "#"]


def cards_and_books(record):
    computed = [each["computed"] for each in deals(record)]
    return [(each.get("trump"), each["tricks"], each["books"]) for each in computed]


@settings(max_examples=trials(40))
@given(seeds)
def test_what_is_written_reads_back_to_the_same_cards_and_books(seed):
    hand = deal(seed, "Whist", reneges=seed % 2, rules=["", "american"][seed % 3 == 0])
    for trick, turn in hand.reneges:
        hand.put(trick, turn, f"^R {hand.tricks[trick][1][turn]}")
    if seed % 5 == 0 and not hand.reneges:
        del hand.tricks[7:]
    record = whistfmt.loads(hand.text(without=["Deal"] * (seed % 5 == 1), end="*"))
    again = read(whistfmt.dumps(record, format="pbn"))
    assert whistfmt.validate(again) == []
    assert cards_and_books(again) == cards_and_books(record)


@pytest.mark.parametrize(
    "text",
    [
        whist_play("E: ^L HA H9 H6 H4\nN: ^L SA ST S7 S4\n*"),
        whist_play('N: SA ^R H2 S7 S4\n*\n[Renege "EW add"] [Result "NS 7"]'),
        whist('[Taken "NS 6 EW 5"] [Trump "H"] [Deal "N:A.2.. K.3.. Q.4.. J.5.."] [Result "EW 1"]'),
        whist('[Trump "NT"] [Deal "N:A.2.. K.3.. Q.4.. J.5.."] [Play "S"]\nS: SQ SJ SA SK\n*'),
    ],
    ids=["out of turn", "renege", "ending", "ending in play"],
)
def test_irregular_play_and_end_positions_read_back(text):
    again = read(pbn(text))
    assert whistfmt.validate(again) == []
    assert cards_and_books(again) == cards_and_books(whistfmt.loads(text))


def test_endplay_reads_the_same_tricks():
    hands = [deal(seed, "Whist") for seed in range(30)]
    texts = [hand.text(without=["Deal"] * (n % 2)) for n, hand in enumerate(hands)]
    *boards, bare = endplay_boards(pbn("\n".join([*texts, whist('[Hand "1"]')])))
    assert bare.board_num == 31
    for hand, board in zip(hands, boards, strict=True):
        assert list(map(spelled, board.play)) == [c for _, trick in hand.tricks for c in trick]
        winners = []
        for turn, card in enumerate(board.play, start=1):
            board.deal.play(card)
            winners += [board.deal.first.abbr] if turn % 4 == 0 else []
        assert winners == hand.winners


@pytest.mark.parametrize(
    "name", ["bridgecomposer", "deep-finesse", "notes-and-hashes", "online-match", "short-form"]
)
def test_real_files_give_the_cards_and_tricks_that_endplay_reads(name):
    path = shared("pbn") / f"{name}.pbn"
    record, boards = whistfmt.load(path), endplay_boards(path.read_text(encoding="latin-1"))
    # Some rows of that archive are out of their columns, and those are its only faults.
    about_play = {"card-not-held", "renege", "wrong-result", "impossible-play", "row-order"}
    assert {f.code for f in whistfmt.validate(record)} <= (
        about_play if name == "short-form" else set()
    )
    assert whistfmt.dumps(whistfmt.loads(whistfmt.dumps(record))) == whistfmt.dumps(record)
    for found, board in zip(deals(record), boards, strict=True):
        hands = [{*map(spelled, hand)} for _, hand in board.deal]
        assert [set(found.get("hands", {}).get(seat, ())) for seat in SEATS] == hands
        rows = [set(trick["columns"]) - {None} for trick in found.get("play", ())]
        played = list(map(spelled, board.play))  # with the two of no trumps for an unknown card
        whole = [played[n : n + 4] for n in range(0, len(played) - 3, 4)]
        whole = [trick for trick in whole if "N2" not in trick]
        assert rows == [{*played[n : n + 4]} - {"N2"} for n in range(0, len(played), 4)]
        if name != "short-form":
            assert [t["cards"] for t in found["computed"]["tricks"] if all(t["cards"])] == whole
        if board.contract and not board.contract.is_passout():
            side = "NS" if board.contract.declarer.abbr in "NS" else "EW"
            assert found["result"] == {side: board.contract.level + 6 + board.contract.result}
