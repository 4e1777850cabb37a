"""The suits and the pack as choices, laid out so that each card is always in one place."""

from collections.abc import Mapping

from whistfmt.app.forms import Choice, ChoiceRow, row_of
from whistfmt.game.cards import BIT, JOKERS, NO_TRUMP, RANKS, SUIT_NAMES, SUITS, Card
from whistfmt.game.rules import Rules
from whistfmt.views.words.cards import card_name

UNSEEN = "x"
_EMPTY = Choice("", "", is_offered=False)


def trump_rows() -> list[ChoiceRow]:
    rows = (SUITS, [NO_TRUMP])
    return [row_of({trump: SUIT_NAMES[trump].capitalize() for trump in row}) for row in rows]


def deck(rules: Rules, offered: Mapping[Card, bool], has_unseen: bool = False) -> list[ChoiceRow]:
    """Returns two rows for each suit. With each offered card is whether it is free of doubt."""

    def choice(card: Card) -> Choice:
        if not BIT[card] & rules.pack:
            return _EMPTY
        is_doubtful = not offered.get(card, True)
        return Choice(
            card, card_name(card), card, is_offered=card in offered, is_doubtful=is_doubtful
        )

    spares = [*map(choice, JOKERS), _EMPTY, Choice(UNSEEN, "Not seen") if has_unseen else _EMPTY]
    rows = []
    for suit, spare in zip(SUITS, spares, strict=True):
        choices = [*(choice(Card(suit + rank)) for rank in RANKS), spare]
        rows += [ChoiceRow(choices[:7]), ChoiceRow(choices[7:])]
    return rows
