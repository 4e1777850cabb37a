"""The play, a card at a time: its reneges, its corrections and a claim.

Each `ask_` function returns None where its question does not arise.
"""

from dataclasses import replace
from functools import lru_cache

from whistfmt.app.forms import Answers, Choice, ChoiceRow, Field, Form, QuestionError, Tool, row_of
from whistfmt.app.scoring.before_play import CLEAR, SEEN, seats_field
from whistfmt.app.scoring.deck import UNSEEN, deck
from whistfmt.app.scoring.results import honours_field
from whistfmt.app.scoring.table import Table, as_sentence, seat_name, side_choice, which_hand
from whistfmt.entry.edits import tricks
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.game.cards import Card, cards_in
from whistfmt.game.points import Penalty
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, SIDES, Seat, Side
from whistfmt.record.faults.play import ImpossiblePlay
from whistfmt.record.spellings import spell_honours
from whistfmt.record.tags import Tags
from whistfmt.record.values import CardNote
from whistfmt.views.words.cards import card_name
from whistfmt.views.words.wording import FOR_THE_PAGE

_OUT_OF_TURN = CardNote(out_of_turn=True).prefix
_PENALTIES: dict[str, Penalty | None] = {"called": None, "unpunished": "none"}
_RENEGES = [
    row_of({"called": "A renege, and the table called it"}),
    row_of({"unpunished": "A renege, but nobody called it"}),
]


def _is_in_play(draft: Draft) -> bool:
    return bool(draft.replay.ranking) and not tricks.is_played_out(draft.replay)


def _play_tools(draft: Draft) -> list[Tool]:
    tools = [Tool("Correct a card", "correct-card") if draft.deal.tricks else SEEN]
    tools.append(Tool("Claim", "claim"))
    if not draft.position.trick and draft.to_play is not None:
        tools.append(Tool("Led out of turn", "out-of-turn"))
    return [*tools, CLEAR]


def _card_field(draft: Draft, label: str, seats: list[Seat], prefix: str = "") -> Field:
    """Returns the pack, offering whatever any of these seats can play."""
    offered: dict[Card, bool] = {}
    for seat in seats:
        for card, is_legal in tricks.playable_cards(draft, seat, prefix).items():
            offered[card] = is_legal or offered.get(card, False)
    hint = "" if all(offered.values()) else "dashed: a renege"
    rows = deck(draft.rules, offered, has_unseen=True)
    return Field("card", label, rows=rows, is_required=True, hint=hint)


@lru_cache(maxsize=2)  # it is drawn after one tap, and the next tap is held against it
def _card_form(draft: Draft) -> Form:
    if (seat := draft.to_play) is not None:
        label = f"{seat_name(draft.header, seat)} {'plays' if draft.position.trick else 'leads'}"
        return Form("card", "", [_card_field(draft, label, [seat])], tools=_play_tools(draft))
    seats = list(draft.replay.rows[-1].winners if draft.replay.rows else SEATS)
    leader = seats_field(draft, "seat", "Who leads", seats)
    return Form(
        "card", "", [leader, _card_field(draft, "The lead", seats)], tools=_play_tools(draft)
    )


def ask_card(table: Table, _: Answers) -> Form | None:
    return _card_form(table.draft) if _is_in_play(table.draft) else None


def with_card(table: Table, answers: Answers) -> str:
    draft = table.draft
    seat = SEAT_BY_LETTER[answers["seat"]] if draft.to_play is None else draft.to_play
    return table.text_with(_with_reneges_settled(_played(draft, answers, seat), "card", answers))


def _played(draft: Draft, answers: Answers, seat: Seat, prefix: str = "") -> Draft:
    return tricks.with_card(draft, prefix + answers["card"].replace(UNSEEN, "-"), seat)


def ask_lead_out_of_turn(table: Table, _: Answers) -> Form | None:
    draft = table.draft
    if not _is_in_play(draft) or draft.position.trick or draft.to_play is None:
        return None
    seats = list(draft.to_play.clockwise[1:])
    who = seats_field(draft, "seat", "Who led", seats)
    card = _card_field(draft, "The lead", seats, _OUT_OF_TURN)
    return Form("out-of-turn", "A lead out of turn, which stood", [who, card])


def with_lead_out_of_turn(table: Table, answers: Answers) -> str:
    played = _played(table.draft, answers, SEAT_BY_LETTER[answers["seat"]], _OUT_OF_TURN)
    return table.text_with(_with_reneges_settled(played, "out-of-turn", answers))


def _with_reneges_settled(hand: Draft, action: str, answers: Answers) -> Draft:
    """Returns the hand with each renege that its cards prove marked, or put right.

    The answers so far have a word for each. Raises QuestionError at the first that has none.
    """
    words = answers.get("reneges", "").split()
    words += filter(None, (answers.get("renege"), answers.get("slip")))
    unused = iter(words)
    while doubt := _first_doubt(hand):
        sentence, place = doubt
        word = next(unused, None)
        if word is None:
            given = {k: v for k, v in answers.items() if k not in ("renege", "slip")}
            given["reneges"] = " ".join(words)
            raise QuestionError(_ask_about_renege(hand, sentence, place, action, given))
        if word in _PENALTIES:
            hand = tricks.with_renege_marked(hand, place, _PENALTIES[word])
        else:
            hand = tricks.with_card_corrected(hand, place, Card(word), "")
    return tricks.with_result(hand)


def _first_doubt(hand: Draft) -> tuple[str, tricks.CardPlace] | None:
    """Returns a card that must be a renege, and why. Raises RefusedError at an impossible one."""
    if fault := tricks.impossibility(hand):
        sentence, place = FOR_THE_PAGE.of(fault.sentence), tricks.last_place(hand)
        # Where no hands are known, only the count of a suit shows that the last card is one.
        is_counted = isinstance(fault, ImpossiblePlay)
        if is_counted and not tricks.with_renege_marked(hand, place, None).replay.faults:
            return sentence, place
        raise RefusedError(sentence)
    if found := tricks.unmarked_renege(hand):
        renege, place = found
        sentence = f"In trick {renege.trick}, {FOR_THE_PAGE.of(renege.sentence)}"
        player = hand.header.players[renege.seat.letter]
        return f"{sentence}. {renege.seat} is {player}" if player else sentence, place
    return None


def _ask_about_renege(
    hand: Draft, sentence: str, place: tricks.CardPlace, action: str, given: Answers
) -> Form:
    fields = [Field("renege", "What happened", rows=_RENEGES)]
    if place != tricks.last_place(hand):
        section = f"No renege: the card in trick {place[0] + 1} is wrong"
        fields.append(Field("slip", "The right card", rows=_any_card(hand), section=section))
    note = f"{as_sentence(sentence)} If you have just tapped the wrong card, cancel."
    return Form(action, "Was that a renege?", fields, given=given, note=note)


def _any_card(hand: Draft) -> list[ChoiceRow]:
    return deck(hand.rules, dict.fromkeys(cards_in(hand.rules.pack), True))


def ask_correction(table: Table, answers: Answers) -> Form | None:
    """Returns the cards that were played or, once one of them is picked, what it may become."""
    hand = table.hand(answers)
    if not hand.deal.tricks:
        return None
    if "place" not in answers:
        rows = [
            ChoiceRow(
                [_played_choice(number, n, card) for n, card in enumerate(trick.cards)],
                f"Trick {number + 1}",
            )
            for number, trick in enumerate(hand.deal.tricks)
        ]
        field = Field("place", "Which card", rows=rows, is_required=True)
        return Form("pick-card", "Correct a card", [field], given=which_hand(hand))
    note = "If the right card has been entered elsewhere, the two change places."
    fields = [
        Field("right", "The right card", rows=_any_card(hand)),
        Field(
            "mark", "Or it is right, and it was", rows=[*_RENEGES, row_of({"legal": "No renege"})]
        ),
    ]
    given = {**which_hand(hand), "place": answers["place"]}
    return Form("correct-card", "Correct a card", fields, given=given, note=note)


def _played_choice(trick: int, index: int, card: Card | None) -> Choice:
    return Choice(f"{trick} {index}", card_name(card) if card else "Not seen", card or "")


def with_card_picked(table: Table, answers: Answers) -> str:
    form = ask_correction(table, answers)
    raise QuestionError(form) if form else RefusedError("no card has been played")


def with_correction(table: Table, answers: Answers) -> str:
    hand = table.hand(answers)
    number, index = map(int, answers["place"].split())
    if len(hand.deal.tricks) <= number or len(hand.deal.tricks[number].cards) <= index:
        raise RefusedError("that card is no longer there")
    place, card = (number, index), hand.deal.tricks[number].cards[index]
    if answers["mark"] in _PENALTIES:
        hand = tricks.with_renege_marked(hand, place, _PENALTIES[answers["mark"]])
    else:
        hand = tricks.with_card_corrected(hand, place, Card(answers["right"]) or card, "")
    return table.text_with(_with_reneges_settled(hand, "correct-card", answers))


def ask_claim(table: Table, _: Answers) -> Form | None:
    draft = table.draft
    if not _is_in_play(draft):
        return None
    if tricks.books_so_far(draft) is None:
        raise RefusedError(
            "a card that was not seen hides who won a trick; give the books under Score"
        )
    left = tricks.books_to_claim(draft)
    sides = ChoiceRow([side_choice(draft.header, side) for side in SIDES])
    counts = range(left, -1, -1)
    rows = [row_of(each) for each in (counts[:7], counts[7:]) if each]
    fields = [
        Field("side", "Who claims", rows=[sides], is_required=True),
        Field(
            "books", f"How many of the last {left}", rows=rows, value=str(left), is_required=True
        ),
    ]
    return Form("claim", "A claim", fields, "End the play")


def with_claim(table: Table, answers: Answers) -> str:
    return tricks.with_claim(table.draft, Side[answers["side"]], int(answers["books"])).file_text()


def ask_honours(table: Table, _: Answers) -> Form | None:
    """Returns the question of the last hand's honours, where its cards do not settle them."""
    last = table.last_of_match
    if not (last and last.block.tricks and table.draft.rules.honours and table.draft.is_blank):
        return None
    hand = table.opened(last)
    possible = set(map(spell_honours, tricks.honours_in_doubt(hand)))
    if not possible:
        return None
    rows = [
        replace(row, choices=[replace(c, is_offered=c.value in possible) for c in row.choices])
        for row in honours_field(hand).rows
    ]
    rows.append(row_of({"none": "None were claimed"}))
    field = Field("honours", f"Honours in hand {hand.label}", rows=rows, is_required=True)
    return Form("honours", "", [field], given=which_hand(hand))


def with_honours(table: Table, answers: Answers) -> str:
    return table.text_with(table.hand(answers).with_typed(Tags.honours, answers["honours"]))
