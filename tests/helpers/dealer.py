"""Deals and plays random hands by the rules, with no help from the package that is under test."""

import re
from dataclasses import dataclass, field
from random import Random

from hypothesis import strategies

SEATS = "NESW"
PACK = [suit + rank for suit in "SHDC" for rank in "AKQJT98765432"]
seeds = strategies.integers(0, 2**32)
# Some values of each house rule, from docs/rules.md.
HOUSE_RULES = {
    "Whist": {
        "target": "5 7 10 off",
        "score": "odd-tricks tricks",
        "honours": "yes no",
        "renege": "0 2 3",
        "trumps": "turn-up H,C,D,S,NT NT,S",
        "hands": "2 4 off",
        "rubber": "yes no",
    },
    "Bid Whist": {
        "jokers": "0 1 2",
        "kitty": "yes no",
        "min-bid": "1 3 4 7",
        "low-beats-high": "yes no",
        "all-pass": "dealer-bids redeal",
        "first-lead": "declarer eldest",
        "nt-jokers": "when-void any-time first-void exchange exchange",
        "name-trump": "after-kitty before-kitty",
        "sport": "no trumps always",
        "bids": "ranked equal numbers",
        "dealer-matches": "yes no",
        "aces-bad": "yes no",
        "deuce": "yes no",
        "kitty-book": "declarer first-trick",
        "boston-needs": "bid books",
        "nt-double": "yes no",
        "made": "books bid",
        "set": "bidders-lose defenders-gain",
        "defenders-score": "yes no",
        "boston": "14 28 off",
        "renege": "1 3 game",
        "target": "7 21 off",
        "floor": "-5 off",
        "sets": "1 2 off",
        "hands": "3 off",
    },
}


@dataclass
class Hand:
    game: str
    rules: str
    tags: dict
    calls: list
    tricks: list = field(default_factory=list)  # each a leader and the cards in order of play
    winners: list = field(default_factory=list)
    reneges: list = field(default_factory=list)  # each a trick and a turn, from 0
    books: int = 0  # NS's

    def rows(self, form):
        first = self.tricks[0][0]
        for number, (leader, cards) in enumerate(self.tricks, start=1):
            if form == "columns":
                cards = [cards[(first + column - leader) % 4] for column in range(4)]
            yield (f"{number}. {SEATS[leader]}: " if form == "leaders" else "") + " ".join(cards)

    def text(self, form="leaders", without=(), end=""):
        lines = [f'[Game "{self.game}"] [Rules "{self.rules}"]']
        for name, value in self.tags.items():
            if name not in without:
                lines.append(f'[{name} "{value}"]')
                lines += [" ".join(self.calls)] if name == "Auction" else []
                lines += [*self.rows(form), *end] if name == "Play" else []
        return "\n".join(lines) + "\n"

    def put(self, trick, turn, card):
        self.tricks[trick][1][turn] = card


def spell(hand):
    ranks = [[card[1] for card in PACK if card in hand and card[0] == suit] for suit in "SHDC"]
    jokers = "".join(card[0] for card in ("BJ", "LJ") if card in hand)
    return ".".join(map("".join, ranks)) + (f".{jokers}" if jokers else "")


def deal(seed, game=None, reneges=0, rules=""):
    """A whole hand, with up to this many reneges, played on as if nobody had noticed."""
    random = Random(seed)
    game = game or random.choice(["Whist", "Bid Whist"])
    pack = PACK + ["BJ", "LJ"] * (game != "Whist")
    random.shuffle(pack)
    size = 13 if game == "Whist" else 12
    hands = [pack[seat * size : (seat + 1) * size] for seat in range(4)]
    dealer = random.randrange(4)
    leader = (dealer + 1) % 4
    tags = {"Dealer": SEATS[dealer], "Deal": "N:" + " ".join(map(spell, hands))}
    hand = Hand(game, rules, tags, [])
    if game == "Whist":
        tags["TurnUp"] = hands[dealer][-1]
        trump, direction = tags["TurnUp"][0], "Up"
    else:
        trump, direction = random.choice([*"SHDC", "NT"]), random.choice(["Up", "Down"])
        level, turn = random.randint(3, 7), random.randrange(4)
        hand.calls = ["Pass"] * 4
        hand.calls[turn] = f"{level}{'NT' if trump == 'NT' else direction}"
        tags |= {"Kitty": " ".join(pack[48:]), "Auction": SEATS[leader]}
        leader = (leader + turn) % 4
        both = hands[leader] + pack[48:]
        random.shuffle(both)
        hands[leader] = both[:12]
        tags |= {"Declarer": SEATS[leader], "Contract": f"{level} {direction} {trump}"}
        tags["Discard"] = " ".join(both[12:])
        hand.books = 1 - leader % 2
    tags["Play"] = SEATS[leader]
    _play(hand, hands, leader, trump, direction, reneges, random)
    tags["Result"] = f"NS {hand.books}"
    return hand


def suit_of(card, trump, deuce=False):
    if deuce and card == "S2" and trump != "NT":
        return trump
    return card[0] if card in PACK else None if trump == "NT" else trump


def power(card, led, trump, direction, deuce=False):
    suit = suit_of(card, trump, deuce)
    if suit is None or suit not in (led, trump):
        return 0
    ranks = {"Up": "23456789TJQKA", "Down": "KQJT98765432A", "aces bad": "AKQJT98765432"}[direction]
    rank = {"BJ": 16, "LJ": 15, "S2": 14 * (deuce and trump != "NT")}.get(card) or ranks.index(
        card[1]
    ) + 1
    return rank + 20 * (suit == trump)


def _play(hand, hands, leader, trump, direction, reneges, random):
    for trick in range(len(hands[0])):
        cards, led = [], None
        for turn in range(4):
            held = hands[(leader + turn) % 4]
            replay_deal = [card for card in held if led and suit_of(card, trump) == led]
            others = [card for card in held if card not in replay_deal]
            cheats = (
                replay_deal and others and len(hand.reneges) < reneges and random.random() < 0.1
            )
            hand.reneges += [(trick, turn)] if cheats else []
            cards.append(random.choice(others if cheats else replay_deal or held))
            held.remove(cards[-1])
            led = led or suit_of(cards[-1], trump)
        hand.tricks.append((leader, cards))
        powers = [power(card, led, trump, direction) for card in cards]
        leader = (leader + powers.index(max(powers))) % 4
        hand.winners.append(SEATS[leader])
        hand.books += 1 - leader % 2


def is_legal_at(hand, trump, direction, form):
    """Whether the rows, as this form writes them, are also legal under another contract."""
    by_seat = [
        {(first + turn) % 4: card for turn, card in enumerate(cards)}
        for first, cards in hand.tricks
    ]
    leader, books = hand.tricks[0][0], hand.books - sum(seat in "NS" for seat in hand.winners)
    for number, cards in enumerate(by_seat):
        if form == "leaders" and leader != hand.tricks[number][0]:
            return False
        led = None
        for seat in ((leader + turn) % 4 for turn in range(4)):
            later = {suit_of(each[seat], trump) for each in by_seat[number:]}
            if led and suit_of(cards[seat], trump) != led and led in later:
                return False
            led = led or suit_of(cards[seat], trump)
        powers = [power(cards[seat], led, trump, direction) for seat in range(4)]
        leader = powers.index(max(powers))
        books += 1 - leader % 2
    return books == hand.books


def mistyped(seed):
    """A whole record with one played card replaced by any other, and the card that was meant."""
    random = Random(seed)
    hand = deal(seed)
    trick, turn = random.randrange(len(hand.tricks)), random.randrange(4)
    meant = hand.tricks[trick][1][turn]
    hand.put(trick, turn, random.choice([card for card in PACK if card != meant]))
    return hand, random.choice(["leaders", "columns"]), meant


def thinned(hand, random):
    """The hand with some tags, hands, cards and last tricks taken out."""
    chance = random.choice([0.05, 0.2, 0.6])
    without = [name for name in hand.tags if name != "Renege" and random.random() < chance]
    for name in hand.tags:
        if name not in ("Renege", "Honours") and random.random() < chance / 2:
            hand.tags[name] = "?"
    hand.tags["Deal"] = re.sub(
        r"[\w.]{10,}",
        lambda found: "-" if random.random() < chance else found[0],
        hand.tags["Deal"],
    )
    for _, cards in hand.tricks:
        cards[:] = ["-" if random.random() < chance / 2 else card for card in cards]
    if random.random() < 0.4:
        del hand.tricks[random.randint(1, 12) :]
    return hand.text(random.choice(["leaders", "columns"]), without, random.choice(["", "*"]))


def random_rules(game, random):
    chosen = {
        name: random.choice(values.split())
        for name, values in HOUSE_RULES[game].items()
        if random.random() < 0.4
    }
    if chosen.get("kitty") == "no":
        chosen.pop("jokers", None)
    if chosen.get("bids", "ranked") != "ranked":
        chosen.pop("low-beats-high", None)
    needs_strain = chosen.get("sport") == "trumps" or chosen.get("nt-jokers") == "exchange"
    if chosen.get("bids") == "numbers" and needs_strain:
        chosen["name-trump"] = "before-kitty"
    return " ".join(f"{name}={value}" for name, value in chosen.items())
