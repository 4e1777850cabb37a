"""What is not an ordinary result: a hand thrown in or deleted, a ruling, and an early end."""

import re

from whistfmt.app.forms import Answers, Field, Form, Tool, one_line, row_of
from whistfmt.app.scoring.table import Table, side_name, table_of, which_hand
from whistfmt.entry.edits.draft import RefusedError
from whistfmt.entry.edits.revisions import delete_deal
from whistfmt.game.auction import PASS
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES
from whistfmt.record.tags import Tags
from whistfmt.record.values import Ruling

_OF_THE_RESULT = (Tags.reneges, Tags.result, Tags.honours, Tags.ruling, Tags.score)


def thrown_in(table: Table, answers: Answers) -> str:
    hand = table.hand(answers)
    if hand.rules.game == WHIST or hand.deal.calls or hand.deal.tricks:
        # A void deal keeps its calls and cards, which a contract of Pass would contradict.
        hand = hand.without(Tags.ruling).without(Tags.score).with_value(Tags.void, "thrown in")
    else:
        hand = hand.with_value(Tags.contract, PASS)
        for kind in (Tags.declarer, *_OF_THE_RESULT):
            hand = hand.without(kind)
    return table.text_with(hand.require_valid())


def ask_ruling(table: Table, answers: Answers) -> Form:
    hand = table.hand(answers)
    old = hand.deal.ruling
    fields = [
        Field(
            side.name,
            f"Points for {side_name(hand.header, side)}",
            "number",
            value=str(old.points[side]) if old else "",
        )
        for side in SIDES
    ]
    fields.append(Field("reason", "Why", "text", value=old.reason if old else ""))
    note = "These points stand in place of what the hand would score. Put a minus before a loss."
    tools = (
        [Tool("Remove the ruling", "remove-ruling", which_hand(hand), has_form=False)]
        if old
        else []
    )
    title = f"A ruling on hand {hand.label}"
    return Form("ruling", title, fields, "Score the ruling", which_hand(hand), note, tools)


def with_ruling(table: Table, answers: Answers) -> str:
    typed = [answers[side.name].strip() for side in SIDES]
    if not any(typed) or not all(re.fullmatch("([-+]?[0-9]{1,4})?", each) for each in typed):
        raise RefusedError("give the points as whole numbers, for one side or both")
    ns, ew = (int(each or 0) for each in typed)
    ruling = Ruling((ns, ew), one_line(answers["reason"]))
    return table.text_with(table.hand(answers).with_value(Tags.ruling, ruling).require_valid())


def without_ruling(table: Table, answers: Answers) -> str:
    hand = table.hand(answers)
    if not (hand.deal.result or hand.replay.thrown_in or hand.deal.void is not None):
        raise RefusedError("the ruling is all that this hand has; give its result, or delete it")
    return table.text_with(hand.without(Tags.ruling).require_valid())


def ask_end(table: Table, _: Answers) -> Form:
    draft, last = table.draft, table.last_of_match
    table.require_between_hands()
    if not (draft.deal.standing or (last and not last.tally.ends_game)):
        raise RefusedError("no game is under way")
    endings = {"time": "Time is called: the higher score wins"}
    endings |= {f"{s} forfeit": f"Forfeited by {side_name(draft.header, s)}" for s in SIDES}
    endings["abandoned"] = "Abandoned: nobody wins"
    rows = [row_of({value: label}) for value, label in endings.items()]
    why = Field("end", "Why it ends", rows=rows, is_required=True)
    return Form("end", "End the game now", [why], "End the game")


def with_end(table: Table, answers: Answers) -> str:
    last = table.last_of_match
    hand = table.opened(last) if last and table.draft.is_blank else table.draft
    return table.text_with(hand.with_typed(Tags.end, answers["end"]))


def without_end(table: Table, answers: Answers) -> str:
    hand = table.hand(answers)
    if not (hand.checked.outcome.counts or hand.replay.thrown_in or Tags.void in hand.deal):
        return without_hand(table, answers)  # it says nothing else
    return table.text_with(hand.without(Tags.end).require_valid())


def without_hand(table: Table, answers: Answers) -> str:
    deal = table.finished_deal(answers)
    text = delete_deal(table.record, deal, table.draft).draft.file_text()
    later = table.record.deals[deal.number :]
    following = later[0] if later else table.draft.checked
    if not deal.block.standing or following.match != deal.match:
        return text
    # The game started from a score that was carried on, which the next hand must now give.
    rest = table_of(text)
    hand = rest.draft if deal is table.finished[-1] else rest.hand(answers)
    return rest.text_with(hand.with_value(Tags.standing, deal.block.standing).require_valid())
