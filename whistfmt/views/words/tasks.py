"""What the seat to move is to do, in words that can follow "North is to"."""

from whistfmt.game.position import Phase

_TASKS = {
    "auction": "call",
    "discard": "discard",
    "contract": "name the contract",
    "exchange": "swap a joker",
    "play": "play",
}


def task_in_words(phase: Phase, is_on_lead: bool = False) -> str:
    return "lead" if phase == "play" and is_on_lead else _TASKS[phase]
