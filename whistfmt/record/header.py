"""The match tags in force at some point in a file."""

from dataclasses import dataclass, field
from functools import lru_cache

from whistfmt.game.points import Ending
from whistfmt.game.rules import Rules, make_rules
from whistfmt.record.faults import Fault
from whistfmt.record.faults.values import BadRules
from whistfmt.record.tags import HEADER_TAGS, Tags
from whistfmt.record.words import folded, is_bye

_MOST_BAD_SETTINGS = 10


@dataclass(slots=True)
class Header(Tags):
    """A header never changes, so that each deal can keep the one that it was under."""

    house_rules: Rules | None = None  # None where the game is unknown
    rules_in_doubt: bool = False  # the Rules tag has a fault, so nothing is scored
    # These four hold their tags as names are compared, to tell where a match ends.
    occasion: object = None  # the rules, the event and the match
    sides: tuple[tuple[str, ...], ...] = ()  # each side's team, and its players in either chair
    chairs: tuple[str, ...] = ()  # the players, clockwise from North
    round_and_table: tuple[str, str] = ("", "")
    players: dict[str, str | None] = field(default_factory=lambda: dict.fromkeys("NESW"))

    def after(self, block: Tags, faults: list[Fault]) -> "Header":
        """Returns the header with this block's match tags, and adds their faults to `faults`."""
        if HEADER_TAGS.isdisjoint(block.tags):
            return self
        tags = dict(self.tags)
        if self.game and Tags.game in block and block.game != self.game:
            tags.pop(Tags.rules.key, None)
        # A header that is repeated on each deal has its faults only once.
        new = Tags()
        for key, tag in block.tags.items():
            old = tags.get(key)
            if key in HEADER_TAGS and not (old and (old.text, old.value) == (tag.text, tag.value)):
                new.tags[key] = tag
                faults += tag.faults()
        tags = {key: tag for key, tag in (tags | new.tags).items() if not tag.is_unknown}
        header = Header(tags, self.house_rules, self.rules_in_doubt)
        if Tags.game in new or Tags.rules in new:
            header._make_rules(faults)
        header.players = {"N": header.north, "E": header.east, "S": header.south, "W": header.west}
        header.occasion = header.house_rules, _compared(header.event), _compared(header.match)
        header.chairs = tuple(map(_compared, header.players.values()))
        north, east, south, west = header.chairs
        header.sides = (
            (_compared(header.ns), *sorted((north, south))),
            (_compared(header.ew), *sorted((east, west))),
        )
        header.round_and_table = _compared(header.round), _compared(header.table)
        return header

    @property
    def identity(self) -> object:
        """A value that is the same for all the deals of a match."""
        return self.occasion, self.sides

    @property
    def has_names(self) -> bool:
        return any(any(names) for names in self.sides)

    @property
    def teams(self) -> dict[str, str | None]:
        return {"NS": self.ns, "EW": self.ew}

    def _make_rules(self, faults: list[Fault]) -> None:
        self.house_rules = None
        self.rules_in_doubt = self.is_unreadable(Tags.rules)
        if self.game is None:
            return
        settings = self.rules or ()
        self.house_rules, objections = make_rules(self.game, settings)
        for objection in objections[:_MOST_BAD_SETTINGS]:
            tag = self[Tags.rules]
            at = tag.at
            if tag.value_at:
                # The objection may be a cached one, with the span of another tag's setting.
                start, end = settings[settings.index(objection.setting)].span
                at = (tag.value_at[0] + start, tag.value_at[0] + end)
            faults.append(BadRules.setting(at, self.game, objection))
            self.rules_in_doubt = True


def bye_between(ns: str | None, ew: str | None) -> Ending | None:
    """Returns the bye that one team has, if the other is named Bye."""
    if is_bye(ns) == is_bye(ew):
        return None
    return "EW bye" if is_bye(ns) else "NS bye"


@lru_cache(maxsize=1024)
def _compared(name: str | None) -> str:
    return folded(name) if name else ""
