"""Takes the answers from a file or a pipe, where nobody is there to try again."""

from collections.abc import Iterator
from typing import NamedTuple

from whistfmt.entry.conversation.commands import QUIT, SHEET, is_a_deal
from whistfmt.entry.conversation.lines import split_number
from whistfmt.entry.conversation.news import News
from whistfmt.entry.conversation.recorder import Recorder
from whistfmt.entry.conversation.status import sheet
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.record.limits import MAX_SYNTAX_ERRORS
from whistfmt.views.terminal.style import Style


class BadLine(NamedTuple):
    number: int
    text: str
    error: RefusedError


class Taken(NamedTuple):
    draft: Draft | None  # None if the lines add nothing
    bad_lines: list[BadLine]
    reply: str = ""  # what the lines did to the finished hands, and any score sheets asked for


def take_lines(first: Draft, lines: list[str], style: Style) -> Taken:
    """Returns what the lines come to. With cards, a bad line stops the rest, which rely on it."""
    last = max((index for index, line in enumerate(lines) if line.strip()), default=0)
    if lines and lines[last].strip().lower() in QUIT:
        lines = lines[:last]
    start = first.skipping("names") if first.scores_only else first
    recorder = Recorder(start, is_piped=True)
    bad: list[BadLine] = []
    sheets: list[tuple[int, str]] = []  # each with the number of entries before it
    entry_number = 0  # of the latest line that was not the answer to a doubt
    has_corrected_hand_1 = False
    for number, line in enumerate(lines, start=1):
        if not recorder.doubt:
            entry_number = number
        if line.strip().lower() == SHEET:
            sheets.append((len(recorder.news), sheet(recorder.draft, style)))
            continue
        try:
            has_corrected_hand_1 = _take_line(recorder, line, has_corrected_hand_1)
        except RefusedError as error:
            if recorder.draft.header.house_rules is None:
                hint = "give --game whist or --game bid-whist, or the game as the first line."
                return Taken(None, [BadLine(number, line, RefusedError(error.reason, hint))])
            if not first.scores_only and not error.hint:
                error.hint = f"the question was: {recorder.question.prompt}"
            bad.append(BadLine(number, line, error))
            if not first.scores_only or len(bad) == MAX_SYNTAX_ERRORS:
                return Taken(None, bad)
    if waiting := recorder.doubt:
        hint = "the next line must answer that: " + recorder.question.help.replace("\n", "; ")
        bad.append(BadLine(entry_number, waiting.line, RefusedError(waiting.sentence, hint)))
    draft = None if recorder.draft is start else recorder.draft
    return Taken(draft, bad, "".join(_reply(recorder.news, sheets, style)))


def _take_line(recorder: Recorder, line: str, has_corrected_hand_1: bool) -> bool:
    """Takes a line, and returns whether hand 1 has been given again since the last new hand.

    A pipe cannot undo, so hand 2 after that is refused: it may be another game's note.
    """
    before = recorder.draft
    if has_corrected_hand_1 and _gives_deal(before, line, "2"):
        hint = "for new hands, leave out the numbers; to correct hands 1 and 2, give hand 2 first."
        raise RefusedError("this note seems to number its hands afresh", hint)
    recorder.take(line)
    if before.scores_only and (doubt := recorder.doubt):  # a note's next line is no answer
        recorder.doubt = None
        raise doubt.refusal
    if before.checker.deals < recorder.draft.checker.deals:
        return False
    return has_corrected_hand_1 or _gives_deal(before, line, "1")


def _gives_deal(draft: Draft, line: str, number: str) -> bool:
    """Whether a line of scores is a whole deal after `hand` and this number."""
    found = split_number(line.strip(), is_from_a_note=True) if draft.scores_only else None
    if not (found and found.names_hand and found.number == number and draft.header.house_rules):
        return False
    return is_a_deal(draft, found.rest)


def _reply(news: list[News], sheets: list[tuple[int, str]], style: Style) -> Iterator[str]:
    """Yields the news of each entry, with each score sheet where it was asked for."""
    last_hand = None
    for number, each in enumerate(news):
        yield from (text for after, text in sheets if after == number)
        if not (each.only_names_hand and each.hand == last_hand):
            yield from (f"{style.safe(line)}\n" for line in each.lines)
        last_hand = each.hand or last_hand
    yield from (text for after, text in sheets if after >= len(news))
