"""The text of an alternative: how it is read, and its words in canonical form."""

from lark import Token, Tree, UnexpectedInput

from whistfmt.game.cards import SUITS
from whistfmt.notation.comments import spell_comment
from whistfmt.notation.entry_rules import comment_of, number_in, span
from whistfmt.notation.parser import OTHER_LINE_ENDS, parser, read_value
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.reading import Syntax, TooLarge
from whistfmt.record.limits import MAX_ALTERNATIVE_NESTING
from whistfmt.record.places import Span
from whistfmt.record.spellings import card_of, seat_of, trump_of
from whistfmt.record.tags import Tags
from whistfmt.record.values import (
    GAME_CLAIMS,
    Alternative,
    AlternativeClaim,
    AlternativePlay,
    Comment,
    GameClaim,
    Result,
    Unreadable,
)
from whistfmt.record.words import folded, visible

_FORM = "write its plays, then any = and its claim, and then ), as in (H5 10. CT x = NS 8)."


def read_alternative(text: str, offset: int = 0) -> Alternative | Fault:
    """Returns the alternative that stands at this offset in a file, or why it cannot be read.

    Raises ReadingError if it is nested too deeply.
    """
    try:
        tree = parser().parse(text, start="alternative")
        return _Reader(offset).alternative(tree, depth=1)
    except UnexpectedInput as error:
        start = offset + (error.pos_in_stream or 0)
        return Syntax.skipped((start, start + 1), "this has no place in an alternative", _FORM)
    except ReadingError as error:
        if error.fault.ends_reading:
            raise
        return error.fault


def require_within_nesting_limit(text: str, offset: int) -> None:
    """Raises ReadingError if the alternative is nested too deeply."""
    read_alternative(text, offset)


def read_play(text: str) -> AlternativePlay | None:
    """Returns one play of an alternative, or None if the text is anything else."""
    if not set(text).isdisjoint(OTHER_LINE_ENDS):
        return None
    try:
        return _Reader(0).play(parser().parse(visible(text), start="alternative_play"))
    except UnexpectedInput:
        return None


def read_claim(text: str) -> Result | GameClaim | Unreadable:
    text = " ".join(text.split())
    if claim := next((each for each in GAME_CLAIMS if each == folded(text)), None):
        return claim
    return read_value(Tags.result.codec, text) or Unreadable(text)


def spell_claim(claim: AlternativeClaim) -> str:
    if isinstance(claim.value, str | Unreadable):
        return str(claim.value)
    return Tags.result.codec.spell(claim.value)


def words_of(alternative: Alternative) -> list[str]:
    """Returns the canonical text, in the pieces between which a line may break."""
    words = list(map(spell_comment, alternative.comments))
    for play, text in zip(alternative.plays, alternative.spellings(), strict=True):
        number = "" if play.trick is None else f"{play.trick}. "
        seat = "" if play.seat is None else f"{play.seat.letter}: "
        words.append(number + seat + text + play.note.mark)
        words += map(spell_comment, play.note.comments)
        words += [word for inner in play.note.alternatives for word in words_of(inner)]
    if alternative.claim:
        words.append(f"= {spell_claim(alternative.claim)}".rstrip())
        words += map(spell_comment, alternative.claim.comments)
    # A comment that runs to the end of its line stays a word by itself.
    if not words or words[0].startswith((";", "%")):
        words.insert(0, "")
    if words[-1].startswith((";", "%")):
        words.append("")
    words[0] = "(" + words[0]
    words[-1] += ")"
    return words


class _Reader:
    """Makes an alternative of the parser's tree."""

    def __init__(self, offset: int) -> None:
        self.offset = offset

    def place(self, token: Token) -> Span:
        start, end = span(token)
        return self.offset + start, self.offset + end

    def alternative(self, tree: Tree[Token], depth: int) -> Alternative:
        alternative = Alternative(at=self.place(_tokens(tree)[0]))
        if depth > MAX_ALTERNATIVE_NESTING:
            raise ReadingError(TooLarge.deep_alternative(alternative.at))
        headings: list[Token] = []  # the number and the seat that wait for their play
        for part in tree.children:
            if isinstance(part, Token):
                if part.type == "COMMENT":
                    _latest_comments(alternative).append(comment_of(part))
            elif part.data == "heading":
                headings += _tokens(part)
            elif part.data == "alternative_play":
                self.add_play(alternative, self.play(part), headings)
                headings = []
            elif part.data == "claim":
                alternative.claim = self.claim(part)
            else:
                inner = self.alternative(part, depth + 1)
                if headings or not alternative.plays:
                    raise self.misplaced(_tokens(part)[0], "this alternative follows no card")
                alternative.plays[-1].note.alternatives.append(inner)
        if headings:
            raise self.misplaced(headings[0], "no card follows this")
        return alternative

    def play(self, tree: Tree[Token]) -> AlternativePlay:
        token, *marks = _tokens(tree)
        play = AlternativePlay(at=self.place(token), typed=str(token))
        play.note.mark = "".join(marks)
        if token.type == "CARD":
            play.card = card_of(token)
        elif token.type == "ANY_OF_SUIT":
            play.suit = next(suit for suit in SUITS if suit == trump_of(token))
        elif token.type == "STRAY":
            play.note.word = str(token)
        return play

    def add_play(
        self, alternative: Alternative, play: AlternativePlay, headings: list[Token]
    ) -> None:
        last, word = alternative.plays[-1] if alternative.plays else None, play.note.word
        # As in a trick, marks may stand apart from their card.
        if word and not word.strip("!?") and last and not (last.note.word or headings):
            last.note.mark += word
            return
        for token in headings:
            if token.type == "TRICK_NUMBER" and play.trick is None:
                play.trick = number_in(token)
            elif token.type == "LEADER" and play.seat is None:
                play.seat = seat_of(token)
            else:
                raise self.misplaced(headings[0], "no card follows this")
        alternative.plays.append(play)

    def claim(self, tree: Tree[Token]) -> AlternativeClaim:
        claim, *comments = _tokens(tree)
        start = self.place(claim)[0]
        at = start, start + len(claim.rstrip())
        return AlternativeClaim(read_claim(claim[1:]), list(map(comment_of, comments)), at)

    def misplaced(self, token: Token, problem: str) -> ReadingError:
        return ReadingError(Syntax.skipped(self.place(token), problem, _FORM))


def _tokens(tree: Tree[Token]) -> list[Token]:
    return [part for part in tree.children if isinstance(part, Token)]


def _latest_comments(alternative: Alternative) -> list[Comment]:
    return alternative.plays[-1].note.comments if alternative.plays else alternative.comments
