"""Keeps track of who holds what, and checks each card that a deal names against that."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from whistfmt.check.deal.rows import Row
from whistfmt.check.legality.verifiers import verify_discards
from whistfmt.game.cards import BIT, JOKERS, Card, CardSet, card_set, cards_in, holder_of
from whistfmt.game.rules import Rules
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import BadDiscard, Piles, WrongPack, WrongTrump
from whistfmt.record.faults.play import CardNotHeld, PlayedAt, Whereabouts
from whistfmt.record.tags import Tags
from whistfmt.record.values import Declarer

KITTY = 4  # the pile after the four hands
_bit = BIT.__getitem__


class Swap(NamedTuple):
    seat: Seat
    joker: Card
    card: Card | None  # None until it is played


@dataclass(slots=True)
class Holdings:
    """What is known of the four hands and the kitty."""

    known: list[CardSet]
    unknown_count: list[int]  # how many more cards each pile has
    unplaced: CardSet  # the cards that are not known to be anywhere
    unnamed_discards: list[int]  # for each seat
    discards: CardSet = 0  # the cards that are known to be out of play
    named_discards: CardSet = 0  # those of the Discard tag, before any swap
    # After a joker is swapped, `known` gives it to the declarer and the discard to its new holder.
    swaps: tuple[Swap, ...] = ()
    guessed_jokers: CardSet = 0  # a seat swapped one, but nothing says which
    maybe_taken: tuple[CardSet, ...] = (0, 0, 0, 0)  # what each seat may have had for a joker

    def before_swaps(self, declarer: Seat | None) -> list[CardSet]:
        piles = self.known.copy()
        for seat, joker, card in self.swaps:
            assert declarer is not None
            piles[seat] ^= BIT[joker] | BIT[card]
            piles[declarer] ^= BIT[joker] | BIT[card]
        return piles

    def place(self, card: Card, seat: Seat) -> bool:
        """Gives the seat this card if it is unplaced. Returns whether the seat then has it."""
        bit = BIT[card]
        if bit & self.unplaced and self.unknown_count[seat]:
            self.known[seat] |= bit
            self.unplaced ^= bit
            self.unknown_count[seat] -= 1
        return bool(self.known[seat] & bit)

    def place_the_rest(self) -> None:
        """If only one pile is not wholly known, gives it the rest of the pack."""
        counts = self.unknown_count
        if self.unplaced and counts.count(0) == 4 and self.unplaced.bit_count() == sum(counts):
            pile = counts.index(sum(counts))
            self.known[pile] |= self.unplaced
            counts[pile] = self.unplaced = 0

    def holder(self, card: Card) -> int | None:
        return holder_of(card, self.known)

    def hands_at_first_lead(self) -> list[CardSet]:
        return [cards & ~self.discards for cards in self.known[:KITTY]]

    def possibly_dealt(self, seat: Seat) -> CardSet:
        """Returns the cards that this seat is known to have had, and those that it may have."""
        return self.known[seat] | (self.unplaced if self.unknown_count[seat] else 0)


def written_piles(deal: Tags) -> list[tuple[Card, ...] | None]:
    return [*(deal.hands.by_seat if deal.hands else (None,) * 4), deal.kitty]


def wrong_hand_size(deal: Tags, rules: Rules) -> Fault | None:
    """Returns a fault if all four hands have the size that the other kind of game deals."""
    other = 13 if rules.hand_size == 12 else 12
    if rules.end_position or not deal.hands:
        return None
    if any(len(hand or ()) != other for hand in deal.hands.by_seat):
        return None
    return WrongPack.hand_size(deal[Tags.hands].at, other, rules)


def check_pack(deal: Tags, rules: Rules, faults: list[Fault]) -> Holdings:
    piles = written_piles(deal)
    if rules.end_position:
        piles[KITTY] = None
    sizes = rules.pile_sizes
    known, unknown_count = [0] * 5, list(sizes)
    sizes_are_right = True
    for n, pile in enumerate(piles):
        if pile is not None:
            known[n], unknown_count[n] = sum(map(_bit, pile)), 0
            sizes_are_right = sizes_are_right and len(pile) == sizes[n]
    dealt = sum(known)
    # A card that stands twice makes the sum carry, which loses a bit.
    all_differ = dealt.bit_count() == sum(sizes) - sum(unknown_count)
    if not (sizes_are_right and all_differ) or dealt & ~rules.pack:
        known = _trusted_cards(deal, rules, piles, faults)
        unknown_count = [size - cards.bit_count() for cards, size in zip(known, sizes, strict=True)]
    holdings = Holdings(known, unknown_count, rules.pack & ~sum(known), [0, 0, 0, 0])
    holdings.place_the_rest()
    return holdings


def _trusted_cards(deal: Tags, rules: Rules, piles: Piles, faults: list[Fault]) -> list[CardSet]:
    """Reports what is wrong with the pack, and returns the cards that are not in doubt."""
    sizes = rules.pile_sizes
    if piles[KITTY] and not sizes[KITTY]:
        faults.append(WrongPack.no_kitty_in_rules(deal[Tags.kitty].at))
        piles = [*piles[:KITTY], None]
    counts = Counter(card for pile in piles for card in pile or ())
    doubled = [card for card, count in counts.items() if count > 1]
    foreign = [card for card in counts if not BIT[card] & rules.pack]
    whole = all(pile is not None or not size for pile, size in zip(piles, sizes, strict=True))
    missing = cards_in(rules.pack & ~card_set(counts)) if whole and not rules.end_position else ()
    miscounted = [n for n, pile in enumerate(piles) if pile is not None and len(pile) != sizes[n]]
    if doubled or foreign or miscounted or missing:
        in_kitty = KITTY in miscounted or not {*doubled, *foreign}.isdisjoint(piles[KITTY] or ())
        at = deal[Tags.kitty].at if in_kitty else deal[Tags.hands].at
        faults.append(WrongPack.cards(at, rules, piles, doubled, foreign, missing))
    trusted = [card_set(pile or ()) & rules.pack & ~card_set(doubled) for pile in piles]
    return [cards if cards.bit_count() <= sizes[n] else 0 for n, cards in enumerate(trusted)]


def check_turn_up(deal: Tags, rules: Rules, dealer: Seat, holdings: Holdings) -> list[Fault]:
    card = deal.turn_up
    may_be_gone = card and rules.end_position and holdings.holder(card) is None
    if not card or card in JOKERS or may_be_gone or holdings.place(card, dealer):
        return []
    return [WrongTrump.not_dealers_card(deal[Tags.turn_up].at, card, dealer, holdings.holder(card))]


def check_discards(deal: Tags, rules: Rules, named: Declarer | None, held: Holdings) -> list[Fault]:
    """Returns the faults of the discards, and moves the kitty into the declarer's holdings."""
    size, discards = rules.kitty_size, deal.discard or ()
    if len(discards) != size and len(discards) == len(deal.kitty or ()):
        discards = ()  # the kitty has the same wrong count, and that is reported already
    is_miscounted = bool(discards) and not len(set(discards)) == len(discards) == size
    declarer = named.seat if named else None
    if declarer is None or not size:
        if is_miscounted or card_set(discards) & ~rules.pack:
            return [BadDiscard.cards(deal[Tags.discard].at, rules, discards, check_pack=True)]
        seats = named.side.seats if named else SEATS
        if not any(_may_discard(seat, card_set(discards), held) for seat in seats):
            return [BadDiscard.no_one_hands(deal[Tags.discard].at, rules, seats)]
        return []
    held.known[declarer] |= held.known[KITTY]
    held.unknown_count[declarer] += held.unknown_count[KITTY]
    held.known[KITTY] = held.unknown_count[KITTY] = 0
    held.place_the_rest()
    held.unnamed_discards[declarer] = size
    if is_miscounted:
        return [BadDiscard.cards(deal[Tags.discard].at, rules, discards, check_pack=False)]
    if strays := [card for card in discards if not held.place(card, declarer)]:
        return verify_discards(deal[Tags.discard].at, strays, declarer, held.known, rules)
    if discards:
        held.discards = held.named_discards = card_set(discards)
        held.unnamed_discards[declarer] = 0
    return []


def _may_discard(seat: Seat, discards: CardSet, held: Holdings) -> bool:
    others = discards & ~held.known[seat] & ~held.known[KITTY]
    room = held.unknown_count[seat] + held.unknown_count[KITTY]
    return not others & ~held.unplaced and others.bit_count() <= room


def check_cards_held(
    rows: list[Row], held: Holdings, pack: CardSet, faults: list[Fault]
) -> list[CardSet]:
    """Returns what each seat played. A card that was not held becomes an unknown card."""
    played = [sum(map(_bit, cards)) for cards in zip(*[row.cards for row in rows], strict=True)]
    # Four sums settle a whole legal deal, and only another is gone through card by card.
    stray = [own & (held.discards | ~held.known[seat]) for seat, own in enumerate(played)]
    if not any(stray) and sum(map(int.bit_count, played)) == 4 * len(rows):
        return played
    played = [0, 0, 0, 0]
    seen: dict[Card, PlayedAt] = {}
    not_held = []
    for row in rows:
        for seat in row.first.clockwise:
            if (card := row.cards[seat]) is None:
                continue
            if card in seen or BIT[card] & held.discards or not held.place(card, seat):
                not_held.append((row, seat, card))
                row.set_card(seat, None)
            else:
                seen[card] = PlayedAt(seat, row.number)
                played[seat] |= BIT[card]
    for row, seat, card in not_held:
        where: Whereabouts = seen.get(card) or held.holder(card)
        if not BIT[card] & pack:
            where = "not in the pack"
        elif BIT[card] & held.discards:
            where = "discarded"
        spare = held.known[seat] & ~played[seat] & ~held.discards
        faults.append(CardNotHeld.elsewhere(row.place(seat), row.number, seat, card, where, spare))
    return played
