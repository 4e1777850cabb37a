"""What each diagnostic code means, with a record that has the fault and one that does not."""

import textwrap

from whistfmt.record.faults import (
    ERROR,
    WARNING,
    Fault,
    claims,
    dealing,
    play,
    reading,
    tags,
    values,
)
from whistfmt.record.limits import MAX_LINE
from whistfmt.views.terminal.style import Style, as_text

_MODULES = (reading, tags, values, dealing, play, claims)
# The codes are listed in the order in which these modules define them.
_DEFINED = [each for module in _MODULES for each in vars(module).values()]
CODES = {kind.code: kind for kind in _DEFINED if kind in Fault.__subclasses__()}
WARNING_CODES = [
    code
    for code, kind in CODES.items()
    if any(each.is_warning for each in (kind, *kind.__subclasses__()))
]


def _meaning(code: str) -> str:
    return " ".join((CODES[code].__doc__ or "").split())


def explain(code: str, style: Style) -> str:
    kind = CODES[code]
    severity = WARNING if kind.is_warning else ERROR
    lines = [style.paint(f"{severity}[{code}]", severity), ""]
    lines += textwrap.wrap(_meaning(code), 78)
    for label, right in (("Wrong:", False), ("Right:", True)):
        example = kind.example.text(right).replace("x" * MAX_LINE, "... 10,000 characters ...")
        lines += ["", style.paint(label, "bold"), "", textwrap.indent(example, "    ")]
    return as_text(lines)


def list_codes() -> str:
    wrapper = textwrap.TextWrapper(79, subsequent_indent=" " * 17)
    first_sentences = {code: _meaning(code).split(". ")[0].rstrip(".") for code in CODES}
    return as_text(wrapper.fill(f"{code:<17}{text}.") for code, text in first_sentences.items())
