"""A match that a program plays: it deals, keeps the score and writes the record."""

from collections.abc import Iterator, Mapping
from random import Random

from whistfmt.api.arguments import read_by_seat, read_game
from whistfmt.api.position import Position
from whistfmt.api.records import Record, loads
from whistfmt.check.deal.inference import replay_deal
from whistfmt.formats.defaults import read_argument
from whistfmt.game import match as game_match
from whistfmt.game import position as game_position
from whistfmt.game.auction import PASS
from whistfmt.game.cards import cards_in
from whistfmt.game.points import Outcome
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS, Seat
from whistfmt.notation.writer import notation_chunks
from whistfmt.record.block import Block
from whistfmt.record.from_position import written_deal
from whistfmt.record.header import Header
from whistfmt.record.tags import PLAYER_TAGS, Tags
from whistfmt.record.values import Declarer
from whistfmt.views.sheet.rows import DealRow, name_the_deal, scored_row
from whistfmt.views.words.notes import renege_notes, score_notes


class Match:
    """A run of deals with one running score. When a game is won, the next starts at 0-0."""

    def __init__(
        self,
        game: str,
        rules: str | None = None,
        *,
        seed: int | None = None,
        players: Mapping[str, str] | None = None,
    ) -> None:
        """The same seed gives the same deals. `players` has a name for any of the seats."""
        self._rules, self._tags = read_game(game, rules)
        for seat, name in read_by_seat(players or {}, "players").items():
            if text := read_argument(PLAYER_TAGS[seat], name and str(name)):
                self._tags = self._tags.with_value(PLAYER_TAGS[seat], text)
        if players and loads("".join(notation_chunks([self._tags])))._blocks != (self._tags,):
            raise ValueError("a player's name must fit on one line of a record")
        self._header = Header().after(self._tags, [])
        self._random = Random(seed)
        self._next_dealer = SEATS[int(self._random.random() * 4)]
        self._dealt = 0
        self._score = game_match.Match(self._rules)
        self._added: list[tuple[game_position.Position, Outcome, game_match.Tally]] = []

    def deal(self) -> Position:
        """Shuffles and deals, and returns the position. The deal then passes to the left."""
        # Quicker than shuffle, and random() alone is the same for a seed in every Python.
        draw, dealer = self._random.random, self._next_dealer
        pack = sorted(cards_in(self._rules.pack), key=lambda _: draw())
        state = game_position.deal_out(self._rules, pack, dealer, self._rules.rotation(self._dealt))
        state.score = self._score.total
        self._next_dealer, self._dealt = dealer.left, self._dealt + 1
        return Position._at(state, self._header.rules_text, faults=False)

    def add(self, position: Position) -> DealRow:
        """Scores a finished deal under this match's rules, and returns its row of the score sheet.

        Raises ValueError for a deal that is not over, or that these rules do not allow.
        """
        state = self._under_own_rules(position)
        outcome = state.outcome(self._score.total)
        tally = self._score.add(outcome)
        self._added.append((state, outcome, tally))
        if self._dealt <= len(self._added) and state.dealer is not None:
            # No deal of this match's own is still out, so the next follows on from this one.
            self._next_dealer, self._dealt = state.dealer.left, len(self._added)
        row = scored_row(len(self._added), self._header, outcome, tally)
        declarer = None if state.declarer is None else Declarer.at(state.declarer)
        name_the_deal(
            row, state.dealer, declarer, state.contract if outcome.counts else PASS, state.trump
        )
        notes = score_notes(outcome, self._header, thrown_in=not outcome.counts)
        row["notes"] = list(map(str, renege_notes(state.penalties(), self._rules) + notes))
        return row

    def record(self) -> Record:
        """Returns the deals that have been added, ready for `dump`."""
        return loads("".join(notation_chunks([self._tags, *self._written_deals()])))

    def __repr__(self) -> str:
        return f"<Match of {self._rules.game}, {len(self._added)} deals>"

    def _under_own_rules(self, position: Position) -> game_position.Position:
        """Returns a copy of the deal with this match's rules. Raises ValueError as `add` does."""
        if not isinstance(position, Position):
            raise ValueError(f"add takes a finished Position, not a {type(position).__name__}")
        rules, state = self._rules, position._state.copy()
        if position.game != rules.game:
            raise ValueError(f"this match is {rules.game}, and the deal is {position.game}")
        if state.rules.end_position:
            raise ValueError("a match is of whole deals, and this is an end position")
        if position.phase != "over":
            turn = f"{state.turn} is to move, in the {state.phase} phase"
            raise ValueError(f"the deal is not over: {turn}")
        rotation = rules.rotation(len(self._added))
        has_other_trumps = rotation not in (None, state.trump)
        if has_other_trumps:
            self._dealt = len(self._added)  # or one deal never added would spoil all that follow
        if position._has_faults or state.rules is not rules or has_other_trumps:
            written = written_deal(state, 1, state.outcome(None), game_match.Tally())
            if faults := replay_deal(written, rules, rotation).faults:
                raise ValueError(f"this match's rules do not allow the deal: {faults[0].message}")
            state.rules = rules
        return state

    def _written_deals(self) -> Iterator[Block]:
        due: Seat | None = None
        for number, (state, outcome, tally) in enumerate(self._added, start=1):
            deal = written_deal(state, number, outcome, tally)
            # A Dealer out of turn would be warned of, and the first call or lead says who dealt.
            if due not in (None, state.dealer) and (self._rules.game == WHIST or deal.calls):
                del deal.tags[Tags.dealer.key]
            due = None if state.dealer is None else state.dealer.left
            yield deal
