"""The walk through a deal, and an auction that is not finished."""

import pytest

import whistfmt
from whistfmt.check import check
from whistfmt.check.deal import moves
from whistfmt.check.deal.walk import Walk
from whistfmt.formats.source import Source
from whistfmt.game.seats import Seat

from helpers.support import BID_HANDS, KITTY, bid_play, bid_whist, codes, figures, whist_play

DEALT = f'[Dealer "W"]\n[Deal "{BID_HANDS}"]\n[Auction "N"]\n'


def walk_of(text):
    return Walk(next(each for each in check(Source(text).blocks()) if each.number).replay)


def first_position(text):
    return next(whistfmt.positions(whistfmt.loads(text)))


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        (None, [(moves.TookKitty, 18), (moves.Discarded, 12), (moves.TrumpsNamed, 12)]),
        (
            "name-trump=before-kitty",
            [(moves.TrumpsNamed, 12), (moves.TookKitty, 18), (moves.Discarded, 12)],
        ),
    ],
)
def test_each_move_is_made_before_it_is_yielded(rules, order):
    rest = f'4Up Pass Pass Pass\n[Contract "4 Up Spades"]\n[Discard "{KITTY}"]'
    walk = walk_of(bid_whist(DEALT + rest, rules))
    seen = [(type(move), walk.position.hands[Seat.NORTH].bit_count()) for move in walk]
    assert seen == [(moves.Called, 12)] * 4 + order


def test_a_copy_of_the_position_plays_another_line_and_leaves_the_walk_alone():
    walk = walk_of(whist_play("1. N: SA ST S7 S4\n2. N: SK SJ S8 S5\n*"))
    steps = iter(walk)
    next(move for move in steps if isinstance(move, moves.TrickWon))
    other = walk.position.copy()
    for card in ("H4", "HA", "H9", "H6"):
        other.play_card(card)
    list(steps)
    assert (other.books(), walk.position.books()) == ((1, 1), (2, 0))


def test_the_walk_goes_on_past_an_unknown_card_but_then_knows_no_position():
    walk = walk_of(bid_play("4 Up Spades", "1. N: SA - S9 S6\n2. N: SK BJ ST S7\n*")).to_end()
    assert (len(walk.position.tricks), walk.to_play) == (2, Seat.EAST)
    assert walk.position.hand_size(Seat.EAST) == 10
    assert walk.known_position() is None


def test_a_last_unknown_card_counts_for_whose_turn_it_is_but_is_no_recorded_move():
    walk = walk_of(whist_play("1. N: SA -\n*")).to_end()
    assert walk.to_play is Seat.SOUTH
    assert walk.known_position().turn is Seat.EAST


@pytest.mark.parametrize("calls", ["*", "Pass *", "Pass 4Up *", "Pass 4Up Pass\n*"])
def test_a_star_ends_an_unfinished_auction(calls):
    text = bid_whist(DEALT + calls)
    assert codes(text) == []
    assert figures(text, "declarer") == [None]
    position = first_position(text)
    assert (position.phase, position.moves) == ("auction", tuple(calls.rstrip("*").split()))


def test_the_calls_before_a_star_are_checked():
    assert codes(bid_whist(DEALT + "5Up 4Up *")) == ["illegal-bid"]
    assert codes(bid_whist(DEALT + "Pass 4Up")) == ["illegal-bid"]
    assert codes(bid_whist(DEALT + "Pass 4Up Pass Pass Pass *")) == ["illegal-bid"]


def test_after_an_unfinished_auction_the_tags_give_the_contract():
    text = bid_whist(DEALT + 'Pass 4Up *\n[Declarer "S"] [Contract "5 Down"] [Result "11"]')
    assert (codes(text), figures(text, "points")) == ([], [(5, 0)])


def test_a_contract_below_a_bid_of_an_unfinished_auction_is_wrong():
    text = bid_whist(DEALT + 'Pass 5Up *\n[Declarer "S"] [Contract "4 Down"] [Result "11"]')
    assert codes(text) == ["wrong-contract"]
    assert codes(bid_whist(DEALT + 'Pass 5Up *\n[Contract "Pass"]')) == ["wrong-contract"]
    assert codes(bid_whist(DEALT + 'Pass *\n[Contract "2 Up"]')) == ["illegal-bid"]


@pytest.mark.parametrize(
    ("declarer", "contract", "is_possible"),
    [
        ("E", "4 Up Hearts", True),
        ("EW", "4 Up", True),
        ("S", "4 NT", True),
        ("W", "5 Down", True),
        ("N", "4 Up Hearts", False),  # North has passed
        ("N", "?", False),
        ("E", "6 Down", False),  # East has called
        ("S", "4 Down", False),  # which does not beat 4 uptown
        ("NS", "4 Up", False),
    ],
)
def test_some_end_to_the_auction_must_give_the_declarer(declarer, contract, is_possible):
    text = bid_whist(DEALT + f'Pass 4Up *\n[Declarer "{declarer}"] [Contract "{contract}"]')
    assert codes(text) == ([] if is_possible else ["wrong-contract"])
