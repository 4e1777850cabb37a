"""House rules: one frozen value, and the one table of options that makes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from typing import Any, Final, Literal, NamedTuple, get_args

from whistfmt.game.cards import BOOKS, PACK, TRUMPS, CardSet, Trump, card_set
from whistfmt.game.seats import Pair

Game = Literal["Whist", "Bid Whist"]
WHIST: Final = "Whist"
BID_WHIST: Final = "Bid Whist"
GAMES: tuple[Game, ...] = (WHIST, BID_WHIST)

AllPass = Literal["dealer-bids", "redeal"]
FirstLead = Literal["declarer", "eldest"]
NoTrumpJokers = Literal["when-void", "any-time", "first-void", "exchange"]
NameTrump = Literal["after-kitty", "before-kitty"]
Sport = Literal["no", "trumps", "always"]
Bids = Literal["ranked", "equal", "numbers"]
KittyBook = Literal["declarer", "first-trick"]
BostonNeeds = Literal["bid", "books"]
WhistScores = Literal["odd-tricks", "tricks"]
MadeScores = Literal["books", "bid"]
SetScores = Literal["bidders-lose", "defenders-gain"]


def other_game(game: Game) -> Game:
    return BID_WHIST if game == WHIST else WHIST


class EndPosition(NamedTuple):
    size: int  # the cards in each hand; the most that there can be, if that is unknown
    taken: Pair | None  # the books before it, with the kitty's
    size_is_known: bool = True


@dataclass(frozen=True)
class Rules:
    """The rules in force. None is an option that is off.

    A default here is only for the game that lacks the option. `OPTIONS` has the real defaults.
    """

    game: Game
    target: int | None
    renege: int | None  # None: a renege loses the game
    hands: int | None
    honours: bool = False
    score: WhistScores = "odd-tricks"
    trumps: tuple[Trump, ...] = ()
    rubber: bool = False
    jokers: int = 0
    kitty: bool = False
    min_bid: int = 1
    low_beats_high: bool = False
    bids: Bids = "ranked"
    dealer_matches: bool = False
    all_pass: AllPass = "dealer-bids"
    name_trump: NameTrump = "after-kitty"
    sport: Sport = "no"
    aces_bad: bool = False
    deuce: bool = False
    kitty_book: KittyBook = "declarer"
    first_lead: FirstLead = "eldest"
    nt_jokers: NoTrumpJokers = "when-void"
    nt_double: bool = False
    made: MadeScores = "books"
    set: SetScores = "bidders-lose"
    defenders_score: bool = False
    boston: int | None = None
    boston_needs: BostonNeeds = "bid"
    floor: int | None = None
    sets: int | None = None

    @cached_property
    def end_position(self) -> EndPosition | None:
        """None for a whole deal. `EndPositionRules` has one."""
        return None

    @cached_property
    def pack(self) -> CardSet:
        return card_set(PACK[: 52 + self.jokers])

    @cached_property
    def kitty_size(self) -> int:
        return 4 + self.jokers if self.kitty and not self.end_position else 0

    @cached_property
    def hand_size(self) -> int:
        return self.end_position.size if self.end_position else self.whole_hand

    @cached_property
    def hand_size_is_known(self) -> bool:
        return self.end_position is None or self.end_position.size_is_known

    @cached_property
    def books_taken(self) -> Pair | None:
        """Each side's books before the first card that is shown, or None if they are unknown."""
        return self.end_position.taken if self.end_position else (0, 0)

    @property
    def whole_hand(self) -> int:
        return 12 if self.kitty else 13

    @property
    def tricks_before(self) -> tuple[int, int]:
        """How many tricks came before an end position: without the kitty as one, and with it."""
        gone = self.whole_hand - self.hand_size
        return gone, gone + self.kitty

    @cached_property
    def books(self) -> int:
        """The number of books at stake."""
        return self.end_position.size if self.end_position else BOOKS

    @cached_property
    def pile_sizes(self) -> tuple[int, ...]:
        """The number of cards in each of the four hands, and then in the kitty."""
        return (*[self.hand_size] * 4, self.kitty_size)

    @property
    def kitty_is_declarers(self) -> bool:
        """Whether the declarers have a book before the first lead."""
        return bool(self.kitty_size) and self.kitty_book == "declarer"

    @cached_property
    def is_drive(self) -> bool:
        return self.score == "tricks"

    @property
    def games_end(self) -> bool:
        """Whether the play itself can end a game."""
        return any(each is not None for each in (self.target, self.floor, self.hands, self.sets))

    def applied_to(self, end_position: EndPosition | None) -> "Rules":
        """Returns the same house rules, for that end position or else for a whole deal."""
        if end_position == self.end_position:
            return self
        options = {each.name: getattr(self, each.name) for each in fields(Rules)}
        if end_position is None:
            return Rules(**options)
        return EndPositionRules(**options, position=end_position)

    def shows_kitty(self, has_trumps: bool) -> bool:
        return self.sport == "always" or (self.sport == "trumps" and has_trumps)

    def rotation(self, deals_played: int) -> Trump | None:
        """Returns the trump whose turn it is, where trumps rotate."""
        return self.trumps[deals_played % len(self.trumps)] if self.trumps else None


@dataclass(frozen=True, kw_only=True)
class EndPositionRules(Rules):
    """The house rules as they apply to one end position, which has short hands and no kitty."""

    position: EndPosition

    @cached_property
    def end_position(self) -> EndPosition:
        return self.position


@dataclass(frozen=True, slots=True)
class Setting:
    """One item of a `Rules` tag: a preset, which has no value, or an option."""

    name: str
    value: str | None = None
    span: tuple[int, int] = field(default=(0, 0), compare=False)  # within the tag's value

    def __str__(self) -> str:
        return self.name if self.value is None else f"{self.name}={self.value}"


class Option(NamedTuple):
    name: str
    default: str
    meaning: str
    words: Mapping[str, object] = {}
    numbers: range = range(0)
    others: str = ""  # the values that are not words, for people

    @property
    def choices(self) -> list[str]:
        return [self.others, *self.words] if self.others else list(self.words)

    def read(self, text: str) -> object:
        """Returns the value that `text` stands for. Raises ValueError where there is none."""
        if text in self.words:
            return self.words[text]
        if self.name == "trumps":
            rotation = tuple(text.split(","))
            if set(rotation) <= set(TRUMPS):
                return rotation
        elif int(text) in self.numbers:
            return int(text)
        raise ValueError(text)


class Objection(NamedTuple):
    setting: Setting
    reason: Literal[
        "misplaced preset", "unknown name", "bad value", "contradiction", "no kitty", "named late"
    ]
    earlier: Setting | None = None  # the one that it contradicts


def _one_of(choices: object) -> dict[str, object]:
    return {word: word for word in get_args(choices)}


_YES_NO = {"yes": True, "no": False}
_OFF = {"off": None}
_FROM_0 = range(10**9), "a number from 0"
_FROM_1 = range(1, 10**9), "a number from 1"
_TARGET = "the score that wins a game"
_HANDS = Option("hands", "off", "a game also ends after this many deals", _OFF, *_FROM_1)

OPTIONS: dict[Game, tuple[Option, ...]] = {
    WHIST: (
        Option("target", "5", _TARGET, _OFF, *_FROM_1),
        Option(
            "score", "odd-tricks", "whether only the books over six score", _one_of(WhistScores)
        ),
        Option("honours", "no", "the A, K, Q and J of trumps score", _YES_NO),
        Option("renege", "3", "the books or points that a renege costs", {}, *_FROM_0),
        Option(
            "trumps",
            "turn-up",
            "how trumps are chosen",
            {"turn-up": ()},
            others="a rotation such as H,C,D,S,NT",
        ),
        _HANDS,
        Option("rubber", "yes", "two games win a rubber", _YES_NO),
    ),
    BID_WHIST: (
        Option("jokers", "2", "the jokers in the pack", {}, range(3), "0 to 2"),
        Option("kitty", "yes", "there is a kitty", _YES_NO),
        Option("min-bid", "3", "the lowest bid", {}, range(1, 8), "1 to 7"),
        Option("low-beats-high", "no", "downtown outbids uptown", _YES_NO),
        Option("bids", "ranked", "what a bid names, and what beats it", _one_of(Bids)),
        Option("dealer-matches", "no", "the dealer may equal the highest bid", _YES_NO),
        Option("all-pass", "dealer-bids", "what follows three passes", _one_of(AllPass)),
        Option("name-trump", "after-kitty", "when the contract is named", _one_of(NameTrump)),
        Option("sport", "no", "when the kitty is shown to all", _one_of(Sport)),
        Option("aces-bad", "no", "downtown may be played with aces worst", _YES_NO),
        Option("deuce", "no", "S2 is a trump, just under the jokers", _YES_NO),
        Option("kitty-book", "declarer", "whose book the discards are", _one_of(KittyBook)),
        Option("first-lead", "declarer", "who leads first", _one_of(FirstLead)),
        Option(
            "nt-jokers", "when-void", "what becomes of a joker at no trump", _one_of(NoTrumpJokers)
        ),
        Option("nt-double", "yes", "no trump doubles every point", _YES_NO),
        Option("made", "books", "what a made bid scores", _one_of(MadeScores)),
        Option("set", "bidders-lose", "who scores when a bid is set", _one_of(SetScores)),
        Option("defenders-score", "no", "defenders score their books over six", _YES_NO),
        Option("boston", "28", "the worth of a Boston", _OFF, *_FROM_0),
        Option("boston-needs", "bid", "whether a Boston must be bid", _one_of(BostonNeeds)),
        Option("renege", "3", "the books that a renege costs", {"game": None}, *_FROM_0),
        Option("target", "7", _TARGET, _OFF, *_FROM_1),
        Option("floor", "-7", "the score that loses", _OFF, range(-(10**9), 0), "a number below 0"),
        Option("sets", "off", "this many sets lose the game", _OFF, *_FROM_1),
        _HANDS,
    ),
}

PRESETS: dict[Game, dict[str, dict[str, str]]] = {
    WHIST: {
        "english": {"honours": "yes"},
        "long": {"target": "10", "honours": "yes", "rubber": "no"},
        "american": {"target": "7", "renege": "2"},
        "drive": {"score": "tricks", "target": "off", "rubber": "no"},
    },
    BID_WHIST: {
        "straight": {"kitty": "no"},
        "north-east": {
            "jokers": "0",
            "min-bid": "1",
            "bids": "numbers",
            "dealer-matches": "yes",
            "all-pass": "redeal",
            "aces-bad": "yes",
            "name-trump": "before-kitty",
            "kitty-book": "first-trick",
            "set": "defenders-gain",
            "nt-double": "no",
            "boston": "off",
            "target": "21",
            "floor": "off",
        },
    },
}


def options_in_force(
    game: Game, settings: Sequence[Setting]
) -> tuple[dict[str, str], list[Objection]]:
    """Returns every option's value, as it is spelled, and what is wrong with the settings."""
    preset: dict[str, str] = {}
    stated: dict[str, Setting] = {}
    objections = []
    for index, setting in enumerate(settings):
        if index == 0 and setting.value is None and setting.name in PRESETS[game]:
            preset = PRESETS[game][setting.name]
        elif objection := _objection(game, setting, stated.get(setting.name)):
            objections.append(objection)
        else:
            stated[setting.name] = setting
    values = {option.name: option.default for option in OPTIONS[game]} | preset
    values |= {name: str(setting.value) for name, setting in stated.items()}
    if values.get("kitty") == "no":
        if "jokers" in stated and int(values["jokers"]):
            objections.append(Objection(stated["jokers"], "no kitty"))
        values["jokers"] = "0"
    if "floor" in values and "floor" not in stated and "floor" not in preset:
        values["floor"] = "off" if values["target"] == "off" else str(-int(values["target"]))
    return values, objections + _clashes_with_bids(values, stated)


def _clashes_with_bids(values: dict[str, str], stated: dict[str, Setting]) -> list[Objection]:
    bids = Setting("bids", values.get("bids", "ranked"))
    objections = []
    if bids.value != "ranked" and values["low-beats-high"] == "yes":
        objections.append(Objection(stated["low-beats-high"], "contradiction", bids))
    if bids.value == "numbers" and values["name-trump"] == "after-kitty":
        for name, value in (("sport", "trumps"), ("nt-jokers", "exchange")):
            if values[name] == value:
                objections.append(Objection(stated[name], "named late"))
    return objections


@lru_cache(maxsize=64)
def make_rules(game: Game, settings: tuple[Setting, ...] = ()) -> tuple[Rules, list[Objection]]:
    values, objections = options_in_force(game, settings)
    read = {option.name: option.read(values[option.name]) for option in OPTIONS[game]}
    options: dict[str, Any] = {name.replace("-", "_"): value for name, value in read.items()}
    return Rules(game, **options), objections


def _objection(game: Game, setting: Setting, earlier: Setting | None) -> Objection | None:
    options = {option.name: option for option in OPTIONS[game]}
    if setting.name in PRESETS[game]:
        return Objection(setting, "misplaced preset")
    if setting.name not in options:
        return Objection(setting, "unknown name")
    option = options[setting.name]
    try:
        meant = option.read(setting.value or "")
    except ValueError:
        return Objection(setting, "bad value")
    if earlier and option.read(str(earlier.value)) != meant:
        return Objection(setting, "contradiction", earlier)
    return None
