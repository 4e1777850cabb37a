"""Faults in the scorer's figures: Result, Honours, Score, Total and Standing."""

from enum import Enum

from whistfmt.game.cards import BOOKS, NO_TRUMP, SUIT_NAMES, CardSet, Trump, cards_in
from whistfmt.game.points import honours_held, possible_honours
from whistfmt.game.rules import BID_WHIST, Rules
from whistfmt.game.seats import Pair, Side, add_pairs
from whistfmt.record.corrections import NewValue
from whistfmt.record.faults import BID_GAME, DEALT, GAME, PLAY, Example, Fault, Words, cause
from whistfmt.record.places import Place
from whistfmt.record.sentences import Sentence, TagPart, list_of_cards
from whistfmt.record.spellings import spell_honours, spell_pair, spell_points
from whistfmt.record.words import counted, listed

_END_POSITION_HINT = "in an end position, Result counts only the books won from there on."
_BELIEVED = "it is used as written. If it is right, give your house rules in Rules, or a Ruling."


class ScoreSlip(Enum):
    """The likeliest reason for a wrong Score, with its hint. `_TAG_FOR_SLIP` ends some hints."""

    RULING = "the Ruling gives this deal's points."
    DOES_NOT_COUNT = "a deal that is void or thrown in scores nothing."
    TARGET = "the score stood at {before}, and scoring stops when a side reaches the target."
    HYPHEN = "a hyphen before a number is a minus sign; if the points were won, leave it out."
    HONOURS = "write {points}; or if the difference is honours, add a tag like "
    HONOURS_RULE = "write {points}; or if the table counts honours, write "
    ODD_TRICKS = "a side scores one point for each book over six."
    EVERY_TRICK = "under these rules each side scores one point for each of its tricks."
    DRIVE = "write {points}; or if every trick scores, as at a whist drive, write "
    RULES = "write {points}; or if the table scores it so, say how in Rules (see `whistfmt rules`)."


_TAG_FOR_SLIP = {
    ScoreSlip.HONOURS: TagPart("Honours", "NS 2"),
    ScoreSlip.HONOURS_RULE: TagPart("Rules", "english"),
    ScoreSlip.DRIVE: TagPart("Rules", "drive"),
}


class DoubtfulResult(Fault):
    """A bare Result of 7 or less counts all the declarers' books, but people often mean books over
    six; or a number with + counts books, but could be the deal's points. Nothing else in the deal
    says which."""

    code, is_warning = "doubtful-result", True
    example = Example(BID_GAME + '[Declarer "NS"] [Contract "4 Up"] [Result "$"]', "5", "made 5")

    @cause
    def may_be_over_six(self, books: int, declarers: Side | None) -> Words:
        hint = f'for books over six write "made {books}"; otherwise name the side, '
        hint += f'as in "{declarers or Side.NS} {books}".'
        message = f"Result {books} is read as {counted(books, 'book')} in all"
        return message, hint, NewValue(self.at, f"made {books}")

    @cause
    def may_be_points(self, number: int, books: int, declarers: Side) -> Words:
        how = f"{number} over the bid, so " if number != books else ""
        message = f"Result +{number} is read as {how}{books} books, but could be the deal's points"
        hint = f'for the books write "{books} books"; points go in Score, as in '
        score = TagPart("Score", f"{declarers} {number}")
        return message, Sentence(hint, score, "."), NewValue(self.at, f"{books} books")


class WrongResult(Fault):
    """Result is not what the play gives, or cannot be reached from the tricks shown."""

    code, depends_on_rules = "wrong-result", (BID_WHIST,)
    example = Example(PLAY + '1. N: SA ST S7 S4\n*\n[Result "$"]', "EW 13", "EW 12")

    @cause
    def not_reached(self, written: str, possible: range, rules: Rules) -> Words:
        hint = "Result counts the books won at the table, before any penalty"
        hint += ", and the kitty is one." if rules.kitty_size else "."
        if rules.end_position:
            hint = _END_POSITION_HINT
        if len(possible) != 1:
            shown = f"from the tricks shown NS can take only {possible[0]} to {possible[-1]} books"
            return f"Result is {written}, but {shown}", hint
        books = spell_pair((possible[0], rules.books - possible[0]))
        return f"Result is {written}, but the play gives {books}", hint, NewValue(self.at, books)

    @cause
    def beyond_the_ending(self, written: str, size: int) -> Words:
        message = f"Result is {written}, which the {counted(size, 'trick')} left cannot give"
        return message, _END_POSITION_HINT

    @cause
    def kitty_not_taken(self, declarers: Side) -> Words:
        return f"Taken gives {declarers} no book, but the kitty is the declarers' first", None

    @cause
    def impossible(self, written: str, is_within_thirteen: bool, is_short_of_bid: bool) -> Words:
        if is_within_thirteen:
            return f"Result is {written}, but the kitty is the declarers' first book", None
        if is_short_of_bid:
            hint = "a number with - counts books short of the bid; points go in Score."
            return f"Result is {written}, but the bid is not for so many books", hint
        hint = 'a number with + counts books over the bid; for books over six, write "made 5"; '
        hint += "points go in Score."
        return f"Result is {written}, but that makes more than {BOOKS} books", hint


class WrongHonours(Fault):
    """Honours does not agree with who was dealt the A, K, Q and J of trumps."""

    code = "wrong-honours"
    example = Example(DEALT + '[Rules "english"] [TurnUp "C2"] [Honours "$ 2"]', "NS", "EW")

    @cause
    def not_held(self, claim: Pair, trump: Trump, hands: list[CardSet]) -> Words:
        possible = possible_honours(trump, hands)
        message = Sentence(f"Honours is {spell_honours(claim)}, but ")
        if trump == NO_TRUMP:
            message += "there are none at no trump"
        else:
            ns, ew = (
                list_of_cards(cards_in(held)) or "none" for held in honours_held(trump, hands)
            )
            message += Sentence(f"in {SUIT_NAMES[trump]} NS held ", ns, ", and EW ", ew)
        hint = "three of the A, K, Q and J of trumps score 2, and all four score 4."
        if len(possible) != 1:
            return message, hint
        right = spell_honours(possible[0])
        if trump != NO_TRUMP:
            message += f", which makes {right}"
        return message, hint, NewValue(self.at, right)


class WrongScore(Fault):
    """Score is not what the deal scores under the rules in force. The running total goes by
    the right points."""

    code = "wrong-score"
    example = Example(
        BID_GAME + '[Declarer "NS"] [Contract "4 NT"] [Result "11"] [Score "NS $"]', "5", "10"
    )

    @cause
    def differs(self, score: Pair, points: Pair, slip: ScoreSlip, before: Pair | None) -> Words:
        right = spell_points(points)
        hint = Sentence(slip.value.format(before=before and spell_pair(before), points=right))
        if tag := _TAG_FOR_SLIP.get(slip):
            hint += Sentence(tag, ".")
        return _score_differs(score, points), hint, NewValue(self.at, right)

    @cause
    def fits_books_over_six(self, score: Pair, points: Pair, books: int, result_at: Place) -> Words:
        hint = f'if {books} means books over six, write "made {books}".'
        return _score_differs(score, points), hint, NewValue(result_at, f"made {books}")

    @cause
    def impossible(self, score: Pair, possible: list[Pair]) -> Words:
        choices = listed([spell_points(each) for each in possible], "or")
        return f"Score is {spell_points(score)}, but the deal can only score {choices}", None


def _score_differs(score: Pair, points: Pair) -> str:
    return f"Score is {spell_points(score)}, but the deal scores {spell_points(points)}"


class UnlikelyScore(WrongScore):
    """A Score that fits nothing. It is used, since too little else is known of the deal."""

    is_warning = True

    @cause
    def from_any_books(self, score: Pair) -> Words:
        hint = "with no Result, it is used as written; if the table awarded it, write a Ruling."
        return f"Score is {spell_points(score)}, but no number of books gives that", hint

    @cause
    def from_any_bid(self, score: Pair) -> Words:
        return f"Score is {spell_points(score)}, but no bid scores that here", _BELIEVED

    @cause
    def on_card(self, name: str, hand: str, written: int | None, right: int) -> Words:
        has = "nothing" if written is None else written
        message = f"{name} has {has} for {hand}, "
        message += f"but with {right} both that hand and the Total would add up"
        return message, f"check the card; until it is corrected, {written or 0} counts."

    @cause
    def hand(self, hand: str, players: int, taken: int) -> Words:
        message = f"in {hand} the tricks do not come in equal pairs, as partners' must"
        if players % 4:
            message = f"{players} players score in {hand}, and each table has four"
        elif taken != (due := players * BOOKS // 2):
            message = f"the tricks in {hand} add up to {taken}, where {players} players take {due}"
        return message, "check that hand on each card."

    @cause
    def most_hands(self, hands: int, players: int) -> Words:
        message = f"in {hands} hands the tricks of these {players} players do not fill whole tables"
        return message, "is a card missing, or entered twice?"


class WrongTotal(Fault):
    """Total, or a Standing within a named Match, is not the running score. Later totals that only
    carry the same slip are not reported."""

    code = "wrong-total"
    example = Example(
        GAME + '[Hand "1"] [Result "NS 8"]\n[Hand "2"] [Result "NS 7"] [Total "NS $ EW 0"]',
        "1",
        "3",
    )

    @cause
    def total(self, written: Pair, before: Pair, points: Pair) -> Words:
        total = spell_pair(add_pairs(before, points))
        made = spell_points(points)
        hint = f"the score stood at {spell_pair(before)}, and this deal makes {made}."
        message = f"Total is {spell_pair(written)}, but the running score is {total}"
        return message, hint, NewValue(self.at, total)

    @cause
    def from_any_books(self, written: Pair, before: Pair) -> Words:
        hint = f"the score stood at {spell_pair(before)}; is a deal missing?"
        return f"Total is {spell_pair(written)}, but no number of books gives that", hint

    @cause
    def standing(self, written: Pair, total: Pair) -> Words:
        message = f"Standing is {spell_pair(written)}, but the match stands at {spell_pair(total)}"
        hint = "within a named Match, Standing repeats the running score."
        return message, hint, NewValue(self.at, spell_pair(total))


class UnlikelyTotal(WrongTotal):
    """A Total that fits nothing. It is used, since too little else is known of the deal."""

    is_warning = True

    @cause
    def from_any_bid(self, points: Pair) -> Words:
        return f"Total changes by {spell_pair(points)}, but no bid scores that here", _BELIEVED

    @cause
    def on_card(self, name: str, total: int, added: int) -> Words:
        message = f"the Total of {name} is {total}, but the row adds up to {added}"
        return message, f"check the card; until it is corrected, {added} counts."
