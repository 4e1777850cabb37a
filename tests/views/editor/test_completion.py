"""What is offered at the cursor, which stands at the |."""

from random import Random

import pytest

from whistfmt.views.editor.completion import complete
from whistfmt.views.editor.document import Document

from helpers.dealer import PACK, deal, suit_of
from helpers.support import BID_HANDS, EXAMPLES, FAULTY, HANDS, KITTY, bid_whist, whist, whist_play

TRICK = "1. N: SA ST S7 S4"
NORTH = "SA SK S3 S2 HQ H5 H4 DJ D7 D6 CT C9 C8"
BIDDING = '[Dealer "N"] [Auction "E"]\n'


def offered(text):
    return [each.label for each in complete(Document(text.replace("|", "")), text.index("|"))[2]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (whist_play("|"), NORTH),
        (whist_play("1. N: |"), NORTH),
        (whist_play("1. N:|"), NORTH),
        (whist_play("1. N: SA |"), "SQ SJ ST"),
        (whist_play("1. N: SA s|"), "SQ SJ ST"),
        (whist_play("1. N: SA ST (|) S7 S4"), "SQ SJ ST"),
        (whist_play("1. N: SA ST (SQ x |"), "S6 S5 S4"),
        (whist_play("1. N: SA ST (x S7 (|"), "S9 S8 S7"),
        (whist_play("1. N: SA | S7 S4\n2. N: SK SJ S8 S5\n*"), "SQ ST"),
        (whist_play(f"{TRICK}\n\n|"), NORTH.replace("SA ", "")),
        (whist_play("H4 HA H9 H6\nH5 HK |"), "HJ HT"),
        (whist_play(f"{TRICK} |"), ""),
        (whist_play("1. N: SA {a |}"), ""),
        (whist_play("1. N: SA {a\nlong | one}"), ""),
        (whist_play("1. N: SA ; a |"), ""),
        (whist_play("1. N: SA {a} |", tags='[TurnUp "C2"] [Site "{"]'), "SQ SJ ST"),
        (whist_play(f'{TRICK}\n*\n[Result "NS 8"]\n|'), ""),
        (whist(f'[Dealer "N"] [Deal "{HANDS}"] [TurnUp "|"]'), NORTH),
        (bid_whist(f'[Deal "{BID_HANDS}"] [Kitty "S5 |"]'), KITTY.replace("S5 ", "")),
        (bid_whist(BIDDING + "P 6 no |"), "Pass 7Up 7Down 7NT"),
        (bid_whist(BIDDING + "P P P |", "min-bid=7"), "7Up 7Down 7NT"),
        (bid_whist(BIDDING + "P P P 3 |"), ""),
        (whist('[Dealer "|'), "N E S W"),
        (whist('[Event "|"]'), ""),
        (whist("", "honours=|"), "no yes"),
        (bid_whist("", "deuce=yes jokers=|"), "2 0 1"),
    ],
)
def test_what_is_offered(text, expected):
    assert sorted(offered(text)) == sorted(expected.split())


def test_the_contract_goes_by_the_auction():
    text = bid_whist(BIDDING + 'P 4NT P P\n[Contract "|"]')
    assert offered(text) == ["4 NT Uptown", "4 NT Downtown"]


def test_tags_and_rules_are_those_of_the_game():
    assert {"TurnUp", "Result"} < set(offered(whist("[|"))) and "Kitty" not in offered(whist("[|"))
    assert {"Game", "TurnUp", "Kitty"} < set(offered("[|"))
    assert {"english", "honours"} < set(offered(whist("", "|")))
    assert {"english", "jokers"}.isdisjoint(offered(whist("", "target=7 |")))


def test_with_no_hands_a_seat_that_has_shown_out_is_offered_none_of_that_suit():
    text = whist('[Trump "C"] [Play "N"]\n1. N: SA H2 S7 S4\n2. N: D2 |')
    assert set(offered(text)) == {card for card in PACK if card[0] != "S"} - {"H2", "D2"}


@pytest.mark.parametrize("seed", range(25))
def test_the_cards_offered_are_the_legal_ones(seed):
    hand, random = deal(seed), Random(seed)
    number, turn = random.randrange(12), random.randrange(4)
    first, cards = hand.tricks[number]
    held = [each[(first + turn - leader) % 4] for leader, each in hand.tricks[number:]]
    trump = hand.tags["TurnUp"][0] if hand.game == "Whist" else hand.tags["Contract"].split()[2]
    led = next(filter(None, (suit_of(card, trump) for card in cards[:turn])), None)
    legal = [card for card in held if led and suit_of(card, trump) == led] or held
    hand.tricks[number:] = [(first, [*cards[:turn], "|"])]
    assert sorted(offered(hand.text(without=["Result"]))) == sorted(legal)


@pytest.mark.parametrize("path", [*EXAMPLES, *FAULTY], ids=lambda path: path.name)
def test_a_record_cut_short_anywhere_is_answered_within_its_text(path):
    whole, random = path.read_text(encoding="utf-8")[:2000], Random(1)
    for cursor in random.sample(range(len(whole)), 25):
        document = Document(whole[:cursor] + random.choice(["", whole[cursor + 3 :]]))
        start, end, _ = complete(document, cursor)
        assert 0 <= start <= cursor <= end <= len(document.text)
        assert all(offset <= len(document.text) for offset, _ in document.inlays(0, 10**9))
        assert all(document.title(fix) for fix in map(document.fix, document.diagnostics) if fix)
