"""The one table of tags. Reading, writing, data, the schema and the replay all go by it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Generic, Literal, Self, overload

from whistfmt.game.rules import BID_WHIST, WHIST, Game
from whistfmt.record.codecs.base import Codec, Value
from whistfmt.record.codecs.figures import (
    HonoursCodec,
    PointsCodec,
    ResultCodec,
    TakenCodec,
    TotalsCodec,
)
from whistfmt.record.codecs.hands import CARD, CardsCodec, ExchangesCodec, HandsCodec
from whistfmt.record.codecs.table import (
    GAME,
    SEAT,
    TEXT,
    TRUMP,
    ColumnsCodec,
    ContractCodec,
    DeclarerCodec,
    EndingCodec,
    RenegesCodec,
    RulesCodec,
    RulingCodec,
)
from whistfmt.record.faults import Fault
from whistfmt.record.faults.values import BadRules, BadValue, KeptAsText
from whistfmt.record.places import START, Place, Span
from whistfmt.record.values import (
    Alternative,
    Comment,
    Play,
    Stop,
    Unreadable,
    WrittenCall,
    WrittenTrick,
    with_nested,
)

# What a tag is about, which is also when a replay shows its comments and faults.
Stage = Literal["match", "event", "opening", "deal", "contract", "score", "unlisted"]


@dataclass(eq=False)
class TagKind(Generic[Value]):
    """A row of the table. `Tags.dealer` is the row, and `deal.dealer` is that tag's value."""

    name: str
    codec: Codec[Value]
    stage: Stage
    game: Game | None = None  # if only one game has it
    section: Literal["auction", "play"] | None = None  # the lines that follow the tag
    void_skips: bool = False  # it is not checked in a void deal
    # Stored files may hold any text in this tag. So in data it is under `tags`, it plays no part
    # in telling deals apart, and a value that means nothing is no error.
    was_text: bool = False
    field: str = ""  # in JSON and YAML. Stored files have it, so it never changes

    def __post_init__(self) -> None:
        self.key = self.name.casefold() if self.stage == "unlisted" else self.name
        self.has_own_field = not self.was_text and self.stage != "unlisted"
        if not self.has_own_field:
            self.field = f"tags.{self.name}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TagKind) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def typed_name(self) -> str:
        """The name in the letter case that it was given in, where that is a key of the data."""
        return self.name if self.has_own_field else self.field.removeprefix("tags.")

    def tag(self, value: Value | None, at: Place = START) -> "Tag[Value]":
        return Tag(self, value, at=at)

    def __reduce__(self) -> tuple[object, ...]:
        return tag_named, (self.typed_name,)

    @overload
    def __get__(self, holder: "Tags", owner: type) -> Value | None: ...
    @overload
    def __get__(self, holder: object, owner: type) -> Self: ...
    def __get__(self, holder: Any, owner: type) -> Any:
        if holder is None:
            return self
        tag = holder.tags.get(self.key)
        return tag.value if tag else None


@dataclass(slots=True)
class Tag(Generic[Value]):
    """A tag pair as it was written. Equality ignores where it stands."""

    kind: TagKind[Value]
    value: Value | None = None  # None where it is unknown or unreadable
    unreadable: Unreadable | None = None
    at: Place = field(default=START, compare=False)
    value_at: Span | None = field(default=None, compare=False)
    comments: list[Comment] = field(default_factory=list)
    calls: list[WrittenCall] | None = None
    play: Play | None = None
    lines_at: tuple[Span, ...] = field(default=(), compare=False)  # of hands under [Deal "?"]
    auction_stop: Stop | None = None

    @classmethod
    def of(cls, kind: TagKind[Value], read: Value | Unreadable | None, at: Place = START) -> Self:
        """Returns a tag that holds what a codec read, whether that means something or not."""
        if isinstance(read, Unreadable):
            return cls(kind, None, read, at)
        return cls(kind, read, None, at)

    def faults(self) -> list[Fault]:
        """Returns the fault of a value that means nothing, unless the reader has reported it."""
        kind, typed = self.kind, self.unreadable
        if typed is None or typed.is_reported:
            return []
        fault = BadRules if kind is Tags.rules else BadValue
        meaningless = KeptAsText.meaningless if kind.was_text else fault.meaningless
        hint = typed.remedy or kind.codec.hint
        return [meaningless(self.value_at or self.at, kind.name, kind.codec.expects, typed, hint)]

    @property
    def tricks(self) -> Sequence[WrittenTrick]:
        return self.play.tricks if self.play else ()

    def alternatives(self) -> list[Alternative]:
        """Returns every alternative in this tag's play, at any depth."""
        if self.play is None:
            return []
        found = [
            alternative
            for trick in self.play.tricks
            if trick.notes
            for note in trick.notes.values()
            for alternative in note.alternatives
        ]
        if self.play.stop:
            found += self.play.stop.alternatives
        return list(with_nested(found)) if found else []

    @property
    def stop(self) -> Stop | None:
        """The `*` that ends this tag's section, whether that is the play or the auction."""
        return self.play.stop if self.play else self.auction_stop

    @stop.setter
    def stop(self, stop: Stop | None) -> None:
        if self.play:
            self.play.stop = stop
        else:
            self.auction_stop = stop

    @property
    def is_unknown(self) -> bool:
        return self.value is None and self.unreadable is None

    @property
    def text(self) -> str:
        """The value in canonical spelling."""
        if self.value is None:
            return self.unreadable.text if self.unreadable else "?"
        return self.kind.codec.spell(self.value)


@dataclass(slots=True)
class Tags:
    """Some tags, with a typed attribute for each one that the notation lists.

    An attribute is None where its tag is absent, unknown or unreadable. The rows stand in the
    order that tags are written.
    """

    game = TagKind("Game", GAME, "match", field="game")
    rules = TagKind("Rules", RulesCodec(), "match", field="rules")
    event = TagKind("Event", TEXT, "match", field="event")
    match = TagKind("Match", TEXT, "match", field="match")
    site = TagKind("Site", TEXT, "match", field="site")
    date = TagKind("Date", TEXT, "match", field="date")
    round = TagKind("Round", TEXT, "event", was_text=True)
    table = TagKind("Table", TEXT, "event", was_text=True)
    ns = TagKind("NS", TEXT, "event", was_text=True)
    ew = TagKind("EW", TEXT, "event", was_text=True)
    north = TagKind("North", TEXT, "match", field="north")
    east = TagKind("East", TEXT, "match", field="east")
    south = TagKind("South", TEXT, "match", field="south")
    west = TagKind("West", TEXT, "match", field="west")
    hand = TagKind("Hand", TEXT, "opening", field="hand")  # a label; the cards are `hands`
    board = TagKind("Board", TEXT, "event", was_text=True)
    standing = TagKind("Standing", TotalsCodec(), "opening", field="standing")
    dealer = TagKind("Dealer", SEAT, "opening", field="dealer")
    taken = TagKind("Taken", TakenCodec(), "deal", void_skips=True, was_text=True)
    hands = TagKind("Deal", HandsCodec(), "deal", void_skips=True, field="hands")
    turn_up = TagKind("TurnUp", CARD, "deal", WHIST, void_skips=True, field="turn_up")
    trump = TagKind("Trump", TRUMP, "deal", WHIST, void_skips=True, field="trump")
    kitty = TagKind("Kitty", CardsCodec(), "contract", BID_WHIST, void_skips=True, field="kitty")
    first_caller = TagKind(
        "Auction", SEAT, "deal", BID_WHIST, "auction", void_skips=True, field="caller"
    )
    declarer = TagKind("Declarer", DeclarerCodec(), "contract", BID_WHIST, field="declarer")
    contract = TagKind("Contract", ContractCodec(), "contract", BID_WHIST, field="contract")
    discard = TagKind(
        "Discard", CardsCodec(), "contract", BID_WHIST, void_skips=True, field="discard"
    )
    exchanges = TagKind(
        "Exchange", ExchangesCodec(), "contract", BID_WHIST, void_skips=True, was_text=True
    )
    columns = TagKind("Columns", ColumnsCodec(), "contract", void_skips=True, field="columns")
    first_leader = TagKind(
        "Play", SEAT, "contract", section="play", void_skips=True, field="leader"
    )
    reneges = TagKind("Renege", RenegesCodec(), "score", field="reneges")
    result = TagKind("Result", ResultCodec(), "score", field="result")
    honours = TagKind("Honours", HonoursCodec(), "score", WHIST, field="honours")
    ruling = TagKind("Ruling", RulingCodec(), "score", field="ruling")
    void = TagKind("Void", TEXT, "score", field="void")
    end = TagKind("End", EndingCodec(), "score", field="end")
    score = TagKind("Score", PointsCodec(), "score", field="score")
    total = TagKind("Total", TotalsCodec(), "score", field="total")

    tags: dict[str, Tag[Any]] = field(default_factory=dict)  # by the key of each one's kind

    def __contains__(self, kind: TagKind[Any]) -> bool:
        return kind.key in self.tags

    def __getitem__(self, kind: TagKind[Value]) -> Tag[Value]:
        return self.tags[kind.key]

    def get(self, kind: TagKind[Value]) -> Tag[Value] | None:
        return self.tags.get(kind.key)

    def is_unreadable(self, *kinds: TagKind[Any]) -> bool:
        """Whether any of these tags has a value that means nothing."""
        tags = self.tags
        return bool([kind for kind in kinds if kind.key in tags and tags[kind.key].unreadable])

    @property
    def rules_text(self) -> str | None:
        tag = self.get(Tags.rules)
        return tag.text if tag else None

    @property
    def calls(self) -> Sequence[WrittenCall]:
        tag = self.tags.get("Auction")
        return (tag and tag.calls) or ()

    @property
    def auction_stop(self) -> Stop | None:
        """The `*` that says that the remaining calls are unknown, or not yet made."""
        tag = self.tags.get("Auction")
        return tag.auction_stop if tag else None

    @property
    def play(self) -> Play | None:
        tag = self.tags.get("Play")
        return tag.play if tag else None

    @property
    def tricks(self) -> Sequence[WrittenTrick]:
        tag = self.tags.get("Play")
        return tag.play.tricks if tag and tag.play else ()


LISTED = {kind.name: kind for kind in vars(Tags).values() if isinstance(kind, TagKind)}
PLAYER_TAGS = (Tags.north, Tags.east, Tags.south, Tags.west)
MATCH_TAGS = frozenset(name for name, kind in LISTED.items() if kind.stage == "match")
TEAM_TAGS = (Tags.ns, Tags.ew)
_SEATING_TAGS = (Tags.round, Tags.table, *TEAM_TAGS)
DEAL_TAGS = frozenset(name for name, kind in LISTED.items() if not kind.was_text) - MATCH_TAGS
HEADER_TAGS = MATCH_TAGS | {kind.name for kind in _SEATING_TAGS}  # each holds until given again
# These belong to a deal, but a block that has only these is no deal.
LOOSE_TAGS = frozenset(LISTED) - HEADER_TAGS - DEAL_TAGS
OPENING_TAGS = MATCH_TAGS | {name for name, kind in LISTED.items() if kind.stage == "opening"}
SPELLINGS = {name.lower(): kind for name, kind in LISTED.items()}
SPELLINGS |= {"honors": Tags.honours, "revoke": Tags.reneges}
# Marks a deal that came from bridge, where each table has its own trumps and tags.
BRIDGE_CONTRACT = TagKind("BridgeContract", TEXT, "unlisted")

# Figures of a whole game. Stored deals may hold any text in them, so they are not listed.
BOSTONS = TagKind("Bostons", TEXT, "unlisted")
HANDS_WON = TagKind("HandsWon", TEXT, "unlisted")


@lru_cache(maxsize=256)
def tag_named(name: str) -> TagKind[Any]:
    """Returns the kind of tag with this name, in any spelling. An unlisted tag holds text."""
    kind = SPELLINGS.get(name.lower()) or TagKind(name, TEXT, "unlisted")
    if kind.name != name and not kind.has_own_field:
        kind = replace(kind)  # a copy, which keeps the letter case that was typed
        kind.field = f"tags.{name}"
    return kind


# A running total that a sheet gives for one side only. The other side keeps its score, so the
# checker, which knows that score, turns this into a Total. No file can have a tag of this name.
SIDE_TOTAL = tag_named("Total of one side")
