"""Builds HTML in which anything that is not markup already stays text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from html import escape
from importlib.resources import files

from whistfmt.record.words import printable

_RED_CARD = re.compile("[♥♦](?:10|[AKQJ2-9])?")
_ISOLATED = re.compile("\u2068([^\u2068\u2069]*)\u2069")


class Html(str):
    """Markup."""


Content = str | Iterable["Content"] | None


def isolated(text: str) -> str:
    """Returns text that cannot reorder what is round it, even if it reads from right to left."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text):
        return f"\u2068{printable(text)}\u2069"
    return text


def _escaped(text: str) -> str:
    """Returns the text as markup. Of the controls, only those that `isolated` adds take effect."""
    parts = [escape(printable(part), quote=False) for part in _ISOLATED.split(text)]
    parts[1::2] = [f"\u2068{part}\u2069" for part in parts[1::2]]
    return "".join(parts)


def joined(*content: Content) -> Html:
    def markup(part: Content) -> str:
        if isinstance(part, str):
            return part if isinstance(part, Html) else _escaped(part)
        return "".join(map(markup, part or ()))

    return Html(markup(content))


def element(name: str, *content: Content, **attributes: object) -> Html:
    """Returns an element. `name` may give classes, as in "td.pair". An attribute's _ becomes -."""
    name, *classes = name.split(".")
    given = {"class": " ".join(filter(None, classes)) or None, **attributes}
    spelled = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in given.items()
        if value is not None
    )
    return Html(f"<{name}{spelled}>{joined(*content)}</{name}>")


def with_red_suits(text: str) -> Html:
    return Html(_RED_CARD.sub(r'<span class="red">\g<0></span>', joined(text)))


def asset(name: str) -> str:
    return (files("whistfmt.views.page") / "assets" / name).read_text(encoding="utf-8")


def filled_in(template: str, parts: Mapping[str, str]) -> str:
    """Returns the template with each {{part}} in it replaced by its text, which is not escaped."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], template)
