"""Every fault that a record can have: one class for each diagnostic code.

The class gives the code, the severity, the explanation (its docstring) and an example, and has a
method that words each cause. A fault holds only its evidence until somebody asks for the words, so
the hint search can make and discard thousands. It never changes: `with_advice` makes another.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Concatenate, Final, Generic, NamedTuple, ParamSpec, Self, TypeVar

from whistfmt.game.rules import Game
from whistfmt.game.seats import Seat
from whistfmt.record.corrections import Correction
from whistfmt.record.places import Place
from whistfmt.record.sentences import Sentence, Text

ERROR, WARNING = "error", "warning"
# A message, its hint, and any corrections that carry out the hint's first suggestion.
Words = tuple[Text, Text | None, *tuple[Correction, ...]]
_Evidence = ParamSpec("_Evidence")
_Kind = TypeVar("_Kind", bound="Fault")

# The examples' common parts.
GAME, BID_GAME = '[Game "Whist"]\n', '[Game "Bid Whist"]\n'
_HANDS = "N:AK32.Q54.J76.T98 QJT.AK32.Q54.J76 987.JT9.AK32.Q54 654.876.T98.AK32"
DEALT = f'{GAME}[Dealer "W"]\n[Deal "{_HANDS}"]\n'
PLAY = f'{DEALT}[TurnUp "C2"]\n[Play "N"]\n'


class Example(NamedTuple):
    record: str  # with $ where the two versions differ
    wrong: str
    right: str

    def text(self, right: bool) -> str:
        return self.record.replace("$", self.right if right else self.wrong)


class cause(Generic[_Evidence]):  # noqa: N801 - a decorator, like property
    """Makes a wording method a constructor, which takes the place and then the evidence.

    Each parameter becomes a field of the fault. Those named `trick` and `seat` also place it.
    """

    def __init__(self, words: Callable[Concatenate[Any, _Evidence], Words]) -> None:
        self.words, self.fields = words, words.__code__.co_varnames[1:]

    def __get__(self, _: None, kind: type[_Kind]) -> Callable[Concatenate[Place, _Evidence], _Kind]:
        def make(at: Place, /, *values: _Evidence.args, **named: _Evidence.kwargs) -> _Kind:
            evidence = dict(zip(self.fields, values, strict=False), **named)
            return kind(at, self.words.__name__, evidence)

        return make


class LaterAdvice(NamedTuple):
    """What has been learnt about a fault since it was found, and how that changes its hint."""

    instead: Text = ""  # a hint to give in place of the usual one
    before: str = ""  # a likelier cause, which leads into the usual hint
    after: str = ""  # a further line
    # These take the place of the fault's own corrections, unless they are None.
    corrections: Sequence[Correction] | None = None

    def hint(self, usual: Text | None) -> Text | None:
        hint = self.instead or usual
        if self.before:
            hint = Sentence(self.before, hint or "")
        if not self.after:
            return hint
        # Alone, the further line begins in lower case as hints do.
        return hint + f"\n{self.after}" if hint else self.after[0].lower() + self.after[1:]


NO_CORRECTION = LaterAdvice(corrections=())


class Fault:
    code: ClassVar[str]
    example: ClassVar[Example]
    is_warning: ClassVar[bool] = False
    # The games in which other house rules might make this no fault at all.
    depends_on_rules: ClassVar[tuple[Game, ...]] = ()

    trick: int | None = None  # counts from 1
    seat: Seat | None = None

    def __init__(
        self, at: Place, cause: str, evidence: dict[str, Any], advice: tuple[LaterAdvice, ...] = ()
    ) -> None:
        vars(self).update(evidence)
        self.at, self.cause, self.evidence = at, cause, evidence
        self.advice: Final = advice
        self.key = self.code, at  # what makes it the same fault in two replays of a deal
        self.severity = WARNING if self.is_warning else ERROR
        self.ends_reading = cause == "fatal"
        self.drops_text = cause in ("skipped", "fatal")  # the record lacks part of the file

    def with_advice(self, *advice: LaterAdvice) -> Self:
        return type(self)(self.at, self.cause, self.evidence, self.advice + advice)

    def moved(self, move: Callable[[Place], Place]) -> Self:
        """Returns the same fault, with its own place and those of its corrections moved."""
        corrections = [each._replace(at=move(each.at)) for each in self.corrections()]
        advice = (*self.advice, LaterAdvice(corrections=corrections))
        return type(self)(move(self.at), self.cause, self.evidence, advice)

    def _usual_words(self) -> Words:
        wording = inspect.getattr_static(type(self), self.cause)
        words: Words = wording.words(self, **self.evidence)
        return words

    @property
    def sentence(self) -> Sentence:
        return Sentence(self._usual_words()[0])

    @property
    def message(self) -> str:
        return str(self.sentence)

    @property
    def hint(self) -> Sentence:
        """The hint, which is empty if there is none."""
        hint = self._usual_words()[1]
        for each in self.advice:
            hint = each.hint(hint)
        return Sentence(hint) if hint else Sentence()

    def words(self) -> tuple[str, str | None]:
        """Returns the message and any hint, in the notation's spelling."""
        return self.message, str(self.hint) or None

    def corrections(self) -> Sequence[Correction]:
        for each in reversed(self.advice):
            if each.corrections is not None:
                return each.corrections
        return self._usual_words()[2:]

    @cause
    def skipped(
        self, problem: Text, remedy: Text | None = None, mend: Sequence[Correction] = ()
    ) -> Words:
        """Input that is left out of the record. It is met once, so its reader words it."""
        return problem, remedy, *mend

    @cause
    def fatal(self, problem: Text, remedy: Text | None = None) -> Words:
        """Input that nothing can be read after."""
        return problem, remedy

    @cause
    def after_throw_in(self, tag_name: str) -> Words:
        return f"this deal was thrown in, so it can have no {tag_name}", None


def of_kind(faults: Iterable[Fault], *kinds: type[_Kind]) -> list[_Kind]:
    """Returns the faults that are of any of these classes."""
    return [fault for fault in faults if isinstance(fault, kinds)]


class ReadingError(Exception):
    """Carries a fault out of the depths of a reader."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault
