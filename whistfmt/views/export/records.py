"""Writes checked deals in any format, handing each writer the figures that it needs."""

from collections.abc import Iterable, Iterator
from typing import Any

from whistfmt.check import Checked
from whistfmt.formats.data.to_data import BlockWithFigures
from whistfmt.formats.pbn.writer import LeftOut, write_pbn
from whistfmt.notation.writer import write_notation
from whistfmt.record.spellings import by_side, seat_letter
from whistfmt.record.tags import Tags
from whistfmt.views.export.pbn_boards import pbn_boards
from whistfmt.views.sheet.rows import game_winner


def export(
    checked: Iterable[Checked], format: str, left_out: LeftOut | None = None
) -> Iterable[str]:
    """Returns the text in pieces. Raises ValueError for a record that the format cannot hold."""
    if format == "json":
        from whistfmt.formats.data.json import write_json

        return write_json(with_figures(checked))
    if format == "yaml":
        from whistfmt.formats.data.yaml import write_yaml

        return write_yaml(with_figures(checked))
    if format == "pbn":
        left_out = {} if left_out is None else left_out
        return list(write_pbn(pbn_boards(checked, left_out), left_out))
    return [write_notation(each.written for each in checked)]


def with_figures(checked: Iterable[Checked]) -> Iterator[BlockWithFigures]:
    for each in checked:
        yield each.written, _computed(each) if each.number else None


def _computed(deal: Checked) -> dict[str, Any]:
    """Returns the deal's `computed` field in JSON and YAML."""
    fields: dict[str, Any] = {"match": deal.match, "game": deal.header.game}
    tricks = []
    if replay := deal.replay:
        known = {
            "trump": replay.trump,
            "declarer": str(replay.declarer) if replay.declarer else None,
            "contract": Tags.contract.codec.to_data(replay.contract) if replay.contract else None,
        }
        fields |= {name: value for name, value in known.items() if value}
        for row in replay.followed_rows():
            leader, winner = seat_letter(row.leader), seat_letter(row.winner)
            cards = [row.cards[seat] for seat in row.seats()] if leader else None
            tricks.append({"leader": leader, "cards": cards, "winner": winner})
    return fields | {
        "tricks": tricks,
        "books": by_side(deal.outcome.books),
        "points": by_side(deal.outcome.points),
        "total": by_side(deal.tally.total),
        "game_winner": game_winner(deal.tally.game),
    }
