"""Makes workbooks, and asks for standings, as an organiser would."""

import csv
import io
import json
import re
import subprocess
from datetime import date

from openpyxl import Workbook

from .printing import program
from .support import invoke


def typed(cell):
    """Returns what a spreadsheet stores when somebody types this."""
    if re.fullmatch(r"-?\d+", cell):
        return int(cell)
    return date.fromisoformat(cell) if re.fullmatch(r"\d{4}-\d\d-\d\d", cell) else cell or None


def workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for name, text in tabs.items():
        sheet = book.create_sheet(name)
        for row in csv.reader(io.StringIO(text)):
            sheet.append(list(map(typed, row)))
    return book


def saved(path, **tabs):
    workbook(**tabs).save(path)
    return path


def resaved_by_libreoffice(paths, format, folder):
    """Opens each file in LibreOffice and saves it in this folder. Returns the new paths."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", format]
    subprocess.run([*command, "--outdir", folder, *paths], check=True, capture_output=True)
    return [folder / f"{path.stem}.{format}" for path in paths]


def run(source, *flags):
    """Runs `standings` on a path, or on the text of a CSV file."""
    if isinstance(source, str):
        return invoke("standings", "-", "--from", "csv", *flags, stdin=source)
    return invoke("standings", source, *flags)


def data(source, *flags):
    return json.loads(run(source, "--format", "json", *flags).stdout)


def figures(source, names, *flags):
    """Returns each competitor's figures, in order of rank: a tuple, or one figure alone."""
    rows = data(source, *flags)["standings"]
    found = {row["name"]: tuple(row[name] for name in names.split()) for row in rows}
    return {name: own[0] if len(own) == 1 else own for name, own in found.items()}


def only_doubt(source, *flags):
    found = data(source, *flags)
    assert (len(found["notes"]), found["final"]) == (1, False), found["notes"]
    return found["notes"][0]
