from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import whistfmt

from helpers.dealer import deal, seeds, thinned
from helpers.support import (
    HANDS,
    KITTY,
    bid_play,
    codes,
    faults,
    figures,
    only,
    whist,
    whist_play,
    winners,
)


def no_deal(tricks):
    return whist(f'[Dealer "W"] [Trump "C"]\n[Play "N"]\n{tricks}\n*')


def test_a_seat_that_shows_out_and_later_follows_has_reneged():
    assert codes(no_deal("N: SA H2 S7 S4")) == []
    fault = only(no_deal("N: SA H2 S7 S4\nN: SK SJ S8 S5"))
    assert (fault.code, fault.trick) == ("renege", 1)


def test_a_card_played_twice_is_caught_with_no_deal():
    fault = only(no_deal("N: SA ST S7 S4\nN: SK S7 S8 S5"))
    assert fault.message == "East played S7, which South played in trick 1"


def test_with_no_deal_the_turn_up_is_still_the_dealers():
    assert codes(no_deal("N: CA C6 C4 C2") + '[TurnUp "C2"]') == []
    assert codes(no_deal("N: CA C6 C4 C2") + '[TurnUp "C6"]') == ["wrong-trump"]
    assert codes(no_deal("N: CA C6 C4 H2") + '[TurnUp "C2"]') == ["renege"]


def test_a_mark_is_believed_where_the_hand_is_unknown():
    assert codes(no_deal("N: SA ^R H2 S7 S4")) == []
    assert codes(no_deal("N: SA ^R S2 S7 S4")) == ["false-renege"]


def test_one_unknown_hand_is_the_rest_of_the_pack():
    one = HANDS.replace("QJT.AK32.Q54.J76", "-")
    assert codes(whist_play("N: SA H2 S7 S4\n*", hands=one)) == ["renege"]
    two = one.replace("987.JT9.AK32.Q54", "-")
    assert codes(whist_play("N: SA H2 S7 S4\n*", hands=two)) == []


def test_an_unknown_kitty_is_the_rest_of_the_pack():
    def play(trick):
        return bid_play("4 Up Spades", trick + "\n*").replace(KITTY, "?")

    assert codes(play("N: CA CJ C8 C5")) == []
    assert codes(play("N: H2 HK H8 H5\nE: CK CA C5 C2")) == ["card-not-held"]


def test_unknown_discards_may_be_any_six_cards():
    tricks = "N: H2 HK H8 H5\nE: CK C8 C5 S2\n"
    assert codes(bid_play("4 Up Spades", tricks + "*", discard="?")) == []
    assert codes(bid_play("4 Up Spades", tricks + "N: CA CJ C9 C6\n*", discard="?")) == ["renege"]


def test_unknown_cards_excuse_a_show_out_only_if_there_are_enough():
    def east_shows_out_after(unknown):
        rows = ["N: SA - S7 S4", "N: SK - S8 S5", "N: DJ - D2 D8"][:unknown]
        return codes(whist_play("\n".join([*rows, "N: S2 H2 S9 S6", "*"])))

    assert east_shows_out_after(2) == ["renege"]
    assert east_shows_out_after(3) == []


def test_the_winner_is_known_where_the_unknown_card_cannot_win():
    assert winners(whist_play("SA - S7 S4\n*")) == "N"
    assert winners(whist_play("H4 - H9 H6\n*")) == "?"
    assert winners(whist_play("N: H4 - H9 H6\nE: D4 DA D8 D6\n*")) == "ES"
    assert codes(whist_play("N: H4 - H9 H6\nW: D8 D6 D4 DA\n*")) == ["wrong-leader"]


def test_a_result_must_be_within_reach_of_the_known_tricks():
    text = whist_play('SA - S7 S4\nH4 - H9 H6\n*\n[Result "$"]')
    assert [codes(text.replace("$", f"NS {n}")) for n in (0, 1, 13)] == [["wrong-result"], [], []]


def test_a_renege_entry_needs_a_mark_only_where_the_play_is_whole():
    hand = deal(1, "Whist")
    hand.tags["Renege"] = "EW"
    assert codes(hand.text()) == ["false-renege"]
    del hand.tricks[8:]
    assert codes(hand.text(end="*")) == []


@given(seeds, st.sampled_from(["leaders", "columns"]), st.booleans())
def test_random_legal_deals_pass(seed, form, with_deal):
    hand = deal(seed)
    text = hand.text(form, without=() if with_deal else ("Deal",))
    assert [fault for fault in faults(text) if with_deal or fault.severity == "error"] == []
    assert winners(text) == "".join(hand.winners)
    assert figures(text, "books") == [(hand.books, 13 - hand.books)]


@given(seeds, st.integers(1, 3), st.sampled_from(["leaders", "columns"]))
@example(70, 3, "leaders")  # an exchange clears all three, and would make up a fourth
def test_planted_reneges_are_all_found(seed, count, form):
    hand = deal(seed, reneges=count)
    found = faults(hand.text(form))
    assert {fault.code for fault in found} <= {"renege"}
    for trick, turn in hand.reneges:
        leader, cards = hand.tricks[trick]
        name = ("North", "East", "South", "West")[(leader + turn) % 4]
        # Reneges that one slip of the pen would explain are one diagnostic, which names them all.
        assert any(
            (fault.trick == trick + 1 and fault.message.startswith(f"{name} played {cards[turn]}"))
            or f"{name} in trick {trick + 1}" in fault.hint.partition("also a renege by")[2]
            for fault in found
        )
    assert len(found) <= len(hand.reneges)
    assert figures(hand.text(form), "books") == [(hand.books, 13 - hand.books)]


@given(seeds, st.integers(1, 3))
def test_marked_reneges_are_legal_and_cost_three_books_each(seed, count):
    hand = deal(seed, reneges=count)
    books = hand.books
    for trick, turn in hand.reneges:
        leader, cards = hand.tricks[trick]
        cards[turn] = f"^R {cards[turn]}"
        books += 3 if (leader + turn) % 2 else -3
    assert codes(hand.text()) == []
    assert figures(hand.text(), "books")[0][0] == min(max(books, 0), 13)


@pytest.mark.parametrize("reneges", [0, 2])
@given(seeds)
def test_removing_any_part_of_a_legal_deal_leaves_it_legal(reneges, seed):
    hand = deal(seed, reneges=reneges)
    for trick, turn in hand.reneges:
        hand.put(trick, turn, f"^R {hand.tricks[trick][1][turn]}")
    sides = [("NS", "EW")[(hand.tricks[trick][0] + turn) % 2] for trick, turn in hand.reneges]
    hand.tags["Renege"] = "; ".join(sides)
    points = figures(hand.text(), "points")[0]
    hand.tags["Score"] = hand.tags["Total"] = "NS {} EW {}".format(*points)
    text = thinned(hand, Random(seed))
    assert {f.code for f in faults(text) if f.severity == "error"} <= {"missing-tag"}, text


@pytest.mark.parametrize("rules", ["english", "long hands=3", "Bid Whist", "Bid Whist sets=2"])
@given(seeds)
def test_removing_any_part_of_a_legal_match_leaves_it_legal(rules, seed):
    random = Random(seed)
    game = "Bid Whist" if rules.startswith("Bid") else "Whist"
    hands = [deal(seed + n, game, rules=rules.removeprefix(game)) for n in range(6)]
    for number, hand in enumerate(hands):
        hand.tags = {"Hand": number} | hand.tags
    rows = whistfmt.score(whistfmt.loads("\n".join(hand.text() for hand in hands)))["deals"]
    for hand, row in zip(hands, rows, strict=True):
        for name, field in (("Score", "points"), ("Total", "total")):
            hand.tags[name] = "NS {NS} EW {EW}".format(**row[field])
    # With Deal, Play and Honours all gone, a score sheet says that there were no honours.
    texts = [thinned(hand, random) for hand in hands]
    text = "\n".join(t + '[Deal "?"]\n' * ("[Deal " not in t) for t in texts)
    assert {f.code for f in faults(text) if f.severity == "error"} <= {"missing-tag"}, text
