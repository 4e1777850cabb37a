"""What a correction does to the ends of games, in words."""

from collections.abc import Callable, Iterable

from whistfmt.check import Checked
from whistfmt.game.seats import Side
from whistfmt.record.header import Header

NameSide = Callable[[Header, Side], str]


def game_changes(
    deals: Iterable[tuple[Checked, Checked | None]], name: NameSide = lambda _, side: str(side)
) -> list[str]:
    """Returns a line for each hand at which a game now ends otherwise than it did.

    Each deal is given as it was and as it is, or with None if it has been deleted.
    """
    lines = []
    for was, now in deals:
        label = was.label
        header = (now or was).header  # so that a corrected name is not taken for a new winner
        old, new = (_game_result(deal, header, name) for deal in (was, now))
        if old and new and old != new:
            lines.append(f"That changes who won: the game at hand {label} is {new}, not {old}.")
        elif old and not new:
            lines.append(f"The game that was {old} at hand {label} no longer ends there.")
        elif new and not old:
            lines.append(f"A game now ends at hand {label}, {new}.")
    return lines


def _game_result(deal: Checked | None, header: Header, name: NameSide) -> str | None:
    """Returns the result of the game that this deal ends, if it ends one."""
    if deal is None or not deal.tally.ends_game:
        return None
    game = deal.tally.game
    if game is None:
        return "undecided"
    if game.both_lose:
        return "lost by both sides"
    return "tied" if game.winner is None else f"won by {name(header, game.winner)}"
