"""Asks for the cards, and about a card that proves a renege."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from whistfmt.entry.edits import tricks
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions.question import DoubtError, Question, first_word
from whistfmt.entry.questions.results import claim, without_claim
from whistfmt.game.cards import Card, Suit
from whistfmt.game.points import Penalty
from whistfmt.game.ranking import suit_led
from whistfmt.game.seats import SEATS, Seat
from whistfmt.notation.entry_rules import Cell
from whistfmt.notation.parser import read_part
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import CardNotHeld, ImpossiblePlay, PlayedAt, UnmarkedRenege
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import START
from whistfmt.record.spellings import CARDS, plain
from whistfmt.record.tags import Tags
from whistfmt.record.values import CardNote
from whistfmt.record.words import listed, quoted, visible
from whistfmt.views.words.cards import RANK_BY_NAME

Then = Callable[[Draft], Draft]
_WORD = re.compile(r"\d\d?\.|[^\s,:]+\s*:|(?:\^[RL]\s*)?[^\s,]+", re.I)
_IN_WORDS = re.compile(r"(\w+) of (?=spade|heart|diamond|club)(\w)\w+", re.I)
_JOKER = re.compile(r"\b(big|little|lil) joker", re.I)
_PARTS = re.compile(r"(\^[RL])?\s*(.*?)([!?]*)", re.I | re.S)
_LONGEST_HAND = 13


def words_of(text: str) -> list[str]:
    text = _IN_WORDS.sub(_as_code, visible(text.replace("\u200b", " ")))
    return _WORD.findall(_JOKER.sub(r"\1", text))


def _as_code(found: re.Match[str]) -> str:
    """Such as "two of clubs". Any other words are left as they are."""
    rank = RANK_BY_NAME.get(found[1].lower(), found[1])
    return found[2] + rank if plain(found[2] + rank) in CARDS else found[0]


def read_card(word: str, led: Suit | None) -> tuple[Card | None, CardNote]:
    """A bare rank follows the suit led."""
    parts = _PARTS.fullmatch(word)
    assert parts
    prefix, card, mark = parts.groups("")
    if plain(card) not in CARDS and f"S{plain(card)}" in CARDS:
        if led is None:
            reason = f"{quoted(card)} needs its suit, since there is no suit to follow"
            raise RefusedError(reason, "put s, h, d or c before it.")
        card = led + card
    cell = read_part(Cell, prefix + card + mark)
    if cell is None or (cell.note and cell.note.word):
        if word == "?":
            raise RefusedError('"?" is not a card', "type x for a card that nobody saw.")
        raise RefusedError.of(BadValue.not_a_card(START, 1, word))
    return cell.card, cell.note or CardNote()


def ask_card(draft: Draft) -> Question | None:
    if tricks.is_played_out(draft.replay):
        return None
    turn = tricks.next_turn(draft)

    def answer(text: str) -> Draft:
        return _play(draft, words_of(text))

    def choices(before: str) -> Sequence[str]:
        return tricks.cards_on_offer(answer(before))

    if turn.seat is None:
        return _ask_leader(draft)
    help = "a card, as in sa or h10, or a whole trick; x if nobody saw it"
    help = "a rank alone follows suit; x if nobody saw the card" if turn.led else help
    is_last = turn.trick == draft.rules.hand_size - 1
    if (forced := _rest_of_the_play(draft) if is_last else None) is not None:
        help = f"Enter for {' '.join(map(str, forced.deal.tricks[-1].cards[turn.played :]))}"
    prompt = f"{draft.name_of(turn.seat)} {'plays' if turn.played else 'leads'}"
    return Question(prompt, help, answer, choices, (lambda: forced) if forced else None)


def _rest_of_the_play(draft: Draft) -> Draft | None:
    while not tricks.is_played_out(draft.replay):
        if len(cards := tricks.cards_on_offer(draft)) != 1:
            return None
        draft = _play(draft, [cards[0]])
    return draft


def _ask_leader(draft: Draft) -> Question:
    rows = draft.replay.rows
    seats = rows[-1].winners if rows else SEATS

    def answer(text: str) -> Draft:
        who, _, cards = text.partition(":")
        seat = draft.read(Tags.first_leader, who).value
        if seat is None:
            raise RefusedError(f"{quoted(who)} is not a seat or a player", f"first give {help}.")
        if seat not in seats and "^" not in cards:
            raise RefusedError(f"{seat} cannot have won trick {len(rows)}", f"give {help}.")
        return _play(replace(draft, leader=seat), words_of(cards))

    help = f"the seat that leads: {listed([seat.letter for seat in seats], 'or')}"
    return Question(f"Who leads trick {len(rows) + 1}", help, answer, first_word(seats))


def _play(draft: Draft, words: list[str]) -> Draft:
    if not words:
        return tricks.with_result(draft).require_valid()
    if tricks.is_played_out(draft.replay):
        raise RefusedError(f"the deal is over before {quoted(words[0])}")
    turn, (word, *rest) = tricks.next_turn(draft), words
    seat = turn.seat
    if word[:-1].isdecimal() and word.endswith("."):
        if turn.played or int(word[:-1]) != turn.trick + 1:
            raise RefusedError(f"the next card is not the lead to trick {word[:-1]}")
        return _play(draft, rest)
    if word.endswith(":"):
        if not rest:
            raise RefusedError(f"no card follows {quoted(word)}")
        seat, (word, *rest) = draft.value(Tags.first_leader, word[:-1]), rest
        if turn.played and seat is not turn.seat:
            raise RefusedError(f"it is {turn.seat}'s turn, not {seat}'s")
    card, note = read_card(word, turn.led)
    if note.out_of_turn and seat is turn.seat and not turn.played:
        seat = _holder(draft, card)
    if seat is None:
        hint = f"put the seat before the card, as in W: {word}"
        raise RefusedError(f"the cards do not show who leads trick {turn.trick + 1}", hint)
    played = tricks.with_card(draft, note.prefix + (card or "-") + note.mark, seat)
    if fault := _impossibility(played):
        raise _refusal(fault, draft)
    return settled(played, lambda legal: _play(legal, rest))


def _holder(draft: Draft, card: Card | None) -> Seat | None:
    pile = draft.replay.holdings.holder(card) if card else None
    return SEATS[pile] if pile is not None and pile < 4 else None


def _impossibility(draft: Draft) -> Fault | None:
    return next((f for f in draft.replay.faults if not isinstance(f, UnmarkedRenege)), None)


def _refusal(fault: Fault, before: Draft) -> RefusedError:
    message, hint = fault.words()
    if isinstance(fault, CardNotHeld):
        card, where, cards = fault.card, fault.where, tricks.cards_on_offer(before)
        message = f"{fault.seat} cannot play {card}, {fault.why_not_held}"
        hints = [f"{fault.seat} can play {listed(cards, 'or')}"] * (0 < len(cards) <= _LONGEST_HAND)
        if isinstance(where, PlayedAt):
            hints.append(f"if the earlier {card} was the slip, type: fix {card} CARD")
        hint = "; ".join(hints) or None
    elif isinstance(fault, ImpossiblePlay):
        hint = "if this card was a renege, put ^R before it. For an earlier slip or renege, "
        hint += "type fix and the two cards, as in: fix H2 S2, or fix H2 ^R H2"
    return RefusedError(message, hint)


def settled(draft: Draft, then: Then) -> Draft:
    """Goes on where the play is legal, and asks where it has a renege that is not marked."""
    if fault := _impossibility(draft):
        raise RefusedError(fault.message)
    renege = next((f for f in draft.replay.faults if isinstance(f, UnmarkedRenege)), None)
    if renege is None:
        return then(draft)
    number, seat, card = renege.trick - 1, renege.seat, renege.play.card
    index, last = draft.replay.rows[number].index(seat), draft.deal.tricks[-1]
    is_latest = (number, index) == (len(draft.deal.tricks) - 1, len(last.cards) - 1)

    def answer(text: str) -> Draft | None:
        word, _, rest = text.lower().partition(" ")
        if word in ("n", "no") and not rest:
            return None
        if word in ("y", "yes", "u", "unpunished") and not rest:
            marked = tricks.with_card_changed(draft, number, index, card, "^R ")
            penalty: Penalty | None = "none" if word[0] == "u" else None
            return settled(tricks.with_penalties(marked, draft, {(number, index): penalty}), then)
        if word in ("e", "earlier") and rest.strip():
            return corrected(draft, number, index, rest.strip(), then)
        if is_latest and not rest:
            return corrected(draft, number, index, text, then)
        raise RefusedError(f"{quoted(text)} is not one of the answers")

    help = "yes: the table called it\nunpunished: it happened, but nobody called it\n"
    if is_latest:
        help += f"no, or the card that {seat} really played"
    else:
        help += f"no: what I just typed is the slip\nearlier CARD: {card} in trick {renege.trick} "
        help += f"is the slip, and {seat} really played CARD"
    answers = first_word(["yes", "unpunished", "no", *["earlier"] * (not is_latest)])
    doubt = f"In trick {renege.trick}, {renege.message}."
    raise DoubtError(doubt, Question("Did that happen", help, answer, answers))


def corrected(draft: Draft, trick: int, index: int, word: str, then: Then) -> Draft:
    """Puts another card in a place. If that card has been entered too, the two change places."""
    row, ranking = draft.replay.rows[trick], draft.replay.ranking
    assert ranking
    in_order = [row.written_card(seat) for seat in row.seats()]
    old = row.written.cards[index]
    turn = row.seats().index(row.first.clockwise[index])
    card, note = read_card(word, suit_led(in_order[:turn], ranking))
    there = place_of(draft, card) if card and card != old else None
    changed = tricks.with_card_changed(draft, trick, index, card, note.prefix)
    if there:
        changed = tricks.with_card_changed(changed, *there, old, "")
    changed = tricks.with_leaders_put_right(changed)
    return settled(tricks.with_penalties(changed, draft, {}), then)


def place_of(draft: Draft, card: Card | None) -> tuple[int, int] | None:
    """The trick and the index at which this card last stands."""
    places = [
        (number, index)
        for number, trick in enumerate(draft.deal.tricks)
        for index, each in enumerate(trick.cards)
        if each == card
    ]
    return places[-1] if places else None


def fix(draft: Draft, text: str) -> Draft:
    words = words_of(text)
    if len(words) != 2:
        raise RefusedError(
            "fix needs the card that was entered and the right one", "as in: fix H2 S2"
        )
    card, _ = read_card(words[0], None)
    if (place := place_of(draft, card)) is None or not draft.replay.rows:
        raise RefusedError(f"{card or 'an unknown card'} has not been played in this deal")
    draft, claimed = without_claim(draft)

    def concluded(legal: Draft) -> Draft:
        return claim(legal, claimed) if claimed else tricks.with_result(legal).require_valid()

    return corrected(draft, *place, words[1], concluded)
