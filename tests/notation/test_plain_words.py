"""Cards, bids, leaders and hands as people say or paste them."""

import pytest

import whistfmt

from helpers.support import HANDS, bid_whist, canonical, codes, faults, invoke, only, whist

TABLE = '[North "Ada Lovell"] [East "Ben"] [South "Cleo"] [West "Dev"]\n'
PLAY = TABLE + '[Declarer "S"] [Contract "4 Up D"] [Play "S"]\n$\n*'


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("S: D3 D4 big joker D6", "S: D3 D4 BJ D6"),
        ("S: D3 Little-Joker, lilJOKER!", "S: D3 LJ LJ!"),
        ("Cleo: 3D 4D big 6D", "S: D3 D4 BJ D6"),
        ("1. cleo: {why} D3? D4", "1. S: {why} D3? D4"),
        ("Cleo: D3", "S: D3"),
        ("S: 🃁 🃊 🃋 🃍", "S: DA DT DJ DQ"),
        ("S: 🂢🂾 ^R🃙", "S: S2 HK ^R C9"),
    ],
)
def test_a_trick(typed, plain):
    first, second = (bid_whist(PLAY.replace("$", each)) for each in (typed, plain))
    assert (canonical(first), codes(first)) == (canonical(second), codes(second))


@pytest.mark.parametrize("word", ["Zed:", "🂬", "🃏"])
def test_an_unknown_name_a_knight_and_a_joker_of_no_size_are_not_read(word):
    assert "is not a card" in only(bid_whist(PLAY.replace("$", f"{word} D4 D5 D6"))).message


def auction(calls, more="", rules=None):
    return bid_whist(f'[Auction "N"]\n{calls}\n{more}', rules)


@pytest.mark.parametrize(
    ("record", "written"),
    [
        (auction("4Up Boston low Pass Pass"), "4Up 7Down"),
        (auction("Boston no trump, P P P"), "7NT"),
        (auction("P P P Boston", '[Contract "Boston downtown hearts"]'), "7Down"),
        (auction("4 Boston P P", rules="bids=numbers"), "4 7 Pass"),
        (bid_whist('[Declarer "N"] [Contract "Boston"] [Result "set"]'), '[Contract "7"]'),
    ],
)
def test_boston_is_a_bid_of_seven(record, written):
    assert codes(record) == [] and written in canonical(record)


def test_a_boston_that_lacks_a_direction_is_told_so(tmp_path):
    assert "no direction" in only(auction("4Up Boston Pass Pass")).message
    played = bid_whist('[Declarer "N"] [Contract "Boston hearts"] [Play "N"]\nN: SA\n*')
    assert "without the direction" in only(played).message
    entry = invoke("record", tmp_path / "a.whist", "--game", "bid", stdin="\nN\n\nboston")
    assert "needs a direction" in entry.stderr


@pytest.mark.parametrize(
    "lines",
    [
        "N:\n♠ A J\n♥ —\n♦ 10 4\nW:\n♣ K Q 3 2",
        "N: ♠ A J\n   ♦ 10 4\nW:\nS -\nC K Q 3 2",
        "A: Ace, Knv ♠ 10, 4 ♦\nZ: Kg., Qn., 3, 2 clubs",
        "North:\nSpades Ace, Knave\nDiamonds 10 4\nWest:\nK Q 3 2 ♣",
        "A: 10♦ Ace, Knv♠ 4♦\nZ: K Q 3 2♣",
    ],
)
def test_a_hand_as_a_diagram_or_with_its_suits_last(lines):
    record = whist(f'[Taken "?"] [Deal "?"]\n{lines}')
    assert (codes(record), '"N:AJ..T4. - - ...KQ32"' in canonical(record)) == ([], True)


@pytest.mark.parametrize("hand", ["Ace ♠ 4", "Ace ♠ ♦ 4", "Ace Knv"])
def test_a_hand_whose_ranks_have_no_certain_suit_is_refused(hand):
    assert codes(whist(f'[Taken "?"] [Deal "?"]\nA: {hand}')) == ["bad-value"]


@pytest.mark.parametrize("hands", [HANDS, "?"])
def test_a_suit_under_no_seat_is_not_read(hands):
    assert codes(whist(f'[Deal "{hands}"]\n♠ A J')) == ["syntax"]


def test_the_shared_cases(cases):
    def text(name):
        return (cases / "harm" / f"{name}.whist").read_text("utf-8")

    assert codes(text("name-leads")) == codes(text("card-glyphs")) == []
    assert {fault.severity for fault in faults(text("plain-words"))} == {"warning"}
    pasted, after = (
        whistfmt.to_data(whistfmt.loads(text(name)))["deals"][0]["hands"]
        for name in ("diagram-paste", "suit-after")
    )
    assert (len(pasted["N"]), pasted["W"][:3]) == (13, ["SA", "S7", "S3"])
    assert after["N"] == ["SA", "SJ", "D4"]
