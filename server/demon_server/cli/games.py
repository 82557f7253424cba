"""`racing-demon games`: the list of games, or one game's rules and options."""

import json
from textwrap import fill
from typing import TYPE_CHECKING, Annotated, Final

import typer

from demon_protocol.refusal import Refusal

if TYPE_CHECKING:
    from demon_server.rules.game import Game

_PAGE_WIDTH: Final = 80

RuleWords = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="K=V", help="Change an option, such as draw=1. Repeatable."),
]


def games(
    game: Annotated[str | None, typer.Argument(help="Show this game's rules and options.")] = None,
    rule: RuleWords = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a game.")] = False,
) -> None:
    """List the games, or show one game's rules."""
    from demon_protocol.languages.encoding import worded
    from demon_server.rules.catalogue import CATALOGUE
    from demon_server.rules.options import configure, read_rule_words
    from demon_server.rules.pages import game_info, rules_page

    if game is not None:
        chosen = configure(game, read_rule_words(rule or ()))
        if as_json:
            print(json.dumps(worded({**game_info(chosen), **rules_page(chosen)})))
        else:
            _print_page(chosen)
    elif rule:
        raise Refusal("bad_rules", "--rule needs a game: racing-demon games canfield --rule draw=1")
    elif as_json:
        for listing in CATALOGUE.values():
            print(json.dumps(worded(game_info(listing.game))))
    else:
        _print_list()


def _print_list() -> None:
    from demon_server.rules.catalogue import CATALOGUE
    from demon_server.rules.options import OPTIONS

    width = max(map(len, CATALOGUE))
    for kind, heading in (("solo", "Solo games"), ("race", "Races")):
        listings = [listing for listing in CATALOGUE.values() if listing.game.kind == kind]
        print(heading)
        for listing in listings:
            print(f"  {listing.game.name:{width}}  {listing.summary}")
        names = ", ".join(option.name for option in OPTIONS[listings[0].game.kind])
        print(_wrapped(f"Options: {names}."), end="\n\n")
    print("For a game's rules and what its options take: racing-demon games GAME")


def _print_page(game: "Game") -> None:
    from demon_protocol.languages.encoding import worded
    from demon_server.rules.options import OPTIONS
    from demon_server.rules.pages import game_info, rules_page

    info, page = worded(game_info(game)), worded(rules_page(game))
    aliases = f" (also {', '.join(info['also_called'])})" if info["also_called"] else ""
    print(page["title"] + aliases)
    if page["house_rules"]:
        print("\nHouse rules", *map(_wrapped, page["house_rules"]), sep="\n")
    for section in page["sections"]:
        print(f"\n{section['heading']}\n{_wrapped(' '.join(section['sentences']))}")
    print("\nOptions (change one with --rule K=V)")
    settings = [f"{name}={value}" for name, value in page["rules"].items()]
    width = max(map(len, settings))
    for option, setting in zip(OPTIONS[game.kind], settings, strict=True):
        print(_wrapped(f"{setting:{width}}  {option.label}: {option.takes}", hang=width + 2))


def _wrapped(text: str, hang: int = 0) -> str:
    return fill(text, _PAGE_WIDTH, initial_indent="  ", subsequent_indent=" " * (2 + hang))
