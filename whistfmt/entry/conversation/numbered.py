"""Lines that name their hand: `hand 2 result 11`, `delete hand 2`, and `2. us 4 low 10`."""

from collections.abc import Callable, Mapping
from functools import partial

from whistfmt.check import Checked
from whistfmt.entry.conversation import commands
from whistfmt.entry.conversation.lines import Numbered
from whistfmt.entry.edits import revisions
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.whole_record import WholeRecord
from whistfmt.entry.questions import scores
from whistfmt.entry.questions.question import Answer, DoubtError, Question, and_then
from whistfmt.entry.questions.substitutes import ask_if_game_goes_on
from whistfmt.record.tags import Tags


def correct(draft: Draft, label: str, line: str) -> Answer:
    """Returns the revision in which a finished hand takes the line: a deal, a tag or a comment."""
    hand = revisions.open_hand(draft, label)

    def enter() -> Answer:
        edited = commands.enter(hand, hand, line, partial(scores.with_score_line, hand))
        if isinstance(edited, Draft):
            ask_if_game_goes_on(hand, edited)
        return edited

    return and_then(enter, lambda edited: revisions.put_back(draft, edited))


def take_named_hand(
    draft: Draft, numbered: Numbered, first_of_run: int, enter: Callable[[Draft], Answer]
) -> Answer:
    """Takes a line that begins `hand N`. Raises DoubtError if that may be a note's own numbering.

    `enter` takes the rest of the line for the deal that it is given.
    """
    label, line = numbered.number, numbered.rest
    if not line:
        hint = f"say what is right, as in: hand {label} result 10, or: delete hand {label}"
        raise RefusedError(f"nothing follows hand {label}", hint)
    if label == draft.label:
        return enter(draft)
    is_a_deal = draft.scores_only and commands.is_a_deal(draft, line)
    if not (is_a_deal and (numbered.is_punctuated or not draft.checker.deals)):
        return correct(draft, label, line)
    record = WholeRecord(draft.file_text())
    as_new = draft.with_value(Tags.hand, label)
    deal = record.hand(label) if draft.checker.deals else None
    if deal is None:
        return enter(as_new)
    # A note that numbers its lines so may begin again with each game or evening.
    is_of_this_game = any(each is deal for each in _game_in_progress(record, draft))
    if is_of_this_game and (deal.number or 0) >= first_of_run:
        return correct(draft, label, line)
    raise _ask_which(draft, label, line, lambda: enter(as_new), "leave out the number")


def require_new_number(
    draft: Draft, numbered: Numbered, typed_numbers: Mapping[str, str], enter: Callable[[], Answer]
) -> None:
    """Raises DoubtError if a bare number repeats one of this game.

    `typed_numbers` has the number that was typed before each hand of this run, by its label.
    """
    number, line = numbered.number, numbered.rest
    if draft.checker.last_tally.ends_game:
        return
    last = draft.previous.label if isinstance(draft.previous, Draft) else ""
    last_number = typed_numbers.get(last, last)
    if last_number.isdecimal() and int(number) > int(last_number):
        return  # so that the whole record need not be read for each line of a note
    if number == last_number and not commands.is_a_deal(draft, line):
        return
    for deal in _game_in_progress(WholeRecord(draft.file_text()), draft):
        label = deal.label
        if typed_numbers.get(label, label) == number:
            raise _ask_which(draft, label, line, enter, "give it a new number or none")


def _game_in_progress(record: WholeRecord, draft: Draft) -> list[Checked]:
    """Returns the finished hands of the game in progress, the latest first."""
    hands = []
    for deal in reversed(record.deals[: draft.checker.deals]):
        # A note may number each round afresh, and then no game would go on across it.
        is_earlier_round = deal.header.round_and_table != draft.header.round_and_table
        if deal.tally.ends_game or deal.match != draft.checked.match or is_earlier_round:
            break
        hands.append(deal)
    return hands


def _ask_which(
    draft: Draft, label: str, line: str, as_new: Callable[[], Answer], advice_if_new: str
) -> DoubtError:
    def answer(text: str) -> Answer:
        if text not in ("1", "2"):
            raise RefusedError("the answer is 1 or 2", "or type undo, to drop the line.")
        return correct(draft, label, line) if text == "1" else as_new()

    question = Question("Which", f"1: this corrects hand {label}\n2: this is a new hand", answer)
    rewording = f"to correct it, write: hand {label} {line}\nfor a new hand, {advice_if_new}."
    return DoubtError(f"Hand {label} already has this number", question, rewording)
