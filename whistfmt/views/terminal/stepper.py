"""Steps through deals in the terminal."""

from collections.abc import Callable, Sequence

from rich.console import Console

from whistfmt.analysis.review.findings import Reviews
from whistfmt.check import Checked
from whistfmt.views.replay.narration import steps_of
from whistfmt.views.replay.step import Step
from whistfmt.views.replay.transcript import title_of
from whistfmt.views.terminal.keys import keyboard
from whistfmt.views.terminal.table import Scene, draw

_QUIT = ("q", "Q", "\x1b", "\x03", "\x04")


class Stepper:
    """A place in the file's deals, and the keys that move from it."""

    def __init__(
        self, deals: Sequence[Checked], seat: str | None, deal: int, step: int, reviews: Reviews
    ) -> None:
        self.deals, self.seat, self.reviews = deals, seat, reviews
        self.notice, self.page = "", 0
        self.open(deal)
        self.step = step

    def open(self, deal: int) -> None:
        self.deal, self.step = deal, 0
        self.steps = self.steps_of(self.deals[deal])

    def steps_of(self, deal: Checked) -> list[Step]:
        return steps_of(deal, self.seat, self.reviews.get(deal.number))

    def scene(self) -> Scene:
        deal = self.deals[self.deal]
        position = f"step {self.step + 1}/{len(self.steps)}"
        title = title_of(deal) + (f" - as {self.seat} saw it" if self.seat else "")
        return Scene(self.steps[self.step], title, deal, position, self.notice, self.page)

    def press(self, key: str) -> None:
        moves: dict[tuple[str, ...], Callable[[], None]] = {
            ("right", "l", " ", "\n", "\r"): lambda: self.by_card(1),
            ("left", "h", "\x7f"): lambda: self.by_card(-1),
            ("down", "j"): lambda: self.by_trick(1),
            ("up", "k"): lambda: self.by_trick(-1),
            ("n", "page-down"): lambda: self.by_deal(1),
            ("p", "page-up"): lambda: self.by_deal(-1),
            ("home", "g"): lambda: self.by_card(-len(self.steps)),
            ("end", "G"): lambda: self.by_card(len(self.steps)),
            ("f",): self.to_fault,
            ("x",): self.to_mistake,
        }
        self.page += key == "m"
        for keys, move in moves.items():
            if key in keys:
                self.notice, self.page = "", 0
                move()

    def by_card(self, count: int) -> None:
        if count == 1 and self.step == len(self.steps) - 1 and self.deal + 1 < len(self.deals):
            self.notice = "That is the end of the deal; n goes on to the next."
        self.step = min(max(self.step + count, 0), len(self.steps) - 1)

    def by_trick(self, direction: int) -> None:
        self.by_card(direction)
        last = len(self.steps) - 1
        while 0 < self.step < last and not self._is_between_tricks():
            self.step += direction

    def _is_between_tricks(self) -> bool:
        step, following = self.steps[self.step : self.step + 2]
        return step.kind in ("contract", "trick") or (not step.trick and following.kind == "card")

    def by_deal(self, direction: int) -> None:
        if 0 <= self.deal + direction < len(self.deals):
            self.open(self.deal + direction)
        else:
            self.notice = f"This is the {'last' if direction > 0 else 'first'} deal."

    def to_fault(self) -> None:
        def has_faults(deal: Checked) -> bool:
            return bool(deal.faults or (deal.replay and deal.replay.reneges))

        if not self.to_next(has_faults, lambda step: bool(step.faults or step.renege)):
            self.notice = "There are no faults to go to."

    def to_mistake(self) -> None:
        def has_mistakes(deal: Checked) -> bool:
            review = self.reviews.get(deal.number)
            return review is not None and any(play.cost > 0 for play in review.plays)

        if not self.to_next(
            has_mistakes, lambda step: bool(step._review and step._review.cost > 0)
        ):
            self.notice = (
                "No card cost a book." if self.reviews else "Mistakes are found by --review."
            )

    def to_next(
        self, may_have: Callable[[Checked], bool], is_wanted: Callable[[Step], bool]
    ) -> bool:
        """Goes to the next such step, round to the start of the file if need be."""
        for turn in range(len(self.deals) + 1):
            number = (self.deal + turn) % len(self.deals)
            steps = self.steps_of(self.deals[number]) if may_have(self.deals[number]) else []
            for index in range(0 if turn else self.step + 1, len(steps)):
                if is_wanted(steps[index]):
                    self.deal, self.steps, self.step = number, steps, index
                    return True
        return False


def run(stepper: Stepper) -> None:
    console = Console(highlight=False)
    with keyboard() as keys, console.screen() as screen:
        screen.update(draw(stepper.scene(), console))
        for key in keys:
            if key in _QUIT:
                return
            stepper.press(key)
            screen.update(draw(stepper.scene(), console))
