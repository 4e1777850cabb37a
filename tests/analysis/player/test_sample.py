"""Samples fit their view, and every deal that fits is equally likely."""

import pickle
from collections import Counter
from copy import deepcopy
from itertools import combinations
from random import Random

import pytest

import whistfmt

from helpers.dealer import PACK, SEATS, random_rules
from helpers.referee import Referee


def random_move(referee, position, random, reneges=0.0):
    """Makes the same move on both. No trump is favoured, since its jokers have the most rules."""
    legal = sorted(referee.legal_moves())
    if referee.phase in ("auction", "contract") and random.random() < 0.5:
        legal = [move for move in legal if "NT" in move] or legal
    illegal = sorted(set(referee.hands[referee.turn]) - set(legal))
    is_renege = referee.phase == "play" and bool(illegal) and random.random() < reneges
    move = random.choice(illegal if is_renege else legal)
    referee.play(move)
    position.play(move, renege=is_renege)


def dealt(game, rules, random):
    referee = Referee(game, rules, random)
    return referee, whistfmt.Position(game, **referee.arguments())


def played_again(sample):
    """The sample's own deal and moves, through the checks of a new position."""
    start = sample.copy()
    while start.moves:
        start.undo()
    cards = {"turn_up": start.turn_up} if start.turn_up else {"kitty": start.kitty}
    again = whistfmt.Position(
        start.game, start.rules, dealer=start.dealer, hands=start.hands, **cards
    )
    for number, move in enumerate(sample.moves):
        again.play(move, renege=again.phase == "play" and move in sample.reneges)
        assert len(again.moves) == number + 1
    return again


@pytest.mark.parametrize("seed", range(60))
def test_a_sample_has_the_view_and_a_legal_history_under_any_rules(seed):
    random = Random(seed)
    game = "Whist" if seed % 5 == 0 else "Bid Whist"
    rules = random_rules(game, random) if game == "Bid Whist" else "honours=yes"
    if seed % 5 == 1:
        rules = f"nt-jokers=exchange sport={random.choice(['no', 'always'])}"
    referee, position = dealt(game, rules, random)
    while True:
        for seat in SEATS if referee.phase != "play" else random.choice(SEATS):
            view = position.view(seat)
            sample = view.sample(random.randrange(1000))
            assert sample.view(seat) == view
            assert played_again(sample) == sample
        if referee.phase == "over":
            break
        random_move(referee, position, random, reneges=0.05 * (seed % 2))
    match = whistfmt.Match(game, rules)
    match.add(sample)
    assert [each for each in whistfmt.validate(match.record()) if each.severity == "error"] == []


def shared_out(cards, sizes):
    if not sizes:
        yield ()
        return
    for pile in combinations(cards, sizes[0]):
        for others in shared_out([card for card in cards if card not in pile], sizes[1:]):
            yield (frozenset(pile), *others)


def layouts_that_fit(at_first_lead, view):
    """Every way for the other seats to hold the unseen cards, by playing each from the start."""
    others = [seat for seat in SEATS if seat != view.seat]
    plays = [play for trick in (*view.tricks, view.trick) for play in trick.items()]
    pack = [card for hand in at_first_lead.hands.values() for card in hand] + at_first_lead.discards
    unseen = sorted(set(pack) - {*view.hand, *view.discards, *(card for _, card in plays)})
    for layout in shared_out(unseen, [len(view.hands[seat]) for seat in others]):
        held = dict(zip(others, map(list, layout), strict=True)) | {view.seat: list(view.hand)}
        for seat, card in plays:
            held[seat].append(card)
        if view.turn_up and view.turn_up not in held[view.dealer]:
            continue
        if any(set(held[seat]) & set(view.kitty) for seat in SEATS if seat != view.declarer):
            continue
        referee = deepcopy(at_first_lead)
        referee.hands = held
        for _, card in plays:
            if (card in referee.legal_moves()) == (card in view.reneges):
                break
            referee.play(card)
        else:
            yield layout


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "rules", "cards_left", "reneges"),
    [
        ("Whist", "", 10, 0),
        ("Whist", "", 9, 0.3),
        ("Bid Whist", "kitty=no deuce=yes", 10, 0.1),
        ("Bid Whist", "", 4, 0),
        ("Bid Whist", "sport=always", 5, 0),
        ("Bid Whist", "nt-jokers=any-time", 4, 0.1),
        ("Bid Whist", "nt-jokers=first-void", 4, 0.2),
    ],
)
def test_samples_of_an_ending_are_even_over_a_full_count(game, rules, cards_left, reneges):
    random, layouts = Random(rules + str(reneges)), ()
    while not 6 <= len(layouts) <= 60:
        referee, position = dealt(game, rules, random)
        while referee.phase != "play":
            random_move(referee, position, random)
        at_first_lead = deepcopy(referee)
        while sum(map(len, referee.hands.values())) > cards_left:
            random_move(referee, position, random, reneges)
        view = position.view(random.choice([seat for seat in SEATS if seat != referee.declarer]))
        if "nt-jokers" not in rules or view.trump == "NT":
            layouts = list(layouts_that_fit(at_first_lead, view))
    each = 20
    samples = (view.sample(seed).hands for seed in range(each * len(layouts)))
    drawn = Counter(
        tuple(frozenset(hands[seat]) for seat in SEATS if seat != view.seat) for hands in samples
    )
    assert set(drawn) == set(layouts)
    # Pearson's statistic has a mean of about the number of layouts, and twice that variance.
    spread = sum((count - each) ** 2 / each for count in drawn.values())
    assert spread < len(layouts) + 4 * (2 * len(layouts)) ** 0.5


def test_the_turn_up_stays_with_the_dealer():
    position = whistfmt.Match("Whist", seed=1).deal()
    view = position.view(position.turn)
    assert all(view.turn_up in view.sample(seed).hands[view.dealer] for seed in range(50))


def test_a_joker_that_is_yet_to_be_swapped_lies_as_a_fair_deal_would_put_it():
    hands = {"N": PACK[:12], "E": [*PACK[12:23], "BJ"], "S": PACK[23:35], "W": [*PACK[35:46], "LJ"]}
    position = whistfmt.Position("Bid Whist", "nt-jokers=exchange", dealer="W", hands=hands)
    for move in ("4NT", "Pass", "Pass", "Pass", *PACK[46:], "uptown"):
        position.play(move)
    view, places = position.view("S"), Counter()
    for seed in range(800):
        jokers = {
            seat: len(set(hand) - set(PACK)) for seat, hand in view.sample(seed).hands.items()
        }
        places[jokers["E"], jokers["W"]] += 1
    # East has a joker. The other is among East's other 11 cards, West's 12 or the declarer's 18.
    ways = {(2, 0): 12 * 11, (1, 1): 2 * 12 * 12, (1, 0): 2 * 12 * 18}
    assert {place: count / 800 for place, count in places.items()} == pytest.approx(
        {place: count / sum(ways.values()) for place, count in ways.items()}, abs=0.05
    )


def test_a_seed_gives_the_same_sample_and_none_gives_another():
    view = whistfmt.Match("Bid Whist", seed=1).deal().view("N")
    assert view.sample(5) == pickle.loads(pickle.dumps(view)).sample(5) != view.sample(6)
    assert view.sample() != view.sample()
    assert view.sample(5).score == {"NS": 0, "EW": 0}


def test_the_other_hands_of_an_end_position_come_from_the_rest_of_the_pack():
    hands = {"N": "SA SQ", "E": "S9 S8", "S": "S3 S2", "W": "SK S7"}
    view = whistfmt.Position("Whist", hands=hands, trump="H", leader="S").view("S")
    samples = [view.sample(seed) for seed in range(400)]
    assert all(sample.view("S") == view for sample in samples)
    assert {card for each in samples for card in each.hands["N"]} == set(PACK) - {"S3", "S2"}
