"""All that the page can ask for. Nothing is kept between calls: a game's text is its only state.

The modules for records and events are imported on first use, so that a score is not kept waiting.
"""

import json
from collections.abc import Callable
from typing import Any

from whistfmt.app.scoring import actions, setup
from whistfmt.app.scoring.table import as_sentence
from whistfmt.entry.edits.draft import RefusedError

_OF_A_GAME: dict[str, Callable[..., object]] = {
    "screen": actions.screen_of,
    "form": actions.form_for,
    "act": actions.act,
    "askNewGame": setup.ask_new_game,
    "newGame": actions.new_game,
}


def call(name: str, arguments: str, progress: Callable[[float], None] = lambda _: None) -> str:
    """Takes a list in JSON. Returns JSON with the `result`, or else with the `refusal` in words."""
    try:
        return json.dumps(
            {"result": _function(name, progress)(*json.loads(arguments))}, default=vars
        )
    except RefusedError as error:
        # Its hint is left out, since that says what to type at a terminal.
        return json.dumps({"refusal": as_sentence(error.reason)})


def _function(name: str, progress: Callable[[float], None]) -> Callable[..., object]:
    if name in _OF_A_GAME:
        return _OF_A_GAME[name]
    from whistfmt.app import events, records, uploads

    def upload(fields: dict[str, str]) -> uploads.Upload:
        return uploads.Upload(**fields)

    others: dict[str, Callable[..., Any]] = {
        "openFile": uploads.open_file,
        "openPasted": uploads.open_pasted,
        "openLink": uploads.open_link,
        "link": uploads.link_for,
        "sheet": records.sheet_of,
        "check": lambda file, options: records.check_record(upload(file), options),
        "fix": lambda file, options, index: records.fixed(upload(file), options, index),
        "convert": lambda file, options, to: records.converted(upload(file), options, to),
        "askReview": lambda file, options: records.ask_review(upload(file), options),
        "page": lambda file, options, review: records.replay_page(
            upload(file), options, review, progress
        ),
        "rank": lambda files, options: events.rank(list(map(upload, files)), options),
        "workbook": lambda files, options: events.workbook(list(map(upload, files)), options),
    }
    return others[name]
