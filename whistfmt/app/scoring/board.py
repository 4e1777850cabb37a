"""The score as it stands, and the trick on the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whistfmt.app.scoring.table import Table, as_sentence, seat_name, side_name
from whistfmt.check import Checked, why_not_scored
from whistfmt.entry.edits.draft import Draft
from whistfmt.entry.edits.tricks import books_so_far
from whistfmt.game.cards import BOOKS
from whistfmt.game.match import Match
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES, Side
from whistfmt.record.words import counted, listed
from whistfmt.views.words.cards import as_spoken, trumps_in_words
from whistfmt.views.words.notes import outcome_notes
from whistfmt.views.words.results import end_of_game


@dataclass(frozen=True)
class SideScore:
    side: str
    name: str
    total: str  # a question mark if it is unknown
    detail: str  # such as its games and its sets
    has_won: bool


@dataclass(frozen=True)
class Board:
    sides: Sequence[SideScore]
    ending: str  # of the game that the last hand ended, which stays up until the next begins
    status: str  # of the hand to come
    last_hand: str
    last_deal: int | None  # its number in the record
    errors: int
    unscored: str = ""  # why the total is unknown, if it is
    unscored_deal: int | None = None


@dataclass(frozen=True)
class PlayedCard:
    name: str
    side: str
    card: str | None  # "?" if nobody saw it, and None if it is still to come
    has_won: bool


@dataclass(frozen=True)
class PlayOnTable:
    status: str
    has_begun: bool
    trick: Sequence[PlayedCard]  # the one being played, or else the last


def board_of(table: Table) -> Board:
    draft, last = table.draft, table.last_of_match
    has_gone_on = draft.has_begun or draft.deal.standing
    ended = last if last and last.tally.ends_game and not has_gone_on else None
    total = ended.tally.total if ended else draft.checked.tally.before
    # The last hand may have a total even where the score before the next is in doubt.
    if total is None and last and not last.tally.ends_game:
        total = last.tally.total
    winner = ended.tally.game.winner if ended and ended.tally.game else None
    sides = [
        SideScore(
            side.name,
            side_name(draft.header, side),
            _with_minus(str(total[side])) if total else "?",
            _detail(table, side),
            side is winner,
        )
        for side in SIDES
    ]
    ending = (end_of_game(ended) or "The game ends with no winner.") if ended else ""
    latest = table.finished[-1] if table.finished else None
    last_hand = _hand_in_words(latest) if latest else ""
    number = latest.number if latest else None
    board = Board(
        sides, ending, _status(table, bool(ended)), last_hand, number, table.record.errors
    )
    unscored = (deal for deal in reversed(table.finished) if why_not_scored(deal))
    if total is None and (deal := next(unscored, None)):
        why = f"The total is unknown, since in hand {deal.label} {listed(why_not_scored(deal))}."
        return replace(board, unscored=why, unscored_deal=deal.number)
    return board


def _with_minus(figures: str) -> str:
    return figures.replace("-", "−")  # a hyphen is too short to see across a table


def _match_so_far(table: Table) -> Match | None:
    return table.draft.checker.match_after_last_deal if table.last_of_match else None


def _detail(table: Table, side: Side) -> str:
    tallies = [deal.tally for deal in table.deals_of_these_sides()]
    match = _match_so_far(table)
    counts = {
        "game": sum(bool(each.game and each.game.winner is side) for each in tallies),
        "rubber": sum(bool(each.rubber and each.rubber.winner is side) for each in tallies),
        "set": match.sets[side] if match and match.rules.sets else 0,
    }
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


def _status(table: Table, is_new_game: bool) -> str:
    draft, match = table.draft, _match_so_far(table)
    rules = draft.rules
    hand = f"Hand {draft.label}"
    if draft.has_begun:
        hand += ", begun under Cards"
    elif is_new_game:
        hand += " starts a new game"
    parts = [hand]
    if rules.target and not is_new_game:
        parts.append(f"game to {rules.target}")
    if rules.hands and (match or not table.last_of_match):
        parts.append(f"{rules.hands - (match.hands if match else 0)} to play")
    if match and match.games_in_rubber:
        ns, ew = (sum(game.winner is side for game in match.games_in_rubber) for side in SIDES)
        parts.append(f"rubber {ns}–{ew}")
    if draft.replay.rotation:
        parts.append(trumps_in_words(draft.replay.rotation).lower())
    return " · ".join(parts)


def _played_in(deal: Checked) -> str:
    replay, header = deal.replay, deal.header
    if replay and replay.rules.game == WHIST:
        return trumps_in_words(replay.trump) if replay.trump else ""
    if not (replay and replay.declarer and replay.named_contract):
        return ""
    side, seat = replay.declarer
    bidder = side_name(header, side) if seat is None else seat_name(header, seat)
    return f"{replay.named_contract} by {bidder}"


def _hand_in_words(deal: Checked) -> str:
    """Returns a line such as "Hand 2: 4 Uptown by Ada, 10 books. NS +4"."""
    books, points, declarers = deal.outcome.books, deal.outcome.points, deal.outcome.declarers
    parts = [] if deal.header.game == WHIST else [_played_in(deal)]
    if len(at_table := deal.books_at_table) == 1 and books:  # as entered, before any penalty
        books = at_table[0], BOOKS - at_table[0]
    if books and declarers is not None:
        parts.append(counted(books[declarers], "book"))
    elif books:
        parts.append(f"tricks {books[0]}–{books[1]}")
    parts += [f"{renege.side} renege" for renege in (deal.replay.reneges if deal.replay else ())]
    parts += [note.words for note in outcome_notes(deal)]
    text = as_sentence(f"Hand {deal.label}: {', '.join(filter(None, parts))}")
    scores = [f"{side} {points[side]:+}" for side in SIDES if points and points[side]]
    return f"{text} {_with_minus(', '.join(scores))}".rstrip()


def play_of(draft: Draft) -> PlayOnTable:
    replay, played_in = draft.replay, _played_in(draft.checked)
    parts = [played_in or f"Hand {draft.label}"]
    if not played_in and replay.dealer is not None:
        parts.append(f"{seat_name(draft.header, replay.dealer)} deals")
    if not played_in and replay.auction:
        parts.append(", ".join(map(as_spoken, replay.auction.calls)))
    if replay.ranking and (books := books_so_far(draft)):
        parts.append(f"{'tricks' if draft.rules.game == WHIST else 'books'} {books[0]}–{books[1]}")
    trick = _trick(draft) if replay.ranking else []
    return PlayOnTable(" · ".join(filter(None, parts)), draft.has_begun, trick)


def _trick(draft: Draft) -> list[PlayedCard]:
    header, rows = draft.header, draft.replay.rows
    if not rows:
        seats = () if draft.to_play is None else draft.to_play.clockwise
        return [PlayedCard(seat_name(header, seat), seat.side.name, None, False) for seat in seats]
    row, played = rows[-1], len(draft.position.trick) or 4
    return [
        PlayedCard(
            seat_name(header, seat),
            seat.side.name,
            (row.written_card(seat) or "?") if turn < played else None,
            played == 4 and seat is row.winner,
        )
        for turn, seat in enumerate(row.seats())
    ]
