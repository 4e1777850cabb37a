"""How a deal came out, where its cards do not say: a claim, the books and the honours."""

from dataclasses import replace
from functools import partial

from whistfmt.check import why_not_scored
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.tricks import books_to_claim, honours_in_doubt, with_claim
from whistfmt.entry.questions.bidding import require_side, split_side
from whistfmt.entry.questions.question import DoubtError, Question, ask_tag, first_word
from whistfmt.game.seats import SIDES
from whistfmt.record.spellings import spell_honours
from whistfmt.record.tags import Tags
from whistfmt.record.values import DeclarersBooks, SideBooks
from whistfmt.record.words import counted, listed, quoted


def claim(draft: Draft, text: str) -> Draft:
    """Takes what follows the word `claim`. Raises DoubtError if that is nothing."""
    left = books_to_claim(draft)
    help = f"a side or a player, and how many of the last {left} they take if not all"
    if not text:
        question = Question("Who claims", help, partial(claim, draft), first_word(SIDES))
        raise DoubtError(f"A claim, with {counted(left, 'book')} left", question)
    if text[0].isdigit() and not split_side(draft, text.split()):
        raise RefusedError("a claim needs the side that makes it", f"give {help}.")
    claimer, rest = require_side(draft, text.split())
    count = " ".join(rest).lower()
    if count in ("", "all", "rest", "the rest"):
        return with_claim(draft, claimer.side, left)
    if count not in map(str, range(left + 1)):
        raise RefusedError(f"{quoted(count)} is not a number of books from 0 to {left}")
    return with_claim(draft, claimer.side, int(count))


def ask_books(draft: Draft) -> Question:
    help = "unknown cards hide the result: a side and its books, as in NS 9; or Enter if unknown"
    answer = partial(draft.with_typed, Tags.result)
    return Question("Books", help, answer, on_enter=lambda: replace(draft, is_left=True))


def with_books_if_needed(before: Draft, reneged: Draft) -> Draft:
    """Returns `reneged`. Raises DoubtError if its penalty needs books that "set" does not give."""
    reneged.require_valid()
    if not before.checked.outcome.points or not why_not_scored(reneged.checked):
        return reneged
    declarers = reneged.replay.declarers

    def answer(text: str) -> Draft:
        books = reneged.require_value(Tags.result, text)
        if isinstance(books, DeclarersBooks) and declarers is not None:
            books = SideBooks.of(declarers, books.books)
        entered = reneged.with_value(Tags.result, books).require_valid()
        if why_not_scored(entered.checked):
            raise RefusedError(f"{quoted(text)} does not settle the score", f"give {help}.")
        return entered

    side = declarers or SIDES[0]
    help = f"the books taken at the table, before the penalty, as in {side} 8"
    rewording = f"give them first, as in: hand {before.label} result {side} 8"
    doubt = f"To score this renege, hand {before.label} needs its books"
    raise DoubtError(doubt, Question("Books", help, answer), rewording)


def ask_honours(draft: Draft) -> Question | None:
    possible = honours_in_doubt(draft)
    help = f"{listed(list(map(spell_honours, possible)), 'or')}; or Enter if unknown"
    return ask_tag(draft, Tags.honours, "Honours", help) if possible else None
