"""Writes the play into a deal's text: its cards, their corrections, its reneges and a claim."""

from dataclasses import replace

from whistfmt.check.deal.replay import Replay
from whistfmt.check.legality.next_moves import leader_after, possible_last_cards
from whistfmt.entry.edits.draft import ClaimedBooks, Draft, RefusedError
from whistfmt.game.cards import Card
from whistfmt.game.points import Penalty, Renege, possible_honours
from whistfmt.game.seats import Pair, Seat, Side, add_pairs, for_side
from whistfmt.notation.edits import line_start, stop_at
from whistfmt.record.corrections import LineAfter, NewCard, NewPrefix, Removal, new_leader
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import UnmarkedRenege
from whistfmt.record.tags import Tags
from whistfmt.record.values import CardNote, SideBooks

CardPlace = tuple[int, int]  # a trick and a card's index in its line, both counted from 0


def is_played_out(replay: Replay) -> bool:
    tricks = replay.deal.tricks
    return len(tricks) >= replay.rules.hand_size and len(tricks[-1].cards) == 4


def with_card(draft: Draft, cell: str, seat: Seat) -> Draft:
    """Returns the draft with the next card, unchecked. `cell` is its text, with any marks."""
    if draft.position.trick:
        draft = draft.with_text(draft.offset_after(draft.deal.tricks[-1].at), f" {cell}")
    else:
        draft = _with_lead(draft, cell, seat)
    stop = stop_at(draft.text, draft.deal)
    if is_played_out(draft.replay):
        return draft if stop is None else draft.edited(Removal((stop, stop + 1)))
    return draft.edited(LineAfter(draft.deal.tricks[-1].at, "*")) if stop is None else draft


def _with_lead(draft: Draft, cell: str, seat: Seat) -> Draft:
    if Tags.first_leader not in draft.deal:
        rightful_leader = seat if draft.to_play is None else draft.to_play
        draft = draft.with_value(Tags.first_leader, rightful_leader)
    stop = stop_at(draft.text, draft.deal)
    if stop is not None and draft.text[line_start(draft.text, stop) : stop].strip():
        draft = draft.with_text(stop, "\n")  # so that the new trick can go above the *
    tricks = draft.deal.tricks
    above = tricks[-1].at if tricks else draft.deal[Tags.first_leader].at
    number = (tricks[-1].number or 0) + 1 if tricks else 1
    line = f"{number:>2}. {seat.letter}: {cell}"
    return replace(draft, leader=None).edited(LineAfter(above, line))


def cards_on_offer(draft: Draft) -> list[Card]:
    """Returns the cards that may be played next, or none if nobody knows whose turn it is."""
    if draft.to_play is None or is_played_out(draft.replay):
        return []
    return [card for card, is_legal in playable_cards(draft, draft.to_play).items() if is_legal]


def playable_cards(draft: Draft, seat: Seat, prefix: str = "") -> dict[Card, bool]:
    """Returns each card that the seat can hold, and whether playing it would show no renege."""
    with_blank = with_card(draft, f"{prefix}-", seat).deal
    return possible_last_cards(with_blank, draft.rules, draft.replay.rotation)


def impossibility(draft: Draft) -> Fault | None:
    """Returns the play's first fault that is not a renege without its mark."""
    faults = draft.replay.faults
    return next((fault for fault in faults if not isinstance(fault, UnmarkedRenege)), None)


def unmarked_renege(draft: Draft) -> tuple[UnmarkedRenege, CardPlace] | None:
    """Returns the first renege that the cards prove and no mark admits, with its card's place."""
    for fault in draft.replay.faults:
        if isinstance(fault, UnmarkedRenege):
            return fault, (fault.trick - 1, draft.replay.rows[fault.trick - 1].index(fault.seat))
    return None


def last_place(draft: Draft) -> CardPlace:
    return len(draft.deal.tricks) - 1, len(draft.deal.tricks[-1].cards) - 1


def honours_in_doubt(draft: Draft) -> tuple[Pair, ...]:
    """Returns what the honours can be, if a deal's cards leave that open and no tag says."""
    deal, replay = draft.deal, draft.replay
    if not (replay.rules.honours and deal.tricks and deal.result) or Tags.honours in deal:
        return ()
    possible = possible_honours(replay.trump, replay.holdings.known)
    return possible if len(possible) > 1 else ()


def books_so_far(draft: Draft) -> Pair | None:
    """Returns the books won, with the kitty, or None if an unknown card hides who won a trick."""
    tricks = len(draft.position.tricks)
    if any(row.winning_side is None for row in draft.replay.rows[:tricks]):
        return None
    return draft.replay.books_after(tricks)


def books_to_claim(draft: Draft) -> int:
    """Returns how many books are left to win. Raises RefusedError if no claim can be counted."""
    if not draft.replay.ranking or draft.is_blank:
        raise RefusedError("there is nothing to claim before the play begins")
    won = books_so_far(draft)
    if won is None:
        hint = "give the books of the whole deal, as in: result NS 9"
        raise RefusedError("an unknown card hides who won a trick", hint)
    return draft.rules.books - sum(won)


def with_claim(draft: Draft, side: Side, books: int) -> Draft:
    """Returns the draft with its play ended, and this side taking so many of the books left."""
    left = books_to_claim(draft)
    won = draft.replay.books_after(len(draft.position.tricks))
    result = SideBooks(*add_pairs(won, for_side(side, books, left - books)))
    draft = draft.with_value(Tags.result, result).require_valid()
    claim = ClaimedBooks(side, books, f" {{{side} claim {books} of the last {left}.}}")
    return replace(draft.with_text(int(draft.deal[Tags.result].at[1]), claim.comment), claim=claim)


def with_result(draft: Draft) -> Draft:
    """Returns the draft with any Result that its cards, or its cards and its claim, now show."""
    if draft.claim:
        return with_claim(draft, draft.claim.side, draft.claim.books)
    books = draft.replay.possible_books
    if is_played_out(draft.replay) and books is not None and len(books) == 1:
        draft = draft.with_value(Tags.result, SideBooks(books[0], draft.rules.books - books[0]))
    return draft.require_valid()


def place_of(draft: Draft, card: Card | None) -> CardPlace | None:
    """Returns the last place at which this card is written, if there is one."""
    places = {
        each: (number, index)
        for number, trick in enumerate(draft.deal.tricks)
        for index, each in enumerate(trick.cards)
    }
    return places.get(card)


def with_card_corrected(draft: Draft, place: CardPlace, card: Card | None, prefix: str) -> Draft:
    """Returns the draft with this card in a place. If it was entered elsewhere, the two swap."""
    number, index = place
    old = draft.deal.tricks[number].cards[index]
    changed = _with_card_at(draft, place, card, prefix)
    if card and card != old and (other_place := place_of(draft, card)):
        changed = _with_card_at(changed, other_place, old, "")
    return _with_penalties(_with_right_leaders(changed), draft, {})


def with_renege_marked(draft: Draft, place: CardPlace, penalty: Penalty | None) -> Draft:
    number, index = place
    at = draft.deal.tricks[number].place(index)
    marked = draft.edited(NewPrefix(at, CardNote(renege=True).prefix))
    return _with_penalties(marked, draft, {place: penalty})


def _with_card_at(draft: Draft, place: CardPlace, card: Card | None, prefix: str) -> Draft:
    number, index = place
    trick = draft.deal.tricks[number]
    new_card = NewCard(trick.place(index), trick.cards[index], card)
    if trick.led_out_of_turn() == index:  # so its ^L stays
        return draft.edited(new_card)
    return draft.edited(NewPrefix(trick.place(index), prefix), new_card)


def _with_right_leaders(draft: Draft) -> Draft:
    """Returns the draft with each trick headed by the last one's winner. No card is moved."""
    for number in range(1, len(draft.deal.tricks)):
        trick = draft.deal.tricks[number]
        if trick.leader is None or trick.led_out_of_turn() is not None:
            break
        leader = leader_after(number, draft.replay)
        if leader is not None and leader is not trick.leader:
            draft = draft.edited(new_leader(trick, leader))
    return draft


def marked_reneges(draft: Draft) -> dict[CardPlace, Side]:
    """Returns the place and the side of each card that is marked ^R, in order of play."""
    rows = draft.replay.rows
    marked = ((row, seat) for row in rows for seat in row.seats() if row.is_marked(seat))
    return {(row.number - 1, row.index(seat)): seat.side for row, seat in marked}


def _with_penalties(draft: Draft, before: Draft, new: dict[CardPlace, Penalty | None]) -> Draft:
    """Returns the draft with its Renege tag in step with the marks, a penalty for each renege."""
    penalties = dict(new)
    unmarked = list(before.deal.reneges or ())
    for place, side in marked_reneges(before).items():
        if renege := next((each for each in unmarked if each.side is side), None):
            penalties[place] = renege.penalty
            unmarked.remove(renege)
    marked = [Renege(side, penalties.get(place)) for place, side in marked_reneges(draft).items()]
    if not unmarked and not any(renege.penalty for renege in marked):
        return draft.without(Tags.reneges)
    return draft.with_value(Tags.reneges, (*marked, *unmarked))
