"""Takes one answer after another, from a keyboard or a pipe."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from whistfmt.entry.conversation import commands, news, numbered
from whistfmt.entry.conversation.lines import hand_to_delete, split_number
from whistfmt.entry.conversation.news import News
from whistfmt.entry.edits.draft import Draft, RefusedError, has_ended
from whistfmt.entry.edits.revisions import Revision, delete_hand, with_match_tags_from
from whistfmt.entry.questions import bidding, opening, play, results, scores
from whistfmt.entry.questions.question import Answer, DoubtError, Question, and_then
from whistfmt.entry.questions.substitutes import ask_if_game_goes_on
from whistfmt.record.limits import MAX_LINE
from whistfmt.record.tags import Tags

_BEFORE_THE_BIDDING = (opening.ask_dealer, opening.ask_hand, opening.ask_trump)
_OF_THE_BIDDING = (bidding.ask_call, bidding.ask_declarer, bidding.ask_contract, bidding.ask_kitty)
# People often think of these only when some hands have been played.
_OF_THE_WHOLE_NIGHT = (Tags.event, Tags.date, Tags.site)


def _question_about(draft: Draft) -> Question | None:
    """Returns the next question about a deal, or None if the deal is finished."""
    if draft.header.house_rules is None:
        return opening.ask_game(draft)
    if draft.is_left:
        return None
    if has_ended(draft.checked):
        return results.ask_honours(draft)
    if question := opening.ask_names(draft):
        return question
    if draft.scores_only:
        return scores.ask_score(draft)
    for ask in (*_BEFORE_THE_BIDDING, *_OF_THE_BIDDING, play.ask_card):
        if question := ask(draft):
            return question
    return results.ask_books(draft)


class _Entry(NamedTuple):
    line: str
    draft: Draft  # the unfinished deal that it leads to
    question: Question
    first_of_run: int  # the place in the record of the first deal that this run added to
    news: News = News()


class Recorder:
    """Keeps the draft after each entry of a run, so that any number can be undone."""

    def __init__(
        self, draft: Draft, save: Callable[[Draft], None] = lambda _: None, is_piped: bool = False
    ) -> None:
        draft, question = _next_question(draft)
        self._entries = [_Entry("", draft, question, draft.checker.deals + 1)]
        self._save = save
        self._is_piped = is_piped
        self._typed_numbers: dict[str, str] = {}  # the number that a note gave each hand, by label
        self.doubt: DoubtError | None = None

    @property
    def draft(self) -> Draft:
        return self._entries[-1].draft

    @property
    def question(self) -> Question:
        return self.doubt.question if self.doubt else self._entries[-1].question

    @property
    def news(self) -> list[News]:
        """For each entry that stands, what it did to the finished hands."""
        return [entry.news for entry in self._entries[1:]]

    def take(self, line: str) -> str | None:
        """Takes a line, and returns any earlier line that it takes back.

        Raises RefusedError, and changes nothing, if the line cannot be entered.
        """
        if len(line) > MAX_LINE // 2:
            raise RefusedError(f"this line has over {MAX_LINE // 2:,} characters")
        line = re.sub(r"[^\S\u202f]", " ", line).strip(" \ufeff\u200b")
        if line.lower() == "undo":
            return self._undo()
        if not (line or self.question.on_enter):
            return None
        typed = self.doubt.line if self.doubt else line
        try:
            answer = self._interpret(line)
        except DoubtError as error:
            self.doubt, error.line = error, typed
            return None
        if answer:
            self._add(typed, answer)
        self.doubt = None
        return None if answer else typed

    def _interpret(self, line: str) -> Answer:
        """Returns the result of a line that corrects a hand, gives a command or is an answer."""
        draft = self.draft
        if self.doubt or not draft.header.house_rules:
            return _answer(self.question, line)
        if label := hand_to_delete(line):
            return delete_hand(draft, label)
        found = split_number(line, draft.scores_only)
        if found and found.names_hand:
            enter = partial(self._enter_for, line=found.rest)
            return numbered.take_named_hand(draft, found, self._entries[-1].first_of_run, enter)
        line = found.rest if found else line
        take = partial(commands.enter, draft, draft.latest, line, partial(_answer, self.question))
        if commands.may_outdate_a_figure(draft, line):
            take = partial(numbered.correct, draft, draft.latest.label, line)
        if found:
            numbered.require_new_number(draft, found, self._typed_numbers, take)
        return and_then(take, self._with_match_tags_placed)

    def _enter_for(self, draft: Draft, line: str) -> Answer:
        """Returns the result of a line that is for this deal, never the one that has just ended."""
        question = self.question if draft is self.draft else _next_question(draft)[1]
        return commands.enter(draft, draft, line, partial(_answer, question))

    def _with_match_tags_placed(self, draft: Draft) -> Answer:
        """Returns the draft with a late Event, Date or Site moved to this run's first hand.
        Raises DoubtError at new names in the middle of a game."""
        before = self.draft
        if draft.opening is before.opening or draft.checker is not before.checker:
            return draft
        first = self._entries[-1].first_of_run
        in_force = before.header.tags
        given = [tag for key, tag in draft.opening.tags.items() if tag != in_force.get(key)]
        never_given = [kind for kind in _OF_THE_WHOLE_NIGHT if kind not in before.header]
        are_late = given and all(tag.kind in never_given for tag in given)
        if are_late and first <= before.checker.deals and not has_ended(draft.checked):
            # Whatever else the line gave, such as a comment, stays with this deal.
            rest = replace(draft, opening=replace(draft.opening, tags=before.opening.tags))
            return with_match_tags_from(rest, first - 1, given)
        if not self._is_piped:
            ask_if_game_goes_on(before, draft)
        return draft

    def _add(self, line: str, answer: Draft | Revision) -> None:
        before = self.draft
        first_of_run = self._entries[-1].first_of_run
        draft, question = _next_question(answer.draft if isinstance(answer, Revision) else answer)
        if isinstance(answer, Revision):
            entry_news = news.of_revision(answer)
            was, now = answer.deals[0]
            if now is None and (was.number or 0) < first_of_run:  # an earlier deal is deleted
                first_of_run -= 1
        else:
            entry_news = news.of_entry(before, answer, is_finished=draft is not answer)
        self._save(draft)
        self._entries.append(_Entry(line, draft, question, first_of_run, entry_news))
        if draft.checker.deals > before.checker.deals:
            found = split_number(line, draft.scores_only)
            label = draft.latest.label
            self._typed_numbers[label] = found.number if found else label

    def _undo(self) -> str:
        if self.doubt:
            line, self.doubt = self.doubt.line, None
            return line
        if len(self._entries) == 1:
            hint = "undo takes back only what was typed since record started; type help for more."
            raise RefusedError("there is nothing to undo", hint)
        self._save(self._entries[-2].draft)
        return self._entries.pop().line

    def choices(self, before: str) -> Sequence[str]:
        """Returns the words that Tab offers after this much of a line."""
        try:
            return self.question.choices(before)
        except (RefusedError, DoubtError):  # the words so far will be refused or asked about
            return ()


def _next_question(draft: Draft) -> tuple[Draft, Question]:
    """Returns this deal or, if it is finished, the next; and what to ask about it."""
    while (question := _question_about(draft)) is None:
        draft = draft.following()
    return draft, question


def _answer(question: Question, line: str) -> Answer:
    """Returns the question's answer to a line, or the next one's if the line skips this one."""
    if question.on_enter and not (line and question.is_answered_by(line)):
        draft = question.on_enter()
        return _answer(_next_question(draft)[1], line) if line else draft
    return question.answer(line)
