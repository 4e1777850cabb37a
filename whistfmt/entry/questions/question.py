"""A question, and the doubt that holds an entry back until a further question is answered."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.revisions import Revision
from whistfmt.record.tags import TagKind

# An answer gives a deal, or a revised record, or None to take back the entry that was in doubt.
Answer = Draft | Revision | None
Choices = Callable[[str], Sequence[str]]  # what Tab offers for the next word after this text


class Question(NamedTuple):
    prompt: str
    help: str
    answer: Callable[[str], Answer]
    choices: Choices = lambda _: ()
    on_enter: Callable[[], Draft] | None = None  # what an empty answer does
    # Any text for which this is false answers the next question, as if Enter had come first.
    is_answered_by: Callable[[str], bool] = lambda _: True


class DoubtError(Exception):
    """An entry that can be taken only when a further question has been answered."""

    def __init__(self, reason: str, question: Question, rewording: str | None = None) -> None:
        self.question = question
        self.sentence = f"{reason}."
        self.line = ""  # the entry that waits for the answer, which the recorder fills in
        # Where nobody can be asked, the entry is refused, with a plainer way to put it.
        self.refusal = RefusedError(reason, rewording)


def and_then(step: Callable[[], Answer], finish: Callable[[Draft], Answer]) -> Answer:
    """Returns what `finish` makes of the step's draft. After a doubt, it waits for the answer."""
    try:
        answer = step()
    except DoubtError as error:
        ask = error.question.answer
        error.question = error.question._replace(
            answer=lambda text: and_then(lambda: ask(text), finish)
        )
        raise
    return finish(answer) if isinstance(answer, Draft) else answer


def first_word(choices: Sequence[object]) -> Choices:
    """Returns choices that are offered for the first word of a line, and not after it."""
    return lambda before: [] if before.strip() else list(map(str, choices))


def ask_tag(
    draft: Draft, kind: TagKind[Any], prompt: str, help: str, choices: Choices = lambda _: ()
) -> Question | None:
    """Returns a question whose answer is a tag's value, or None if Enter has passed over it."""
    if kind.name in draft.skipped:
        return None
    answer = partial(draft.with_typed, kind)
    return Question(prompt, help, answer, choices, on_enter=lambda: draft.skipping(kind.name))
