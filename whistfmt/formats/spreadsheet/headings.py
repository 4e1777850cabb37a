"""What a heading stands for, in a sheet of deals or games."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from whistfmt.game.seats import SIDES, Side
from whistfmt.record.codecs.table import TEXT
from whistfmt.record.spellings import PRONOUNS
from whistfmt.record.tags import (
    BOSTONS,
    HANDS_WON,
    LISTED,
    SPELLINGS,
    TEAM_TAGS,
    TagKind,
    Tags,
    tag_named,
)
from whistfmt.record.words import folded, nearest, visible

# These columns are no tags themselves, but go to make one.
WINNER, LOSER, DIRECTION, PLAYER, TEAM = (
    TagKind(name, TEXT, "unlisted") for name in ("Winner", "Loser", "Direction", "Player", "Team")
)
BY_SIDE = (Tags.result, Tags.score, Tags.total, Tags.honours, Tags.standing, BOSTONS, HANDS_WON)
Counted = Literal["in all", "over six", "over the bid"]

_USUAL_WORDS: dict[TagKind[Any], str] = {
    Tags.declarer: "bidder bidders declarers biddingteam whobid",
    Tags.contract: "bid winningbid",
    Tags.result: "books tricks bookswon trickswon bookstaken trickstaken booksmade made",
    Tags.trump: "trumps suit trumpsuit",
    Tags.turn_up: "turnedup trumpcard upcard",
    Tags.score: "points pts",
    Tags.total: "runningtotal runningscore totalpoints totalscore finalscore",
    Tags.discard: "discards",
    Tags.reneges: "reneges revokes",
    Tags.round: "rd rnd",
    Tags.table: "tbl",
    Tags.board: "bd",
    Tags.north: "n",
    Tags.east: "e",
    Tags.south: "s",
    Tags.west: "w",
    BOSTONS: "bostons",
    HANDS_WON: "handswon",
    WINNER: "winner winners wonby winningteam",
    LOSER: "loser losers losingteam",
    DIRECTION: "direction type bidtype",
    PLAYER: "player players name names playername ladies gentlemen gents",
    TEAM: "team teams pair pairs teamname",
}
_TAGS = SPELLINGS | {word: kind for kind, words in _USUAL_WORDS.items() for word in words.split()}
_FIGURE_WORDS = {word: kind for word, kind in _TAGS.items() if kind in BY_SIDE}
_FIGURE_WORDS |= {"hands": HANDS_WON, "boston": BOSTONS}
_TEAM_WORDS = dict.fromkeys(("ns", "northsouth", "team1", "teama", "pair1", "home"), Side.NS)
_TEAM_WORDS |= dict.fromkeys(("ew", "eastwest", "team2", "teamb", "pair2", "away"), Side.EW)
_TEAM_WORDS |= dict.fromkeys(("opponent", "opponents", "opp"), Side.EW)
_SIDE_WORDS = PRONOUNS | _TEAM_WORDS | {"our": Side.NS, "their": Side.EW}
# These name a side only beside a figure, as in "Score A" and "Points against".
_MARKS = {"1": Side.NS, "a": Side.NS, "for": Side.NS, "2": Side.EW, "b": Side.EW}
_MARKS |= {"against": Side.EW}
_COUNTED: dict[str, Counted] = {"inall": "in all", "oversix": "over six", "over6": "over six"}
_COUNTED |= {"overthebid": "over the bid", "overbid": "over the bid"}
_NUMBERED = (Tags.hand, Tags.board, Tags.table, Tags.round, Tags.match, Tags.game, Tags.hands)
# These add nothing to a heading, as in "Hand no." and "NS team".
_FILLERS = {"no", "nr", "num", "number", "name", "names", "player", "team", "pair"}


class Meaning(NamedTuple):
    kind: TagKind[Any]
    side: Side | None = None  # for a figure that is split over two columns
    counted: Counted | None = None  # for a Result whose heading says how its books are counted


def letters_of(heading: str) -> str:
    """Returns what the spellings of a heading have in common: "nstricks" for "N/S Tricks"."""
    return "".join(words_of(heading))


def words_of(heading: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"'s\b", "", folded(heading[:100])))


@lru_cache(maxsize=1024)
def meaning_of(heading: str) -> Meaning | None:
    """Returns the tag that a heading stands for. WE in capitals could be either side."""
    words = words_of(heading)
    letters = "".join(words)
    if letters in PRONOUNS:
        return None if visible(heading) == "WE" else Meaning(Tags.total, PRONOUNS[letters])
    if letters in _TAGS:
        return Meaning(_TAGS[letters])
    if letters in ("for", "against"):
        return Meaning(Tags.score, _MARKS[letters])
    if counted := _COUNTED.get(letters.removeprefix("books").removeprefix("tricks")):
        return Meaning(Tags.result, counted=counted)
    for word, side in (_SIDE_WORDS | _MARKS).items():
        if word == "we" and "WE" in heading:
            continue
        for rest in (letters.removeprefix(word), letters.removesuffix(word)):
            if rest != letters and rest in _FIGURE_WORDS:
                return Meaning(_FIGURE_WORDS[rest], side)
    bare = "".join(word for word in words if word not in _FILLERS)
    named = _TEAM_WORDS.get(letters.removesuffix("name"), _SIDE_WORDS.get(bare))
    if named is not None and letters not in ("our", "their"):
        return Meaning(TEAM_TAGS[named])
    kind = _TAGS.get(bare)
    return Meaning(kind) if kind and (kind in _NUMBERED or kind.stage == "match") else None


def kinds_in(headings: Sequence[str]) -> set[TagKind[Any]]:
    return {meaning.kind for heading in headings if heading and (meaning := meaning_of(heading))}


def is_figure_word(heading: str) -> bool:
    return letters_of(heading) in _FIGURE_WORDS


def names_a_side(heading: str) -> bool:
    """Whether an unknown heading, such as "NS bonus" or "Team 1 fine", is about one side."""
    words = words_of(heading)
    ends = ("".join(words[:1]), "".join(words[:2]), "".join(words[-1:]), "".join(words[-2:]))
    return any(end in _SIDE_WORDS for end in ends)


def teams_before_figures(headings: Sequence[str]) -> list[str]:
    """Returns the two teams in headings such as "Aces score" and "Kings score", or else none."""
    if not kinds_in(headings).isdisjoint((*TEAM_TAGS, PLAYER, TEAM, WINNER, LOSER)):
        return []
    by_figure = defaultdict(list)
    for heading in headings:
        name, _, last = heading.rpartition(" ")
        if name and is_figure_word(last) and not (meaning_of(heading) or meaning_of(name)):
            by_figure[letters_of(last)].append(name)
    pairs = {tuple(names) for names in by_figure.values()}
    teams = pairs.pop() if len(pairs) == 1 else ()
    return list(teams) if len(set(teams)) == len(teams) == 2 else []


def likely_meant(heading: str) -> str | None:
    """Returns the known heading that an unknown one may be a slip for."""
    plain = [name for name in LISTED if len(name) > 2]
    plain += ["Bidder", "Books", "Tricks", "Trumps", "Points", "Winner"]
    split = [f"{side} {word}" for side in SIDES for word in ("tricks", "books", "points", "total")]
    if letters_of(heading) in ("scorer", "scorers"):
        return None
    if re.search(r"\bWE\b", heading):
        return "EW, or We for NS"
    return nearest(heading, [*plain, *split], cutoff=0.8)


def text_tag(heading: str, index: int, taken: set[str]) -> TagKind[Any]:
    """Returns an unlisted tag to keep an unused column, and adds its name to those `taken`."""
    name = "_".join(re.findall(r"\w+", heading[:60])) or f"Column{index + 1}"
    while name.lower() in SPELLINGS or name.casefold() in taken:
        name += f"_{index + 1}"
    taken.add(name.casefold())
    return tag_named(name)
