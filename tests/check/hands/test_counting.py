"""The unplaced cards must fit the seats that have room and have not shown out."""

from itertools import permutations
from random import Random

from hypothesis import given, settings
from pytest import MonkeyPatch

from whistfmt.check.hints import card_edits
from whistfmt.check.hints.edit import Edit

from helpers.dealer import deal, seeds
from helpers.support import codes, faults, only, trials, whist


def test_a_seat_cannot_hold_fourteen_cards():
    text = whist('[Trump "S"]\n[Play "N"]\nN: HA C2 C3 C4\nN: D2 D3 D4 D5\n*')
    assert (only(text).code, "12 more hearts" in only(text).message) == ("impossible-play", True)
    assert codes(text.replace("C2", "^R C2")) == []
    assert codes(text.replace("N: D2 D3 D4 D5\n", "")) == []


def some_deal_fits(tricks, hidden):
    """Tries every way to put the hidden cards in the places of those that are not written."""
    places = [
        (n, turn)
        for n in range(13)
        for turn in range(4)
        if n >= len(tricks) or not tricks[n][1][turn]
    ]
    leaders = [leader for leader, _ in tricks] + [0] * 13
    for suits in set(permutations(card[0] for card in hidden)):
        placed, void = dict(zip(places, suits, strict=True)), set()
        for n, turn in ((n, turn) for n in range(13) for turn in range(4)):
            cards = tricks[n][1] if n < len(tricks) else [None] * 4
            seat, suit = (leaders[n] + turn) % 4, placed.get((n, turn)) or cards[turn][0]
            if (seat, suit) in void:
                break
            if cards[0] and cards[turn] and suit != cards[0][0]:
                void.add((seat, cards[0][0]))
        else:
            return True
    return False


def test_the_count_agrees_with_brute_force_on_small_endings():
    verdicts = []
    for seed in range(250):
        hand, random = (
            deal(
                seed,
                "Whist",
            ),
            Random(seed),
        )
        hidden = [card for _, cards in hand.tricks[random.choice([11, 12]) :] for card in cards]
        del hand.tricks[13 - len(hidden) // 4 :]
        # Exchanging cards with hidden ones makes an ending that may have no deal behind it.
        cards = hand.tricks[-1][1]
        for turn in random.sample([1, 2, 3], random.randint(1, 3)):
            cards[turn], hidden[turn] = hidden[turn], cards[turn]
        if len(hidden) == 4:
            _, cards = random.choice(hand.tricks)
            hidden.append(cards[3])
            cards[3] = "-"
        found = codes(
            hand.text(without=["Deal", "TurnUp", "Result"], end="*")
            + f'[Trump "{hand.tags["TurnUp"][0]}"]'
        )
        if set(found) <= {"impossible-play"}:
            tricks = [(leader, [c.strip("-") for c in cards]) for leader, cards in hand.tricks]
            verdicts.append(bool(found))
            assert bool(found) != some_deal_fits(tricks, hidden), seed
    assert min(verdicts.count(True), verdicts.count(False)) >= 20


@settings(max_examples=trials(25))
@given(seeds)
def test_edits_that_are_passed_over_as_futile_would_have_changed_nothing(seed):
    text = deal(seed, reneges=4).text(Random(seed).choice(["leaders", "columns"]))
    quick = faults(text)
    with MonkeyPatch.context() as patch:
        patch.setattr(card_edits, "_leaves_renege", lambda *_: False)
        assert faults(text) == quick


def test_many_reneges_take_few_replays(monkeypatch):
    replays, replayed = [], Edit.replayed
    monkeypatch.setattr(Edit, "replayed", lambda *given: replays.append(1) or replayed(*given))
    found = [fault for seed in range(10) for fault in faults(deal(seed, "Whist", 9).text())]
    assert len(found) > 20
    assert len(replays) < 20 * len(found)
