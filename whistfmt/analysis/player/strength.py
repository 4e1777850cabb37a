"""A quick guess at what a hand is worth, from its own cards alone, and the choices it leads to.

The solver cannot make these choices for a seat, since it would make them with all hands in view.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from whistfmt.game.auction import Bid, Contract
from whistfmt.game.cards import BIT, JOKERS, NO_TRUMP, SUITS, CardSet, Suit, card_set, cards_in
from whistfmt.game.position import Position
from whistfmt.game.ranking import JOKER_SET, Ranking, ranking_of
from whistfmt.game.rules import Rules


class SuitWeights(NamedTuple):
    """The tricks that one suit adds. `tests/benchmarks/tuning.py` fits them to solved deals."""

    by_length: tuple[float, ...]  # a longer suit goes on by the last step
    by_rank: tuple[float, ...]  # for each of the best cards that is held
    run: float  # for each card in an unbroken run from the best
    long_run: float  # for each of the first three of those, and each card beyond the third


TRUMPS = SuitWeights(
    by_length=(-1.7, -1.21, -0.73, -0.24, 0.25, 0.74, 1.07, 1.22, 1.42, 1.49, 1.53),
    by_rank=(1.1, 0.83, 0.56, 0.38, 0.24, 0.11),
    run=-0.07,
    long_run=0,
)
SIDE_SUIT = SuitWeights(
    by_length=(2.57, 2.02, 1.58, 1.38, 1.23, 1.19, 0.92, 0.65),
    by_rank=(0.66, 0.36, 0.19, 0.1, 0.09, 0.06),
    run=0.04,
    long_run=0.04,
)
NO_TRUMP_SUIT = SuitWeights(
    by_length=(1.0, 0.9, 1.04, 1.11, 1.25, 1.29, 1.56, 1.91, 2.26, 2.68),
    by_rank=(1.17, 0.56, 0.32, 0.17, 0.07, 0.01),
    run=-0.03,
    long_run=0.09,
)


class Plan(NamedTuple):
    """What a declarer means to do."""

    tricks: float
    contract: Contract
    discards: CardSet


def suit_features(held: list[bool]) -> tuple[int, int, int]:
    """Returns the length, `run` and `long_run`, given whether each card is held, from the best."""
    length, run = sum(held), [*held, False].index(False)
    return length, run, min(run, 3) * max(length - 3, 0)


class _SuitValues(dict[CardSet, float]):
    """The tricks that each holding of one suit adds, worked out when it is first asked for."""

    def __init__(self, best_first: list[CardSet], weights: SuitWeights) -> None:
        self.best_first, self.weights, self.members = best_first, weights, sum(best_first)
        # Numbers that end in zeros collide in a dict, so a holding is shifted down for its key.
        self.shift = min(best_first).bit_length() - 1

    def __missing__(self, key: int) -> float:
        held = [bool(card >> self.shift & key) for card in self.best_first]
        length, run, long_run = suit_features(held)
        by_length, by_rank = self.weights.by_length, self.weights.by_rank
        beyond = max(length + 1 - len(by_length), 0)
        tricks = by_length[length - beyond] + beyond * (by_length[-1] - by_length[-2])
        tricks += sum(weight for weight, is_held in zip(by_rank, held, strict=False) if is_held)
        self[key] = tricks + run * self.weights.run + long_run * self.weights.long_run
        return self[key]

    def of(self, hand: CardSet) -> float:
        return self[(hand & self.members) >> self.shift]


@cache
def _suit_values(best_first: tuple[CardSet, ...], weights: SuitWeights) -> _SuitValues:
    return _SuitValues(list(best_first), weights)


class Strength:
    """Guesses the tricks that a declarer's side takes at best play, under one ranking."""

    def __init__(self, ranking: Ranking, pack: CardSet) -> None:
        self.ranking = ranking
        self._suits = [self._values_for(suit, pack) for suit in SUITS]

    def _values_for(self, suit: Suit, pack: CardSet) -> _SuitValues:
        ranking = self.ranking
        weights = NO_TRUMP_SUIT if ranking.trump == NO_TRUMP else SIDE_SUIT
        best_first = tuple(BIT[card] for card in ranking.sorted(ranking.members[suit] & pack))
        return _suit_values(best_first, TRUMPS if suit == ranking.trump else weights)

    def of(self, hand: CardSet) -> float:
        tricks = 0.0
        for suit in self._suits:  # the same as `suit.of`, but this is called a million times a deal
            tricks += suit[(hand & suit.members) >> suit.shift]
        return tricks

    def sure_tricks(self, hand: CardSet, is_on_lead: bool) -> int:
        """Returns tricks that the hand takes by itself, however the other cards lie."""
        in_trumps, in_other_suits, can_cash = 0, 0, is_on_lead
        for name, suit in zip(SUITS, self._suits, strict=True):
            length, run, _ = suit_features([bool(card & hand) for card in suit.best_first])
            others = len(suit.best_first) - length
            if name == self.ranking.trump:
                in_trumps = length if run >= others else max(run, length - others)
                can_cash = can_cash and run >= others
            else:
                # At no trump another seat may play jokers instead of following, and keep a guard.
                spare = len(JOKERS) if self.ranking.always_legal else 0
                in_other_suits += length if run >= others + spare else run
        return in_trumps + in_other_suits if can_cash else in_trumps

    def best_discards(self, hand: CardSet, count: int) -> tuple[float, CardSet]:
        """Returns the most that the hand is worth after so many discards, and those discards."""
        useless = hand & JOKER_SET if self.ranking.trump == NO_TRUMP else 0
        jokers = cards_in(useless)[:count]
        best = {len(jokers): (0.0, card_set(jokers))}  # by how many have been discarded so far
        for name, suit in zip(SUITS, self._suits, strict=True):
            worst_first = [card for card in reversed(suit.best_first) if card & hand]
            if name == self.ranking.trump:  # a trump goes only when nothing else is left
                other_cards = hand.bit_count() - len(worst_first)
                worst_first = worst_first[: max(count - other_cards, 0)]
            choices: dict[int, list[tuple[float, CardSet]]] = {}
            for more in range(min(len(worst_first), count) + 1):
                cards = sum(worst_first[:more])
                worth = suit.of(hand & ~cards)
                for done, (tricks, discards) in best.items():
                    choices.setdefault(done + more, []).append((tricks + worth, discards | cards))
            best = {done: max(each) for done, each in choices.items() if done <= count}
        return best[count]


@lru_cache(maxsize=1024)
def strength_in(contract: Contract, rules: Rules) -> Strength:
    return Strength(ranking_of(contract, rules), rules.pack)


@lru_cache(maxsize=1024)
def choices_after(bid: Bid, rules: Rules) -> list[tuple[Contract, Strength]]:
    """Returns each contract that the bid allows, with the way to value a hand in it."""
    return [(contract, strength_in(contract, rules)) for contract in bid.contracts(rules)]


def plan_in(contract: Contract, hand: CardSet, rules: Rules) -> Plan:
    """Returns the discards that bring the hand down to its size."""
    count = hand.bit_count() - rules.hand_size
    tricks, discards = strength_in(contract, rules).best_discards(hand, count)
    return Plan(tricks, contract, discards)


def declarers_plan(seen: Position, hand: CardSet) -> Plan:
    """Returns what a declarer who has taken the kitty, and holds these cards, means to do."""
    assert seen.auction.bid
    contracts = [seen.contract] if seen.contract else seen.auction.bid.contracts(seen.rules)
    plans = [plan_in(contract, hand, seen.rules) for contract in contracts]
    return max(plans, key=lambda plan: plan.tricks)


def best_plan(bid: Bid, hand: CardSet, kitty: CardSet, rules: Rules) -> Plan:
    """Returns the contract and the discards, each chosen from what the declarer then sees."""
    choices = choices_after(bid, rules)
    if rules.name_trump == "before-kitty":
        choices = [max(choices, key=lambda choice: choice[1].of(hand))]
    plans = [plan_in(contract, hand | kitty, rules) for contract, _ in choices]
    return max(plans, key=lambda plan: plan.tricks)
