"""Finds each comment that begins Q:, with the position that it asks about and its answers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from whistfmt.check import Checked, CheckedAlternative, Replay
from whistfmt.check.deal import moves
from whistfmt.check.deal.walk import Walk, hands_are_in_doubt
from whistfmt.game.cards import Card, cards_in
from whistfmt.game.position import Phase, Position
from whistfmt.game.seats import Seat
from whistfmt.record.tags import LISTED, TagKind, Tags
from whistfmt.record.values import Alternative, AlternativePlay, CardNote, Comment
from whistfmt.record.words import quoted
from whistfmt.views.review.sentences import SIGNATURE

_OPENING = "q:"


class Answer(NamedTuple):
    moves: tuple[str, ...]  # any one of them; but for a discard, all together
    mark: str = ""
    comments: Sequence[str] = ()
    line: Alternative | None = None  # if it is one


class QuizQuestion(NamedTuple):
    deal: Checked
    text: str
    phase: Phase
    position: Position  # with every hand that is known
    answers: list[Answer]  # the record's own comes first

    @property
    def seat(self) -> Seat:
        return self.position.turn

    def legal_moves(self) -> list[str]:
        position = self.position
        if self.phase == "auction":
            return list(map(str, position.auction.legal_calls()))
        if self.phase == "contract" and position.auction.bid:
            return list(map(str, position.auction.bid.contracts(position.rules)))
        cards = position.legal_discards() if self.phase == "discard" else position.legal_cards()
        return list(cards_in(cards))


class UnanswerableError(Exception):
    """The arguments are a question's text, and why it cannot be set."""

    def __str__(self) -> str:
        return f"the question {quoted(self.args[0])} cannot be set: {self.args[1]}"


def questions_in(deal: Checked) -> list[QuizQuestion]:
    """Returns the deal's questions in order. Raises UnanswerableError rather than leave one out."""
    asked = _asked(comment for comments in deal.written.comment_lists() for comment in comments)
    if not asked:
        return []
    if deal.replay is None or hands_are_in_doubt(deal):
        raise UnanswerableError(asked[0], "a fault leaves the deal in doubt")
    found = list(_Finder(deal, deal.replay).questions())
    for question in found:
        asked.remove(question.text)
        if None in question.position.hand(question.seat):
            raise UnanswerableError(
                question.text, f"the record does not give {question.seat}'s hand"
            )
    if asked:
        raise UnanswerableError(asked[0], "the record gives no move after it, to be its answer")
    return found


def stray_questions(blocks: Iterable[Checked]) -> list[str]:
    """Returns the questions that stand in no deal."""
    between = (each.written for each in blocks if not each.number)
    return [
        text for block in between for comments in block.comment_lists() for text in _asked(comments)
    ]


def _is_question(comment: Comment) -> bool:
    return comment.text.lstrip().lower().startswith(_OPENING)


def _asked(comments: Iterable[Comment]) -> list[str]:
    return [each.text.lstrip()[len(_OPENING) :].strip() for each in comments if _is_question(each)]


def explanations(comments: Iterable[Comment]) -> list[str]:
    """Returns the author's comments, other than questions."""
    texts = (each.text for each in comments if not _is_question(each))
    return [text for text in texts if text.strip() and not text.startswith(SIGNATURE)]


def _cards_that_fit(play: AlternativePlay, position: Position) -> tuple[Card, ...]:
    suit_of = position.ranking.suit
    legal = cards_in(position.legal_cards())
    return tuple(
        card for card in legal if play.card in (None, card) and play.suit in (None, suit_of[card])
    )


def _answer_in(alternative: Alternative, position: Position) -> Answer:
    first = alternative.plays[0]
    comments = explanations([*alternative.comments, *first.note.comments])
    return Answer(_cards_that_fit(first, position), first.note.mark, comments, alternative)


class _Finder:
    """Goes through the deal in the order in which it is written, carrying any questions along."""

    def __init__(self, deal: Checked, replay: Replay) -> None:
        self.deal, self.replay, self.block = deal, replay, replay.deal
        self.waiting: list[str] = _asked(deal.block.comments)
        self.tags = list(self.block.in_order())

    def questions(self) -> Iterator[QuizQuestion]:
        walk = Walk(self.replay)
        walked = list(walk.with_positions_before())
        for move, before in walked:
            if isinstance(move, moves.Called):
                self.pass_tags_through(Tags.first_caller)
                call = move.written
                answer = Answer(
                    (str(call.under(self.replay.rules)),), call.mark, explanations(call.comments)
                )
                if before.phase == "auction" and before.turn is move.seat:
                    yield from self.ask("auction", before, [answer])
                self.waiting += _asked(call.comments)
        yield from self.before_the_play(walked)
        self.pass_tags_through(Tags.first_leader)
        for move, before in walked:
            if isinstance(move, moves.Played):
                yield from self.at_card(move, before)
            elif isinstance(move, moves.TrickWon):
                self.waiting += _asked(move.row.written.comments)
            elif isinstance(move, moves.BreaksOff):
                yield from self.at_stop()
                break

    def pass_tags_through(self, last: TagKind[Any]) -> None:
        """Takes up the questions after each tag that is written no later than this one."""
        order = list(LISTED.values())
        for tag in list(self.tags):
            # An unlisted tag is written just before the play.
            place = order.index(tag.kind if tag.kind in order else Tags.columns)
            if place <= order.index(last):
                self.waiting += _asked(tag.comments)
                self.tags.remove(tag)

    def ask(
        self, phase: Phase, position: Position, answers: list[Answer]
    ) -> Iterator[QuizQuestion]:
        position.score = self.deal.tally.before
        waiting, self.waiting = self.waiting, []
        yield from (QuizQuestion(self.deal, text, phase, position, answers) for text in waiting)

    def before_the_play(self, walked: list[tuple[moves.Move, Position]]) -> Iterator[QuizQuestion]:
        """Yields the questions on the contract and the discard, which are written in that order."""
        contract, block = self.replay.named_contract, self.block
        choosing = [
            before
            for move, before in walked
            if isinstance(move, moves.Discarded | moves.TrumpsNamed)
        ]
        if not (contract and contract.trump and choosing[0].phase in ("contract", "discard")):
            return
        if block.calls:  # or else a question at the top is about the play
            self.pass_tags_through(Tags.declarer)
            comments = explanations(block[Tags.contract].comments) if Tags.contract in block else []
            yield from self.ask("contract", choosing[0], [Answer((str(contract),), "", comments)])
        for move, before in walked:
            if isinstance(move, moves.Discarded) and Tags.discard in block and move.cards:
                self.pass_tags_through(Tags.contract)
                before = before.copy()
                before.name_contract(contract)
                comments = explanations(block[Tags.discard].comments)
                yield from self.ask("discard", before, [Answer(cards_in(move.cards), "", comments)])

    def at_card(self, move: moves.Played, before: Position) -> Iterator[QuizQuestion]:
        row, note = move.row, move.row.note(move.seat) or CardNote()
        if self.waiting and (move.card is None or row.leader is None):
            raise UnanswerableError(
                self.waiting[0], "the record does not give the card that follows"
            )
        ends_line = move.cuts_trick_short or row.index(move.seat) == 3
        comments = [*note.comments, *row.written.comments] if ends_line else note.comments
        own = Answer((str(move.card),), note.mark, explanations(comments))
        yield from self.with_alternatives(before, [own], note.alternatives)
        self.waiting += _asked(note.comments)
        if move.cuts_trick_short:
            self.waiting += _asked(row.written.comments)

    def at_stop(self) -> Iterator[QuizQuestion]:
        stop = self.block[Tags.first_leader].stop
        if stop:
            self.waiting += _asked(stop.comments)
        if (
            stop
            and stop.alternatives
            and (start := self.deal.alternatives[stop.alternatives[0].at].start)
        ):
            yield from self.with_alternatives(start.copy(), [], stop.alternatives)

    def with_alternatives(
        self, position: Position, answers: list[Answer], alternatives: list[Alternative]
    ) -> Iterator[QuizQuestion]:
        """Yields the questions that wait for this card, and then those in its alternatives."""
        playable = [each for each in alternatives if each.plays]
        for each in playable:
            self.waiting += _asked(each.comments)
        answers += [_answer_in(each, position) for each in playable]
        if answers:
            yield from self.ask("play", position, answers)
        for each in playable:
            yield from self.inside(self.deal.alternatives[each.at])

    def inside(self, alternative: CheckedAlternative) -> Iterator[QuizQuestion]:
        if alternative.start is None:
            return
        position, first = alternative.start.copy(), len(alternative.before)
        for index, (play, card) in enumerate(
            zip(alternative.plays, alternative.cards, strict=False)
        ):
            if index >= first:
                own = Answer(
                    _cards_that_fit(play, position),
                    play.note.mark,
                    explanations(play.note.comments),
                )
                yield from self.with_alternatives(position.copy(), [own], play.note.alternatives)
                self.waiting += _asked(play.note.comments)
            position.play_card(card)
        self.waiting = []  # a question at its end has no answer, and is reported as such
