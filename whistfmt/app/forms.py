"""What the page is given to draw: a form, whose answers come back as text, by field."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from whistfmt.entry.edits.draft import RefusedError

Answers = Mapping[str, str]
# The answer to "several" is its picked values, with spaces between.
FieldKind = Literal["buttons", "several", "menu", "text", "number"]


@dataclass(frozen=True)
class Choice:
    value: str
    label: str  # a choice with no label only keeps a place in its row
    card: str = ""  # which is drawn in place of the label
    side: str = ""  # NS or EW, for its colour
    is_offered: bool = True
    is_doubtful: bool = False  # it is possible, but only if somebody has reneged


@dataclass(frozen=True)
class ChoiceRow:
    choices: Sequence[Choice]
    label: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    kind: FieldKind = "buttons"
    rows: Sequence[ChoiceRow] = ()
    value: str = ""  # until the user gives another
    is_required: bool = False
    count: int = 0  # how many of several must be picked, if that is fixed
    hint: str = ""
    section: str = ""  # the heading under which it is folded away

    def accepts(self, answer: str) -> bool:
        if self.kind in ("text", "number") or not answer:
            return bool(answer) or not self.is_required
        offered = {each.value for row in self.rows for each in row.choices if each.is_offered}
        return offered.issuperset(answer.split() if self.kind == "several" else [answer])


@dataclass(frozen=True)
class Tool:
    """A button beside a form. It opens the form of another action, or takes that action at once."""

    label: str
    action: str
    given: Answers = field(default_factory=dict)
    has_form: bool = True


@dataclass(frozen=True)
class Form:
    action: str
    title: str
    fields: Sequence[Field] = ()
    submit: str = ""  # with no button, it is sent by the tap that completes it
    given: Answers = field(default_factory=dict)  # sent with the answers, and not shown
    note: str = ""
    tools: Sequence[Tool] = ()
    is_live: bool = False  # its fields depend on its answers, so it is asked for again after each

    def completed(self, answers: Answers) -> Answers:
        """Returns an answer for every field. Raises RefusedError if one is not on offer."""
        whole = {each.name: each.value for each in self.fields} | dict(answers)
        for each in self.fields:
            if not each.accepts(whole[each.name]):
                raise RefusedError(f'that is not one of the choices for "{each.label}"')
        return whole


class QuestionError(Exception):
    """An entry that can be taken only when this form has been answered too."""

    def __init__(self, form: Form) -> None:
        self.form = form


def row_of(
    labels: Mapping[str, str] | Iterable[object], label: str = "", side: str = ""
) -> ChoiceRow:
    """Returns a row of choices, from each one's value and label, or from values that are both."""
    if not isinstance(labels, Mapping):
        labels = {str(each): str(each) for each in labels}
    return ChoiceRow([Choice(value, text, side=side) for value, text in labels.items()], label)


def menu(
    name: str,
    label: str,
    labels: Mapping[str, str],
    value: str = "",
    section: str = "",
    hint: str = "",
) -> Field:
    return Field(name, label, "menu", [row_of(labels)], value, hint=hint, section=section)


def one_line(text: str) -> str:
    return " ".join(text.split())
