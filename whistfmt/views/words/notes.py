"""What a scorer would write in the margin beside a deal."""

from collections.abc import Sequence
from typing import NamedTuple

from whistfmt.check import Checked, why_not_scored
from whistfmt.formats.spreadsheet.own import NOT_PLAYED, NOT_SCORED, WHOLE_GAME
from whistfmt.game.points import BYES, FORFEITS, Ending, Outcome, Renege
from whistfmt.game.rules import Rules
from whistfmt.record.spellings import spell_points
from whistfmt.record.tags import Tags

_ENDINGS = {"time": "time called", "abandoned": "abandoned", "played": "played out"}
_ENDINGS |= {"NS bye": "NS have a bye", "EW bye": "EW have a bye"}


class Note(NamedTuple):
    words: str
    reason: str = ""  # the user's own text, which may name any card

    def __str__(self) -> str:
        return f"{self.words}: {self.reason}" if self.reason else self.words


def notes_on(deal: Checked) -> list[Note]:
    """Returns the notes for a row of the score sheet."""
    reneges = renege_notes(deal.replay.reneges, deal.replay.rules) if deal.replay else []
    return reneges + outcome_notes(deal)


def renege_notes(reneges: Sequence[Renege], rules: Rules) -> list[Note]:
    usual = "game" if rules.renege is None else "books"
    return [
        Note(f"{side} renege ({usual if penalty in (None, 'books') else penalty})")
        for side, penalty in reneges
    ]


def outcome_notes(deal: Checked) -> list[Note]:
    """Returns the notes on how a deal came out, and on why it has no score."""
    replay = deal.replay
    if deal.whole_game:
        return _notes_on_whole_game(deal.outcome, deal.block.void)
    notes = (
        score_notes(deal.outcome, replay.deal, replay.thrown_in) if replay else [Note(NOT_SCORED)]
    )
    return notes + [Note(reason) for reason in why_not_scored(deal)]


def _notes_on_whole_game(outcome: Outcome, void: str | None) -> list[Note]:
    is_unplayed = outcome.end in (*FORFEITS, *BYES) and not outcome.points
    notes = [Note(NOT_PLAYED if is_unplayed else WHOLE_GAME)]
    if void is not None:
        notes.append(Note("void", void))
    if outcome.end and outcome.end != "played":
        notes.append(_note_on_ending(outcome.end))
    return notes


def score_notes(outcome: Outcome, deal: Tags, thrown_in: bool) -> list[Note]:
    notes = []
    if deal.void is not None:
        notes.append(Note("void", deal.void))
    elif thrown_in:
        notes.append(Note("thrown in"))
    elif outcome.points is None:
        notes.append(Note(NOT_SCORED if outcome.counts else NOT_PLAYED))
    if outcome.set:
        notes.append(Note("set"))
    if outcome.boston:
        notes.append(Note("Boston"))
    if outcome.forfeited_by is not None:
        notes.append(Note(f"{outcome.forfeited_by} forfeit the game by a renege"))
    if any(outcome.honours):
        notes.append(Note(f"honours {spell_points(outcome.honours)}"))
    if deal.ruling:
        notes.append(Note("ruling", deal.ruling.reason))
    if deal.end:
        notes.append(_note_on_ending(deal.end))
    return notes


def _note_on_ending(end: Ending) -> Note:
    return Note(_ENDINGS.get(end, f"{end} the game"))
