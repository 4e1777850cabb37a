"""Puts the parser's tables in a wheel, so that even a read-only installation starts quickly."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ParserTables(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":  # a checkout makes them as its grammar changes
            return
        sys.path.insert(0, self.root)
        from whistfmt.notation.parser import PARSER_IN_A_WHEEL, quick_parser

        self.scratch = TemporaryDirectory()  # which lasts until the wheel is written
        tables = Path(self.scratch.name, PARSER_IN_A_WHEEL)
        with tables.open("wb") as file:
            quick_parser().save(file)
        build_data["force_include"][str(tables)] = f"whistfmt/notation/{PARSER_IN_A_WHEEL}"
