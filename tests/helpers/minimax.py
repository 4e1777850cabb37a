"""Best play by trying every card, with the referee's rules and no help from the package.

cd tests; python -m helpers.minimax 200     # holds the solver against it on 200 endings
"""

import sys
from copy import copy
from random import Random

import whistfmt

from helpers.referee import Referee, side_of

# Between them, every rule that changes which cards are legal or which card wins.
TABLES = [
    ("Whist", "", ""),
    ("Bid Whist", "", "Up"),
    ("Bid Whist", "jokers=1 aces-bad=yes", "Down"),
    ("Bid Whist", "deuce=yes", "Down"),
    ("Bid Whist", "deuce=yes kitty=no jokers=0 first-lead=eldest", "Up"),
    ("Bid Whist", "nt-jokers=when-void aces-bad=yes", "NT"),
    ("Bid Whist", "nt-jokers=any-time deuce=yes", "NT"),
    ("Bid Whist", "nt-jokers=any-time jokers=1", "NT"),
    ("Bid Whist", "nt-jokers=first-void", "NT"),
    ("Bid Whist", "nt-jokers=exchange kitty-book=first-trick", "NT"),
]


def after(referee, card):
    later = copy(referee)
    later.hands = {seat: list(hand) for seat, hand in referee.hands.items()}
    later.trick, later.books, later.played = map(copy, (later.trick, later.books, later.played))
    later.play(card)
    return later


def values(referee):
    """For each legal card, the books that the side to play ends with."""
    side, known = side_of(referee.turn), {}

    def still_to_win(now):
        if now.phase == "over":
            return 0
        key = (now.turn, *now.trick.values(), frozenset(now.played))
        if key not in known:
            outcomes = [final(after(now, card)) - now.books[side] for card in now.legal_moves()]
            known[key] = max(outcomes) if side_of(now.turn) == side else min(outcomes)
        return known[key]

    def final(now):
        return now.books[side] + still_to_win(now)

    return {card: final(after(referee, card)) for card in referee.legal_moves()}


def played_down_to(cards_left, game, rules, kind, random):
    """A referee and a position, after the same random moves. Jokers are kept where they can be."""
    referee = Referee(game, rules, random)
    position = whistfmt.Position(game, **referee.arguments())
    while referee.phase != "play" or sum(map(len, referee.hands.values())) > cards_left:
        moves = sorted(referee.legal_moves())
        if referee.phase == "auction":
            moves = ["Pass" if referee.bid else f"4{kind}"]
        move = random.choice([each for each in moves if each not in ("BJ", "LJ", "S2")] or moves)
        referee.play(move)
        position.play(move)
    return referee, position


def check_endings(seeds, most_cards=16):
    for seed in seeds:
        random, table = Random(seed), TABLES[seed % len(TABLES)]
        cards_left = random.randint(most_cards - 4, most_cards)
        referee, position = played_down_to(cards_left, *table, random)
        assert whistfmt.solve(position) == values(referee), f"seed {seed}\n{position}"


if __name__ == "__main__":
    check_endings(range(int(sys.argv[1])), *map(int, sys.argv[2:]))
    print("compiled" if sys.modules["whistfmt.analysis.solver.compiler"].IS_COMPILED else "plain")
