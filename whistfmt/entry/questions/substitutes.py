"""New names in the middle of a game, which start a new match unless its score is carried on."""

from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions.question import DoubtError, Question, first_word
from whistfmt.game.seats import Pair
from whistfmt.record.spellings import spell_pair
from whistfmt.record.tags import Tags


def score_left_behind(draft: Draft) -> Pair | None:
    """Returns the score of any game that is left unfinished because this deal has new names."""
    old, new = draft.checker.last_header, draft.header
    rules = old.house_rules
    tally = draft.checker.last_tally
    if rules is None or rules != new.house_rules or rules.is_drive:
        return None
    has_new_names = old.identity != new.identity
    starts_afresh = draft.checked.match > draft.checker.matches and Tags.standing not in draft.deal
    is_in_progress = rules.games_end and not tally.ends_game and tally.total != (0, 0)
    return tally.total if has_new_names and starts_afresh and is_in_progress else None


def what_is_not_carried(draft: Draft) -> list[str]:
    if draft.rules.sets or draft.rules.hands or draft.rules.rubber:
        return ["Only the points can be carried: sets, hands and games are counted afresh."]
    return []


def ask_if_game_goes_on(before: Draft, after: Draft) -> None:
    """Raises DoubtError if the change between these drafts leaves a game unfinished."""
    total = score_left_behind(after)
    if not total or score_left_behind(before):
        return

    def answer(text: str) -> Draft:
        if text.lower() in ("y", "yes"):
            return after.with_value(Tags.standing, total).require_valid()
        if text.lower() in ("n", "no"):
            return after
        raise RefusedError("the answer is yes or no", "or type undo, to drop the line.")

    help = ["yes: the score is carried on", "no: a new game starts", *what_is_not_carried(after)]
    question = Question("Does the game go on", "\n".join(help), answer, first_word(["yes", "no"]))
    rewording = f"to carry it on, first write: hand {after.label} standing {spell_pair(total)}\n"
    rewording += f"for a new game, first write: hand {after.label} standing NS 0 EW 0"
    doubt = f"The game is not over before hand {after.label}: it stands at {spell_pair(total)}"
    raise DoubtError(doubt, question, rewording)
