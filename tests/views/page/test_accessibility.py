"""Runs axe-core, whose axe.min.js the variable AXE names."""

import os
from pathlib import Path

import pytest

from helpers.printing import need
from helpers.support import ROOT

EXAMPLES = ROOT / "examples"
PAGES = {
    "a trick": ("bid-whist-game.whist", "#deal=2&step=14"),
    "one seat": ("bid-whist-game.whist", "#deal=4&step=30&seat=W"),
    "faults": ("faulty/slips.whist", "#deal=9"),
    "a sheet": ("score-sheet.whist", ""),
    "a tournament": ("events/tournament.csv", ""),
    "a drive": ("events/drive.csv", ""),
    "a review": ("ending.whist", "#step=4", "--review"),
    "an alternative": ("lesson.whist", "#deal=3&step=6.1.5", "--review"),
    "no replay": ("english-rubber.whist", ""),
}


@pytest.mark.parametrize(
    ("scheme", "size"), [("light", (1280, 800)), ("dark", (390, 664)), ("light", (844, 390))]
)
@pytest.mark.parametrize("name", PAGES)
def test_axe_finds_nothing(open_page, name, scheme, size):
    axe = Path(need(os.environ.get("AXE"), "axe-core")).read_text(encoding="utf-8")
    example, link, *arguments = PAGES[name]
    screen = {"viewport": {"width": size[0], "height": size[1]}, "color_scheme": scheme}
    page = open_page(*arguments, record=EXAMPLES / example, link=link, **screen)
    if name == "no replay":  # axe needs scripts, so this undoes the page's own
        page.evaluate("root.classList.remove('live'); $('replay').hidden = true")
    page.evaluate(axe)
    violations = page.evaluate("axe.run().then(found => found.violations)")
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
