"""Dates as PBN has them."""

import re
from contextlib import suppress
from datetime import datetime

# Only the forms in which the day cannot be taken for the month.
_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_MONTH_FORMS = ("%Y %m", "%B %Y", "%b %Y")


def pbn_date(text: str) -> str | None:
    """Returns YYYY.MM.DD, with ? for an unknown digit, or None if this is not plainly a date."""
    text = text.strip()
    if re.fullmatch(r"[0-9?]{4}\.[0-9?]{2}\.[0-9?]{2}", text):
        return text
    if re.fullmatch("[0-9]{4}", text):
        return f"{text}.??.??"
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)))
    for form in (*_FORMS, *_MONTH_FORMS):
        with suppress(ValueError):
            day = datetime.strptime(words, form)
            return f"{day.year:04}.{day.month:02}." + (f"{day.day:02}" if form in _FORMS else "??")
    return None
