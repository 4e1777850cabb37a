import copy
import pickle
import re
from random import Random

import pytest
from hypothesis import given, settings

from whistfmt import IllegalMove, Position

from helpers.dealer import PACK, SEATS, random_rules, seeds
from helpers.referee import Referee
from helpers.support import BID_HANDS, HANDS, KITTY, trials

EVERY_MOVE = [*PACK, "BJ", "LJ", "Pass", "2Up", "3Down", "4Up", "4NT", "7NT", "8Up", "junk", ""]
EVERY_MOVE += ["3 Uptown Spades", "4 Downtown Hearts", "4 NT Uptown", "7 NT Downtown"]
ATTRIBUTES = [name for name in dir(Position) if isinstance(getattr(Position, name), property)]


def hands(deal):
    return dict(zip(SEATS, deal[2:].split(), strict=True))


def whist(*moves, **options):
    position = Position(
        "Whist", **{"dealer": "W", "hands": hands(HANDS), "turn_up": "C2"} | options
    )
    return after(position, *moves)


def bid_whist(*moves, rules=None):
    return after(Position("Bid Whist", rules, dealer="W", hands=hands(BID_HANDS)), *moves)


def after(position, *moves):
    for move in moves:
        position.play(move)
    return position


def declared(bid, *moves, rules=None):
    """North bids, and discards the kitty."""
    return bid_whist(bid, "Pass", "Pass", "Pass", *KITTY.split(), *moves, rules=rules)


def everything(table):
    return {name: getattr(table, name) for name in ATTRIBUTES}, table.legal_moves(), str(table)


def random_deal(seed):
    """Each moment of a deal under random rules, with the odd called renege."""
    random = Random(seed)
    game = random.choice(["Whist", "Bid Whist", "Bid Whist"])
    referee = Referee(game, random_rules(game, random), random)
    position = Position(game, **referee.arguments())
    yield position, referee
    while legal := sorted(referee.legal_moves()):
        illegal = (
            sorted({*referee.hands[referee.turn]} - {*legal}) if referee.phase == "play" else []
        )
        renege = bool(illegal) and random.random() < 0.03
        move = "Pass" if "Pass" in legal and random.random() < 0.6 else random.choice(legal)
        move = random.choice(illegal) if renege else move
        position.play(move, renege=renege)
        referee.play(move)
        yield position, referee


@given(seeds)
def test_the_position_agrees_with_the_referee_under_any_rules(seed):
    for position, referee in random_deal(seed):
        assert sorted(position.legal_moves()) == sorted(referee.legal_moves())
        assert (position.phase, position.turn) == (referee.phase, referee.turn)
        assert (position.books, position.calls) == (referee.books, referee.calls)
        assert list(position.trick.items()) == list(referee.trick.items())
        assert all(set(position.hands[seat]) == set(referee.hands[seat]) for seat in SEATS)


@settings(max_examples=trials(15))
@given(seeds)
def test_any_other_move_is_refused_and_changes_nothing(seed):
    for position, referee in random_deal(seed):
        before = everything(position)
        for move in set(EVERY_MOVE) - referee.legal_moves():
            # In the contract phase, the bid and a suit can be spelled much like a card.
            if not (position.phase == "contract" and move[:1] == referee.bid[0]):
                with pytest.raises(IllegalMove):
                    position.play(move)
        assert everything(position) == before


@settings(max_examples=trials(60))
@given(seeds)
def test_undo_restores_everything(seed):
    history = []
    for position, _ in random_deal(seed):
        history.append((everything(position), position.copy(), position.view("N")))
    history.pop()
    while history:
        last = position.moves[-1]
        assert position.undo() == last
        assert (everything(position), position, position.view("N")) == history.pop()
    with pytest.raises(IndexError, match="no move"):
        position.undo()


@settings(max_examples=trials(30))
@given(seeds)
def test_a_view_shows_every_card_that_the_seat_has_seen_and_no_other(seed):
    for position, referee in random_deal(seed):
        for seat in SEATS:
            view = position.view(seat)
            shown = f"{everything(view)} {view!r}"
            assert set(re.findall(r"\b(?:[SHDC][AKQJT2-9]|[BL]J)\b", shown)) == referee.known_to(
                seat
            )
            assert [len(view.hands[s]) for s in SEATS] == [len(referee.hands[s]) for s in SEATS]
            assert view.hand == position.hands[seat]
            assert view.legal_moves() == (position.legal_moves() if seat == referee.turn else [])


def test_deals_that_differ_only_in_hidden_cards_give_views_that_pickle_alike():
    other = hands(BID_HANDS) | {"N": "AKQ532.A32.A32.", "W": "876.765.876.764"}
    calls = ["4Up", "Pass", "Pass", "Pass"]
    one = bid_whist(*calls, *KITTY.split(), "4 Uptown Spades", "SA")
    two = Position("Bid Whist", dealer="W", hands=other)
    after(two, *calls, "H2", "H3", "D2", "D3", "D5", "C2", "4 Uptown Spades", "SA")
    assert pickle.dumps(one.view("E")) == pickle.dumps(two.view("E"))
    assert len({one.view("E"), two.view("E")}) == 1
    assert one.view("W") != two.view("W")


def test_a_view_is_frozen():
    position = whist("SA")
    view = position.view("E")
    before = everything(view)
    view.hands.clear()
    after(position, "ST", "S7", "S4")
    assert everything(view) == before
    assert (view.hands["W"], view.turn_up) == ((None,) * 13, "C2")
    with pytest.raises(AttributeError):
        view.turn = "N"


@pytest.mark.parametrize(
    "duplicate", [Position.copy, copy.copy, copy.deepcopy, lambda p: pickle.loads(pickle.dumps(p))]
)
def test_a_copy_goes_its_own_way(duplicate):
    position = declared("4Down", "4 Downtown Hearts", "HA")
    before, twin = everything(position), duplicate(position)
    assert (twin, everything(twin)) == (position, before)
    twin.play("BJ")
    assert (twin.winning, twin != position, everything(position)) == ("E", True, before)


def test_moves_are_taken_in_any_spelling_and_given_back_in_one():
    typed = ["4 low", "p", " PASS ", "pass", "5s", "♦5", "A♣", "c4", "3C", "C2", "4♥↓", "ah", "big"]
    kept = ["4Down", *["Pass"] * 3, *KITTY.split(), "4 Downtown Hearts", "HA", "BJ"]
    assert list(bid_whist(*typed).moves) == kept


@pytest.mark.parametrize(
    ("bid", "typed", "contract"),
    [
        ("4Down", "hearts", "4 Downtown Hearts"),
        ("4Up", "4S", "4 Uptown Spades"),
        ("5NT", "low", "5 NT Downtown"),
        ("5NT", "5 no high", "5 NT Uptown"),
    ],
)
def test_a_contract_need_not_repeat_the_bid(bid, typed, contract):
    assert declared(bid, typed).contract == contract


@pytest.mark.parametrize(
    ("position", "move", "code", "message"),
    [
        (whist("SA"), "H2", "renege", "East played H2 to a spade lead while holding SQ, SJ and ST"),
        (whist(), "SQ", "card-not-held", "North played SQ, which is East's card"),
        (whist("SA"), "SA", "card-not-held", "East played SA, which North played in trick 1"),
        (whist(), "BJ", "card-not-held", "North played BJ, which is not in this game's pack"),
        (whist(), "S1", "bad-value", '"S1" is not a card'),
        (whist(), "-", "bad-value", '"-" is not a card'),
        (whist(), None, "bad-value", 'a move is text, such as "SA" or "Pass", not None'),
        (whist(), ["SA"], "bad-value", 'a move is text, such as "SA" or "Pass", not [\'SA\']'),
        (
            whist("SA"),
            "^R ST",
            "false-renege",
            "East's ST is marked as a renege, but it follows suit",
        ),
        (bid_whist("4Up"), "4Down", "illegal-bid", "East bid 4Down, which does not beat 4Up"),
        (bid_whist(), "2Up", "illegal-bid", "North bid 2Up, but bids run from 3 to 7"),
        (bid_whist("P", "P", "P"), "P", "illegal-bid", "the dealer passed, but must bid"),
        (bid_whist(), "SA", "bad-value", '"SA" is not a call'),
        (bid_whist("4", "P", "P", "P"), "BJ", "bad-discard", "North discarded BJ, which is East's"),
        (bid_whist("4", "P", "P", "P", "S5"), "S5", "bad-discard", "S5 is discarded twice"),
        (declared("4Up"), "5 Up S", "wrong-contract", "the contract is 5 Uptown Spades, but the"),
        (declared("4Up"), "4 NT", "wrong-contract", "the contract is 4 NT, but the winning bid"),
        (declared("4Up"), "4 Up", "wrong-contract", "the contract 4 Uptown names no trump suit"),
        (declared("4Up"), "", "wrong-contract", 'the contract "" names no trump suit'),
        (declared("4NT"), "4 NT", "wrong-contract", "the contract 4 NT names no direction"),
        (declared("4NT"), "spades", "wrong-contract", "the contract is 4 Spades, but the"),
        (declared("4Up", "4S"), "CA", "card-not-held", "North played CA, which was discarded"),
        (bid_whist(*"PPPP", rules="all-pass=redeal"), "P", "bad-value", "the deal is over"),
    ],
)
def test_an_illegal_move_says_why(position, move, code, message):
    with pytest.raises(ValueError, match=f"^{re.escape(message)}") as raised:
        position.play(move)
    assert (raised.type, pickle.loads(pickle.dumps(raised.value)).code) == (IllegalMove, code)


def test_a_card_that_was_legal_is_checked_again_after_undo():
    position = whist("SA")
    assert "ST" in position.legal_moves()
    position.undo()
    with pytest.raises(IllegalMove, match="East's card"):
        position.play("ST")


def test_a_called_renege_stands_and_can_be_taken_back():
    position = whist("SA")
    position.play("H2", renege=True)
    assert (position.trick, position.reneges) == ({"N": "SA", "E": "H2"}, ("H2",))
    assert (position.undo(), position.reneges) == ("H2", ())
    for other, move in ((position, "ST"), (whist(), "SA"), (bid_whist(), "Pass")):
        with pytest.raises(IllegalMove, match="renege"):
            other.play(move, renege=True)


def test_what_a_position_works_out_for_itself():
    assert set(bid_whist().kitty) == set(KITTY.split())
    assert whist(dealer=None).dealer == "W"
    assert whist(dealer=None, turn_up=None, trump="no trump").turn == "E"
    assert whist(turn_up=None, rules="trumps=D,H").trump == "D"
    assert whist(hands=hands(HANDS) | {"E": None}).hands == whist().hands


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"turn_up": None}, "Whist needs its trump"),
        ({"turn_up": "C4"}, "not a card of the dealer"),
        ({"trump": "H"}, "the turn-up C2 makes it clubs"),
        ({"trump": "X"}, 'Trump must be a suit or NT, not "X"'),
        ({"kitty": ["SA"]}, "Kitty is a Bid Whist tag"),
        ({"trump": 1}, "trump must be text"),
        ({"hands": {"N": "AK32.Q54"}}, "is not spades.hearts.diamonds.clubs"),
        ({"kitty": 5}, "the kitty must be a list of cards"),
        ({"dealer": "X"}, "dealer must be N, E, S or W"),
        ({"rules": "englsh"}, "did you mean english"),
        ({"hands": [[], [], [], []]}, "must be a dict by seat"),
        ({"hands": {"N": hands(HANDS)["N"]}}, "no cards for E, S and W"),
        ({"hands": hands(HANDS) | {"N": ["SA", "XX"]}}, 'in North\'s hand, "XX" is not a card'),
        ({"hands": hands(HANDS) | {"N": "AQ32.Q54.J76.T98"}}, "SQ is dealt twice"),
        ({"hands": hands(HANDS) | {"N": []}}, "North has 0 cards, not 13"),
    ],
)
def test_cards_that_are_no_deal_are_refused(options, words):
    with pytest.raises(ValueError, match=words):
        whist(**options)


def test_the_table_is_drawn():
    lines = [" ".join(line.split()) for line in str(whist("SA", "ST")).split("\n")]
    assert lines[:2] == [
        "Whist. West deals. Clubs are trumps (C2 turned up).",
        "Books NS 0 EW 0. South to play.",
    ]
    assert lines[3:5] == ["North", "S K 3 2"]
    assert lines[9:11] == ["S 6 5 4 | SA | S Q J", "H 8 7 6 | ST | H A K 3 2"]
