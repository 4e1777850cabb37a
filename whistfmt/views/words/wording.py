"""The two ways to word a sentence: in the notation's codes, or as the page shows it."""

from collections.abc import Callable
from typing import NamedTuple

from whistfmt.record.faults import Fault
from whistfmt.record.sentences import Part, Text
from whistfmt.views.words.cards import as_spoken, in_symbols


class Wording(NamedTuple):
    word_part: Callable[[Part], str]
    word_spoken_part: Callable[[Part], str]  # where there is room to name a card in full
    fault_label: Callable[[Fault], str]

    def of(self, text: Text, is_spoken: bool = False) -> str:
        if isinstance(text, str):
            return text
        return text.worded(self.word_spoken_part if is_spoken else self.word_part)

    def of_fault(self, fault: Fault) -> str:
        return f"{self.fault_label(fault)}: {self.of(fault.sentence)}"


IN_CODES = Wording(str, str, lambda fault: f"{fault.severity}[{fault.code}]")
FOR_THE_PAGE = Wording(in_symbols, as_spoken, lambda f: "Warning" if f.is_warning else "Fault")
