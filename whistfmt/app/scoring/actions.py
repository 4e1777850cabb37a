"""All that can be done to a game, and the screen that follows."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from whistfmt.app.forms import Answers, Form, QuestionError, Tool
from whistfmt.app.scoring import before_play, incidents, play, results, setup
from whistfmt.app.scoring.board import Board, PlayOnTable, board_of, play_of
from whistfmt.app.scoring.table import Table, side_name, table_of
from whistfmt.check import Checked
from whistfmt.entry.edits.draft import RefusedError
from whistfmt.game.seats import SIDES
from whistfmt.record.header import Header
from whistfmt.record.tags import Tags
from whistfmt.record.words import counted, labels, printable
from whistfmt.views.words.changes import game_changes


class Action(NamedTuple):
    ask: Callable[[Table, Answers], Form | None] | None  # None if it has no form
    take: Callable[[Table, Answers], str] | None  # returns the new text


_ACTIONS = {
    "result": Action(results.ask_result, results.with_result),
    "throw-in": Action(None, incidents.thrown_in),
    "ruling": Action(incidents.ask_ruling, incidents.with_ruling),
    "remove-ruling": Action(None, incidents.without_ruling),
    "end": Action(incidents.ask_end, incidents.with_end),
    "go-on": Action(None, incidents.without_end),
    "delete": Action(None, incidents.without_hand),
    "settings": Action(setup.ask_settings, setup.with_settings),
    "substitute": Action(setup.ask_substitute, setup.with_substitute),
    "dealer": Action(before_play.ask_dealer, before_play.with_dealer),
    "trump": Action(before_play.ask_trump, before_play.with_trump),
    "call": Action(before_play.ask_call, before_play.with_call),
    "declarer": Action(before_play.ask_declarer, before_play.with_declarer),
    "contract": Action(before_play.ask_contract, before_play.with_contract),
    "piles": Action(before_play.ask_which_pile, None),
    "pile": Action(before_play.ask_pile, before_play.with_pile),
    "clear": Action(None, before_play.cleared),
    "card": Action(play.ask_card, play.with_card),
    "out-of-turn": Action(play.ask_lead_out_of_turn, play.with_lead_out_of_turn),
    "pick-card": Action(None, play.with_card_picked),
    "correct-card": Action(play.ask_correction, play.with_correction),
    "claim": Action(play.ask_claim, play.with_claim),
    "honours": Action(play.ask_honours, play.with_honours),
}
_IN_ORDER_OF_PLAY = ("honours", "dealer", "trump", "call", "declarer", "contract", "card")
_LONGEST_NAME = 80
_DOES_NOT_FIT = "that does not fit the hand as it now stands"
_TOOLS = (
    Tool("A substitute, or new players", "substitute"),
    Tool("Call time, or end the game", "end"),
    Tool("Correct the names or house rules", "settings"),
)


@dataclass(frozen=True)
class Screen:
    title: str
    about: str  # a line for the list of games
    board: Board
    pad: Form
    play: PlayOnTable
    cards: Form
    tools: Sequence[Tool] = _TOOLS


@dataclass(frozen=True)
class Reply:
    text: str
    screen: Screen
    done: str = ""  # what became of a finished hand
    changes: Sequence[str] = ()  # to who won a game
    question: Form | None = None  # nothing has changed, and this must be answered first


@dataclass(frozen=True)
class NewGame:
    name: str
    text: str
    screen: Screen


def screen_of(text: str) -> Screen:
    """Raises RefusedError if the record cannot be added to."""
    table = table_of(text)
    header = table.draft.header
    title = _title(header)
    where = labels(round=header.round, table=header.table)
    about = (header.game, header.event, *where, header.date, counted(len(table.finished), "hand"))
    pad, cards = results.ask_result(table, {}), _cards_form(table)
    return Screen(
        title, " · ".join(filter(None, about)), board_of(table), pad, play_of(table.draft), cards
    )


def _title(header: Header) -> str:
    return " v ".join(side_name(header, side) for side in SIDES)


def file_name(text: str) -> str:
    """Returns a name for a game's file, such as "2026-01-09 Owls v Foxes.whist"."""
    header = table_of(text).draft.header
    name = printable(f"{header.date or ''} {_title(header)}".strip())
    return re.sub(r'[\\/:*?"<>|]', "-", name[:_LONGEST_NAME]) + ".whist"


def new_game(answers: Answers, today: str) -> NewGame:
    text = setup.new_record(answers, today)
    return NewGame(file_name(text), text, screen_of(text))


def _cards_form(table: Table) -> Form:
    has_dealer = Tags.dealer in table.draft.deal
    for name in _IN_ORDER_OF_PLAY:
        ask = _ACTIONS[name].ask
        if ask and not (name == "dealer" and has_dealer) and (form := ask(table, {})):
            return form
    note = "Cards that were not seen hide the result."
    return replace(
        results.ask_result(table, {}), note=note, tools=[Tool("Correct a card", "correct-card")]
    )


def _action(name: str) -> Action:
    if name not in _ACTIONS:
        raise RefusedError("this version of the app has no such action")
    return _ACTIONS[name]


def form_for(text: str, action: str, answers: Answers) -> Form:
    ask = _action(action).ask
    form = ask(table_of(text), answers) if ask else None
    if form is None:
        raise RefusedError(_DOES_NOT_FIT)
    return form


def act(text: str, action: str, answers: Answers) -> Reply:
    """Returns the new text and screen. Raises RefusedError if the action cannot be taken."""
    table, (ask, take) = table_of(text), _action(action)
    if take is None:
        raise RefusedError(_DOES_NOT_FIT)
    if ask:  # a tap that had to wait may have been made on an older screen
        answers = form_for(text, action, answers).completed(answers)
    try:
        new_text = take(table, answers)
    except QuestionError as error:
        return Reply(text, screen_of(text), question=error.form)
    screen, new = screen_of(new_text), table_of(new_text)
    now: list[Checked | None] = list(new.finished)
    done = ""
    if "deal" in answers and action != "honours":
        deal = table.finished_deal(answers)
        is_deleted = len(new.finished) < len(table.finished)
        done = f"Hand {deal.label} is {'deleted' if is_deleted else 'corrected'}."
        if is_deleted:
            now.insert(table.finished.index(deal), None)
        elif action == "result" and deal.block.ruling:
            done += " Its ruling still gives its score."
    changes = game_changes(zip(table.finished, now, strict=False), side_name)
    return Reply(new_text, screen, done, () if action == "end" else changes)
