"""The names and the house rules: for a new game, to correct them, and for a substitute."""

from collections import defaultdict
from itertools import takewhile
from typing import Any

from whistfmt.app.forms import Answers, Field, Form, menu, one_line, row_of
from whistfmt.app.scoring.house_rules import PLAIN_PRESETS, PLAIN_RULES
from whistfmt.app.scoring.table import Table, table_of
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.revisions import with_match_tags_from
from whistfmt.entry.edits.whole_record import WholeRecord
from whistfmt.game.rules import BID_WHIST, GAMES, PRESETS, WHIST, Game, Setting, options_in_force
from whistfmt.game.seats import Pair
from whistfmt.record.header import Header
from whistfmt.record.tags import Tag, TagKind, Tags
from whistfmt.record.words import folded, listed, quoted

_PLAYERS = {
    Tags.north: "Us: North",
    Tags.south: "Us: South",
    Tags.east: "Them: East",
    Tags.west: "Them: West",
}
_TEAMS = {Tags.ns: "Our team", Tags.ew: "Their team"}
_OCCASION = {Tags.event: "Event", Tags.round: "Round", Tags.table: "Table"}
_RULES = "House rules"


def ask_new_game(answers: Answers) -> Form:
    game = _game(answers)
    games = Field("game", "Game", rows=[row_of(GAMES[::-1])], value=BID_WHIST, is_required=True)
    preset, *options = _rule_fields(game, (), answers)
    fields = [games, preset, *_name_fields(Header(), with_occasion=True), *options]
    return Form(
        "new-game",
        "New game",
        fields,
        "Start the game",
        note=_own_rules(options, answers),
        is_live=True,
    )


def new_record(answers: Answers, today: str) -> str:
    game = _game(answers)
    tags = _new_names(Header(), answers)
    tags += [Tags.game.tag(game), Tags.date.tag(today)]
    if settings := _settings(game, (), answers):
        tags.append(Tags.rules.tag(settings))
    draft = WholeRecord("").next_draft(scores_only=False)
    return draft.with_match_tags(*tags).require_valid().file_text()


def _game(answers: Answers) -> Game:
    return WHIST if answers.get("game") == WHIST else BID_WHIST


def _text_of(kind: TagKind[Any], header: Header) -> str:
    return header[kind].text if kind in header else ""


def _name_fields(header: Header, with_occasion: bool) -> list[Field]:
    groups = [(_PLAYERS, ""), (_TEAMS, "Team names")]
    if with_occasion:
        groups.append((_OCCASION, "At an event"))
    return [
        Field(kind.name, label, "text", value=_text_of(kind, header), section=section)
        for labels, section in groups
        for kind, label in labels.items()
    ]


def _new_names(header: Header, answers: Answers) -> list[Tag[Any]]:
    """Returns a tag for each name that has changed. Raises RefusedError if two are the same."""
    kinds = [kind for kind in (*_PLAYERS, *_TEAMS, *_OCCASION) if kind.name in answers]
    names = {kind: one_line(answers[kind.name]) for kind in kinds}
    for group in (_PLAYERS, _TEAMS):
        given = [name for kind in group if (name := names.get(kind))]
        for index, name in enumerate(given):
            if folded(name) in map(folded, given[:index]):
                raise RefusedError(f"{quoted(name)} is given twice; add an initial to one")
    old = {kind: _text_of(kind, header) for kind in kinds}
    return [kind.tag(name or None) for kind, name in names.items() if name != old[kind]]


def _chosen(game: Game, old: tuple[Setting, ...], answers: Answers) -> tuple[str, dict[str, str]]:
    """Returns the preset, and the options that are stated beside it.

    A field's name holds its game and preset, so that each keeps its own changes.
    """
    old_preset = old[0].name if old and old[0].value is None else ""
    preset = answers.get(f"{game} preset", old_preset)
    preset = preset if preset in PRESETS[game] else ""
    stated = {each.name: each.value for each in old if each.value and preset == old_preset}
    for name in PLAIN_RULES[game]:
        if value := answers.get(f"{game} {preset} {name}"):
            stated[name] = value
    return preset, stated


def _as_settings(preset: str, stated: dict[str, str]) -> tuple[Setting, ...]:
    options = tuple(Setting(name, value) for name, value in stated.items())
    return (Setting(preset), *options) if preset else options


def _value_if_unstated(game: Game, preset: str, stated: dict[str, str], name: str) -> str:
    """Returns the value that an option would have if it were not stated."""
    others = {other: value for other, value in stated.items() if other != name}
    return options_in_force(game, _as_settings(preset, others))[0][name]


def _rule_fields(game: Game, old: tuple[Setting, ...], answers: Answers) -> list[Field]:
    preset, stated = _chosen(game, old, answers)
    old_preset = _chosen(game, old, {})[0]
    stated_in_record = _chosen(game, old, {f"{game} preset": preset})[1]
    fields = [menu(f"{game} preset", "How you play", PLAIN_PRESETS[game], old_preset)]
    for name, rule in PLAIN_RULES[game].items():
        value = stated_in_record.get(name) or _value_if_unstated(game, preset, stated, name)
        labels = rule.answers if value in rule.answers else rule.answers | {value: value}
        fields.append(menu(f"{game} {preset} {name}", rule.question, labels, value, _RULES))
    return fields


def _own_rules(options: list[Field], answers: Answers) -> str:
    """Returns a note of the rules that the user has changed, since their fields are folded away."""
    changes = [
        f"{field.label}: {choice.label.lower()}."
        for field in options
        for choice in field.rows[0].choices
        if field.value != choice.value == answers.get(field.name)
    ]
    return " ".join(["Your house rules.", *changes]) if changes else ""


def _settings(game: Game, old: tuple[Setting, ...], answers: Answers) -> tuple[Setting, ...]:
    """Returns the shortest Rules tag. Raises RefusedError if two of the rules do not agree."""
    preset, stated = _chosen(game, old, answers)
    stated = {
        name: value
        for name, value in stated.items()
        if value != _value_if_unstated(game, preset, stated, name)
    }
    settings = _as_settings(preset, stated)
    if objections := options_in_force(game, settings)[1]:
        objection = objections[0]
        other = {"no kitty": "kitty", "named late": "name-trump"}.get(objection.reason, "bids")
        rules = PLAIN_RULES[game]
        one = quoted(rules[objection.setting.name].question)
        if objection.reason == "bad value":
            raise RefusedError(f"choose again under {one}")
        raise RefusedError(f"the rules {one} and {quoted(rules[other].question)} do not agree")
    return settings


def ask_settings(table: Table, answers: Answers) -> Form:
    header, game = table.draft.header, table.draft.rules.game
    preset, *options = _rule_fields(game, header.rules or (), answers)
    fields = [preset, *_name_fields(header, with_occasion=True), *options]
    deals = table.deals_of_these_sides()
    note = f"This corrects every hand from hand {deals[-1].label} on." if deals else ""
    return Form(
        "settings", "Names and house rules", fields, "Correct them", note=note, is_live=True
    )


def with_settings(table: Table, answers: Answers) -> str:
    draft, header = table.draft, table.draft.header
    tags = _new_names(header, answers)
    settings = _settings(draft.rules.game, header.rules or (), answers)
    if set(settings) != set(header.rules or ()):
        tags.append(Tags.rules.tag(settings or None))
    by_first_deal = defaultdict(list)
    for tag in tags:
        by_first_deal[_first_under(tag.kind, table)].append(tag)
    for index, corrected in sorted(by_first_deal.items()):
        if index < len(table.record.deals):
            draft = with_match_tags_from(table.draft, index, corrected).draft
        else:
            draft = table.draft.with_match_tags(*corrected).require_valid()
        table = table_of(draft.file_text())
    return table.record.text


def _first_under(kind: TagKind[Any], table: Table) -> int:
    """Returns the index of the first of these sides' deals from which the tag is as it now is."""
    now = _text_of(kind, table.draft.header)
    alike = takewhile(lambda deal: _text_of(kind, deal.header) == now, table.deals_of_these_sides())
    return len(table.finished) - len(list(alike))


def _score_to_carry(draft: Draft) -> Pair | None:
    """Returns the score of the game that is under way, if one is."""
    before = draft.checked.tally.before
    return before if before and any(before) else None


def ask_substitute(table: Table, _: Answers) -> Form:
    draft, rules = table.draft, table.draft.rules
    table.require_between_hands()
    fields = _name_fields(draft.header, with_occasion=False)
    note = f"The new names hold from hand {draft.label} on."
    if total := _score_to_carry(draft):
        choices = {"yes": f"Goes on from {total[0]} to {total[1]}", "no": "Starts again"}
        usual = "no" if rules.is_drive else "yes"  # at a drive, new names are a new table
        rows = [row_of(choices)]
        fields.append(Field("goes on", "The game", rows=rows, value=usual, is_required=True))
    counts = {
        "the rubber": rules.rubber,
        "the count of sets": rules.sets,
        "the count of hands": rules.hands,
    }
    if lost := [name for name, is_in_use in counts.items() if is_in_use]:
        note += f" Only the points can be carried on, and not {listed(lost, 'or')}."
    return Form("substitute", "A substitute, or new players", fields, "Seat them", note=note)


def with_substitute(table: Table, answers: Answers) -> str:
    before = table.draft
    tags = _new_names(before.header, answers)
    if not tags:
        raise RefusedError("no name has changed")
    draft = before.with_match_tags(*tags)
    if total := _score_to_carry(before):
        standing = total if answers["goes on"] == "yes" else (0, 0)
        if draft.checked.tally.before != standing:
            draft = draft.with_value(Tags.standing, standing)
    return draft.require_valid().file_text()
