"""A quiz as one page. The questions and the answers are plain HTML, and the script only reveals."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from whistfmt.analysis.review.findings import Values
from whistfmt.game.auction import Bid
from whistfmt.game.cards import BIT, Card, card_set
from whistfmt.game.points import books_needed
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import SEATS, add_pairs
from whistfmt.record.sentences import CardPart, Sentence, Text, list_of, list_of_cards, row_of_cards
from whistfmt.record.spellings import CALLS, spell_pair
from whistfmt.record.values import Alternative
from whistfmt.record.words import counted
from whistfmt.views.diagram.layout import Hand
from whistfmt.views.page.contents import comment_in_lines
from whistfmt.views.page.markup import (
    Content,
    Html,
    asset,
    element,
    filled_in,
    joined,
    with_red_suits,
)
from whistfmt.views.page.printed import round_the_table
from whistfmt.views.page.sheet import remarks
from whistfmt.views.quiz.questions import Answer, QuizQuestion, explanations
from whistfmt.views.words.alternatives import claim_in_words, play_in_words
from whistfmt.views.words.cards import SHORT_JOKERS, card_name, card_symbol
from whistfmt.views.words.results import played_in
from whistfmt.views.words.tasks import task_in_words
from whistfmt.views.words.wording import FOR_THE_PAGE


def write_quiz(questions: Sequence[QuizQuestion], values: Sequence[Values], title: str) -> str:
    """Returns the HTML. `values` has for each question its cards' books at best play, if any."""
    numbered = list(enumerate(questions, start=1))
    parts = {
        "title": joined(title),
        "style": asset("page.css") + asset("quiz.css"),
        "questions": joined(_question(n, len(questions), each) for n, each in numbered),
        "answers": joined(_answers(n, each, values[n - 1]) for n, each in numbered),
        "script": "\n".join(map(asset, ("elements.js", "theme.js", "quiz.js"))),
    }
    return filled_in(asset("quiz.html"), parts)


def _worded(text: Text) -> Html:
    return with_red_suits(FOR_THE_PAGE.of(text))


def _card(card: str | None) -> Html:
    return with_red_suits((SHORT_JOKERS.get(card) or card_symbol(card)) if card else "?")


def _question(number: int, count: int, question: QuizQuestion) -> Html:
    seen = question.position.seen_by(question.seat)
    task = task_in_words(question.phase, is_on_lead=not seen.trick)
    return element(
        "article.question",
        element("h2", f"Question {number} of {count}"),
        element(
            "div",
            (element("p", _worded(line)) for line in _situation(question, seen)),
            _tricks(seen),
        ),
        element(
            "div",
            element("div.asked", remarks([comment_in_lines(question.text)])),
            element("p.small", f"You are {question.seat}, and are to {task}."),
            _hand(question, seen),
            _calls_or_contracts(question),
            element("p.blank", "Your answer:"),
            element("div.outcome", aria_live="polite"),
        ),
        data_picks=seen.rules.kitty_size if question.phase == "discard" else 1,
    )


def _situation(question: QuizQuestion, seen: Position) -> Iterator[Text]:
    """Yields what the seat knows, other than its hand and the tricks."""
    replay, rules = question.deal.replay, seen.rules
    assert replay
    parts = [rules.game if seen.dealer is None else f"{rules.game}, dealt by {seen.dealer}"]
    if question.phase in ("discard", "play"):
        parts.append(str(played_in(replay)))
    elif question.phase == "contract" and not seen.auction.calls:
        parts.append(f"The bid is {seen.auction.bid}")
    if seen.score:
        parts.append(f"The score is {spell_pair(seen.score)}")
    yield ". ".join(parts) + "."
    if rules_text := question.deal.header.rules_text:
        yield f"Rules: {rules_text}."
    if seen.dealer is not None and seen.auction.calls:
        calls = zip(seen.dealer.left.clockwise, seen.auction.calls, strict=False)
        yield "Calls: " + list_of(Sentence(seat, " ", call) for seat, call in calls) + "."
    shown = {
        "Turned up": BIT[seen.turn_up],
        "Kitty": seen.kitty,
        "Discards": card_set(seen.discards),
    }
    for name, cards in shown.items():
        if cards:
            yield Sentence(f"{name}: ", row_of_cards(seen.ranking.sorted(cards)), ".")
    for swap in filter(None, seen.exchanges):
        yield Sentence("You swapped ", CardPart(swap.joker), " for ", CardPart(swap.card), ".")
    if question.phase == "play":
        yield from _state_of_play(question, seen)


def _state_of_play(question: QuizQuestion, seen: Position) -> Iterator[Text]:
    replay, rules, side = question.deal.replay, seen.rules, question.seat.side
    assert replay
    needed = books_needed(rules, replay.declarers, replay.named_contract)
    books = f"Books so far: {spell_pair(add_pairs(seen.books(), rules.books_taken or (0, 0)))}."
    if needed and rules.books_taken and rules.game != WHIST:
        aim = "make" if replay.declarers is side else "set"
        books += f" You need {needed[side]} in all to {aim} the bid."
    yield books
    if rules.end_position and not any(replay.holdings.unknown_count):
        others = sum(question.position.hands) & ~seen.hands[question.seat]
        yield "Still in the other hands: " + row_of_cards(seen.ranking.sorted(others)) + "."


def _tricks(seen: Position) -> Html | None:
    """Returns the play so far, with a column for each seat."""
    tricks = [(trick.leader, trick.cards, trick.winner) for trick in seen.tricks]
    if seen.trick:
        tricks.append((seen.leader, seen.trick, None))
    rows = []
    for number, (leader, cards, winner) in enumerate(tricks, start=1):
        played = dict(zip(leader.clockwise, cards, strict=False))
        cells = [
            element(
                "td.won" if seat is winner else "td", _card(played[seat]) if seat in played else ""
            )
            for seat in SEATS
        ]
        rows.append(element("tr", element("th", f"{number}. {leader.letter}", scope="row"), cells))
    headings = [element("th", name, scope="col") for name in ("Led by", *map(str, SEATS))]
    return (
        element("table.so-far", element("thead", element("tr", headings)), element("tbody", rows))
        if rows
        else None
    )


def _hand(question: QuizQuestion, seen: Position) -> Html:
    legal = question.legal_moves() if question.phase in ("discard", "play") else []
    hand = seen.ranking.sorted(seen.hands[question.seat])
    suits = []
    for _, cards in groupby(hand, key=seen.ranking.suit.__getitem__):
        buttons = (
            element(
                "button",
                _card(card),
                type="button",
                value=card,
                title=card_name(card),
                disabled=None if card in legal else "",
            )
            for card in cards
        )
        suits.append(element("span", buttons))
    return element(
        "div.cards.choosing" if legal else "div.cards", suits, role="group", aria_label="Your hand"
    )


def _calls_or_contracts(question: QuizQuestion) -> Html | None:
    if question.phase not in ("auction", "contract"):
        return None
    buttons = (
        element("button", _worded(_move(move)), type="button", value=move)
        for move in question.legal_moves()
    )
    return element("div.calls", buttons, role="group", aria_label="Your choices")


def _move(move: str) -> Text:
    call = CALLS.get(move)
    if isinstance(call, Bid):
        return Sentence(call)
    return Sentence(CardPart(move)) if move in BIT else move


def _answers(number: int, question: QuizQuestion, values: Values) -> Html:
    right_first = sorted(question.answers, key=question.is_right, reverse=True)
    position = question.position
    hands = [Hand(seat, position.hand(seat)) for seat in SEATS]
    return element(
        "article.answer",
        element("h2", f"Answer {number}"),
        element(
            "div",
            [_answer(each, question) for each in right_first if each.moves],
            _values(values, question),
        ),
        round_the_table(hands) if sum(map(bool, position.hands)) > 1 else None,
    )


def _answer(answer: Answer, question: QuizQuestion) -> Html:
    name: Text = list_of(map(_move, answer.moves), "or")
    if question.phase == "discard":
        name = list_of_cards(question.position.ranking.sorted(card_set(map(Card, answer.moves))))
    is_right, line = question.is_right(answer), answer.alternative
    return element(
        "div.reply.right" if is_right else "div.reply",
        element(
            "p", element("b", "The answer: " if is_right else "Not the answer: ", _worded(name))
        ),
        remarks(map(comment_in_lines, answer.comments)),
        _rest_of(line, question.position.rules) if line else None,
        data_moves=" ".join(answer.moves)
        if question.phase == "discard"
        else "|".join(answer.moves),
    )


def _rest_of(line: Alternative, rules: Rules) -> Iterator[Content]:
    """Yields how an alternative goes on after its first play, with its comments and its claim."""
    if later := line.plays[1:]:
        yield element("p", _worded("It goes on: " + list_of(map(play_in_words, later)) + "."))
    for play in later:
        yield remarks(map(comment_in_lines, explanations(play.note.comments)))
    if line.claim:
        yield element("p", claim_in_words(line.claim, rules))
        yield remarks(map(comment_in_lines, explanations(line.claim.comments)))


def _values(values: Values, question: QuizQuestion) -> Html | None:
    if not values:
        return None
    side, taken = question.seat.side, question.position.rules.books_taken or (0, 0)
    lines = []
    for books in sorted(set(values.values()), reverse=True):
        cards = [card for card in values if values[card] == books]
        text = (
            list_of_cards(cards, "or")
            + f": {side} end with {counted(books + taken[side], 'book')}."
        )
        lines.append(element("p", _worded(text), data_moves="|".join(cards)))
    return element(
        "div.values", element("p.small", "At best play, with all four hands in view:"), lines
    )
