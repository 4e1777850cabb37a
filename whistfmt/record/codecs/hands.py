"""Cards, and the hands of a deal."""

import re
from collections.abc import Sequence

from whistfmt.game import cards
from whistfmt.game.cards import Card, in_pack_order
from whistfmt.game.position import Exchange
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, Seat
from whistfmt.record import spellings
from whistfmt.record.codecs.base import Codec, MeaninglessError, OneWord, ReadText, Token, split_at
from whistfmt.record.codecs.plain import Plain
from whistfmt.record.codecs.shapes import ONE_LINE, list_of, object_of, or_null
from whistfmt.record.spellings import CARDS, card_of, seat_of
from whistfmt.record.values import Hands
from whistfmt.record.words import counted, quoted

Cards = tuple[Card, ...]
CARD = OneWord("card", "one card", card_of)
CARD.hint = "a card is a suit and a rank, as in SA or HT, or BJ or LJ."


class CardsCodec(Codec[Cards]):
    rule = "cards"
    expects = "a list of cards"
    fills_a_line = True
    hint = "write cards with spaces between them, such as SA D2 HT BJ."
    schema = list_of(ONE_LINE)
    spell = staticmethod(" ".join)

    def read(self, tokens: Sequence[Token]) -> Cards:
        for token in tokens:
            if token.type == "WORD":
                raise MeaninglessError(f"{quoted(token.value)} is not a card")
        return tuple(card_of(token.value) for token in tokens)

    def to_data(self, value: Cards) -> object:
        return list(value)

    def from_structure(self, data: Plain, read: ReadText) -> Cards | None:
        return _cards_from(data, read) or None


def _cards_from(data: Plain, read: ReadText) -> Cards:
    found = []
    for item in data.items():
        text = item.text()
        card = CARDS.get(text) or read(CARD, text)
        if not isinstance(card, str):
            raise item.meaningless(f"{quoted(text)} is not a card", CARD.hint)
        found.append(card)
    return tuple(found)


def cards_of_suit(suit: str, ranks: str) -> Cards:
    """Returns the cards in one group of a dotted hand. The jokers' group has the suit J."""
    ranks = ranks.upper().replace("10", "T").strip(".-")
    return in_pack_order([CARDS[rank + suit] for rank in ranks])


def _has_rank_first(token: Token) -> bool:
    """Returns whether the token is a card with its rank before its suit, such as 4♦."""
    word = spellings.plain(token.value)
    return token.type == "LOOSE_CARD" and word[0] not in cards.SUITS and word[-1] in cards.SUITS


class HandsCodec(Codec[Hands]):
    rule = "deal"
    expects = "a seat, a colon and four hands"
    fills_a_line = True
    hint = "write a seat, a colon and four hands, each as spades.hearts.diamonds.clubs or -; "
    hint += "or each seat with a colon and its cards."
    schema = object_of(**dict.fromkeys(SEAT_BY_LETTER, or_null(list_of(ONE_LINE))))

    def read(self, tokens: Sequence[Token]) -> Hands:
        first = seat_of(tokens[0].value)
        seats = list(split_at(tokens, "LEADER"))
        by_seat: dict[Seat, Cards | None] = {}
        for leader, *rest in seats:
            seat = seat_of(leader.value)
            dotted = [self._dotted_hand(groups) for groups in split_at(rest, "SPADES", "NO_HAND")]
            if len(seats) == 1 and (dotted or not rest):
                if len(dotted) != 4:
                    raise MeaninglessError(f"Deal has {counted(len(dotted), 'hand')}, not 4")
                return Hands(first, first.by_seat(dotted))
            if seat in by_seat or len(dotted) > 1 or not rest:
                raise MeaninglessError(f"Deal gives {seat} {'two hands' if rest else 'no cards'}")
            by_seat[seat] = dotted[0] if dotted else self._loose_cards(rest)
        return Hands(first, tuple(map(by_seat.get, SEATS)))

    def _loose_cards(self, tokens: Sequence[Token]) -> Cards:
        """Returns a hand written as separate cards, or as suits after their symbols or letters."""
        first = next((token for token in tokens if not _has_rank_first(token)), None)
        if first and first.type == "LOOSE_RANK":  # a rank with no suit before it
            return self._ranks_before_suits(tokens)
        found = []
        suit = None
        for token in tokens:
            word = spellings.plain(token.value).rstrip(".")
            if token.type == "SUIT_NAME":
                suit = word[0]
            elif token.type == "LOOSE_CARD":
                found.append(CARDS[word])
                suit = word[0] if word[0] in cards.SUITS else None
            elif suit:
                found.append(CARDS[suit + word])
            else:
                raise MeaninglessError(f"the {token.value} in Deal has no suit before it")
        return in_pack_order(found)

    def _ranks_before_suits(self, tokens: Sequence[Token]) -> Cards:
        """Returns the cards of a hand such as "Ace, Knv ♠ 4 ♦"."""
        found: list[Card] = []
        ranks: list[Token] = []
        for token in tokens:
            word = spellings.plain(token.value)
            if token.type == "LOOSE_RANK":
                ranks.append(token)
            elif (token.type == "SUIT_NAME" and ranks) or _has_rank_first(token):
                if token.type == "LOOSE_CARD":
                    found.append(CARDS[word])
                suit = word[0] if token.type == "SUIT_NAME" else word[-1]
                found += [CARDS[suit + rank.value.upper().rstrip(".")] for rank in ranks]
                ranks = []
            elif token.type == "LOOSE_CARD" and not ranks:
                found.append(CARDS[word])
            else:
                raise MeaninglessError("a hand in Deal has suits both before and after their ranks")
        if ranks:
            raise MeaninglessError(f"the {ranks[0].value} in Deal has no suit")
        return in_pack_order(found)

    def _dotted_hand(self, groups: Sequence[Token]) -> Cards | None:
        if groups[0].type == "NO_HAND":
            return None
        hand: Cards = ()
        for index, group in enumerate(groups):
            suit = "J" if group.type == "JOKERS" else cards.SUITS[index]
            hand += cards_of_suit(suit, group.value)
        return hand

    def why_unreadable(self, text: str, position: int) -> str | None:
        if not position:
            return f"{quoted(text.split()[0])} in Deal is not a seat and a colon"
        if text.count(":") > 1 or "." not in text:
            word = re.split("[ ,]", text[text.rfind(" ", 0, position) + 1 :].strip())[0]
            reason = f"{quoted(word)} in Deal is not a card, a suit, or a rank after its suit"
            return reason if word else None
        # A hand that is cut short shows only at the start of the next.
        so_far = text[:position].partition(":")[2] + text[position:].split(" ")[0]
        words = so_far.replace(",", " ").split()
        short = [word for word in words if word.count(".") < 3 and word not in "-–—"]
        return f"{quoted((short or words[-1:])[0])} in Deal is not a hand" if words else None

    def spell(self, value: Hands) -> str:
        in_turn = map(self._spell_hand, value.first.in_turn(value.by_seat))
        return f"{value.first.letter}:{' '.join(in_turn)}"

    def _spell_hand(self, hand: Cards | None) -> str:
        if hand is None:
            return "-"
        groups: dict[str, str] = dict.fromkeys(cards.SUITS, "")
        for card in hand:
            if card in cards.JOKERS:
                groups["J"] = groups.get("J", "") + card[0]
            else:
                groups[card[0]] += card[1]
        return ".".join(groups.values())

    def to_data(self, value: Hands) -> object:
        hands = zip(SEATS, value.by_seat, strict=True)
        return {seat.letter: None if hand is None else list(hand) for seat, hand in hands}

    def from_structure(self, data: Plain, read: ReadText) -> Hands:
        data.fields(SEAT_BY_LETTER)
        by_seat = (
            None if hand.value is None else in_pack_order(_cards_from(hand, read))
            for hand in map(data.field, SEAT_BY_LETTER)
        )
        return Hands(Seat.NORTH, tuple(by_seat))


class ExchangesCodec(Codec[tuple[Exchange, ...]]):
    rule = "exchanges"
    expects = "a seat, a joker and a discard for each swap"
    hint = "write it as W LJ ST; N BJ D4."

    def read(self, tokens: Sequence[Token]) -> tuple[Exchange, ...]:
        found = tuple(
            Exchange(seat_of(seat.value), card_of(joker.value), card_of(card.value))
            for seat, joker, card in split_at(tokens, "SEAT")
        )
        if any(each.joker not in cards.JOKERS or each.card in cards.JOKERS for each in found):
            raise MeaninglessError("each swap is of a joker, for a discard that is no joker")
        return found

    def spell(self, value: tuple[Exchange, ...]) -> str:
        return "; ".join(f"{each.seat.letter} {each}" for each in value)
