"""A rule-of-thumb player of Whist and Bid Whist, against a random one or the computer player.

Each deal is played twice, with the seats exchanged, so that the luck of the cards cancels out.
"""

import argparse
import random
from collections.abc import Callable

import whistfmt

Player = Callable[[whistfmt.View], str]
PARTNER = {"N": "S", "E": "W", "S": "N", "W": "E"}
CONTRACTS = {
    "Up": [f"uptown {suit}" for suit in "SHDC"],
    "Down": [f"downtown {suit}" for suit in "SHDC"],
    "NT": ["NT uptown", "NT downtown"],
}
BOOKS_FROM_ELSEWHERE = 4.0  # from partner and the kitty
chance = random.Random(1)


def at_random(view: whistfmt.View) -> str:
    return chance.choice(view.legal_moves())


def by_computer(view: whistfmt.View) -> str:
    moves = view.legal_moves()
    return whistfmt.advise(view)[0].move if len(moves) > 1 else moves[0]


def by_rule_of_thumb(view: whistfmt.View) -> str:
    moves = view.legal_moves()
    if view.phase == "auction":
        return call(view)
    if view.phase == "contract":
        return max(moves, key=lambda contract: likely_books(view, contract))
    if view.phase == "discard":
        contract = view.contract or best_contract(view, view.calls[view.seat])
        return min(moves, key=lambda card: view.strength(card, contract))
    if view.phase == "exchange":
        return max(moves, key=lambda swap: view.strength(swap.split()[1]))
    return follow(view) if view.winning else lead(view)


def likely_books(view: whistfmt.View, contract: str) -> float:
    """Counts the trumps, and each suit's top cards."""
    books = 0.0
    for number, cards in enumerate(view.suits(contract).values()):
        held = [card in view.hand for card in cards]
        books += held[0] + 0.5 * held[1] + 0.25 * held[2]
        if number == 0 and "NT" not in contract:
            books += 0.7 * sum(held)
        elif held[0]:
            books += 0.4 * max(sum(held) - 3, 0)
    return books


def best_contract(view: whistfmt.View, bid: str) -> str:
    # A bid that is only a number allows any contract.
    choices = CONTRACTS.get(bid[1:]) or [each for kind in CONTRACTS.values() for each in kind]
    return max(choices, key=lambda contract: likely_books(view, contract))


def call(view: whistfmt.View) -> str:
    """Bids what the hand is worth, but never over partner."""
    moves = view.legal_moves()
    bids = [move for move in moves if move != "Pass"]
    books = {bid: likely_books(view, best_contract(view, bid)) for bid in bids}
    good = [bid for bid in bids if books[bid] + BOOKS_FROM_ELSEWHERE >= 6 + int(bid[0])]
    bidders = [seat for seat, each in view.calls.items() if each != "Pass"]
    if good and bidders[-1:] != [PARTNER[view.seat]]:
        return max(good, key=lambda bid: (books[bid], bid[0]))
    return "Pass" if "Pass" in moves else max(bids, key=books.__getitem__)


def unseen(view: whistfmt.View, suit: str | None) -> list[str]:
    """The cards of this suit that the other seats may hold, best first."""
    seen = {*view.hand, *view.discards, *view.trick.values()}
    seen.update(card for trick in view.tricks for card in trick.values())
    return [card for card in view.suits().get(suit or "", ()) if card not in seen]


def is_master(view: whistfmt.View, card: str) -> bool:
    rivals = unseen(view, view.suit_of(card))
    return view.strength(card) > (view.strength(rivals[0]) if rivals else 0)


def lead(view: whistfmt.View) -> str:
    """Draws trumps with plenty of them, cashes winners, and otherwise leads from a long suit."""
    cards = sorted(view.legal_moves(), key=view.strength)
    trumps = [card for card in cards if view.suit_of(card) == view.trump]
    others = [card for card in cards if card not in trumps] or trumps
    if trumps and 0 < len(unseen(view, view.trump)) <= 2 * len(trumps):
        return trumps[-1] if is_master(view, trumps[-1]) else trumps[0]
    if masters := [card for card in others if is_master(view, card)]:
        return masters[-1]
    suits = [view.suit_of(card) for card in others]
    return max(others, key=lambda card: suits.count(view.suit_of(card)))


def follow(view: whistfmt.View) -> str:
    """Plays second hand low and third hand high, and otherwise wins as cheaply as it can."""
    cards = sorted(view.legal_moves(), key=view.strength)
    winners = [card for card in cards if view.would_win(card)]
    place, best = len(view.trick) + 1, view.trick[view.winning or ""]
    is_partners = view.winning == PARTNER[view.seat]
    if not winners or (is_partners and (place == 4 or is_master(view, best))):
        return cards[0]
    if place == 4 or view.suit_of(winners[0]) != view.suit_of(best):
        return winners[0]
    if masters := [card for card in winners if is_master(view, card)]:
        return masters[0]
    return winners[-1] if place == 3 else cards[0]


def play(game: str, side: str, opponent: str, deals: int) -> tuple[int, int, str]:
    """The rule of thumb's books and net points as this side, and the record of the match."""
    other = by_computer if opponent == "computer" else at_random
    players: dict[str, Player] = {s: by_rule_of_thumb if s in side else other for s in "NESW"}
    names = {seat: "rule of thumb" if seat in side else opponent for seat in "NESW"}
    match = whistfmt.Match(game, seed=7, players=names)  # the same seed, so the same deals
    books = points = 0
    for _ in range(deals):
        position = match.deal()
        while position.turn:
            position.play(players[position.turn](position.view(position.turn)))
        scored = match.add(position)["points"]
        books += position.books[side]
        points += 2 * scored[side] - sum(scored.values())
    return books, points, whistfmt.dumps(match.record())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["whist", "bid-whist"], default="whist")
    parser.add_argument("--against", choices=["random", "computer"], default="random")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--log", default="bot.whist", help="where to write the record")
    given = parser.parse_args()
    deals, log = given.deals, given.log
    if deals < 1:
        parser.error("--deals must be 1 or more")
    tables = [play(given.game, side, given.against, deals) for side in ("NS", "EW")]
    books, points, records = zip(*tables, strict=True)
    whistfmt.dump(whistfmt.loads("".join(records)), log)
    ours = sum(books)
    theirs = 2 * 13 * deals - ours
    print(f"Over {deals} deals played from both sides, the rule of thumb took {ours} books")
    print(f"to {theirs}: a margin of {(ours - theirs) / (2 * deals):+.2f} a deal. See {log}.")
    print(f"Its margin in points was {sum(points) / (2 * deals):+.2f} a deal.")


if __name__ == "__main__":
    main()
