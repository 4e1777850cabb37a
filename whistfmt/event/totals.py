"""Adds up each competitor's figures. It serves the standings and the foot of a score sheet."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from whistfmt.event.results import Competitor, Entrant, NameKey, Result

WhoCounts = Callable[[Entrant], list[Competitor]]  # gives those whom a side's figures go to


@dataclass(slots=True)
class Totals:
    """One competitor's."""

    name: str
    by_evening: defaultdict[Hashable, Counter[str]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    holdings: list[tuple[Hashable, Hashable, int]] = field(default_factory=list)  # with evenings
    groups: dict[str, None] = field(default_factory=dict)

    def __getitem__(self, figure: str) -> int:
        return sum(figures[figure] for figures in self.by_evening.values())


class TotalsByName(dict[NameKey, Totals]):
    """Each competitor's totals, in order of first appearance."""

    def add(self, results: Iterable[Result], who: WhoCounts) -> None:
        for result in results:
            for entrant in result.entrants:
                for competitor in who(entrant):
                    self._add(competitor, entrant, result.when.evening.key)

    def _add(self, competitor: Competitor, entrant: Entrant, evening: Hashable) -> None:
        totals = self._totals_of(competitor)
        figures = entrant.figures
        if entrant.declared and competitor.key in entrant.declared:
            figures = {**figures, **entrant.declared[competitor.key]}
        if figures:
            totals.by_evening[evening].update(figures)
        totals.holdings += [(evening, cards, books) for cards, books in entrant.holdings]
        if entrant.group:
            totals.groups[entrant.group] = None

    def _totals_of(self, competitor: Competitor) -> Totals:
        if competitor.key not in self:
            self[competitor.key] = Totals(competitor.name)
        return self[competitor.key]

    def merge(self, other: "TotalsByName") -> None:
        for key, added in other.items():
            totals = self._totals_of(Competitor(key, added.name))
            for evening, figures in added.by_evening.items():
                totals.by_evening[evening].update(figures)
