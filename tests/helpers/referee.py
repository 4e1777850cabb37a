"""The dealer's rules move by move, under any house rules, with no help from the package."""

from copy import deepcopy

from helpers.dealer import PACK, SEATS, power, suit_of

SUIT_WORDS = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}


class Referee:
    def __init__(self, game, rules, random):
        self.game, self.rules = game, rules
        self.option = dict(each.split("=") for each in rules.split()).get
        has_kitty = game != "Whist" and self.option("kitty") != "no"
        pack = PACK + ["BJ", "LJ"][: int(self.option("jokers", 2)) * has_kitty]
        random.shuffle(pack)
        size = 13 - has_kitty
        self.hands = {seat: pack[n * size : (n + 1) * size] for n, seat in enumerate(SEATS)}
        self.kitty, self.dealer = pack[4 * size :], random.choice(SEATS)
        self.turn, self.dealt = left_of(self.dealer), deepcopy(self.hands)
        self.calls, self.discards, self.trick, self.played = {}, [], {}, []
        self.books = {"NS": 0, "EW": 0}
        self.declarer = self.bid = self.contract = None
        self.deuce, self.taken, self.has_kitty = self.option("deuce") == "yes", [], False
        self.phase, self.direction = "play" if game == "Whist" else "auction", "Up"
        self.turn_up = self.hands[self.dealer][-1] if game == "Whist" else None
        self.trump = self.turn_up and self.turn_up[0]

    def arguments(self):
        """For Position."""
        cards = {"turn_up": self.turn_up} if self.turn_up else {"kitty": self.kitty}
        return {"rules": self.rules, "dealer": self.dealer, "hands": self.hands, **cards}

    def height(self, bid):
        over_uptown = {"Down": self.option("low-beats-high") == "yes", "NT": 2}
        is_ranked = self.option("bids", "ranked") == "ranked"
        return 10 * int(bid[0]) + over_uptown.get(bid[1:], 0) * is_ranked if bid else 0

    def is_no_trump(self):
        return "NT" in (self.contract or self.bid)

    def jokers_to_shed(self, seat):
        sheds = self.option("nt-jokers") == "exchange" and self.is_no_trump()
        return {card for card in self.hands[seat] if card not in PACK and sheds}

    def on_offer(self):
        return {card for card in self.discards if card in PACK and card not in self.taken}

    def legal_moves(self):
        if self.phase == "auction":
            levels = range(int(self.option("min-bid", 3)), 8)
            kinds = [""] if self.option("bids") == "numbers" else ["Up", "Down", "NT"]
            bids = {f"{level}{kind}" for level in levels for kind in kinds}
            forced = (
                self.turn == self.dealer and not self.bid and self.option("all-pass") != "redeal"
            )
            may_equal = self.turn == self.dealer and self.option("dealer-matches") == "yes"
            higher = {bid for bid in bids if self.height(bid) + may_equal > self.height(self.bid)}
            return higher if forced else higher | {"Pass"}
        if self.phase == "contract":
            level, kind, named = self.bid[0], self.bid[1:], set()
            if kind in ("NT", ""):
                named |= {f"{level} NT Uptown", f"{level} NT Downtown"}
            for way in {"Up", "Down"} & ({kind} if kind else {"Up", "Down"}):
                named |= {f"{level} {way}town {suit}" for suit in SUIT_WORDS.values()}
            low = [each for each in named if "Down" in each and self.option("aces-bad") == "yes"]
            return named | {f"{each} aces bad" for each in low}
        if self.phase == "discard":
            jokers = self.jokers_to_shed(self.turn)
            is_last_chance = len(jokers) == len(self.kitty) - len(self.discards)
            return jokers if is_last_chance else set(self.hands[self.turn])
        if self.phase == "exchange":
            return {
                f"{j} {card}" for j in self.jokers_to_shed(self.turn) for card in self.on_offer()
            }
        if self.phase == "over":
            return set()
        hand = set(self.hands[self.turn])
        if (led := self.led()) is None:
            return hand
        replay_deal = {card for card in hand if suit_of(card, self.trump, self.deuce) == led}
        jokers = {card for card in hand if suit_of(card, self.trump) is None}
        if replay_deal:
            return replay_deal | jokers if self.option("nt-jokers") == "any-time" else replay_deal
        return jokers if jokers and self.option("nt-jokers") == "first-void" else hand

    def led(self):
        suits = (suit_of(card, self.trump, self.deuce) for card in self.trick.values())
        return next(filter(None, suits), None)

    def play(self, move):
        getattr(self, f"in_{self.phase}")(move)

    def in_auction(self, call):
        self.calls[self.turn] = call
        if call != "Pass":
            self.bid, self.declarer = call, self.turn
        self.turn = left_of(self.turn)
        if len(self.calls) == 4:
            self.turn, self.phase = self.declarer, "contract" if self.bid else "over"
            if self.bid and self.option("name-trump") != "before-kitty":
                self.take_kitty()

    def take_kitty(self):
        self.hands[self.declarer] += self.kitty
        self.has_kitty = True
        if self.kitty:
            self.phase = "discard"
        elif self.contract:
            self.exchange_or_lead()

    def in_discard(self, card):
        self.hands[self.turn].remove(card)
        self.discards.append(card)
        if len(self.discards) == len(self.kitty):
            self.phase = "contract"
            self.books[side_of(self.turn)] = int(self.option("kitty-book") != "first-trick")
            if self.contract:
                self.exchange_or_lead()

    def in_contract(self, contract):
        self.contract = contract
        self.trump = "NT" if "NT" in contract else contract.split()[2][0]
        self.direction = "Up" if "Up" in contract else "aces bad" if "bad" in contract else "Down"
        self.exchange_or_lead() if self.has_kitty else self.take_kitty()

    def in_exchange(self, move):
        joker, card = move.split()
        self.hands[self.turn].remove(joker)
        self.hands[self.turn].append(card)
        self.taken.append(card)
        self.exchange_or_lead()

    def exchange_or_lead(self):
        start = SEATS.index(self.declarer)
        holders = [seat for seat in (SEATS * 2)[start : start + 4] if self.jokers_to_shed(seat)]
        leader = left_of(self.dealer) if self.option("first-lead") == "eldest" else self.declarer
        self.phase, self.turn = ("exchange", holders[0]) if holders else ("play", leader)

    def in_play(self, card):
        self.hands[self.turn].remove(card)
        self.played.append(card)
        self.trick[self.turn], self.turn = card, left_of(self.turn)
        if len(self.trick) == 4:
            powers = {
                s: power(c, self.led(), self.trump, self.direction, self.deuce)
                for s, c in self.trick.items()
            }
            self.turn, self.trick = max(powers, key=powers.get), {}
            takes_kitty = len(self.played) == 4 and self.option("kitty-book") == "first-trick"
            self.books[side_of(self.turn)] += 1 + bool(takes_kitty and self.kitty)
            if not self.hands[self.turn]:
                self.phase, self.turn = "over", None

    def known_to(self, seat):
        """The cards that this seat has seen."""
        declares = seat == self.declarer and self.phase != "auction"
        seen = {*self.hands[seat], *self.played, self.turn_up, *self.discards * declares} - {None}
        sport = self.option("sport") if self.has_kitty else None
        if sport == "always" or (sport == "trumps" and not self.is_no_trump()):
            seen |= set(self.kitty)
        if self.phase == "exchange" and seat == self.turn:
            seen |= self.on_offer()
        return seen | {card for card in self.dealt[seat] if card not in PACK}


def left_of(seat):
    return SEATS[(SEATS.index(seat) + 1) % 4]


def side_of(seat):
    return "NS" if seat in "NS" else "EW"
