"""The player's figures, its order of preference, and what it may not know."""

import math
from random import Random

import pytest

import whistfmt

from helpers import minimax
from helpers.dealer import PACK, random_rules
from helpers.referee import side_of
from helpers.support import needs_numba


def ending(hands, trump, leader, *cards, game="Whist", rules=None):
    by_seat = dict(zip("NESW", hands.split(" / "), strict=True))
    position = whistfmt.Position(game, rules, hands=by_seat, trump=trump, leader=leader)
    for card in cards:
        position.play(card)
    return position.view(position.turn)


def bid_whist(north, *moves, rules=None, score=None, dealer="W", kitty=""):
    """North's cards, with the rest of the pack dealt in turn."""
    rest = [card for card in (*PACK, "BJ", "LJ") if card not in north.split()]
    rest.sort(key=lambda card: card not in kitty.split())
    hands = {"N": north} | {seat: rest[6 + n :: 3] for n, seat in enumerate("ESW")}
    position = whistfmt.Position("Bid Whist", rules, dealer=dealer, hands=hands, score=score)
    for move in moves:
        position.play(move)
    return position


@needs_numba
@pytest.mark.parametrize("seed", range(12))
def test_every_legal_move_is_valued_and_hidden_cards_change_nothing(seed):
    random = Random(seed)
    game = "Bid Whist" if seed else "Whist"
    rules = (
        random_rules(game, random) if seed > 2 else ("", "nt-jokers=exchange", "north-east")[seed]
    )
    position = whistfmt.Match(game, rules, seed=seed).deal()
    while position.turn:
        view, moves = position.view(position.turn), position.legal_moves()
        if view.phase != "play" or random.random() < 0.2:
            advice = whistfmt.advise(view, samples=2, seed=seed)
            assert sorted(each.move for each in advice) == sorted(moves)
            assert all(0 <= each.chance <= 1 and 0 <= each.books <= 13 for each in advice)
            ranked = [each.points for each in advice]
            assert view.phase == "auction" or ranked == sorted(ranked, reverse=True)
            with_other_cards = view.sample(seed).view(view.seat)
            assert whistfmt.advise(with_other_cards, samples=2, seed=seed) == advice
        position.play("4NT" if "4NT" in moves and seed == 1 else random.choice(moves[:8]))


@pytest.mark.parametrize("table", minimax.TABLES, ids=str)
def test_with_one_possible_layout_it_agrees_with_best_play(table):
    random, checked = Random(str(table)), 0
    while not checked:
        referee, position = minimax.played_down_to(random.randint(5, 8), *table, random)
        view = position.view(position.turn)
        if len(view.legal_moves()) == 1 or any(
            view.sample(n).hands != position.hands for n in range(30)
        ):
            continue
        advice = whistfmt.advise(view)
        assert {each.move: each.books for each in advice} == minimax.values(referee)
        assert {each.move: each.books for each in advice} == whistfmt.solve(position)
        assert {each.margin for each in advice} == {0}
        checked += 1


@pytest.mark.parametrize("seed", range(40))
def test_the_last_card_is_worth_what_the_match_then_scores(seed):
    random = Random(seed)
    game = "Whist" if seed % 3 == 0 else "Bid Whist"
    match = whistfmt.Match(
        game, random_rules(game, random).replace("redeal", "dealer-bids"), seed=seed
    )
    for _ in range(3):
        position = match.deal()
        while position.turn:
            view = position.view(position.turn)
            position.play(random.choice(position.legal_moves()[:5]))
        (advice,), row, side = whistfmt.advise(view), match.add(position), side_of(view.seat)
        assert advice.books == position.books[side]
        assert advice.points == 2 * row["points"][side] - sum(row["points"].values())
        if game == "Whist":
            assert advice.chance == (position.books[side] >= 7)
        else:
            has_made = position.books[side_of(view.declarer)] >= 6 + int(view.contract[0])
            assert advice.chance == (has_made == (side == side_of(view.declarer)))


def test_the_margin_is_the_standard_error_of_the_points():
    view = ending("SA SQ / S9 S8 / S3 S2 / SK S7", "H", "S")
    for each in whistfmt.advise(view, samples=1):
        assert each.margin == math.inf
    # One trick is left, so each sample gives a point or loses one.
    (last,) = whistfmt.advise(ending("SQ / S9 / S3 / SK", "NT", "N"), samples=50)
    assert 0 < last.chance < 1
    assert last.points == pytest.approx(2 * last.chance - 1)
    assert last.margin == pytest.approx(2 * math.sqrt(last.chance * (1 - last.chance) / 49))


def assert_prefers(view, expected, equal):
    advice = {each.move: each for each in whistfmt.advise(view)}
    assert next(iter(advice)) == expected
    assert (advice[expected].points, advice[expected].books) == (
        advice[equal].points,
        advice[equal].books,
    )


def test_it_does_not_trump_partners_winner_when_nothing_turns_on_it():
    view = ending("SA S2 / S3 S4 / HA C2 / S5 S6", "H", "W", "S5", "SA", "S3")
    assert whistfmt.advise(view)[0].move == "C2"
    # Both are sure winners, so it makes no difference which goes first.
    view = ending("SA S2 S7 / S3 S4 S8 / HA HK HQ / S5 S6 S9", "H", "W", "S5", "SA", "S3")
    assert_prefers(view, "HQ", "HA")
    view = ending("SA S2 / S3 S4 / H2 CA / S5 S6", "H", "W", "S5", "SA", "S3")
    assert whistfmt.advise(view)[0].move == "CA"


def test_it_does_not_overtake_partners_winner_when_nothing_turns_on_it():
    view = ending("HK C2 / H3 C3 / HA HQ / H5 C4", "H", "W", "H5", "HK", "H3")
    assert_prefers(view, "HQ", "HA")


def test_at_no_trump_it_sheds_a_joker_first():
    # West will lead the last card, and South's cannot win it.
    hands = "S4 S2 / S3 S7 / LJ C2 / SA S6"
    assert_prefers(ending(hands, "NT", "W", "SA", "S2", "S3", game="Bid Whist"), "LJ", "C2")


def test_it_takes_a_trick_as_cheaply_as_it_can():
    view = ending("H4 C2 / H3 C3 / HA HK / H5 C4", "H", "W", "H5", "H4", "H3")
    assert_prefers(view, "HK", "HA")


def test_it_leads_the_top_of_a_sequence():
    assert_prefers(ending("SK SQ / S3 C3 / HA HK / H5 C4", "H", "N"), "SK", "SQ")


STRONG = "BJ LJ SA SK SQ SJ S9 S8 HA HK DA C2"
WEAK = "S9 S8 S7 H9 H8 H7 D9 D8 D7 C9 C8 C7"


@needs_numba
def test_it_bids_a_strong_hand_its_own_way_and_passes_a_weak_one():
    def best_call(hand):
        return whistfmt.advise(bid_whist(hand, rules="nt-double=no boston=off").view("N"))[0]

    high = best_call("BJ LJ SK SQ SJ ST S9 S8 HK HQ DK CQ")
    assert high.move.endswith("Up") and high.chance > 0.5
    low = best_call("BJ LJ S2 S3 S4 S5 S6 S7 H2 H3 D2 C3")
    assert low.move.endswith("Down") and low.chance > 0.5
    assert (
        whistfmt.advise(bid_whist(WEAK, "Pass", "4Up", "Pass", dealer="N").view("N"))[0].move
        == "Pass"
    )


@needs_numba
def test_the_score_changes_what_a_call_is_worth():
    def advice_at(ns, ew):
        hand = "BJ SA SK S9 S8 HK H8 H7 D8 CA C8 C7"
        position = bid_whist(hand, "Pass", "Pass", "4Up", dealer="N", score={"NS": ns, "EW": ew})
        return {each.move: each for each in whistfmt.advise(position.view("N"), samples=32)}

    # At -6 a set loses the game, and with EW at -6 too, setting them wins it.
    on_the_floor = advice_at(-6, -6)
    assert on_the_floor["5Up"].game_chance < on_the_floor["5Up"].chance
    assert next(iter(on_the_floor)) == "Pass"
    # At 6 all, whichever side makes its bid wins the game.
    at_the_top = advice_at(6, 6)
    assert at_the_top["5Up"].game_chance > at_the_top["5Up"].chance
    assert next(iter(at_the_top)) != "Pass"


@needs_numba
def test_a_declarer_keeps_its_trumps_and_aces_and_names_its_long_suit():
    position = bid_whist(STRONG, "5Up", "Pass", "Pass", "Pass", kitty="S2 H3 D4 D9 C5 CJ")
    while position.phase != "play":
        position.play(whistfmt.advise(position.view("N"))[0].move)
    assert position.contract == "5 Uptown Spades"
    assert set(STRONG.split()) - {"C2"} | {"S2"} <= set(position.hands["N"])


@needs_numba
@pytest.mark.parametrize("seed", range(4, 7))
def test_the_discards_at_the_top_of_the_list_are_those_that_it_goes_on_to_make(seed):
    position = whistfmt.Match("Bid Whist", seed=seed).deal()
    for call in ("4Up", "Pass", "Pass", "Pass"):
        position.play(call)
    first = whistfmt.advise(position.view(position.turn), samples=4)
    while position.phase == "discard":
        position.play(whistfmt.advise(position.view(position.turn), samples=4)[0].move)
    assert {each.move for each in first[:6]} == set(position.discards)


@pytest.mark.long
@pytest.mark.parametrize("hand", ["BJ LJ HA HK HQ HJ HT H9 H8 H7 SA SK", " ".join(PACK[13:25])])
def test_a_contract_that_cannot_be_beaten_is_certain_and_no_other_is(hand):
    position = bid_whist(hand, "7Up", "Pass", "Pass", "Pass")
    for card in position.kitty:
        position.play(card)
    best = whistfmt.advise(position.view("N"), samples=1)[0]
    assert best.move == "7 Uptown Hearts"
    assert (best.chance == 1) == ("BJ" in hand)


@needs_numba
def test_a_defender_takes_the_declarer_to_have_long_trumps():
    position = bid_whist(
        "S9 S8 H9 H8 H7 D9 D8 D7 C9 C8 C7 C6",
        "Pass",
        "6Up",
        "Pass",
        "Pass",
        rules="first-lead=eldest",
    )
    while position.phase == "discard":
        position.play(position.legal_moves()[-1])
    position.play("spades")
    # With the unseen cards dealt evenly, North's side would take four or five books.
    assert whistfmt.advise(position.view("N"))[0].books < 2.5


def test_a_whole_hand_is_advised_on_with_or_without_numba():
    position = bid_whist(STRONG, "Pass", "Pass", "7Down", dealer="N")
    assert {each.move for each in whistfmt.advise(position.view("N"))} == {"Pass", "7NT"}


def test_a_seat_that_is_not_to_move_gets_no_advice():
    assert whistfmt.advise(bid_whist(STRONG).view("E")) == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"samples": 0}, "samples must"),
        ({"samples": 2.5}, "samples must"),
        ({"seed": None}, "seed must"),
    ],
)
def test_a_wrong_argument_is_named(arguments, words):
    with pytest.raises(ValueError, match=words):
        whistfmt.advise(bid_whist(STRONG).view("N"), **arguments)
    with pytest.raises(ValueError, match="needs a View"):
        whistfmt.advise(bid_whist(STRONG))
