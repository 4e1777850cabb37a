"""An event, ranked, with its title and its doubts in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whistfmt.event.sources.files import EventFile, all_doubts, title_of
from whistfmt.event.standings import Method, Standings, rank_event
from whistfmt.event.wording import Doubt, in_words
from whistfmt.record.faults import ERROR, WARNING
from whistfmt.record.sentences import capitalised
from whistfmt.record.words import counted, listed
from whistfmt.views.diagnostics.diagnostic import Diagnostic
from whistfmt.views.diagnostics.report import FileReport, count
from whistfmt.views.standings.tables import figure_of_an_evening

_IN_WORDS = {
    "won": "games won",
    "lost": "fewest games lost",
    "tied": "games tied",
    "against": "fewest points against",
    "sets": "fewest sets",
    "bostons": "Bostons",
    "net": "net, the books taken above the average of all who held the same cards",
    "diff": "points less those against",
    "hands": "hands won",
    "league": "league points",
    "average": "average points an evening",
    "made": "bids made",
    "head-to-head": "the games between those who are level",
}


def figure_in_words(figure: str) -> str:
    return _IN_WORDS.get(figure, figure)


class Report(NamedTuple):
    """An event, as it is to be shown. It is provisional if it has any doubts."""

    standings: Standings
    title: str | None
    doubts: Sequence[str]

    @property
    def heading(self) -> str:
        return f"{self.title} - standings" if self.title else "Standings"

    @property
    def winners(self) -> list[str]:
        """A sentence for each list on who has won it; none while the standings are provisional."""
        if self.doubts:
            return []
        sentences = []
        for group, rows in self.standings.lists.items():
            names = [row.name for row in rows if row.rank == 1]
            label = "Winner" if len(names) == 1 else "Joint winners"
            sentences.append(f"{label}{f' ({group})' if group else ''}: {listed(names)}")
        return sentences

    @property
    def explanation(self) -> str:
        standings = self.standings
        order = ", then ".join(map(figure_in_words, standings.ranked_by))
        text = f"Ranked by {order}."
        if len(standings.evenings) > 1:
            figure = figure_of_an_evening(standings)
            text += f" Each evening's column gives its {figure_in_words(figure)}."
        if best := standings.method.best:
            text += f" Only the best {counted(best, 'evening')} count; others are in brackets."
        return text


def report_on(files: Sequence[EventFile], reports: Sequence[FileReport], method: Method) -> Report:
    results = [result for file in files for result in file.results]
    # A sheet that could be read in two ways might put anybody first.
    if any(sheet.is_refused for file in files for sheet in file.sheets):
        files, results = [], []
    standings = rank_event(results, method)
    doubts = [*_doubts_about_files(reports), *all_doubts(files, standings)]
    return Report(standings, title_of(files), in_words(doubts, names_files=len(reports) > 1))


def _doubts_about_files(files: Sequence[FileReport]) -> Iterator[Doubt]:
    for file in files:
        if file.error:
            yield Doubt("A file could not be read, so it is left out", file.path, (), "")
    for severity, harm in (
        (ERROR, "which may change the order"),
        (WARNING, "so something may be wrong"),
    ):
        cause = f"The records have {counted(count(files, severity), severity)}, {harm}"
        found = [
            (file, each) for file in files for each in file.diagnostics if each.severity == severity
        ]
        cure = _cure_for([each for _, each in found])
        for file, each in found:
            place = [file.path] if len(files) > 1 else []
            place += [] if each.data_path else [f"line {each.line}"]
            yield Doubt(cause, ": ".join([*place, each.message]), (), cure)


def _cure_for(diagnostics: Sequence[Diagnostic]) -> str:
    """Returns the hint that they all share, or else where to find the hint of each."""
    hints = {each.hint for each in diagnostics}
    shared = hints.pop() if len(hints) == 1 else None
    return capitalised(shared) if shared else "whistfmt validate says how to correct each."
