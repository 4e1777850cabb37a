from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import whistfmt

from helpers.dealer import SEATS, deal, seeds, thinned
from helpers.support import BID_HANDS, HANDS, KITTY, bid_play, bid_whist, whist, whist_play


def position_of(text):
    (position,) = whistfmt.positions(whistfmt.loads(text))
    return position


def cards_of(hand):
    return [card for _, cards in hand.tricks for card in cards]


def dealt(tags, rules=None):
    return bid_whist(f'[Dealer "W"] [Deal "{BID_HANDS}"]\n{tags}', rules)


@given(
    seeds,
    st.sampled_from(["leaders", "columns"]),
    st.sets(st.sampled_from(["Deal", "Kitty", "Discard", "Auction"])),
)
def test_whole_play_gives_the_position_whatever_else_is_missing(seed, form, without):
    hand = deal(seed)
    position = position_of(hand.text(form, without))
    assert (position.phase, position.books["NS"]) == ("over", hand.books)
    match = whistfmt.Match(hand.game)
    row = match.add(position)
    assert whistfmt.validate(match.record()) == []
    assert whistfmt.score(match.record())["deals"] == [row]
    cards = cards_of(hand)
    assert [position.undo() for _ in cards] == cards[::-1]
    assert position.turn == SEATS[hand.tricks[0][0]]


@given(seeds, st.integers(1, 47))
def test_play_that_stops_can_be_played_on(seed, count):
    hand = deal(seed)
    cards = cards_of(hand)
    hand.tricks = [
        (leader, each[: count - 4 * n])
        for n, (leader, each) in enumerate(hand.tricks)
        if 4 * n < count
    ]
    position = position_of(hand.text(without=["Result"], end="*"))
    assert list(position.moves[-count:]) == cards[:count]
    for card in cards[count:]:
        position.play(card)
    assert position.books["NS"] == hand.books


@given(seeds)
def test_a_partial_record_gives_the_true_hands_or_none(seed):
    whole = position_of(deal(seed).text())
    if position := position_of(thinned(deal(seed), Random(seed)) + '[Hand "1"]'):
        hands = [{seat: set(cards) for seat, cards in whole.hands.items()}]
        while whole.moves:
            whole.undo()
            hands.append({seat: set(cards) for seat, cards in whole.hands.items()})
        assert {seat: set(cards) for seat, cards in position.hands.items()} in hands


@pytest.mark.parametrize(
    ("text", "phase", "turn"),
    [
        (whist(f'[Deal "{HANDS}"] [TurnUp "C2"]'), "play", "N"),
        (dealt(""), "auction", "N"),
        (dealt('[Auction "N"]\n4Up Pass'), "auction", "S"),
        (dealt('[Auction "N"]\nPass 4Up Pass Pass'), "discard", "E"),
        (dealt('[Declarer "S"] [Contract "4 Down"]'), "discard", "S"),
        (dealt(f'[Auction "N"]\n4Up Pass Pass Pass\n[Discard "{KITTY}"]'), "contract", "N"),
        (dealt('[Auction "N"]\nPass Pass Pass Pass', "all-pass=redeal"), "over", None),
        (dealt('[Contract "Pass"]'), "over", None),
        (bid_play("4 Up Spades", "N: HA H4\n*"), "play", "S"),
    ],
)
def test_a_record_may_stop_in_any_phase(text, phase, turn):
    position = position_of(text)
    assert (position.phase, position.turn) == (phase, turn)


@pytest.mark.parametrize(
    "text",
    [
        '[Result "NS 7"]',
        whist('[Result "NS 7"]'),
        whist('[Trump "C"]\n[Play "N"]\nN: SA ST S7 S4\n*'),
        whist(f'[Deal "{HANDS}"] [Dealer "W"]'),
        whist_play("N: SA - S7 S4\n*"),
        whist_play("N: SA S6 S7 S4\n*"),
        whist_play('N: SA ST S7 S4\n*\n[Void "misdeal"]'),
        whist_play("*", hands=HANDS.replace("AK32", "AQ32", 1)),
        whist_play("*", rules="englsh"),
        bid_play("4 Up Spades", "N: HA H4 H8 H5\n*", discard="?"),
    ],
)
def test_none_where_the_hands_cannot_be_known(text):
    assert position_of(text) is None


def test_a_renege_stands_whether_or_not_it_was_called():
    called, unnoticed = (
        position_of(whist_play(f"N: SA {mark}H2 S7 S4\n*")) for mark in ("^R ", "")
    )
    assert (called.reneges, unnoticed.reneges, called.hands) == (("H2",), (), unnoticed.hands)


def test_an_auction_cannot_be_taken_back_where_the_kitty_is_unknown():
    hand = deal(4, "Bid Whist")
    position = position_of(hand.text(without=["Deal", "Kitty"]))
    while len(position.moves) > 4:
        position.undo()
    assert (len(position.hands[position.declarer]), position.kitty) == (18, (None,) * 6)
    with pytest.raises(IndexError):
        position.undo()


def test_real_games_end_with_the_published_books(games):
    record = whistfmt.load(games / "bridge-play.whist")
    results = [each["result"] for each in whistfmt.to_data(record)["deals"]]
    finished = [
        (p, r) for p, r in zip(whistfmt.positions(record), results, strict=True) if p and not p.turn
    ]
    assert finished
    assert all(result.items() <= position.books.items() for position, result in finished)
