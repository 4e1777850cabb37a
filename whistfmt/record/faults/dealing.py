"""Faults before the first lead: in the pack, the trump, the auction and the discards."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from whistfmt.game.auction import Auction, Bid, Contract, Pass
from whistfmt.game.cards import BIT, BOOKS, DOWNTOWN, JOKERS, SUIT_NAMES, UPTOWN, Card, Trump
from whistfmt.game.position import Exchange
from whistfmt.game.rules import BID_WHIST, WHIST, Rules
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.corrections import NewText, NewValue
from whistfmt.record.faults import BID_GAME, DEALT, GAME, Example, Fault, Words, cause
from whistfmt.record.places import Place
from whistfmt.record.sentences import CardPart, Sentence, TagPart, Text, joined, list_of_cards
from whistfmt.record.values import Declarer
from whistfmt.record.words import counted, listed, quoted

Cards = Sequence[Card]
Piles = Sequence[tuple[Card, ...] | None]  # the four hands and then the kitty; None if not given
PILE_NAMES = (*map(str, SEATS), "the kitty")
SwapProblem = Literal["declares", "no joker", "no discard"]
_IF_END_POSITION = Sentence("for an end position, add ", TagPart("Taken", "?"), ".")


def _if_allowed(setting: str) -> Sentence:
    return Sentence("if the table allows it, write ", TagPart("Rules", setting), ".")


class WrongPack(Fault):
    """The hands and the kitty are not the pack: a card is there twice or not at all, a hand has the
    wrong number of cards, or a joker is not in this game."""

    code, depends_on_rules = "wrong-pack", (BID_WHIST,)
    example = Example(DEALT.replace("N:AK32", "N:$").rstrip(), "AQ32", "AK32")

    @cause
    def hand_size(self, size: int, rules: Rules) -> Words:
        if rules.kitty:
            hint = Sentence("for 13 cards each, write ", TagPart("Rules", "kitty=no"), ".")
        else:
            hint = "hands of 12 are for Bid Whist with a kitty; " + _IF_END_POSITION
        return f"each hand has {size} cards, not {rules.hand_size}", hint

    @cause
    def against_taken(self, size: int, taken: int) -> Words:
        message = f"each hand has {counted(size, 'card')}, so {BOOKS - size} books are gone, "
        hint = "Taken gives both sides' books before the end position, with any kitty as one."
        return message + f"but Taken has {taken}", hint

    @cause
    def no_kitty_in_rules(self) -> Words:
        return "these rules have no kitty", None

    @cause
    def other_kitty_taken(self) -> Words:
        return "CardsAdded and Undealt list different cards", None

    @cause
    def cards(
        self, rules: Rules, piles: Piles, twice: Cards, foreign: Cards, missing: Cards
    ) -> Words:
        problems: list[Text] = []
        for card in twice[:3]:
            holders = [PILE_NAMES[n] for n, pile in enumerate(piles) if pile and card in pile]
            dealt = "dealt twice," if len(holders) < 3 else "dealt"
            problems.append(Sentence(CardPart(card), f" is {dealt} to {listed(holders)}"))
        problems += map(_not_in_pack, foreign)
        for name, pile, size in zip(PILE_NAMES, piles, rules.pile_sizes, strict=True):
            if pile is not None and len(pile) != size:
                problems.append(f"{name} has {counted(len(pile), 'card')}, not {size}")
        if len(missing) > 6:
            problems.append(f"{len(missing)} cards are missing")
        elif missing:
            problems.append("nobody has " + list_of_cards(missing))
        hint: Text | None = None
        longest_hand = max(len(hand or ()) for hand in piles[:4])
        if len(twice) == len(missing) == 1:
            hint = f"one {twice[0]} should be {missing[0]}."
        elif not rules.end_position and 0 < longest_hand < 12:
            hint = _IF_END_POSITION
        elif foreign and rules.game == WHIST:
            hint = "Whist is played with no jokers."
        elif foreign or (missing and set(missing) <= set(JOKERS)):
            jokers = f"these rules have {counted(rules.jokers, 'joker')}; "
            hint = Sentence(jokers, TagPart("Rules", "jokers=N"), " sets the number.")
        return joined("; ", problems), hint


def _not_in_pack(card: Card) -> Sentence:
    return Sentence(CardPart(card), " is not in this game's pack")


class WrongTrump(Fault):
    """The turn-up is not the dealer's card, or the trump goes against the turn-up or the
    rotation."""

    code, depends_on_rules = "wrong-trump", (WHIST,)
    example = Example(DEALT + '[TurnUp "$"]', "C4", "C2")

    @cause
    def joker(self, card: Card) -> Words:
        return Sentence("Whist has no jokers, so no ", CardPart(card, has_owner=True)), None

    @cause
    def against_turn_up(self, stated: Trump, turn_up: Card, trump: Trump) -> Words:
        message = Sentence(f"Trump is {SUIT_NAMES[stated]}, but the turn-up ")
        message += Sentence(CardPart(turn_up, has_owner=True), f" makes it {SUIT_NAMES[trump]}")
        return message, "the turn-up sets trumps.", NewValue(self.at, trump)

    @cause
    def against_rotation(self, stated: Trump | Card, trump: Trump) -> Words:
        rest = f", but the rotation makes it {SUIT_NAMES[trump]}"
        hint = "trumps rotate from the match's first deal, or at a drive from Hand 1."
        if stated in SUIT_NAMES:
            return f"Trump is {SUIT_NAMES[stated]}{rest}", hint, NewValue(self.at, trump)
        return Sentence("the turn-up is ", CardPart(stated), rest), hint

    @cause
    def not_dealers_card(self, card: Card, dealer: Seat, holder: int | None) -> Words:
        message = Sentence("the turn-up ", CardPart(card, has_owner=True))
        message += f" is not a card of the dealer, {dealer}"
        if holder is not None:
            message += f", but {PILE_NAMES[holder]}'s"
        return message, "the turn-up is the last card dealt, so it is the dealer's."


class WrongDealer(Fault):
    """The deal did not pass to the left. A deal may be missing from the record."""

    code, is_warning = "wrong-dealer", True
    example = Example(
        GAME + '[Dealer "N"] [Result "NS 8"]\n\n[Dealer "$"] [Result "EW 7"]', "S", "E"
    )

    @cause
    def out_of_turn(self, dealer: Seat, due: Seat, is_confirmed: bool) -> Words:
        """`is_confirmed` says that the calls or the cards bear this dealer out."""
        hint = "the deal passes to the left; is a deal missing?"
        right = [] if is_confirmed else [NewValue(self.at, due.letter)]
        return f"{dealer} deals, but it is {due}'s turn", hint, *right


class WrongBoard(Fault):
    """Two tables play one Board of an event, but with different cards or, in Whist, different
    trumps. One of them is mistyped, or the cards were put back wrongly."""

    code, is_warning = "wrong-board", True
    example = Example(
        GAME + '[Table "1"] [Board "1"] [Trump "H"]\n\n[Table "2"] [Board "1"] [Trump "$"]',
        "S",
        "H",
    )

    @cause
    def differs(self, board: str, difference: "Difference", other: str) -> Words:
        hint = "a board is the same deal at every table; if these are two events, give each an "
        return difference.sentence(board, "here", other), hint + "Event of its own."


class Difference(NamedTuple):
    """What one table has for a board, and what another has."""

    subject: Literal["trump", "turn-up"] | Card
    here: str
    there: str

    def sentence(self, board: str, here: str, there: str) -> Sentence:
        """Returns the difference in words. `here` and `there` say which table each is."""
        if self.subject == "trump":
            what = Sentence(f"the trump is {self.here} {here}, but {self.there}")
        elif self.subject == "turn-up":
            what = Sentence("the turn-up is ", CardPart(self.here), f" {here}, but ")
            what += CardPart(self.there)
        else:
            what = Sentence(CardPart(self.subject), f" is dealt to {self.here} {here}, ")
            what += f"but to {self.there}"
        return Sentence(f"on board {board} ", what, f" {there}")


class IllegalBid(Fault):
    """A bid is too low, out of range or out of turn, there are not four calls, or the dealer passes
    after three passes."""

    code, depends_on_rules = "illegal-bid", (BID_WHIST,)
    example = Example(BID_GAME + '[Auction "N"]\n4Up $ Pass Pass', "4Down", "4NT")

    @cause
    def not_allowed(self, seat: Seat | None, bid: Bid, before: Auction) -> Words:
        who = f"call {len(before.calls) + 1} is " if seat is None else f"{seat} bid "
        made = Sentence(who, bid)
        if before.objection(bid) == "out of range":
            allow = _if_allowed(f"min-bid={bid.level}") if 0 < bid.level < 7 else None
            return made + f", but bids run from {before.rules.min_bid} to 7", allow
        if before.objection(bid) == "not a number":
            message = made + ", but at this table a bid is only a number"
            remedy = f"write {bid.level}; the suit and the direction go in Contract."
            return message, remedy, NewText(self.at, str(bid.level))
        assert before.bid
        hint: Text = "a bid needs a higher number, or no trump over a suit bid of the same number."
        if before.rules.bids != "ranked":
            hint = "at this table a bid needs a higher number."
        elif bid.kind == DOWNTOWN and before.bid == Bid(bid.level, UPTOWN):
            rule = TagPart("Rules", "low-beats-high=yes")
            hint = Sentence("uptown and downtown are equal, unless the rules say ", rule, ".")
        return Sentence(made, ", which does not beat ", before.bid), hint

    @cause
    def dealer_passed(self) -> Words:
        rule = TagPart("Rules", "all-pass=redeal")
        hint = Sentence("if the table throws such a deal in, write ", rule, ".")
        return "the dealer passed, but must bid after three passes", hint

    @cause
    def not_four_calls(self, count: int) -> Words:
        hint = "each seat calls once; write Pass for a seat that did not bid, "
        hint += "or end the auction with * if the rest is not known."
        return f"the auction has {counted(count, 'call')}, not 4", hint

    @cause
    def out_of_turn(self, caller: Seat, dealer: Seat, tag_at: Place) -> Words:
        why = f"{dealer} dealt, so {dealer.left} calls first"
        hint = f"write {dealer.left.letter} in Auction, or correct Dealer."
        return f"{caller} called out of turn: {why}", hint, NewValue(tag_at, dealer.left.letter)

    @cause
    def contract_too_low(self, contract: Contract, rules: Rules) -> Words:
        message = f"the contract is for {contract.level}, and the lowest bid is {rules.min_bid}"
        return message, _if_allowed(f"min-bid={contract.level}")


class WrongContract(Fault):
    """Contract or Declarer does not agree with the winning bid."""

    code = "wrong-contract"
    example = Example(BID_GAME + '[Auction "N"]\n4Up Pass Pass Pass\n[Contract "$ Up"]', "5", "4")

    @cause
    def not_bid(self, contract: Contract | Pass, bid: Bid | None) -> Words:
        won = Sentence("the winning bid was ", bid) if bid else "all four passed"
        hint = "a contract has the number and kind of the winning bid."
        return Sentence(f"the contract is {contract}, but ", won), hint

    @cause
    def out_of_reach(self, claim: str) -> Words:
        hint = "each seat calls once, and a later bid must beat those before it."
        return f"however this auction ends, it cannot give {claim}", hint

    @cause
    def declarer(self, named: Declarer, winner: Seat, bid: Bid, caller: Seat) -> Words:
        hint = f"{caller} made the first call."
        return Sentence(winner, " won the auction with ", bid, f", not {named.name}"), hint

    @cause
    def named_in_bid(self, named: str) -> Words:
        return f"the winning bid names {named}, and Contract differs", None

    @cause
    def not_a_choice(self, typed: str, bid: Bid, rules: Rules) -> Words:
        choices = listed([str(each) for each in bid.contracts(rules)], "or")
        lacks = "direction" if bid.kind == "NT" else "trump suit"
        problem = f"names no {lacks}" if bid.kind else "needs both a trump and a direction"
        return f"the contract {typed} {problem}", f"name {choices}."

    @cause
    def aces_bad(self) -> Words:
        hint = _if_allowed("aces-bad=yes")
        return "the contract has aces bad, but under these rules an ace is always the best", hint


class BadDiscard(Fault):
    """The discards are not as many as the kitty, or one is neither in the declarer's hand nor in
    the kitty; or the jokers are not exchanged as the rules say."""

    code, depends_on_rules = "bad-discard", (BID_WHIST,)
    example = Example(BID_GAME + '[Declarer "N"]\n[Discard "S2 S3 H2 H3 D2$"]', "", " D3")

    @cause
    def cards(self, rules: Rules, discards: Cards, check_pack: bool) -> Words:
        size = rules.kitty_size
        problems: list[Text] = []
        if len(discards) != size:
            had = f"the kitty has {size}" if size else "these rules have no kitty"
            problems.append(f"the discard has {counted(len(discards), 'card')}, but {had}")
        problems += [_discarded_twice(card) for card, n in Counter(discards).items() if n > 1]
        if check_pack:
            problems += [_not_in_pack(card) for card in discards if not BIT[card] & rules.pack]
        return joined("; ", problems[:3]), _how_to_discard(rules)

    @cause
    def not_held(self, rules: Rules, declarer: Seat, holders: dict[Card, int | None]) -> Words:
        problems = []
        for card, pile in holders.items():
            whose = (
                "in neither that hand nor the kitty" if pile is None else f"{PILE_NAMES[pile]}'s"
            )
            problems.append(
                Sentence(declarer, " discarded ", CardPart(card), f", which is {whose}")
            )
        return joined("; ", problems[:3]), _how_to_discard(rules)

    @cause
    def no_one_hands(self, rules: Rules, seats: Sequence[Seat]) -> Words:
        message = "no one seat can have held all these discards"
        if len(seats) == 2:
            message = f"neither {seats[0]} nor {seats[1]} can have held all these discards"
        return message, _how_to_discard(rules)

    @cause
    def still_held(self, card: Card, holder: int) -> Words:
        hand = f"{PILE_NAMES[holder]}'s hand"
        return Sentence(CardPart(card), f" was discarded, but is in {hand}"), None

    @cause
    def joker_still_held(self, jokers: Cards) -> Words:
        held = "the hands hold " + list_of_cards(jokers)
        return held + ", but at no trump every joker is exchanged", None

    @cause
    def keeps_joker(self, declarer: Seat, jokers: Cards) -> Words:
        kept = Sentence(declarer, " keeps ", list_of_cards(jokers))
        return kept + ", but at no trump must discard any joker", None

    @cause
    def no_exchange(self, is_in_rules: bool) -> Words:
        if is_in_rules:
            return "jokers are exchanged only at no trump", None
        hint = Sentence("if the table does so, write ", TagPart("Rules", "nt-jokers=exchange"), ".")
        return "under these rules jokers are not exchanged", hint

    @cause
    def swap(self, swap: Exchange, problem: SwapProblem) -> Words:
        joker, card = CardPart(swap.joker), CardPart(swap.card)
        why = {
            "declares": Sentence("is the declarer, who discards any joker"),
            "no joker": Sentence("does not hold ", joker),
            "no discard": Sentence(card, " is not among the discards"),
        }[problem]
        return Sentence(swap.seat, " swaps ", joker, " for ", card, ", but ", why), None

    @cause
    def not_a_swap(self, typed: str) -> Words:
        hint = 'give the joker and then the discard that is taken for it, as in "LJ ST".'
        return f"{quoted(typed)} is not a joker and a discard", hint

    @cause
    def again(self, card: Card) -> Words:
        return _discarded_twice(card), None


def _discarded_twice(card: Card) -> Sentence:
    return Sentence(CardPart(card), " is discarded twice")


def _how_to_discard(rules: Rules) -> str | None:
    size = rules.kitty_size
    return f"the declarer takes the kitty and discards any {size} cards." if size else None
