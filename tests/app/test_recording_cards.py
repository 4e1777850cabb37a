from random import Random

import pytest

from whistfmt.app.scoring.table import table_of
from whistfmt.check.legality.next_moves import possible_cards
from whistfmt.entry.edits.tricks import with_card

from helpers import dealer
from helpers.phone import NAMES, Phone, RefusalError, field, offered
from helpers.support import canonical, codes, figures, winners


def dealt(hand):
    """Each seat's cards at the first lead, which are those that it plays."""
    cards = [[], [], [], []]
    for leader, trick in hand.tricks:
        for turn, card in enumerate(trick):
            cards[(leader + turn) % 4].append(card)
    return cards


def up_to_the_lead(hand, **names):
    phone = Phone(hand.game, hand.rules, **names)
    phone.tap_card(hand.tags["Dealer"])
    if hand.game == "Whist":
        phone.act("trump", {"turn-up": hand.tags["TurnUp"]})
        return phone
    for call in hand.calls:
        phone.tap_card(call)
    _, direction, trump = hand.tags["Contract"].split()
    suit = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}.get(trump)
    phone.tap_card(f"{direction}town {suit}" if suit else f"NT {direction}town")
    return phone


def cards_of(hand):
    return [card for _, trick in hand.tricks for card in trick]


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_deal_is_tapped_in(seed):
    hand = dealer.deal(seed)
    phone = up_to_the_lead(hand, **NAMES)
    for card in cards_of(hand):
        assert card in offered(phone.screen["cards"], "card", is_doubtful=False)
        assert phone.tap_card(card)["question"] is None
    assert figures(phone.text, "books") == [(hand.books, 13 - hand.books)]
    assert winners(phone.text) == "".join(hand.winners)
    assert codes(phone.text) == [] and canonical(phone.text) == phone.text
    assert phone.screen["play"]["status"].startswith("Hand 2 · ")


@pytest.mark.parametrize("seed", range(8))
def test_each_renege_is_caught(seed):
    hand = dealer.deal(seed, reneges=2)
    phone = up_to_the_lead(hand)
    for card in cards_of(hand):
        is_doubtful = card in offered(phone.screen["cards"], "card", is_doubtful=True)
        question = phone.tap_card(card)["question"]
        assert bool(question) == is_doubtful
        while question:
            question = phone.answer(question, renege="unpunished")["question"]
    assert phone.text.count("^R") == len(hand.reneges) > 0
    assert figures(phone.text, "books") == [(hand.books, 13 - hand.books)]


@pytest.mark.parametrize("seed", range(3))
def test_with_the_hands_known_only_a_seats_own_cards_are_offered(seed):
    hand = dealer.deal(seed, "Whist")
    phone, held = up_to_the_lead(hand), dealt(hand)
    for seat, cards in zip("NES", held, strict=False):
        phone.answer(phone.form("pile", pile=seat), cards=" ".join(cards))
    for leader, trick in hand.tricks[:5]:
        for turn, card in enumerate(trick):
            own = held[(leader + turn) % 4]
            following = [each for each in own if turn and each[0] == trick[0][0]]
            form = phone.screen["cards"]
            assert set(offered(form, "card")) == {*own, "x"}
            assert set(offered(form, "card", is_doubtful=False)) == {*(following or own), "x"}
            phone.tap_card(card)
            own.remove(card)


@pytest.mark.parametrize("seed", range(10))
def test_the_cards_on_offer_are_those_that_trying_every_card_finds(seed):
    random = Random(seed)
    phone = Phone(
        "Bid Whist", dealer.random_rules("Bid Whist", random).replace("redeal", "dealer-bids")
    )
    for _ in range(45):
        form = phone.screen["cards"]
        answers = {
            f["name"]: random.choice(offered(form, f["name"], is_doubtful=False))
            for f in form["fields"]
        }
        if form["action"] == "dealer":
            answers = {"dealer": "N"}
        if [each["name"] for each in form["fields"]] == ["card"]:
            draft = table_of(phone.text).draft
            place = len(draft.position.tricks), len(draft.position.trick)
            blank = with_card(draft, "-", draft.to_play).deal
            every = possible_cards(blank, draft.rules, None, *place)
            assert set(offered(form, "card", is_doubtful=False)) == {*every, "x"}
            answers = {"card": random.choice(every)} if every else None
        if not answers:
            break
        phone.answer(form, **answers)


def after_east_shows_out(rules=""):
    """Spades are trumps, and East has thrown a club on North's heart. North leads hearts again."""
    phone = Phone("Whist", rules, **NAMES)
    phone.tap_card("W")
    phone.act("trump", trump="S")
    for card in ("HA", "C2", "H2", "H3", "HK"):
        phone.tap_card(card)
    return phone


def test_a_card_that_proves_a_renege_is_held_back_until_the_question_is_answered():
    phone = after_east_shows_out()
    before = phone.text
    question = phone.tap_card("H4")["question"]
    assert phone.text == before
    assert (
        "In trick 1, East played ♣2 to a heart lead while holding ♥4. East is Ben."
        in question["note"]
    )
    phone.answer(question, renege="called")
    assert "1. N: HA ^R C2 H2 H3\n" in phone.text and "2. N: HK H4\n" in phone.text
    phone.answer(phone.form("claim"), side="EW", books=6)
    assert figures(phone.text, "books") == [(10, 3)]  # 7 at the table, and 3 for the renege


def test_the_earlier_card_may_be_the_slip():
    phone = after_east_shows_out()
    phone.answer(phone.tap_card("H4")["question"], slip="H5")
    assert "1. N: HA H5 H2 H3\n" in phone.text and "^R" not in phone.text


def test_a_card_is_corrected_in_a_finished_hand():
    hand = dealer.deal(1, "Whist")
    phone = up_to_the_lead(hand)
    cards = cards_of(hand)
    for card in ["x", *cards[1:3]]:
        phone.tap_card(card)
    question = phone.answer(phone.form("correct-card"), place="0 0")["question"]
    phone.answer(question, right=cards[0])
    for card in cards[3:]:
        phone.tap_card(card)
    assert winners(phone.text) == "".join(hand.winners)
    question = phone.answer(phone.form("correct-card", deal=1), place="0 1")["question"]
    with pytest.raises(RefusalError, match="marked as a renege, but"):
        phone.answer(question, mark="called")


def test_a_renege_can_be_marked_before_a_card_proves_it_and_unmarked_again():
    phone = after_east_shows_out()
    phone.act("correct-card", place="0 1", mark="called")
    assert "^R C2" in phone.text and phone.tap_card("H4")["question"] is None
    question = phone.act("correct-card", place="0 1", mark="legal")["question"]
    phone.answer(question, renege="unpunished")
    assert "^R C2" in phone.text and '[Renege "EW none"]' in phone.text


def test_a_card_that_was_not_seen_leaves_the_leader_to_be_asked():
    phone = after_east_shows_out()
    for card in ("x", "H5", "H6"):
        phone.tap_card(card)
    form = phone.screen["cards"]
    assert offered(form, "seat") == ["N", "E"]
    phone.answer(form, seat="E", card="DA")
    assert "3. E: DA\n" in phone.text


def test_a_lead_out_of_turn():
    phone = Phone("Whist")
    phone.tap_card("W"), phone.act("trump", trump="S")
    phone.answer(phone.form("out-of-turn"), seat="S", card="HA")
    assert "1. S: ^L HA\n" in phone.text and codes(phone.text) == []
    assert field(phone.screen["cards"], "card")["label"] == "West plays"


def test_honours_are_asked_for_where_the_cards_do_not_settle_them():
    phone = after_east_shows_out("honours=yes target=10")
    phone.act("claim", side="NS", books=7)
    assert phone.totals == (2, 0) and phone.screen["cards"]["action"] == "honours"
    phone.tap_card("EW 4")
    assert phone.totals == (2, 4) and phone.screen["cards"]["action"] == "trump"


def test_the_calls_can_be_skipped_and_the_pad_can_finish_the_hand():
    phone = Phone()
    phone.tap_card("?")
    phone.tap_card("E")
    phone.answer(phone.screen["cards"], level=4, kind="Downtown Hearts")
    phone.tap_card("BJ")
    pad = phone.screen["pad"]
    assert [each["value"] for each in pad["fields"][:4]] == ["E", "4", "downtown", ""]
    phone.answer(pad, books=11)
    assert phone.totals == (0, 5) and "4 Downtown Hearts" in phone.text and "BJ" in phone.text


def test_only_legal_calls_are_offered():
    phone = Phone(rules="min-bid=6")
    phone.tap_card("N")
    for _ in range(3):
        phone.tap_card("Pass")
    assert offered(phone.screen["cards"], "call") == ["6Up", "6Down", "6NT", "7Up", "7Down", "7NT"]


def test_a_hand_is_cleared():
    phone = after_east_shows_out()
    phone.act("clear")
    assert phone.text == Phone("Whist", **NAMES).text


def test_a_hand_with_cards_can_be_thrown_in():
    phone = after_east_shows_out()
    phone.act("throw-in")
    assert phone.totals == (0, 0) and codes(phone.text) == []


def test_a_renege_in_the_tricks_that_were_not_recorded_is_given_on_the_pad():
    phone = after_east_shows_out("target=10")
    phone.act("correct-card", place="0 1", mark="unpunished")
    phone.act("result", {"reneges EW": 1}, books="NS 7")
    assert '[Renege "EW none; EW"]' in phone.text and phone.totals == (4, 0)
