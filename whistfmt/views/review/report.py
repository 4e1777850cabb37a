"""A review as text."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from whistfmt.analysis.review.findings import Review
from whistfmt.check import Checked
from whistfmt.game.cards import SUIT_NAMES
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS, Seat
from whistfmt.notation.alternatives import spell_claim
from whistfmt.record.sentences import Text
from whistfmt.record.spellings import spell_pair
from whistfmt.record.words import folded
from whistfmt.views.replay.transcript import title_of
from whistfmt.views.review import phrases, sentences
from whistfmt.views.review.claims import verdict_on
from whistfmt.views.review.remarks import Turn, remarks_on, what_else_decided
from whistfmt.views.terminal.style import Style
from whistfmt.views.words.results import played_in

Reviewed = Sequence[tuple[Checked, Review]]
_WIDTH = 100
_LABELS = {"auction": "Auction", "contract": "Contract", "discard": "Discard"}
_FAIR_COLUMNS = {"mistake": "Mistakes", "unlucky": "Unlucky", "lucky": "Lucky"}


def draw_reviews(reviewed: Reviewed, wants_contracts: bool, style: Style) -> str:
    lines: list[str] = []
    for deal, review in reviewed:
        lines.append(style.paint(style.safe(title_of(deal)), "bold"))
        lines += _deal_lines(deal, review, style)
        if review.books_by_trump:
            lines += ["", *_trump_lines(review, style)]
        if review.contracts:
            lines += ["", *_contract_lines(review, style)]
        elif wants_contracts and deal.header.game != WHIST:
            lines.append("Other contracts need the hands as dealt, the kitty and the declarer.")
        lines.append("")
    is_fair = any(review.choices for _, review in reviewed)
    if players := _players(reviewed, is_fair):
        lines += [*style.table(players, "<" + ">" * (len(players[0]) - 1)), ""]
    if is_fair:
        lines += _wrapped(sentences.WHAT_IS_FAIR, style)
    elif any(review.best or review.contracts or review.books_by_trump for _, review in reviewed):
        lines += _wrapped(sentences.SEES_ALL_HANDS, style)
    return "\n".join(lines).rstrip("\n") + "\n"


def _wrapped(text: Text, style: Style, label: str = "") -> list[str]:
    indent = " " * len(label)
    return textwrap.wrap(
        style.safe(str(text)), _WIDTH, initial_indent=label, subsequent_indent=indent
    )


def _label(turn: Turn) -> str:
    return f"  Trick {turn.trick:>2}: " if turn.trick else f"  {_LABELS[turn.phase] + ':':<10}"


def _deal_lines(deal: Checked, review: Review, style: Style) -> Iterator[str]:
    if review.best is None or deal.replay is None:
        opening = [sentences.why_not(deal, review)]
    else:
        score = f"The score is {spell_pair(deal.tally.before)}." if deal.tally.before else ""
        setting = (f"{played_in(deal.replay)}.", score, phrases.seating(deal))
        opening = [" ".join(filter(None, setting)), sentences.what_is_unseen(review)]
        opening += [
            sentences.what_was_there(review),
            sentences.whether_the_bid_could_be_made(review),
        ]
    for text in opening:
        yield from _wrapped(text, style)
    remarks = remarks_on(deal, review)
    for remark in remarks:
        yield from _wrapped(remark.text, style, _label(remark.turn))
    if review.choices is not None and len(review.problem.layouts) > 1:
        yield "A fair verdict on the play needs every card."
    if review.next:
        yield from _wrapped(sentences.what_comes_next(review.next, deal, review), style)
    for remark in remarks:
        yield from (style.paint(line, "bold") for line in _wrapped(remark.decided, style))
    yield from _wrapped(what_else_decided(review), style)
    yield from _wrapped(sentences.how_it_ended(deal, review), style)
    yield from _claim_lines(deal, review, style)


def _claim_lines(deal: Checked, review: Review, style: Style) -> Iterator[str]:
    claims = [
        (each, claim, verdict)
        for each in deal.alternatives.values()
        if (claim := each.written.claim) and (verdict := verdict_on(each, review))
    ]
    if claims:
        yield "The alternatives:"
    for each, claim, verdict in claims:
        line = f"({' '.join(each.written.spellings())} = {spell_claim(claim)})"
        if each.before:
            line = f"After {' '.join(play.text for play in each.before)}: {line}"
        label = f"  Trick {len(each.start.tricks) + 1:>2}: " if each.start else "  "
        yield from _wrapped(f"{line} {verdict}", style, label)


def _trump_lines(review: Review, style: Style) -> list[str]:
    assert review.books_by_trump
    rows = [["NS's books in", *(f"{seat} leads" for seat in SEATS)]]
    for trump, books in review.books_by_trump.items():
        rows.append([SUIT_NAMES[trump], *(str(books[seat]) for seat in SEATS)])
    return style.table(rows, "<>>>>")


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


def _players(reviewed: Reviewed, is_fair: bool) -> list[list[str]]:
    """Returns the table of players, with whoever lost most first. It is empty if nobody played."""
    names: dict[str, str] = {}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    lost: dict[str, float] = defaultdict(float)
    for deal, review in reviewed:
        if not (review.choices if is_fair else review.plays):
            continue
        for seat in SEATS:
            name = deal.header.players[seat.letter] or str(seat)
            names.setdefault(key := folded(name), name)
            own = [each for each in review.choices or () if each.seat is seat]
            counts[key].update(Deals=1, Choices=len(own))
            counts[key].update(_FAIR_COLUMNS[each.verdict] for each in own if each.verdict)
            if is_fair:
                lost[key] += sum(max(each.loss, 0) for each in own if each.is_clearly_worse)
            else:
                lost[key] += _books_given_away(review, seat)
    columns = ["Deals", "Choices", *_FAIR_COLUMNS.values()] if is_fair else ["Deals"]
    heading, digits = ("Points lost", 1) if is_fair else ("Books given away", 0)
    rows = [
        [names[key], *(str(counts[key][each]) for each in columns), f"{lost[key]:.{digits}f}"]
        for key in sorted(names, key=lambda key: -lost[key])
    ]
    return [["Player", *columns, heading], *rows] if rows else []


def _books_given_away(review: Review, seat: Seat) -> int:
    books = sum(max(play.cost, 0) for play in review.plays if play.seat is seat)
    position = review.problem.position
    if review.declaring and position and position.declarer is seat:
        books += review.declaring.cost_of_discard
    return books
