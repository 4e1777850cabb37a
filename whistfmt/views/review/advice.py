"""The computer player's advice as text, and as data."""

import textwrap
from collections.abc import Sequence
from math import isfinite
from typing import TYPE_CHECKING, Any

from whistfmt.analysis.player.stakes import counts_only_tricks
from whistfmt.analysis.player.strength import declarers_plan
from whistfmt.check import Checked
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.record.spellings import by_side, spell_pair
from whistfmt.record.words import counted
from whistfmt.views.replay.transcript import title_of
from whistfmt.views.terminal.style import Style, as_text
from whistfmt.views.words.results import played_in
from whistfmt.views.words.tasks import task_in_words

if TYPE_CHECKING:
    from whistfmt.analysis.player.advice import ValuedMove

_WIDTH = 100


def advice_as_data(deal: Checked, seen: Position, moves: Sequence["ValuedMove"]) -> dict[str, Any]:
    advice = [move.figures() for move in moves]
    for each in advice:
        each["margin"] = each["margin"] if isfinite(each["margin"]) else None
    return {
        "deal": deal.number,
        "seat": seen.turn.letter,
        "phase": seen.phase,
        "score": by_side(seen.score),
        "samples": len(moves[0].samples),
        "advice": advice,
    }


def draw_advice(deal: Checked, seen: Position, moves: Sequence["ValuedMove"], style: Style) -> str:
    lines = [style.paint(style.safe(title_of(deal)), "bold")]
    lines += textwrap.wrap(" ".join(_situation(deal, seen)), _WIDTH)
    lines.append(f"{seen.turn} holds {' '.join(seen.ranking.sorted(seen.hands[seen.turn]))}.")
    has_game_chance = moves[0].goes_by_game_chance
    rows = [["Move", "Books", "Points", "Margin", "Chance", "Game" if has_game_chance else ""]]
    for move in moves:
        books, points, chance, game_chance = move.mean
        margin = f"{move.margin:.2f}" if isfinite(move.margin) else "?"
        rows.append([str(move.move), f"{books:.2f}", f"{points:+.2f}", margin, f"{chance:.0%}"])
        rows[-1].append(f"{game_chance:.0%}" if has_game_chance else "")
    lines += ["", *style.table(rows, "<>>>>>"), ""]
    return as_text(lines + textwrap.wrap(" ".join(_key(seen, moves)), _WIDTH))


def _situation(deal: Checked, seen: Position) -> list[str]:
    sentences = []
    if seen.trump and deal.replay and (trumps := played_in(deal.replay)):
        sentences.append(f"{trumps}.")
    elif seen.auction.bid:
        sentences.append(f"The bid is {seen.auction.bid}.")
    if seen.phase == "auction" and seen.score:
        sentences.append(f"The score is {spell_pair(seen.score)}.")
    if seen.trick:
        cards = " ".join(map(str, seen.trick))
        sentences.append(f"Trick {len(seen.tricks) + 1} has begun {cards}, from {seen.leader}.")
    task = task_in_words(seen.phase, is_on_lead=not seen.trick)
    return [*sentences, f"{seen.turn} is to {task}."]


def _key(seen: Position, moves: Sequence["ValuedMove"]) -> list[str]:
    """Returns the sentences that say what the figures are."""
    side, samples = seen.turn.side, counted(len(moves[0].samples), "deal")
    source = f"averages over {samples} that fit what {seen.turn} has seen"
    if moves[0].is_exact:
        source = "and the unseen cards can lie in only one way"
    sentences = [f"The figures are {side}'s, {source}. Margin is the standard error of Points."]
    if seen.phase == "auction":
        sentences.append("A bid's Books and Chance of being made are those if nobody outbids it.")
    elif counts_only_tricks(seen):
        sentences.append("Each trick counts a point, and Chance is that of taking most of them.")
    elif seen.rules.game == WHIST:
        sentences.append("Chance is that of the odd trick.")
    else:
        is_declaring = seen.declarer is not None and seen.declarer.side is side
        sentences.append(f"Chance is that of {'making' if is_declaring else 'setting'} the bid.")
    if moves[0].goes_by_game_chance:
        sentences.append("Game is the chance of winning the game, which the calls are ranked by.")
    if seen.phase == "auction":
        sentences.append("A bid that is likelier to be set than made is marked down.")
    if seen.phase == "discard":
        left = seen.rules.kitty_size - len(seen.discards)
        contract = declarers_plan(seen, seen.hands[seen.turn]).contract
        sentences.append(f"Discard the first {left}, to play in {contract}.")
    return sentences
