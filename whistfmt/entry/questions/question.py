"""One thing that is asked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from whistfmt.entry.edits.draft import Draft
from whistfmt.entry.edits.revisions import Revision

# None takes back the entry that raised the question.
Answer = Draft | Revision | None


class Question(NamedTuple):
    prompt: str
    help: str
    answer: Callable[[str], Answer]
    choices: Callable[[str], Sequence[str]] = lambda _: ()  # for the next word after this text
    on_enter: Callable[[], Draft] | None = None  # what an empty answer does
    # Where it is false, the text answers the next question, as if Enter had come first.
    is_answered_by: Callable[[str], bool] = lambda _: True


class DoubtError(Exception):
    """An entry that can be taken only when a further question has been answered."""

    def __init__(self, doubt: str, question: Question, rewording: str | None = None) -> None:
        self.doubt, self.question = doubt, question
        self.rewording = rewording  # how to put it where nobody can be asked


def and_then(step: Callable[[], Answer], finish: Callable[[Draft], Answer]) -> Answer:
    """Gives the step's draft to `finish`: at once, or when the step's question is answered."""
    try:
        answer = step()
    except DoubtError as error:
        ask = error.question.answer
        error.question = error.question._replace(
            answer=lambda text: and_then(lambda: ask(text), finish)
        )
        raise
    return finish(answer) if isinstance(answer, Draft) else answer


def first_word(choices: Sequence[object]) -> Callable[[str], Sequence[str]]:
    return lambda before: [] if before.strip() else list(map(str, choices))
