"""Builds HTML in which anything that is not markup already stays text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from html import escape
from importlib.resources import files

from whistfmt.record.words import printable

_RED_CARD = re.compile("[♥♦](?:10|[AKQJ2-9])?")
_ISOLATED = re.compile("\u2068([^\u2068\u2069]*)\u2069")
_NEED_NO_END_TAG = ("tbody", "tr", "th", "td")  # as HTML allows; in a long page they are many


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
    if text.isprintable():
        return escape(text, quote=False)
    parts = [escape(printable(part), quote=False) for part in _ISOLATED.split(text)]
    parts[1::2] = [f"\u2068{part}\u2069" for part in parts[1::2]]
    return "".join(parts)


def _markup(content: Iterable[Content]) -> str:
    parts = []
    for part in content:
        if isinstance(part, str):
            parts.append(part if isinstance(part, Html) else _escaped(part))
        elif part:
            parts.append(_markup(part))
    return "".join(parts)


def joined(*content: Content) -> Html:
    return Html(_markup(content))


def element(name: str, *content: Content, **attributes: object) -> Html:
    """Returns an element. `name` may give classes, as in "td.pair". An attribute's _ becomes -."""
    start, end = _tags(name)
    for key, value in attributes.items():
        if value is not None:
            start += f' {key.replace("_", "-")}="{escape(str(value))}"'
    return Html(f"{start}>{_markup(content)}{end}")


@cache
def _tags(name: str) -> tuple[str, str]:
    """Returns an element's start tag as far as its classes, and its end tag."""
    name, *classes = name.split(".")
    names = " ".join(filter(None, classes))
    start = f'<{name} class="{escape(names)}"' if names else f"<{name}"
    return start, "" if name in _NEED_NO_END_TAG else f"</{name}>"


def with_red_suits(text: str) -> Html:
    return Html(_RED_CARD.sub(r'<span class="red">\g<0></span>', joined(text)))


def asset(name: str) -> str:
    return (files("whistfmt.views.page") / "assets" / name).read_text(encoding="utf-8")


def filled_in(template: str, parts: Mapping[str, str | Iterable[str]]) -> str:
    """Returns the template with each {{part}} in it replaced by its text, which is not escaped."""
    pieces: list[str] = []
    for index, piece in enumerate(re.split(r"\{\{(\w+)\}\}", template)):
        text = parts[piece] if index % 2 else piece
        pieces += [text] if isinstance(text, str) else text
    return "".join(pieces)
