"""The page's score sheet."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from whistfmt.game.cards import SUIT_NAMES
from whistfmt.game.seats import SEAT_BY_LETTER
from whistfmt.views.page.chart import running_score
from whistfmt.views.page.contents import Heading, PageDeal
from whistfmt.views.page.markup import Html, element, joined, with_red_suits
from whistfmt.views.sheet.rows import DealRow
from whistfmt.views.words.results import end_of_game

_FIGURES = ("Books", "Points", "Total")
_COLUMNS = 1 + 2 * len(_FIGURES)  # after the first


def remarks(comments: Iterable[str] = (), faults: Iterable[str] = ()) -> list[Html]:
    shown = [element("p.fault.private", with_red_suits(text)) for text in faults]
    return shown + [element("p.comment.private", text) for text in comments]


def score_sheet(deals: Sequence[PageDeal]) -> Html:
    runs = groupby(deals, key=lambda deal: deal.heading)
    return joined(_section(heading, list(run)) for heading, run in runs)


def _section(heading: Heading, deals: list[PageDeal]) -> Html:
    head = [element("th", name, scope="col", rowspan=2) for name in ("Hand", "Played in")]
    head += [element("th.pair", name, scope="colgroup", colspan=2) for name in _FIGURES]
    sides = [element("th.figure", side, scope="col") for _ in _FIGURES for side in ("NS", "EW")]
    bodies = [_rows(deal, before) for deal, before in zip(deals, [None, *deals], strict=False)]
    chart = running_score(deals)
    return element(
        "section",
        element("h3", heading.title),
        element("p.small", " · ".join(heading.details)),
        element("p.sides", (element("span", side) for side in heading.sides)),
        remarks(deals[0].above.comments),
        element("table", element("thead", element("tr", head), element("tr", sides)), bodies),
        element("div.result", chart, data_deal=deals[-1].row["deal"]) if chart else None,
    )


def _across(kind: str, *content: str | list[Html]) -> Html:
    return element(f"tr.{kind}", element("td"), element("td", *content, colspan=_COLUMNS))


def _rows(deal: PageDeal, before: PageDeal | None) -> Html:
    row, start = deal.row, deal.checked.tally.before
    rows = []
    if before and deal.above.comments:
        rows.append(_across("private", remarks(deal.above.comments)))
    if not before or before.checked.match != deal.checked.match:
        if start and any(start):
            rows.append(_across("small", f"From NS {start[0]}, EW {start[1]}"))
        elif before:
            rows.append(_across("small", "A new match"))
    name = row["hand"] or str(row["deal"])
    label = element("span", name)
    if deal.is_replayed:
        label = element("a", name, href=f"#deal={row['deal']}")
    played = element("td", element("span.result", _played_in(row)))
    rows.append(element("tr", element("th", label, scope="row"), played, _figures(row)))
    notes = [f"board {row['board']}", *row["notes"]] if row["board"] else row["notes"]
    paragraphs = [element("p.small", "; ".join(notes))] if notes else []
    if not deal.is_replayed:
        comments = [text for step in deal.steps for text in step.comments]
        faults = [text for step in deal.steps for text in step.faults]
        paragraphs += remarks(comments, faults)
    if paragraphs:
        rows.append(_across("result.notes", paragraphs))
    if ending := end_of_game(deal.checked):
        rows.append(_across("result.won", ending))
    anchor = None if deal.is_replayed else f"deal={row['deal']}"
    return element("tbody", rows, data_deal=row["deal"], id=anchor)


def _played_in(row: DealRow) -> str:
    if row["contract"]:
        declarer = SEAT_BY_LETTER.get(row["declarer"] or "", row["declarer"])
        return row["contract"] + ("" if declarer is None else f" by {declarer}")
    return SUIT_NAMES[row["trump"]].capitalize() if row["trump"] else row["declarer"] or ""


def _figures(row: DealRow) -> Iterator[Html]:
    for name, pair in zip(_FIGURES, (row["books"], row["points"], row["total"]), strict=True):
        for side in ("NS", "EW"):
            text = "?" if name == "Total" else ""
            if pair and (pair[side] or name != "Points"):
                text = str(pair[side])
            yield element("td.figure", element("span.result", text))
