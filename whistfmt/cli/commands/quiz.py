"""`whistfmt quiz`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from whistfmt.cli import FAULTS, console, options
from whistfmt.cli.inputs import one_input
from whistfmt.cli.inputs.reading import chosen_deals, read_whole
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination
from whistfmt.record.words import counted

if TYPE_CHECKING:
    from whistfmt.analysis.review.findings import Values
    from whistfmt.views.quiz.questions import QuizQuestion

_OUTPUT_HELP = "The page to write, such as quiz.html."
_REVIEW_HELP = "With each answer, show how many books every card takes at best play."
_HOW_TO_ASK = "write {Q: What do you play?} just before the move that is the answer"


def quiz(
    file: options.File,
    output: Annotated[Path, Option("--output", "-o", metavar="OUT", help=_OUTPUT_HELP)],
    deal: options.Deal = None,
    review: Annotated[bool, Option("--review", help=_REVIEW_HELP)] = False,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
) -> None:
    """Write a record's questions as a web page, to answer or to print.

    A comment that begins Q: is a question for the seat that moves next. The answer is the
    move that the record makes, and the other answers are its alternatives.
    """
    from whistfmt.views.quiz.page import write_quiz
    from whistfmt.views.quiz.questions import UnanswerableError, questions_in, stray_questions

    out = Destination(output, Kind.QUIZ, "html", force)
    reading, blocks = read_whole(one_input(file, source, options.defaults(game, rules)))
    report = reading.report()
    out.check([report])
    deals = chosen_deals(blocks, deal, report)
    if not deals:
        console.finish([report])
    if deal is None and (strays := stray_questions(blocks)):
        why = "it stands outside any deal; put it just before the move that is the answer"
        console.fail(str(UnanswerableError(strays[0], why)), [report], FAULTS)
    questions = []
    for each in deals:
        try:
            questions += questions_in(each)
        except UnanswerableError as error:
            console.fail(f"deal {each.number}: {error}", [report], FAULTS)
    if not questions:
        console.fail(f"{report.path} asks no question; {_HOW_TO_ASK}", [report])
    values = _values_of_cards(questions) if review else [{} for _ in questions]
    events = {each.deal.header.event for each in questions}
    shared_event = events.pop() if len(events) == 1 else None
    title = shared_event or Path(report.path).stem
    out.write([write_quiz(questions, values, title)])
    console.finish([report])


def _values_of_cards(questions: list["QuizQuestion"]) -> list["Values"]:
    """Returns for each question the books after each legal card, where best play can be found."""
    from whistfmt.cli.solving import start_solver

    about_cards = [each for each in questions if each.phase == "play"]
    if unknown := sum(not each.shows_every_card for each in about_cards):
        console.note(
            f"cards are not valued in {counted(unknown, 'question')}, since some are unknown"
        )
    if unknown < len(about_cards):
        start_solver()
    from whistfmt.analysis.solver.solver import solver

    return [
        solver().card_values(each.position)
        if each.phase == "play" and each.shows_every_card
        else {}
        for each in questions
    ]
