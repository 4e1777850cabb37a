"""Seeded matches of random deals, played at random or by the computer player."""

from collections.abc import Iterator
from random import Random
from typing import Literal

from whistfmt.game.auction import PASS, Auction, Bid, Call, Contract
from whistfmt.game.cards import BIT, NO_TRUMP, SUITS, Card, CardSet, cards_in, in_pack_order
from whistfmt.game.match import Match
from whistfmt.game.position import Position, deal_out
from whistfmt.game.ranking import JOKER_SET, ranking_of
from whistfmt.game.rules import Game, Rules, Setting, make_rules
from whistfmt.game.seats import SEATS
from whistfmt.record.block import Block
from whistfmt.record.from_position import written_deal
from whistfmt.record.tags import Tags

Players = Literal["random", "computer"]
_CHANCE_OF_BIDDING = 0.35

EVENT = "Random deals"


def random_matches(
    game: Game,
    settings: tuple[Setting, ...],
    deals: int,
    matches: int,
    seed: int,
    players: Players = "random",
) -> Iterator[Block]:
    rules, _ = make_rules(game, settings)
    random = Random(seed)
    header = Block.of(Tags.game.tag(game), Tags.event.tag(EVENT))
    header = header.with_value(Tags.rules, settings) if settings else header
    for match_number in range(1, matches + 1):
        yield header.with_value(Tags.match, str(match_number))
        header = Block()  # later matches need only their numbers
        match = Match(rules)
        dealer = random.choice(SEATS)
        for played in range(deals):
            pack = list(cards_in(rules.pack))
            random.shuffle(pack)
            position = deal_out(rules, pack, dealer, rules.rotation(played))
            position.score = match.total
            if players == "computer":
                _play_well(position)
            else:
                _play_at_random(position, pack, random)
            outcome = position.outcome(match.total)
            yield written_deal(position, played + 1, outcome, match.add(outcome))
            dealer = dealer.left


def _play_well(position: Position) -> None:
    from whistfmt.analysis.player.advice import best_move

    while position.phase != "over":
        position.make(best_move(position.seen_by(position.turn)))


def _play_at_random(position: Position, pack: list[Card], random: Random) -> None:
    # A seed must go on giving the same deals, so the order of the choices must never change.
    while position.phase == "auction":
        position.call(_choose_call(position.auction, random))
    hands = [_in_order(hand, pack) for hand in position.hands]
    if bid := position.auction.bid:
        seat, rules = position.turn, position.rules
        contract = _choose_contract(bid, hands[seat], rules, random)
        if position.phase == "contract" and rules.kitty:
            position.name_contract(contract)
        ranking = ranking_of(contract, rules)
        hands[seat] = _in_order(position.hands[seat], pack)
        hands[seat].sort(key=ranking.worth, reverse=True)
        for card in in_pack_order(hands[seat][rules.hand_size :]):
            position.discard(card)
        if position.phase == "contract":
            position.name_contract(contract)
    while position.phase == "exchange":
        taken = random.choice(cards_in(position.discards_on_offer()))
        hands[position.turn].append(taken)
        position.exchange(cards_in(position.hands[position.turn] & JOKER_SET)[0], taken)
    while position.phase == "play":
        position.play_card(random.choice(_in_order(position.legal_cards(), hands[position.turn])))


def _in_order(cards: CardSet, order: list[Card]) -> list[Card]:
    return [card for card in order if BIT[card] & cards]


def _choose_contract(bid: Bid, cards: list[Card], rules: Rules, random: Random) -> Contract:
    longest = max(SUITS, key=lambda suit: sum(card[0] == suit for card in cards))
    choices = [each for each in bid.contracts(rules) if each.trump in (longest, NO_TRUMP)]
    return random.choice(choices) if len(choices) > 1 else choices[0]


def _choose_call(auction: Auction, random: Random) -> Call:
    calls = auction.legal_calls()
    bids = [call for call in calls if call != PASS]
    if bids and (PASS not in calls or random.random() < _CHANCE_OF_BIDDING):
        return random.choice(bids[:3])
    return PASS
