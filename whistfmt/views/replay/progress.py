"""How a deal stands, in a few words: its books, its goal and the running total."""

from whistfmt.check import Checked
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES
from whistfmt.views.replay.step import Step
from whistfmt.views.words.results import given_for_reneges


def _are_books_known(deal: Checked, step: Step) -> bool:
    if step.kind == "score":
        return deal.outcome.books is not None
    return bool(deal.replay and (deal.block.tricks or deal.block.taken))


def books_text(deal: Checked, step: Step) -> str:
    if _are_books_known(deal, step):
        return f"Books: NS {step.books['NS']}, EW {step.books['EW']}"
    return "Books: unknown" if step.kind == "score" and deal.outcome.counts else ""


def total_text(step: Step) -> str:
    if not step.total:
        return "Total: unknown"
    return f"Total: NS {step.total['NS']}, EW {step.total['EW']}"


def goal_text(deal: Checked, step: Step) -> str:
    """Returns what the declarers need, until that is settled; in Whist, who has the odd trick."""
    replay, needed = deal.replay, step.needed
    if not (replay and needed) or replay.rules.is_drive:
        return ""
    if step.kind == "score" and deal.outcome.forfeited_by is not None:
        return f"{deal.outcome.forfeited_by} forfeit"
    # A renege's penalty may yet overturn what the play seems to settle.
    is_sure = _are_books_known(deal, step) and (step.kind == "score" or not replay.reneges)
    reached = [side for side in SIDES if is_sure and step.books[side.name] >= needed[side.name]]
    if replay.rules.game == WHIST or (side := replay.declarers) is None:
        return f"{reached[0]} have the odd trick" if reached else ""
    if side in reached or (reached and step.kind == "score"):
        is_penalised = step.kind == "score" and given_for_reneges(deal, side)
        penalty = " after the penalty" if is_penalised else ""
        return f"{'made' if side in reached else 'set'}, with {step.books[side.name]}{penalty}"
    is_set = reached or (step.kind == "score" and deal.outcome.set)
    return "set" if is_set else f"{side} need {needed[side.name]} in all"
