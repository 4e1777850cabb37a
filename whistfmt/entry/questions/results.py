"""How a deal came out, where its cards do not say: a claim, the books and the honours."""

import re
from dataclasses import replace

from whistfmt.check import why_not_scored
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.tricks import next_turn
from whistfmt.entry.questions.bidding import nobody_is_called, split_bidder
from whistfmt.entry.questions.question import DoubtError, Question, first_word
from whistfmt.game.points import possible_honours
from whistfmt.game.seats import SIDES, Pair, for_side
from whistfmt.record.corrections import Removal
from whistfmt.record.spellings import spell_honours
from whistfmt.record.tags import Tags
from whistfmt.record.values import DeclarersBooks, SideBooks
from whistfmt.record.words import counted, listed, quoted

_ALL = {"", "all", "rest", "the rest"}
_CLAIM = re.compile(r" \{(NS|EW) claim (\d+) of the last \d+\.\}")


def books_so_far(draft: Draft) -> Pair | None:
    """With the kitty's. None where an unknown card hides who won a trick."""
    replay = draft.replay
    tricks = next_turn(draft).trick
    if any(row.winning_side is None for row in replay.rows[:tricks]):
        return None
    return replay.books_after(tricks)


def claim(draft: Draft, text: str) -> Draft:
    if not draft.replay.ranking or draft.is_blank:
        raise RefusedError("there is nothing to claim before the play begins")
    if (won := books_so_far(draft)) is None:
        hint = "give the books of the whole deal, as in: result NS 9"
        raise RefusedError("an unknown card hides who won a trick", hint)
    left = draft.rules.books - sum(won)
    help = f"a side or a player, and how many of the last {left} they take if not all"
    if not text:
        question = Question("Who claims", help, lambda t: claim(draft, t), first_word(SIDES))
        raise DoubtError(f"A claim, with {counted(left, 'book')} left.", question)
    claimer, rest = split_bidder(draft, text.split())
    if claimer is None and text[0].isdigit():
        raise RefusedError("a claim needs the side that makes it", f"give {help}.")
    if claimer is None:
        raise nobody_is_called(draft, text.split()[0])
    count = " ".join(rest).lower()
    if count not in _ALL and count not in map(str, range(left + 1)):
        raise RefusedError(f"{quoted(count)} is not a number of books from 0 to {left}")
    taken = left if count in _ALL else int(count)
    ns, ew = for_side(claimer.side, taken, left - taken)
    claimed = draft.with_value(Tags.result, SideBooks(won[0] + ns, won[1] + ew)).require_valid()
    note = f" {{{claimer.side} claim {taken} of the last {left}.}}"
    return claimed.with_text(int(claimed.deal[Tags.result].at[1]), note)


def without_claim(draft: Draft) -> tuple[Draft, str | None]:
    """The deal as it was before any claim, and that claim as it would be typed."""
    result = draft.deal.get(Tags.result)
    if not result or not (found := _CLAIM.match(draft.text, int(result.at[1]))):
        return draft, None
    return draft.edited([Removal((int(result.at[0]), found.end()))]), f"{found[1]} {found[2]}"


def ask_books(draft: Draft) -> Question:
    return Question(
        "Books",
        "unknown cards hide the result: a side and its books, as in NS 9; or Enter if unknown",
        lambda text: draft.with_value(Tags.result, draft.value(Tags.result, text)).require_valid(),
        on_enter=lambda: replace(draft, is_left=True),
    )


def with_books_if_needed(before: Draft, reneged: Draft) -> Draft:
    """A renege's penalty is in books, so it can leave a deal that was only "set" with no score."""
    if not before.checked.outcome.points or not why_not_scored(reneged.require_valid().checked):
        return reneged.require_valid()

    def answer(text: str) -> Draft:
        books = reneged.value(Tags.result, text)
        if isinstance(books, DeclarersBooks) and (side := reneged.replay.declarers) is not None:
            books = SideBooks.of(side, books.books)
        entered = reneged.with_value(Tags.result, books).require_valid()
        if why_not_scored(entered.checked):
            raise RefusedError(f"{quoted(text)} does not settle the score", f"give {help}.")
        return entered

    side = reneged.replay.declarers or SIDES[0]
    help = f"the books taken at the table, before the penalty, as in {side} 8"
    rewording = f"give them first, as in: hand {before.label} result {side} 8"
    doubt = f"To score this renege, hand {before.label} needs its books."
    raise DoubtError(doubt, Question("Books", help, answer), rewording)


def ask_honours(draft: Draft) -> Question | None:
    deal, replay = draft.deal, draft.replay
    if not (replay.rules.honours and deal.tricks and deal.result) or Tags.honours in deal:
        return None
    possible = possible_honours(replay.trump, replay.holdings.known)
    if len(possible) == 1 or "honours" in draft.skipped:
        return None
    return Question(
        "Honours",
        f"{listed(list(map(spell_honours, possible)), 'or')}; or Enter if unknown",
        lambda text: draft.with_value(
            Tags.honours, draft.value(Tags.honours, text)
        ).require_valid(),
        on_enter=lambda: draft.skipping("honours"),
    )
