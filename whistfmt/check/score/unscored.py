"""Says why a deal has no score."""

from whistfmt.check.checked import Checked
from whistfmt.game.rules import WHIST
from whistfmt.record.faults.claims import WrongResult, WrongScore, WrongTotal
from whistfmt.record.tags import Tags
from whistfmt.record.words import listed

_SCORED_FROM = (Tags.declarer, Tags.contract, Tags.reneges, Tags.result, Tags.ruling, Tags.void)


def why_not_scored(checked: Checked) -> list[str]:
    """Returns the reason in a list, which is empty if the deal is scored or does not count."""
    replay, outcome = checked.replay, checked.outcome
    if outcome.points or not outcome.counts:
        return []
    if replay is None or checked.header.rules_in_doubt:
        return ["the rules cannot be read" if replay else "the game is unknown"]
    unread = [kind.name for kind in _SCORED_FROM if replay.deal.is_unreadable(kind)]
    if unread:
        return [f"{listed(unread)} cannot be read"]
    if replay.rules.end_position and not replay.rules.end_position.taken:
        return ["the books before the end position are unknown"]
    if replay.rules.game != WHIST and not (replay.declarer and replay.contract):
        parts = {"declarer": replay.declarer, "contract": replay.contract}
        return [f"no {listed([name for name in parts if not parts[name]], 'or')} is given"]
    if any(isinstance(fault, WrongScore | WrongTotal | WrongResult) for fault in checked.faults):
        return ["its figures disagree"]
    if replay.stop:
        return ["the play cannot be followed, and there is no Result"]
    if outcome.books:
        return ["the honours are unknown" if replay.rules.game == WHIST else "the trump is unknown"]
    return ["the defenders' books are unknown" if outcome.set else "the books are unknown"]
