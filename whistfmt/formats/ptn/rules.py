"""Works out a PTN record's house rules from its options and the prose in its Event tag."""

import json
import re

from whistfmt.game.auction import PASS
from whistfmt.game.cards import JOKERS
from whistfmt.game.rules import BID_WHIST, Setting, options_in_force
from whistfmt.record.faults import Fault
from whistfmt.record.faults.tags import UnknownTag
from whistfmt.record.faults.values import BadRules
from whistfmt.record.tags import Tag, Tags

# What holds where a record says nothing.
_DEFAULTS = {"low-beats-high": "yes", "first-lead": "eldest", "nt-double": "no", "boston": "off"}
# Each option, our name for it, and our values for true and false.
_SWITCHES = {
    "lowBeatsHigh": ("low-beats-high", "yes", "no"),
    "bidderLeads": ("first-lead", "declarer", "eldest"),
    "doubleForNT": ("nt-double", "yes", "no"),
    "defensiveScoring": ("defenders-score", "yes", "no"),
}
_NO_BEARING = ("kittySize", "noSuggestions", "noWatching")
# Each phrase in Event, our name for its option, and the value unless the phrase gives one.
_PHRASES = {
    r"bid whist(?: to ±?(\d{1,9}))?": ("target", None),
    r"min bid (\d)": ("min-bid", None),
    r"([12]) jokers?": ("jokers", None),
    r"no jokers": ("jokers", "0"),
    r"no kitty": ("kitty", "no"),
    r"\d-card kitty|bidder gets kitty": ("kitty", "yes"),
    r"bidder (?:gets kitty & )?leads": ("first-lead", "declarer"),
    r"low beats high": ("low-beats-high", "yes"),
    r"2x for nt": ("nt-double", "yes"),
    r"defensive scoring": ("defenders-score", "yes"),
}


def other_whist(record: Tags) -> str | None:
    """Returns the game's name, if the record says that it is a whist other than Bid Whist."""
    event = record.event or ""
    options = record.tags.get("gameoptionsjson")
    if named := re.search(r"\s[-–—]\s((?!bid\b)\w+\swhist)\b", event, re.I):
        return named[1]
    varies = options and re.search(r'"variation":\s*[1-9]', options.value or "")
    return "a variation" if varies and not re.search(r"bid\swhist", event, re.I) else None


def ptn_rules(record: Tags, faults: list[Fault]) -> tuple[Setting, ...]:
    values = _DEFAULTS | _from_event(record.get(Tags.event), faults)
    options = record.tags.get("gameoptionsjson")
    values |= _from_options(options, faults)
    if record.hands and None not in (hands := record.hands.by_seat):
        if not record.is_unreadable(Tags.kitty):
            dealt = {card for pile in (*hands, record.kitty) for card in pile or ()}
            values.setdefault("jokers", str(len(dealt & set(JOKERS))))
        if all(len(hand or ()) == 13 for hand in hands):
            values["kitty"] = "no"
    if [written.call for written in record.calls] == [PASS] * 4:
        values["all-pass"] = "redeal"
    is_taken = any(tag in record.tags for tag in ("cardsadded", Tags.discard.key))
    event_and_options = f"{record.event} {options.value if options else ''}"
    bidder_gets_kitty = re.search(r'gets\skitty|GetsKitty":\s*true', event_and_options, re.I)
    if record.kitty and not (is_taken or bidder_gets_kitty):
        faults.append(UnknownTag.ptn_kitty(record[Tags.kitty].at))
    defaults, _ = options_in_force(BID_WHIST, ())
    changed = [name for name in defaults if values.get(name, defaults[name]) != defaults[name]]
    return tuple(Setting(name, values[name]) for name in changed)


def _from_event(tag: Tag[str] | None, faults: list[Fault]) -> dict[str, str]:
    values: dict[str, str] = {}
    *title, description = re.split(r"\s[-–—]\s", (tag and tag.value) or "")
    if not (tag and title):
        return values
    for phrase in description.split(","):
        words = " ".join(phrase.lower().split())
        for pattern, (name, value) in _PHRASES.items():
            if found := re.fullmatch(pattern, words):
                if stated := value or found[1]:
                    values[name] = stated
                break
        else:
            faults.append(UnknownTag.ptn_option(tag.at, phrase.strip()))
    return values


def _from_options(tag: Tag[str] | None, faults: list[Fault]) -> dict[str, str]:
    if tag is None or not tag.value:
        return {}
    try:
        options = json.loads(tag.value)
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        faults.append(BadRules.ptn_options(tag.at))
        return {}
    values = {}
    for option, value in options.items():
        if option in _SWITCHES and isinstance(value, bool):
            name, if_true, if_false = _SWITCHES[option]
            values[name] = if_true if value else if_false
        elif option not in _NO_BEARING and (option, value) != ("bidderGetsKitty", True):
            faults.append(UnknownTag.ptn_option(tag.at, option))
    return values
