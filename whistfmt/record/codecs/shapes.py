"""The pieces that a JSON Schema is built from."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]
FIGURE = r" *[-+−–]?[0-9]+ *"
# YAML cannot tell a number from its digits, so either may stand for the other.
ONE_LINE: Schema = {"type": ["string", "integer"], "not": {"type": "string", "pattern": "[\\n\\r]"}}
NUMBER: Schema = ONE_LINE | {"pattern": f"^{FIGURE}$"}
EMPTY: Schema = {"enum": [None, False, 0, "", [], {}]}


def object_of(*required: str, **fields: Schema) -> Schema:
    schema = {"type": "object", "properties": fields, "additionalProperties": False}
    return schema | {"required": list(required)} if required else schema


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def any_of(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def or_null(schema: Schema) -> Schema:
    return any_of(schema, {"type": "null"})


def any_case(words: Iterable[str]) -> str:
    """Returns a pattern for these words in any letter case, for which a schema has no flag."""
    spelled = ("".join(f"[{letter}{letter.upper()}]" for letter in word) for word in words)
    return f"^({'|'.join(spelled)})$"


FLAG_WORDS = ("true", "false", "yes", "no", "none")
FLAG = {"type": ["boolean", "null", "string"], "pattern": any_case(FLAG_WORDS)}
