"""Writes cards into a deal's text, and says where the play has got to."""

import re
from dataclasses import replace
from typing import NamedTuple

from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.replay import Replay
from whistfmt.check.legality.next_moves import possible_cards
from whistfmt.entry.edits.draft import Draft
from whistfmt.game.cards import Card, Suit
from whistfmt.game.points import Penalty, Renege
from whistfmt.game.ranking import suit_led
from whistfmt.game.seats import Seat, Side
from whistfmt.notation.edits import line_start, past_marks, stop_at
from whistfmt.record.corrections import LineAfter, NewCard, NewLeader, NewPrefix, Removal
from whistfmt.record.tags import Tags
from whistfmt.record.values import SideBooks

_COMMENTS_IN_BRACES = re.compile(r"(?:[ \t]*\{[^{}]*\})*")


class Turn(NamedTuple):
    """The place of the next card."""

    trick: int  # counted from 0
    played: int  # to that trick so far
    seat: Seat | None  # None where the cards do not show who leads
    led: Suit | None = None


def next_turn(draft: Draft) -> Turn:
    replay, tricks = draft.replay, draft.deal.tricks
    rows = replay.rows
    if tricks and rows and replay.ranking and (count := len(tricks[-1].cards)) < 4:
        led = suit_led(tricks[-1].cards, replay.ranking)
        return Turn(len(tricks) - 1, count, rows[-1].first.clockwise[count], led)
    due = rows[-1].winner if rows else replay.leader
    return Turn(len(tricks), 0, draft.leader if due is None else due)


def is_played_out(replay: Replay) -> bool:
    tricks = replay.deal.tricks
    return len(tricks) >= replay.rules.hand_size and len(tricks[-1].cards) == 4


def after_last_card(draft: Draft) -> int:
    end = past_marks(draft.text, int(draft.deal.tricks[-1].at[1]))
    comments = _COMMENTS_IN_BRACES.match(draft.text, end)
    return comments.end() if comments else end


def with_card(draft: Draft, cell: str, seat: Seat) -> Draft:
    """`cell` is the card as it is to be written, with any marks."""
    turn = next_turn(draft)
    if turn.played:
        draft = draft.with_text(after_last_card(draft), f" {cell}")
    else:
        if Tags.first_leader not in draft.deal:
            draft = draft.with_value(Tags.first_leader, seat if turn.seat is None else turn.seat)
        draft = replace(_with_stop_on_its_own_line(draft), leader=None)
        tricks = draft.deal.tricks
        above = tricks[-1].at if tricks else draft.deal[Tags.first_leader].at
        number = (tricks[-1].number or 0) + 1 if tricks else 1
        draft = draft.edited([LineAfter(above, f"{number:>2}. {seat.letter}: {cell}")])
    stop, is_over = stop_at(draft.text, draft.deal), is_played_out(draft.replay)
    if stop is None and not is_over:
        return draft.edited([LineAfter(draft.deal.tricks[-1].at, "*")])
    return draft.edited([Removal((stop, stop + 1))]) if stop is not None and is_over else draft


def _with_stop_on_its_own_line(draft: Draft) -> Draft:
    stop = stop_at(draft.text, draft.deal)
    if stop is None or not draft.text[line_start(draft.text, stop) : stop].strip():
        return draft
    return draft.with_text(stop, "\n")


def with_result(draft: Draft) -> Draft:
    """Gives a deal that is played out the Result that its cards show."""
    books = draft.replay.possible_books
    if not is_played_out(draft.replay) or books is None or len(books) != 1:
        return draft
    return draft.with_value(Tags.result, SideBooks(books[0], draft.rules.books - books[0]))


def cards_on_offer(draft: Draft) -> list[Card]:
    turn = next_turn(draft)
    if turn.seat is None or is_played_out(draft.replay):
        return []
    held = with_card(draft, "-", turn.seat)
    return possible_cards(held.deal, draft.rules, draft.replay.rotation, turn.trick, turn.played)


def with_card_changed(
    draft: Draft, trick: int, index: int, card: Card | None, prefix: str
) -> Draft:
    written = draft.deal.tricks[trick]
    at, old = written.place(index), written.cards[index]
    is_lead_out_of_turn = written.led_out_of_turn() == index
    return draft.edited(
        [*[NewPrefix(at, prefix)] * (not is_lead_out_of_turn), NewCard(at, old, card)]
    )


def with_leaders_put_right(draft: Draft) -> Draft:
    """The cards were entered in order of play, so a new winner moves the later ones round."""
    for number in range(1, len(draft.deal.tricks)):
        trick = draft.deal.tricks[number]
        if trick.leader is None or trick.led_out_of_turn() is not None:
            break
        # A later trick's heading would narrow down who won, so the play is cut short here.
        so_far = draft.deal.with_tricks(draft.deal.tricks[:number])
        row = replay_deal(so_far, draft.rules, draft.replay.rotation).rows[-1]
        if row.winner is not None and row.winner is not trick.leader:
            draft = draft.edited([NewLeader(trick.place(0), trick, row.winner)])
    return draft


def _marked(draft: Draft) -> dict[tuple[int, int], Side]:
    """The trick and the index of each renege, in order of play."""
    rows = draft.replay.rows
    marked = ((row, seat) for row in rows for seat in row.seats() if row.is_marked(seat))
    return {(row.number - 1, row.index(seat)): seat.side for row, seat in marked}


def with_penalties(
    draft: Draft, before: Draft, new: dict[tuple[int, int], Penalty | None]
) -> Draft:
    """Keeps the Renege tag in step with the marks, so that each renege has its own penalty."""
    spare, penalties = list(before.deal.reneges or ()), dict(new)
    for place, side in _marked(before).items():
        if entry := next((each for each in spare if each.side is side), None):
            penalties[place] = entry.penalty
            spare.remove(entry)
    entries = [Renege(side, penalties.get(place)) for place, side in _marked(draft).items()]
    if not spare and not any(entry.penalty for entry in entries):
        return draft.without(Tags.reneges)
    return draft.with_value(Tags.reneges, (*entries, *spare))
