"""The figures as Markdown rows, and as a chart."""

from collections.abc import Sequence
from html import escape
from typing import Final

from bench.servers.load import Figures, Work

HEADING: Final = (
    "| work | server | CPU µs a command (store's part) | KiB a connection | bytes a command "
    "| reads a command | foundation play, ms (median, p99) | private move, ms (median, p99) "
    "| own answer, ms (p99) | generator (load, p99 ms late) |\n" + "|---" * 10 + "|"
)
_PANELS: Final = (
    ("CPU µs a command", lambda figures: figures.cpu_us),
    ("KiB a connection", lambda figures: figures.connection_kib),
    ("Foundation play, p99 ms", lambda figures: figures.founded_ms[1]),
    ("Bytes a command", lambda figures: figures.command_bytes),
)
#: With fewer connections, a process's own ups and downs hide what they take.
_FEWEST_FOR_MEMORY: Final = 500
_NAMES_PX, _PANEL_PX, _BAR_PX, _ROW_PX, _TOP_PX = 200, 175, 120, 26, 58


def describe(work: Work) -> str:
    shape = "solo" if work.seats == 1 else f"of {work.seats}"
    extras = [f"{work.spectators} watching"] * bool(work.spectators) + ["cursors"] * work.cursors
    return ", ".join([f"{work.tables} {shape}", *extras])


def shows_memory(work: Work) -> bool:
    return work.tables * (work.seats + work.spectators) >= _FEWEST_FOR_MEMORY


def row(figures: Figures) -> str:
    store = f" ({figures.store_us:.0f})" if figures.store_us else ""
    seats = figures.work.seats
    cells = [
        f"{figures.cpu_us:.0f}{store}",
        f"{figures.connection_kib:.0f}" if shows_memory(figures.work) else "",
        f"{figures.command_bytes:.0f}",
        f"{figures.command_reads:.1f}",
        "{:.1f}, {:.1f}".format(*figures.founded_ms) if seats > 1 else "",
        "{:.1f}, {:.1f}".format(*figures.private_ms) if seats > 1 else "",
        f"{figures.answer_ms:.1f}",
        f"{figures.generator_load:.0%}, {figures.generator_late_ms:.1f}",
    ]
    if figures.fault:
        cells = [f"does not count: {figures.fault}"]
    return f"| {describe(figures.work)} | {figures.contender} | {' | '.join(cells)} |"


def chart(results: Sequence[Figures]) -> str:
    """An SVG of one piece of work, with a row for each server."""
    width, height = _NAMES_PX + _PANEL_PX * len(_PANELS), _TOP_PX + _ROW_PX * len(results) + 6
    title = f"Tables: {describe(results[0].work)}. Shorter is better."
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="13">',
        f'<title>{title}</title><rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="8" y="20" font-weight="bold">{title}</text>',
    ]
    for place, figures in enumerate(results):
        y = _TOP_PX + place * _ROW_PX
        parts.append(f'<text x="8" y="{y + 13}">{escape(figures.contender)}</text>')
    for column, (heading, value) in enumerate(_PANELS):
        x, most = _NAMES_PX + column * _PANEL_PX, max(map(value, results))
        parts.append(f'<text x="{x}" y="{_TOP_PX - 10}">{heading}</text>')
        for place, figures in enumerate(results):
            y, length = _TOP_PX + place * _ROW_PX, max(1, round(value(figures) / most * _BAR_PX))
            colour = "#c8431f" if figures.contender.startswith("Racing") else "#8a9499"
            label = f"{value(figures):.{1 if value(figures) < 10 else 0}f}"
            parts.append(
                f'<rect x="{x}" y="{y}" width="{length}" height="17" fill="{colour}"/>'
                f'<text x="{x + length + 5}" y="{y + 13}">{label}</text>'
            )
    return "\n".join([*parts, "</svg>\n"])
