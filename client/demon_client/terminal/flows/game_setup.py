"""Choosing a game, its house rules and a bot's level, from what the server describes."""

from typing import Final, NamedTuple

from demon_client.terminal.context import AppContext
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.text import BOT_STYLES
from demon_client.terminal.words import say, t
from demon_protocol import limits
from demon_protocol.refusal import Refusal
from demon_protocol.results import GameInfo, OptionInfo
from demon_protocol.views import BotStyle, Kind, RuleValues

#: The keys of a numbered menu's entries, in order.
LIST_KEYS: Final = "1234567890abcdefgh"
#: More digits than this are no value of any option.
_LONGEST_NUMBER: Final = 9


class Setup(NamedTuple):
    game: GameInfo
    rules: RuleValues


def list_key(position: int) -> str:
    return LIST_KEYS[position : position + 1]


async def choose_game(context: AppContext, kind: Kind) -> GameInfo | None:
    games = [game for game in await context.client.games() if game["kind"] == kind]
    entries = [
        Entry(list_key(position), game["title"], game, game["summary"])
        for position, game in enumerate(games)
    ]
    return await context.choose(t("setup-which-game"), entries)


async def present_setup(context: AppContext) -> Setup:
    table = context.client.view["table"]
    game = next(game for game in await context.client.games() if game["game"] == table["game"])
    rules = table["rules"]
    return Setup(game, {**rules, "rounds": "auto"} if table.get("auto_rounds") else rules)


async def choose_level(context: AppContext) -> int | None:
    hints = {
        1: t("setup-gentlest"),
        limits.DEFAULT_BOT_LEVEL: t("setup-fair"),
        limits.MAX_BOT_LEVEL: t("setup-best"),
    }
    entries = [
        Entry(str(level), t("common-bot-level", level=level), level, hints.get(level, ""))
        for level in range(1, limits.MAX_BOT_LEVEL + 1)
    ]
    return await context.choose(t("setup-which-level"), entries, at=limits.DEFAULT_BOT_LEVEL - 1)


async def choose_style(context: AppContext) -> BotStyle | None:
    entries = [
        Entry(list_key(position), say(name), style, say(hint))
        for position, (style, (name, hint)) in enumerate(BOT_STYLES.items())
    ]
    return await context.choose(t("setup-which-style"), entries)


async def ask_number(context: AppContext, heading: str, lowest: int, highest: int) -> int | None:
    notes = [t("setup-range", low=str(lowest), high=str(highest))]
    while typed := await context.ask(heading, *notes, max_length=_LONGEST_NUMBER):
        if typed.isdecimal() and lowest <= int(typed) <= highest:
            return int(typed)
        notes[1:] = [t("setup-bad-number", typed=typed)]
    return None


async def edit_rules(context: AppContext, setup: Setup) -> RuleValues | None:
    """Lets the player edit the rules. They are checked at the end, since some go together."""
    game, rules = setup.game, dict(setup.rules)
    notes: list[str] = []
    at = 0
    while True:
        entries: list[Entry[OptionInfo | str]] = [
            Entry("y", t("setup-use"), "use"),
            Entry("x", t("setup-back-to-standard"), "standard"),
        ]
        for position, option in enumerate(game["options"]):
            name = option["name"]
            changed = " *" * (rules[name] != game["rules"][name])
            value = _label(option, rules[name]) + changed
            entries.append(Entry(list_key(position), option["label"], option, value))
        heading = t("setup-house-rules-for", title=game["title"])
        chosen = await context.choose(heading, entries, *notes, at=at)
        notes, at = [], 0
        if chosen is None:
            return None
        if isinstance(chosen, dict):
            at = [entry.value for entry in entries].index(chosen)
            new = await _choose_value(context, chosen)
            rules[chosen["name"]] = rules[chosen["name"]] if new is None else new
        elif chosen == "standard":
            rules = dict(game["rules"])
        else:
            try:
                return (await context.client.describe(game["game"], rules))["rules"]
            except Refusal as refusal:
                notes = [refusal.reason]


def _label(option: OptionInfo, value: int | str) -> str:
    return next((one["label"] for one in option["choices"] if one["value"] == value), str(value))


async def _choose_value(context: AppContext, option: OptionInfo) -> int | str | None:
    entries: list[Entry[int | str | tuple[int, int]]] = [
        Entry(list_key(position), choice["label"], choice["value"])
        for position, choice in enumerate(option["choices"])
    ]
    if "range" in option:
        entries.append(Entry(list_key(len(entries)), t("setup-a-number"), option["range"]))
    chosen = (
        await context.choose(option["label"], entries) if option["choices"] else option["range"]
    )
    if chosen is None or isinstance(chosen, int | str):
        return chosen
    return await ask_number(context, option["label"], *chosen)
