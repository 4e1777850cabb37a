"""Asks for the cards, and about a card that proves a renege."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from whistfmt.entry.edits import tricks
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions.question import DoubtError, Question, first_word
from whistfmt.game.cards import Card, Suit
from whistfmt.game.ranking import suit_led
from whistfmt.game.seats import SEATS, Seat
from whistfmt.notation.entry_rules import Cell
from whistfmt.notation.parser import grammar_regex, read_part
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import CardNotHeld, ImpossiblePlay, PlayedAt, UnmarkedRenege
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import START
from whistfmt.record.spellings import CARDS, plain
from whistfmt.record.tags import Tags
from whistfmt.record.values import CardNote
from whistfmt.record.words import listed, quoted, visible
from whistfmt.views.words.cards import RANK_BY_NAME

# A word is a trick's number, a player and a colon, or a card. Unlike in a file, the number needs
# its full stop, since a figure alone is a rank.
_WORD = r"\d\d?\.|[^\s,:]+\s*:|(?:<PREFIX>\s*)?(?:<CARD>|[^\s,])[^\s,]*"
_PARTS_OF_A_CARD = r"(<PREFIX>\s*)?(.*?)(<MARK>)?"
_CARD_IN_WORDS = re.compile(r"(\w+) of (?=spade|heart|diamond|club)(\w)\w+", re.I)
_MOST_CARDS_IN_A_HINT = 13


def _words_of(text: str) -> list[str]:
    text = _CARD_IN_WORDS.sub(_as_code, visible(text.replace("\u200b", " ")))
    return grammar_regex(_WORD).findall(text)


def _as_code(found: re.Match[str]) -> str:
    """Returns "c2" for "two of clubs". Words that name no card are left as they are."""
    rank, suit = found.groups()
    code = suit + RANK_BY_NAME.get(rank.lower(), rank)
    return code if plain(code) in CARDS else found[0]


def _read_card(word: str, led: Suit | None) -> tuple[Card | None, CardNote]:
    """Returns a card, or None for x, and its marks. A rank alone is of the suit led."""
    parts = grammar_regex(_PARTS_OF_A_CARD).fullmatch(word)
    if parts and plain(f"S{parts[2]}") in CARDS:
        prefix, rank, mark = parts.groups("")
        if led is None:
            reason = f"{quoted(rank)} needs its suit, since there is no suit to follow"
            raise RefusedError(reason, "put s, h, d or c before it.")
        word = prefix + led + rank + mark
    if word == "?":
        raise RefusedError('"?" is not a card', "type x for a card that nobody saw.")
    cell = read_part(Cell, word)
    if cell is None or (cell.note and cell.note.word):
        raise RefusedError.of(BadValue.not_a_card(START, 1, word))
    return cell.card, cell.note or CardNote()


def ask_card(draft: Draft) -> Question | None:
    if tricks.is_played_out(draft.replay):
        return None
    if draft.to_play is None:
        return _ask_leader(draft)

    def answer(text: str) -> Draft:
        return _play(draft, _words_of(text))

    def choices(before: str) -> Sequence[str]:
        return tricks.cards_on_offer(answer(before))

    position = draft.position
    prompt = f"{draft.name_of(draft.to_play)} {'plays' if position.trick else 'leads'}"
    is_last_trick = len(position.tricks) == draft.rules.hand_size - 1
    if is_last_trick and (played_out := _with_forced_cards(draft)):
        cards = played_out.deal.tricks[-1].cards[len(position.trick) :]
        help = f"Enter for {' '.join(map(str, cards))}"
        return Question(prompt, help, answer, choices, on_enter=lambda: played_out)
    help = "a card, as in sa or h10, or a whole trick; x if nobody saw it"
    if position.led:
        help = "a rank alone follows suit; x if nobody saw the card"
    return Question(prompt, help, answer, choices)


def _with_forced_cards(draft: Draft) -> Draft | None:
    """Returns the deal played to its end, or None if that could be done in more than one way."""
    while len(cards := tricks.cards_on_offer(draft)) == 1:
        draft = _play(draft, [cards[0]])
    return draft if tricks.is_played_out(draft.replay) else None


def _ask_leader(draft: Draft) -> Question:
    rows = draft.replay.rows
    seats = rows[-1].winners if rows else SEATS
    help = f"the seat that leads: {listed([seat.letter for seat in seats], 'or')}"

    def answer(text: str) -> Draft:
        who, _, cards = text.partition(":")
        seat = draft.read(Tags.first_leader, who)
        if seat is None:
            raise RefusedError(f"{quoted(who)} is not a seat or a player", f"first give {help}.")
        if seat not in seats and not grammar_regex("<PREFIX>").search(cards):
            raise RefusedError(f"{seat} cannot have won trick {len(rows)}", f"give {help}.")
        return _play(replace(draft, leader=seat), _words_of(cards))

    return Question(f"Who leads trick {len(rows) + 1}", help, answer, first_word(seats))


def _play(draft: Draft, words: list[str]) -> Draft:
    """Returns the draft with a line's cards played. Any trick number or seat must fit the play."""
    if not words:
        return tricks.with_result(draft)
    word, *rest = words
    if tricks.is_played_out(draft.replay):
        raise RefusedError(f"the deal is over before {quoted(word)}")
    position, seat = draft.position, draft.to_play
    if word.endswith(".") and (number := word[:-1]).isdecimal():
        if position.trick or int(number) != len(position.tricks) + 1:
            raise RefusedError(f"the next card is not the lead to trick {number}")
        return _play(draft, rest)
    if word.endswith(":"):
        if not rest:
            raise RefusedError(f"no card follows {quoted(word)}")
        seat = draft.require_value(Tags.first_leader, word[:-1])
        if position.trick and seat is not draft.to_play:
            raise RefusedError(f"it is {draft.to_play}'s turn, not {seat}'s")
        word, *rest = rest
    return _if_legal(_with_typed_card(draft, word, seat), lambda legal: _play(legal, rest))


def _with_typed_card(draft: Draft, word: str, seat: Seat | None) -> Draft:
    """Adds one card. Raises RefusedError if it is impossible, but not for a renege."""
    card, note = _read_card(word, draft.position.led)
    if note.out_of_turn and seat is draft.to_play and not draft.position.trick:
        holder = draft.replay.holdings.holder(card) if card else None
        seat = next((each for each in SEATS if each == holder), None)  # the kitty is no seat
    if seat is None:
        reason = f"the cards do not show who leads trick {len(draft.position.tricks) + 1}"
        raise RefusedError(reason, f"put the seat before the card, as in W: {word}")
    played = tricks.with_card(draft, note.prefix + (card or "-") + note.mark, seat)
    if fault := tricks.impossibility(played):
        raise _refusal(fault, draft)
    return played


def _refusal(fault: Fault, before: Draft) -> RefusedError:
    """Returns a card's fault in words for somebody who has just typed it, and has no editor."""
    if isinstance(fault, ImpossiblePlay):
        hint = "if this card was a renege, put ^R before it. For an earlier slip or renege, "
        hint += "type fix and the two cards, as in: fix H2 S2, or fix H2 ^R H2"
        return RefusedError(fault.message, hint)
    if not isinstance(fault, CardNotHeld):
        return RefusedError.of(fault)
    hints = []
    if 0 < len(cards := tricks.cards_on_offer(before)) <= _MOST_CARDS_IN_A_HINT:
        hints.append(f"{fault.seat} can play {listed(cards, 'or')}")
    if isinstance(fault.where, PlayedAt):
        hints.append(f"if the earlier {fault.card} was the slip, type: fix {fault.card} CARD")
    reason = f"{fault.seat} cannot play {fault.card}, {fault.why_not_held}"
    return RefusedError(reason, "; ".join(hints) or None)


def _if_legal(draft: Draft, go_on: Callable[[Draft], Draft]) -> Draft:
    """Returns `go_on(draft)`. Raises DoubtError first if the play has an unmarked renege."""
    if fault := tricks.impossibility(draft):
        raise RefusedError(fault.message)
    if found := tricks.unmarked_renege(draft):
        raise _ask_about_renege(draft, *found, go_on)
    return go_on(draft)


def _ask_about_renege(
    draft: Draft, renege: UnmarkedRenege, place: tricks.CardPlace, go_on: Callable[[Draft], Draft]
) -> DoubtError:
    seat, card = renege.seat, renege.play.card
    is_last_card = place == tricks.last_place(draft)

    def answer(text: str) -> Draft | None:
        word, _, rest = text.lower().partition(" ")
        if text.lower() in ("n", "no"):
            return None
        if text.lower() in ("y", "yes"):
            return _if_legal(tricks.with_renege_marked(draft, place, None), go_on)
        if text.lower() in ("u", "unpunished"):
            return _if_legal(tricks.with_renege_marked(draft, place, "none"), go_on)
        if word in ("e", "earlier") and rest:
            return _if_legal(_corrected(draft, place, rest.strip()), go_on)
        if is_last_card and not rest:
            return _if_legal(_corrected(draft, place, text), go_on)
        raise RefusedError(f"{quoted(text)} is not one of the answers")

    answers = ["yes", "unpunished", "no"]
    help = "yes: the table called it\nunpunished: it happened, but nobody called it\n"
    if is_last_card:
        help += f"no, or the card that {seat} really played"
    else:
        answers.append("earlier")
        help += f"no: what I just typed is the slip\nearlier CARD: {card} in trick {renege.trick} "
        help += f"is the slip, and {seat} really played CARD"
    question = Question("Did that happen", help, answer, first_word(answers))
    return DoubtError(f"In trick {renege.trick}, {renege.message}", question)


def _corrected(draft: Draft, place: tricks.CardPlace, word: str) -> Draft:
    """Returns the draft with a typed card in this place. A rank alone is of the suit led there."""
    number, index = place
    row = draft.replay.rows[number]
    turn = row.seats().index(row.first.clockwise[index])
    cards_before = [row.written_card(seat) for seat in row.seats()[:turn]]
    card, note = _read_card(word, suit_led(cards_before, draft.position.ranking))
    return tricks.with_card_corrected(draft, place, card, note.prefix)


def fix(draft: Draft, text: str) -> Draft:
    """Returns the draft with a card corrected. `text` names the wrong card, then the right one."""
    words = _words_of(text)
    if len(words) != 2:
        reason = "fix needs the card that was entered and the right one"
        raise RefusedError(reason, "as in: fix H2 S2")
    card, _ = _read_card(words[0], None)
    place = tricks.place_of(draft, card)
    if place is None or not draft.replay.rows:
        raise RefusedError(f"{card or 'an unknown card'} has not been played in this deal")
    return _if_legal(_corrected(draft, place, words[1]), tricks.with_result)
