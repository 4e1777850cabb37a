"""A review as text, and as data."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from whistfmt.analysis.review.findings import BestContract, Review, ReviewedCard
from whistfmt.check import Checked
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS, Pair
from whistfmt.record.sentences import Text
from whistfmt.record.spellings import by_side, spell_pair
from whistfmt.record.words import folded
from whistfmt.views.replay.transcript import title_of
from whistfmt.views.review import sentences
from whistfmt.views.terminal.style import Style
from whistfmt.views.words.results import played_in

Reviewed = Sequence[tuple[Checked, Review]]
_WIDTH = 100


def review_as_data(review: Review) -> dict[str, Any]:
    problem, ns, choice = review.problem, review.ns_books, review.next
    best = None if ns is None or not problem.position else (ns, problem.position.rules.books - ns)
    return {
        "deal": problem.number,
        "best": by_side(best),
        "plays": [_play_as_data(play) for play in review.plays],
        "next": {"seat": choice.seat.letter, "values": choice.values} if choice else None,
        "decisive": _play_as_data(review.decisive) if review.decisive else None,
        "contracts": review.contracts and [_contract_as_data(each) for each in review.contracts],
        "reason": problem.reason,
    }


def _play_as_data(play: ReviewedCard) -> dict[str, Any]:
    fields = {"trick": play.trick, "seat": play.seat.letter, "card": play.card}
    return fields | {"values": play.values, "cost": play.cost}


def _contract_as_data(best: BestContract) -> dict[str, Any]:
    _, direction, trump, aces_bad = best.contract
    named = {"trump": trump, "direction": direction, "aces_bad": aces_bad}
    return named | {"books": best.books, "discard": list(best.discard)}


def draw_reviews(reviewed: Reviewed, wants_contracts: bool, style: Style) -> str:
    lines: list[str] = []
    for deal, review in reviewed:
        lines.append(style.paint(style.safe(title_of(deal)), "bold"))
        lines += _deal_lines(deal, review, style)
        if review.contracts:
            lines += ["", *_contract_lines(review, style)]
        elif wants_contracts and deal.header.game != WHIST:
            lines.append("Other contracts need the hands as dealt, the kitty and the declarer.")
        lines.append("")
    if any(review.plays for _, review in reviewed):
        lines += [*_given_away(reviewed, style), ""]
    if any(review.problem.position or review.contracts for _, review in reviewed):
        lines += _wrapped(sentences.SEES_ALL_HANDS)
    return "\n".join(lines).rstrip("\n") + "\n"


def _wrapped(text: Text, first: str = "", later: str = "") -> list[str]:
    return textwrap.wrap(str(text), _WIDTH, initial_indent=first, subsequent_indent=later)


def _deal_lines(deal: Checked, review: Review, style: Style) -> Iterator[str]:
    position = review.problem.position
    if position is None or deal.replay is None:
        yield sentences.why_not(review)
        return
    yield f"{played_in(deal.replay)}."
    yield from _wrapped(sentences.what_was_there(review))
    for play in review.plays:
        if play.cost or play.is_irregular:
            label = f"  Trick {play.trick:>2}: "
            yield from _wrapped(sentences.what_it_cost(play, review), label, " " * len(label))
    if review.next:
        yield from _wrapped(sentences.what_comes_next(review.next, review))
    for line in _wrapped(sentences.what_decided(review)):
        yield style.paint(line, "bold") if review.decisive else line
    if len(result := review.problem.result) == 1:
        yield from _wrapped(_how_it_ended(deal, (result[0], position.rules.books - result[0])))


def _how_it_ended(deal: Checked, books: Pair) -> str:
    outcome = deal.outcome
    text = f"At the table the books went {spell_pair(books)}"
    if deal.replay and deal.replay.reneges and outcome.books not in (None, books):
        text += f". After penalties the deal went {spell_pair(outcome.books or books)}"
    if deal.header.game != WHIST and outcome.set is not None:
        text += f", and the bid was {'set' if outcome.set else 'made'}"
    return f"{text}."


def _contract_lines(review: Review, style: Style) -> list[str]:
    before_contract = review.problem.before_contract
    assert before_contract and review.contracts
    position = review.problem.position
    played = position.contract[1:] if position and position.contract else None
    has_kitty = before_contract.rules.kitty
    rows = [[f"If {before_contract.declarer} names", "Books", "Discarding" if has_kitty else ""]]
    for contract, books, discard in sorted(review.contracts, key=lambda each: -each.books):
        name = contract.kind_in_words + (" (played)" if contract[1:] == played else "")
        rows.append([name, str(books), " ".join(discard)])
    return style.table(rows, "<><")


def _given_away(reviewed: Reviewed, style: Style) -> list[str]:
    names: dict[str, str] = {}
    deals: Counter[str] = Counter()
    books: Counter[str] = Counter()
    with_play = [(deal, review) for deal, review in reviewed if review.plays]
    for deal, review in with_play:
        for seat in SEATS:
            name = deal.header.players[seat.letter] or str(seat)
            key = folded(name)
            names.setdefault(key, name)
            deals[key] += 1
            books[key] += sum(max(play.cost, 0) for play in review.plays if play.seat is seat)
    order = sorted(names, key=lambda key: -books[key])
    rows = [[names[key], str(deals[key]), str(books[key])] for key in order]
    return style.table([["Player", "Deals", "Books given away"], *rows], "<>>")
