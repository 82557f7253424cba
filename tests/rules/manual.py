"""The generated part of docs/play/rules.md. `python -m tests.rules.manual` rewrites it."""

from pathlib import Path
from textwrap import fill

from demon_protocol.languages.encoding import worded
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.options import OPTIONS
from demon_server.rules.pages import rules_page

MANUAL = Path(__file__).parents[2] / "docs/play/rules.md"
MARK = "<!-- What follows is generated from the games' data: python -m tests.rules.manual -->"
KINDS = {
    "solo": ("Solo games", "packs reserve columns base build moves draw passes"),
    "race": ("Races", "pack reserve columns build moves refill penalty target ends"),
}


def table(*rows):
    head, *body = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body])


def overview(listings, fields):
    def row(listing):
        link = f"[{listing.title}](#{str(listing.title).lower().replace(' ', '-')})"
        return [link, f"`{listing.game.name}`", *(getattr(listing.game, f) for f in fields)]

    return table(["Game", "Name", *(f"`{field}`" for field in fields)], *map(row, listings))


def sentences_by_heading(listing):
    sections = worded(rules_page(listing.game))["sections"]
    return {each["heading"]: each["sentences"] for each in sections}


def game_text(listing, model):
    """The model game in full, and of any other the sentences in which it differs."""
    opening = str(listing.summary)
    if listing.also_called:
        opening += f" Also called {' or '.join(listing.also_called)}."
    usual = {}
    if listing is not model:
        opening += f" It differs from {model.title} in these rules."
        usual = sentences_by_heading(model)
    parts = [
        fill(f"- **{heading}.** {' '.join(own)}", 100, subsequent_indent="  ")
        for heading, sentences in sentences_by_heading(listing).items()
        if (own := [each for each in sentences if each not in usual.get(heading, ())])
    ]
    return "\n\n".join([f"### {listing.title}", fill(opening, 100), "\n".join(parts)])


def option_row(option):
    numbers = [f"{option.range[0]} to {option.range[1]}"] if option.range else []
    choices = [
        f"`{value}`" if value == str(label) else f"`{value}`: {label}"
        for value, label in option.choices.items()
    ]
    return [f"`{option.name}`", option.label, "; ".join(numbers + choices)]


def current_manual():
    parts = [MANUAL.read_text(encoding="utf-8").partition(MARK)[0] + MARK]
    for kind, (heading, fields) in KINDS.items():
        listings = [listing for listing in CATALOGUE.values() if listing.game.kind == kind]
        parts += [f"## {heading}", overview(listings, fields.split())]
        parts += [game_text(listing, listings[0]) for listing in listings]
        parts += [f"### Options for {heading.lower()}"]
        parts += [table(["Option", "Meaning", "Values"], *map(option_row, OPTIONS[kind]))]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    MANUAL.write_text(current_manual(), encoding="utf-8")
