import re
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from helpers.dealer import SEATS, deal, is_legal_at, mistyped, seeds
from helpers.support import codes, faults, figures, only, under, whist, whist_play

forms = st.sampled_from(["leaders", "columns"])


def names_the_card(seed, without=()):
    hand, form, meant = mistyped(seed)
    found = faults(hand.text(form, without))
    return [f.code for f in found] == ["card-not-held"] and found[0].hint.startswith(
        f"replacing it with {meant} "
    )


def test_a_mistyped_card_gets_one_diagnostic_that_names_the_right_card():
    assert [seed for seed in range(300) if not names_the_card(seed)] == []


def test_so_it_does_with_no_deal():
    assert [seed for seed in range(200) if not names_the_card(seed, ["Deal"])] == []


def test_a_word_in_a_whole_record_is_put_down_to_the_card_that_is_never_played():
    hand = deal(3)
    meant = hand.tricks[4][1][2]
    hand.put(4, 2, "C0")
    fault = only(hand.text())
    assert (fault.code, f"it must be {meant}" in fault.hint) == ("bad-value", True)


def test_the_wrong_game_or_pack_is_one_diagnostic():
    text = deal(4, "Bid Whist").text()
    assert "is Game wrong?" in only(text.replace("Bid Whist", "Whist")).hint
    assert "with a kitty" in only(text.replace('Rules ""', 'Rules "straight"')).hint
    text = deal(4, "Whist").text(without=["TurnUp"]).replace("Whist", "Bid Whist")
    assert "kitty=no" in only(text).hint


def test_a_card_played_twice_is_named_in_both_places():
    hand = deal(3, "Whist")
    twice, meant = hand.tricks[2][1][1], hand.tricks[9][1][3]
    hand.put(9, 3, twice)
    fault = only(hand.text(without=["Deal"]))
    assert (fault.trick, "in trick 3" in fault.message, meant in fault.hint) == (10, True, True)


def test_a_card_dealt_twice_is_put_right_by_the_play():
    hands = "N:AQ32.Q54.J76.T98 QJT.AK32.Q54.J76 987.JT9.AK32.Q54 654.876.T98.AK32"
    fault = only(whist_play("N: SK SQ S7 S4\n*", hands=hands))
    assert "North and East" in fault.message
    assert fault.hint.startswith("giving North SK in place of SQ")


def test_two_exchanged_cards_are_one_diagnostic_unless_the_seat_reneges_again():
    counts = []
    for seed in range(200):
        hand, random = deal(seed), Random(seed)
        seat = random.randrange(4)
        (one, first), (other, second) = (
            (hand.tricks[n][1], (seat - hand.tricks[n][0]) % 4) for n in random.sample(range(12), 2)
        )
        one[first], other[second] = other[second], one[first]
        found = faults(hand.text(random.choice(["leaders", "columns"])))
        again = {"NESW".index(f.message[0]) for f in found[1:] if f.code == "renege"} == {seat}
        counts += [len(found) == 1 or again] if found else []
        assert (
            not found
            or "exchanging those two cards" in found[0].hint
            or found[0].code == "wrong-result"
        )
    assert len(counts) > 150
    assert all(counts)


@given(seeds, forms)
def test_the_wrong_direction_is_one_diagnostic(seed, form):
    hand = deal(seed, "Bid Whist")
    right, wrong = ("Up", "Down") if "Up" in hand.tags["Contract"] else ("Down", "Up")
    hand.tags["Contract"] = hand.tags["Contract"].replace(right, wrong)
    against_auction = "NT" not in hand.tags["Contract"]
    if against_auction:
        assert codes(hand.text(form)) == ["wrong-contract"]
    found = faults(hand.text(form, without=["Auction"]))
    is_legal = is_legal_at(hand, hand.tags["Contract"].split()[-1], wrong, form)
    assert len(found) == (0 if is_legal else 1)
    if form == "leaders" and not is_legal:
        # Where only the last tricks show it, exchanging two cards does as well.
        named = f"{right.lower()}town, not" if found[0].trick < 11 else "makes the deal legal"
        assert named in found[0].hint


@given(seeds, forms, st.integers(1, 3))
def test_the_wrong_trump_is_one_diagnostic(seed, form, turn):
    hand = deal(seed, "Whist")
    right = hand.tags["TurnUp"][0]
    hand.tags["Trump"] = "SHDC"[("SHDC".index(right) + turn) % 4]
    assert codes(hand.text(form)) == ["wrong-trump"]
    is_legal = is_legal_at(hand, hand.tags["Trump"], "Up", form)
    assert len(faults(hand.text(form, without=["TurnUp"]))) == (0 if is_legal else 1)


def test_the_hint_names_the_trump_that_fits():
    hand = deal(5, "Whist")
    right = hand.tags.pop("TurnUp")[0]
    hand.tags["Trump"] = "NT"
    name = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}[right]
    assert f"{name} as trumps" in only(hand.text()).hint


@given(seeds, forms)
def test_two_suits_exchanged_throughout_the_deal_are_one_diagnostic(seed, form):
    hand = deal(seed)
    hand.tags["Deal"] = re.sub(r"([: ]\w*\.\w*\.)(\w*)\.(\w*)", r"\1\3.\2", hand.tags["Deal"])
    assert "exchanging diamonds and clubs" in only(hand.text(form)).hint


@given(seeds, forms)
def test_a_deal_from_the_wrong_seat_is_one_diagnostic(seed, form):
    hand = deal(seed)
    hand.tags["Deal"] = "E" + hand.tags["Deal"][1:]
    assert "starting Deal with N:" in only(hand.text(form)).hint


@given(seeds, st.integers(0, 11), st.integers(1, 3), st.booleans())
def test_a_mistyped_leader_is_one_diagnostic_and_the_deal_is_scored(seed, trick, turn, with_deal):
    hand = deal(seed)
    leader, cards = hand.tricks[trick]
    hand.tricks[trick] = ((leader + turn) % 4, cards)
    text = hand.text(without=["Result"] if with_deal else ["Result", "Deal"])
    fault = only(text)
    assert (fault.code, fault.trick) == ("wrong-leader", trick + 1)
    assert figures(text, "books") == [(hand.books, 13 - hand.books)]


@given(seeds, forms, st.sampled_from(["Dealer", "Play", "Declarer"]), st.integers(1, 3))
def test_a_mistyped_seat_is_one_diagnostic(seed, form, tag, turn):
    hand = deal(seed)
    assume(tag in hand.tags)
    hand.tags[tag] = SEATS[(SEATS.index(hand.tags[tag]) + turn) % 4]
    assert len(faults(hand.text(form))) == 1


@given(seeds)
def test_rows_in_order_of_play_are_one_diagnostic(seed):
    hand = deal(seed)
    assume(len(set(hand.winners[:-1]) | {hand.tags["Play"]}) > 1)
    fault = only(hand.text("bare"))
    assert (fault.code, fault.severity) == ("row-order", "error")
    assert fault.trick == next(n for n, t in enumerate(hand.tricks, 1) if t[0] != hand.tricks[0][0])


def test_rows_that_are_legal_both_ways_are_columns_with_a_warning():
    text = whist('[Trump "S"]\n[Play "N"]\nH2 HA H3 H4\nDA D2 D3 D4\n*\n')
    fault = only(text)
    assert (fault.code, fault.severity, fault.trick) == ("row-order", "warning", 2)
    assert codes(text + '[Columns "N"]') == []


@pytest.mark.parametrize("slip", ["lost", "doubled", "moved"])
def test_a_slip_with_whole_lines_is_one_diagnostic(slip):
    lines = deal(7, "Whist").text().split("\n")
    n = next(n for n, line in enumerate(lines) if line.startswith("5."))
    lines[n : n + 2] = {
        "lost": [lines[n + 1]],
        "doubled": [lines[n], lines[n], lines[n + 1]],
        "moved": [lines[n + 1], lines[n]],
    }[slip]
    assert codes("\n".join(lines)) == ["bad-value"]


def test_play_from_another_deal_is_not_fifty_diagnostics():
    hand = deal(1, "Whist")
    hand.tags["Deal"] = deal(2, "Whist").tags["Deal"]
    assert codes(hand.text()) == ["wrong-trump", "card-not-held"]


@given(seeds, forms)
def test_unrelated_faults_in_one_deal_all_appear(seed, form):
    hand = deal(seed, "Bid Whist", reneges=1)
    assume(hand.reneges and hand.reneges[0][0] < 8)
    hand.calls[hand.calls.index("Pass")] = "2Up"
    hand.put(10, 2, hand.tags["Discard"][:2])
    found = codes(hand.text(form))
    assert found == ["illegal-bid", "renege", "card-not-held"]


def test_an_unmarked_renege_is_scored_as_played_and_the_hint_prices_it():
    text = whist_play('N: SA H2 S7 S4\n*\n[Result "NS 7"] [Score "NS 1"]')
    fault = only(text)
    assert under(text, fault).startswith("H2")
    assert "write ^R H2; the penalty would make the score NS 4" in fault.hint
    assert figures(text, "points") == [(1, 0)]


def test_a_score_that_takes_the_penalty_for_an_unmarked_renege_is_no_second_fault():
    text = whist_play('N: SA H2 S7 S4\n*\n[Renege "EW"] [Result "NS 7"] [Score "NS 4"]')
    assert codes(text) == ["renege"]


def test_where_the_play_cannot_be_followed_the_result_is_believed():
    text = whist_play('N: SA S6 S7 S4\n*\n[Result "NS 9"] [Total "NS 3"]')
    assert (codes(text), figures(text, "total")) == (["card-not-held"], [(3, 0)])
