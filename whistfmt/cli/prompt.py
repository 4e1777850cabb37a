"""`whistfmt record` at a keyboard."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.output import create_output
from prompt_toolkit.shortcuts import CompleteStyle

from whistfmt.cli import console
from whistfmt.entry.conversation import commands, status
from whistfmt.entry.conversation.recorder import Recorder
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.file import RecordFile
from whistfmt.record.spellings import plain
from whistfmt.record.words import printable, quoted
from whistfmt.views.terminal.style import as_text

_WELCOME = "Each entry is saved at once. Tab offers choices, Ctrl-Z undoes; type help."


class _Choices(Completer):
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        word = re.split(r"[\s,:]", text)[-1]
        before = text.removesuffix(word)
        typed = plain(word)
        choices = self.recorder.choices(before)
        fitting = [each for each in choices if each.upper().startswith(typed)]
        # A card may be typed rank first.
        fitting = fitting or [each for each in choices if each[1:] == typed.replace("10", "T")]
        if word and not before and not fitting:
            fitting = [each for each in commands.WORDS if each.startswith(word.lower())]
        return (Completion(printable(each), -len(word)) for each in fitting)


def converse(file: RecordFile, first: Draft) -> None:
    """Asks questions and saves each answer, until the user quits."""
    recorder = Recorder(first, file.save)
    # Otherwise each question waits for the terminal to report its cursor, which some never do.
    os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
    keys = KeyBindings()
    keys.add("c-z")(lambda event: event.app.exit(result="undo"))
    prompt: PromptSession[str] = PromptSession(
        key_bindings=keys,
        completer=_Choices(recorder),
        complete_while_typing=False,
        complete_style=CompleteStyle.MULTI_COLUMN,
        reserve_space_for_menu=5,
        erase_when_done=True,
        output=create_output(always_prefer_tty=True),
    )
    _tell(_WELCOME)
    if first.is_from_file:
        _tell("This deal is unfinished. Type next to leave it so.", *status.tricks_won(first))
    try:
        while True:
            typed = prompt.prompt(_question(recorder))
            for line in typed.splitlines() or [""]:  # several, if they were pasted
                if line.strip().lower() in commands.QUIT:
                    return
                if not _take(recorder, line) and line != typed:
                    _tell("The lines after that one were not entered.")
                    break
    except EOFError:
        pass
    finally:
        if recorder.doubt:
            _tell(f"{quoted(recorder.doubt.line)} was not entered.")
        if file.path.exists():
            _tell(*status.farewell(recorder.draft, str(file.path)))


def _question(recorder: Recorder) -> StyleAndTextTuples:
    help = recorder.question.help.split("\n")
    above = [recorder.doubt.sentence] if recorder.doubt else status.standing(recorder.draft)
    return [
        ("", "\n"),
        *(("bold", f"{line}\n") for line in _wrapped(*above)),
        *(("italic", f"{line}\n") for line in _wrapped(*(f"  {each}" for each in help))),
        ("", f"{printable(recorder.question.prompt)}> "),
    ]


def _take(recorder: Recorder, line: str) -> bool:
    """Acts on a typed line and says what came of it. Returns False if it was refused."""
    if line.strip().lower() in ("help", "?"):
        _tell(*commands.HELP.split("\n"))
        return True
    if line.strip().lower() == commands.SHEET:
        console.say(status.sheet(recorder.draft, console.style_of(sys.stdout)))
        return True
    before = recorder.draft
    if line.strip():  # the prompt was erased, so the question and its answer are shown again
        if recorder.doubt:
            _tell(recorder.doubt.sentence)
        # With only the scores, the question itself is the hand.
        is_of_a_hand = before.header.house_rules and not before.scores_only
        hand = f"Hand {before.label}, " if is_of_a_hand else ""
        _tell(f"{hand}{recorder.question.prompt}> {line}")
    try:
        taken_back = recorder.take(line)
    except RefusedError as error:
        _tell(f"refused: {error.reason}", role="error")
        if error.hint:
            _tell(*(f"   hint: {hint}" for hint in error.hint.split("\n")))
        if len(line.split()) > 1:
            _tell("None of that line was entered. The Up key brings it back.")
        return False
    if taken_back is not None:
        _tell(f"Taken back: {taken_back or 'Enter'}")
    elif recorder.draft is not before:
        _tell(*status.progress(before, recorder.draft), *recorder.news[-1].lines, role="good")
    return True


def _wrapped(*lines: str) -> list[str]:
    width = max(shutil.get_terminal_size().columns - 1, 20)
    wrapper = textwrap.TextWrapper(width, subsequent_indent="    ", break_on_hyphens=False)
    return [part for line in lines for part in wrapper.wrap(printable(line))]


def _tell(*lines: str, role: str | None = None) -> None:
    style = console.style_of(sys.stdout)
    shown = (style.paint(line, role) if role else line for line in _wrapped(*lines))
    console.say(as_text(shown))
