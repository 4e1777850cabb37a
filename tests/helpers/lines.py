"""Random alternatives, and what the referee makes of them, with no help from the package."""

from helpers import minimax
from helpers.dealer import PACK, spell, suit_of
from helpers.referee import Referee, side_of

SUIT_WORDS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def ending(cards_each, random):
    """A referee at the start of a trick, and the tags that give that end position."""
    game, rules, kind = random.choice(minimax.TABLES)
    referee = Referee(game, rules, random)
    while referee.phase != "play" or sum(map(len, referee.hands.values())) > 4 * cards_each:
        moves = sorted(referee.legal_moves())
        if referee.phase == "auction":
            moves = ["Pass" if referee.bid else f"4{kind}"]
        referee.play(random.choice([each for each in moves if each not in ("BJ", "LJ")] or moves))
    tags = {"Game": game, "Rules": rules, "Taken": "NS {NS} EW {EW}".format(**referee.books)}
    tags["Deal"] = "N:" + " ".join(spell(referee.hands[seat]) for seat in "NESW")
    if game == "Whist":
        tags["Trump"] = referee.trump
    else:
        tags |= {"Declarer": referee.declarer, "Contract": referee.contract}
    tags["Play"] = referee.turn
    return referee, " ".join(f'[{name} "{value}"]' for name, value in tags.items())


def word_for_suit(card, referee):
    return SUIT_WORDS.get(suit_of(card, referee.trump, referee.deuce), "x")


def sketch(referee, random, slip=0.0):
    """Some legal plays from here, of which any may be left open, or with this chance be wrong."""
    plays = []
    while referee.phase != "over" and (not plays or random.random() < 0.8):
        card = random.choice(sorted(referee.legal_moves()))
        play = random.choice([card, card, "x", word_for_suit(card, referee)])
        if random.random() < slip:
            held = [each for hand in referee.hands.values() for each in hand]
            play = random.choice([*held, *SUIT_WORDS.values(), random.choice(PACK)])
        plays.append(play)
        referee = minimax.after(referee, card)
    return plays


def best_along(referee, plays, final):
    """NS's books if each player chooses best among the legal ways to play these; or else None."""
    if not plays:
        return final(referee)
    fitting = [
        card
        for card in referee.legal_moves()
        if plays[0] in (card, "x", word_for_suit(card, referee))
    ]
    outcomes = [best_along(minimax.after(referee, card), plays[1:], final) for card in fitting]
    legal = [each for each in outcomes if each is not None]
    return (max if side_of(referee.turn or "N") == "NS" else min)(legal, default=None)


def is_legal(referee, plays):
    return best_along(referee, plays, lambda _: 0) is not None


def ns_at_best_play(referee):
    if referee.phase == "over":
        return referee.books["NS"]
    books = max(minimax.values(referee).values())
    return books if side_of(referee.turn) == "NS" else 13 - books


def played_out(referee, random, alternatives_at):
    """The rows of a random play. `alternatives_at(referee)` gives the text after each card."""
    rows = []
    while referee.phase != "over":
        if not referee.trick:
            rows.append(f"{referee.turn}:")
        card = random.choice(sorted(referee.legal_moves()))
        rows[-1] += f" {card} {alternatives_at(referee)}"
        referee = minimax.after(referee, card)
    return "\n".join(rows)
