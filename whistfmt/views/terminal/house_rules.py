"""The house rules in force, for people."""

from whistfmt.game.rules import OPTIONS, PRESETS, Game, Setting, options_in_force
from whistfmt.views.terminal.style import Style, as_text


def draw_options(game: Game, settings: tuple[Setting, ...], style: Style) -> str:
    values, _ = options_in_force(game, settings)
    rows = [["Option", "In force", "Other values", "Meaning"]]
    for option in OPTIONS[game]:
        value = values[option.name]
        others = ", ".join(choice for choice in option.choices if choice != value)
        in_force = value if value == option.default else f"{value} *"
        rows.append([option.name, in_force, others, option.meaning])
    title = f"{game}: {' '.join(map(str, settings))}" if settings else game
    lines = [style.paint(title, "bold"), "", *style.table(rows, "<<<<"), ""]
    if any(row[1].endswith("*") for row in rows):
        lines.append("* not the default")
    for name, preset in PRESETS[game].items():
        lines.append(f"Preset {name}: {' '.join(str(Setting(*each)) for each in preset.items())}")
    return as_text(lines)
