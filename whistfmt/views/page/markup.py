"""Builds HTML in which anything that is not markup already stays text."""

import re
from collections.abc import Iterable
from html import escape

from whistfmt.record.words import printable

_RED_CARD = re.compile("[♥♦](?:10|[AKQJ2-9])?")


class Html(str):
    """Markup."""


Content = str | Iterable["Content"] | None


def joined(*content: Content) -> Html:
    def markup(part: Content) -> str:
        if isinstance(part, str):
            return part if isinstance(part, Html) else escape(printable(part), quote=False)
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
