"""An alternative's plays and its claim, in a player's words."""

from whistfmt.game.cards import ONE_OF_SUIT
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Side
from whistfmt.notation.alternatives import spell_claim
from whistfmt.record.sentences import CardPart, Sentence
from whistfmt.record.values import (
    GAME_CLAIMS,
    Alternative,
    AlternativeClaim,
    AlternativePlay,
    SideBooks,
)
from whistfmt.record.words import counted


def play_in_words(play: AlternativePlay) -> Sentence:
    if play.card:
        return Sentence(CardPart(play.card), play.note.mark)
    if play.suit:
        return Sentence(f"any {ONE_OF_SUIT[play.suit]}", play.note.mark)
    return Sentence(play.note.word or "any card", play.note.mark)


def name_of(alternative: Alternative) -> Sentence:
    """Returns a name for the alternative, which is its first play."""
    return play_in_words(alternative.plays[0]) if alternative.plays else Sentence("no card")


def claim_in_words(claim: AlternativeClaim, rules: Rules) -> str:
    value = claim.value
    if value in GAME_CLAIMS:
        return f"The claim is that this line {value}."
    if not isinstance(value, SideBooks):
        return f'The claim is the result "{spell_claim(claim)}".'
    side, books = (Side.EW, value.ew or 0) if value.ns is None else (Side.NS, value.ns)
    taken = f"{books} of the last {rules.books}" if rules.end_position else counted(books, "book")
    return f"The claim is that {side} take {taken}."
