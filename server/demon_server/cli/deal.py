"""`racing-demon deal`: a numbered solo deal, as a layout or as a record."""

from typing import Annotated

import typer

from demon_server.cli.games import RuleWords


def deal(
    game: Annotated[str, typer.Argument(help="A solo game, such as canfield.")],
    number: Annotated[str, typer.Argument(help="The deal's number, of up to 20 digits.")],
    rule: RuleWords = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the record.")] = False,
) -> None:
    """Show a numbered solo deal, and its record."""
    from demon_server.cli.replay import layout_text
    from demon_server.rules.catalogue import CATALOGUE
    from demon_server.rules.dealing import numbered_deck, read_deal_number
    from demon_server.rules.options import configure_solo, read_rule_words
    from demon_server.rules.records import Record, play_through, write_record

    chosen = configure_solo(game, read_rule_words(rule or ()))
    deal_number = read_deal_number(number)
    record = Record(chosen, numbered_deck(deal_number, chosen.packs), [])
    if not as_json:
        print(f"{CATALOGUE[chosen.name].title}, deal {deal_number}. Piles read bottom to top.")
        print(layout_text(play_through(record)), end="\n\nAs a record:\n")
    print(write_record(record))
