"""A record that has been opened: checked, put right, converted, replayed and reviewed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from whistfmt.analysis.review.findings import Review, Wanted
from whistfmt.analysis.review.problems import problem_in
from whistfmt.app.faults import ShownReport, shown_report
from whistfmt.app.forms import Answers, Field, Form, menu, row_of
from whistfmt.app.reading import game_fields, reading_of, sheet_fields
from whistfmt.app.scoring.table import table_of
from whistfmt.app.uploads import Upload
from whistfmt.check import Checked
from whistfmt.entry.edits.draft import RefusedError
from whistfmt.game.rules import BID_WHIST
from whistfmt.notation.edits import replaced
from whistfmt.record.words import counted
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.editor.document import Document
from whistfmt.views.export.records import export
from whistfmt.views.page.contents import page_contents
from whistfmt.views.page.sheet import score_sheet
from whistfmt.views.page.whole import page_of

_MOST_DEALS_ON_A_PAGE = 200


@dataclass(frozen=True)
class CheckedRecord:
    report: ShownReport
    options: Form  # how to read it


def _read(upload: Upload, options: Answers) -> tuple[list[Checked], FileReport]:
    reading = reading_of(upload, options)
    return list(reading.checked()), reading.report()


def check_record(upload: Upload, options: Answers) -> CheckedRecord:
    reading = reading_of(upload, options)
    lacks_game = [each.header.game is None for each in reading.checked() if each.number]
    report = reading.report()
    document = None if upload.format == "xlsx" else Document(upload.text, upload.format)
    needs_game = any(lacks_game) or reading.sheets or options.get("game") or options.get("rules")
    fields = [*(game_fields() if needs_game else ()), *sheet_fields([upload], [reading], options)]
    form = Form("options", "", fields)
    return CheckedRecord(shown_report(report, document), form)


def fixed(upload: Upload, options: Answers, index: int) -> str:
    """Returns the text after the quick fix of the fault at this index."""
    document = Document(upload.text, upload.format)
    fix = document.fix(_read(upload, options)[1].diagnostics[index])
    return replaced(document.source.as_typed, fix)


def converted(upload: Upload, options: Answers, format: str) -> Upload:
    """Raises RefusedError if the result would lack a part of the record."""
    blocks, report = _read(upload, options)
    if report.drops_text or not report.deals:
        lack = "a part of it cannot be read" if report.drops_text else "it has no deals"
        raise RefusedError(f"this record cannot be converted, since {lack}; see its faults")
    try:
        text = "".join(export(blocks, format))
    except ValueError as error:
        raise RefusedError(str(error)) from None
    return Upload(f"{PurePath(upload.name).stem}.{format}", format, text)


def sheet_of(text: str) -> str:
    """Returns the score sheet of a game's finished hands, as markup."""
    table = table_of(text)
    if not table.finished:
        return ""
    blocks = table.record.checked
    end = next(index for index, each in enumerate(blocks) if each is table.finished[-1]) + 1
    deals, _ = page_contents(blocks[:end], table.finished, "", None, {})
    return score_sheet([deal for deal, _ in deals])


def ask_review(upload: Upload, options: Answers) -> Form:
    """Returns which deals there are to review. Raises RefusedError if there are none."""
    deals = [each for each in _read(upload, options)[0] if each.number][:_MOST_DEALS_ON_A_PAGE]
    problems = list(map(problem_in, deals))
    solvable = [deal for deal, problem in zip(deals, problems, strict=True) if problem.layouts]
    if not solvable:
        reason = f"in hand {deals[-1].label}, {problems[-1].reason}" if deals else "it has none"
        raise RefusedError(f"no hand of this record can be reviewed: {reason}")
    labels = {str(each.number): f"Hand {each.label}" for each in solvable}
    if len(solvable) > 1:
        labels["all"] = f"All {counted(len(solvable), 'hand')} with cards"
    fields = [menu("deal", "Which hand", labels, str(solvable[-1].number))]
    if any(each.header.game == BID_WHIST for each in solvable):
        rows = [row_of({"cards": "The cards", "all": "The discards too"})]
        hint = "the discards take far longer"
        fields.append(
            Field("judge", "What to judge", rows=rows, value="cards", is_required=True, hint=hint)
        )
    note = "A review finds the cards that cost a book, with all four hands in view. "
    note += "It can take a minute or more for each hand."
    return Form("review", "Review", fields, "Review it", note=note)


def replay_page(
    upload: Upload, options: Answers, review: Answers, progress: Callable[[float], None]
) -> str:
    """Returns the page. `review` has the answers to `ask_review`, or none for a plain replay."""
    blocks, report = _read(upload, options)
    deals = [each for each in blocks if each.number]
    one = next((each for each in deals if str(each.number) == review.get("deal")), None)
    if not deals:
        raise RefusedError("this record has no deals")
    if len(deals) > _MOST_DEALS_ON_A_PAGE and not one:
        raise RefusedError(
            f"the app makes a page of at most {_MOST_DEALS_ON_A_PAGE} deals; "
            "for more, use whistfmt replay --html"
        )
    reviews = (
        _reviews([one] if one else deals, review.get("judge") == "all", progress) if review else []
    )
    return page_of(blocks, report, one, {each.problem.number: each for each in reviews})


def _reviews(
    deals: Sequence[Checked], with_discards: bool, progress: Callable[[float], None]
) -> list[Review]:
    from whistfmt.analysis.review.deal import review  # the solver takes memory, so only now

    problems = [problem for problem in map(problem_in, deals) if problem.layouts]
    reviews: list[Review] = []
    for problem in problems:
        if not with_discards:
            problem = problem._replace(before_contract=None)
        found = review(
            problem,
            lambda done: progress((len(reviews) + done) / len(problems)),
            Wanted(all_values=True),
        )
        reviews.append(found)
    return reviews
