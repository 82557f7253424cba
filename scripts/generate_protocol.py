"""Writes the browser client's protocol types and limits from `demon_protocol`."""

import argparse
import inspect
import json
import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Final,
    Literal,
    NotRequired,
    TypeAlias,
    Union,
    get_args,
    get_origin,
)

from typing_extensions import is_typeddict

from demon_protocol import (
    cards,
    challenges,
    clubs,
    coaching,
    codec,
    diary,
    limits,
    moderating,
    notices,
    ongoing,
    operating,
    party,
    ranking,
    results,
    reviewing,
    views,
)
from demon_protocol.requests import Message

WEB: Final = Path(__file__).parents[1] / "client/demon_client/web"
HEADER: Final = "// Generated from demon_protocol by scripts/generate_protocol.py. Do not edit.\n"

#: The result of each request whose result the page reads.
RESULTS: Final = {
    "about": results.About,
    "activity": ranking.Activity,
    "calendar": diary.Calendar,
    "can_win": coaching.Prospect,
    "challenge": challenges.Challenge,
    "challenges": list[challenges.Challenge],
    "check_offer": ranking.OfferState,
    "check_place": clubs.Place,
    "claim_identity": ranking.Identity,
    "claim_place": clubs.ClubLink,
    "clubs": list[clubs.ClubListing],
    "create": results.Joined,
    "describe": results.RulesPage,
    "evening": list[clubs.ClubMatch],
    "export": str,
    "export_season": clubs.CsvPart,
    "find_mistake": coaching.Review,
    "games": list[results.GameInfo],
    "get_call": party.Call,
    "head_to_head": list[clubs.HeadToHead],
    "hint": coaching.Hint,
    "history": ranking.History,
    "ignored": list[moderating.Person],
    "join": results.Joined,
    "join_club": clubs.ClubLink,
    "leaderboard": ranking.Leaderboard,
    "make_challenge": str,
    "offer_identity": ranking.Transfer,
    "offer_place": clubs.PlaceOffer,
    "operate": operating.Outcome,
    "ongoing": ongoing.Ongoing,
    "own_rules": views.RuleValues,
    "past_games": list[diary.PastGame],
    "people": list[moderating.Person],
    "profile": results.ProfileInfo,
    "progress": reviewing.Progress,
    "public_record": reviewing.PublicRecord,
    "quick_match": ranking.Search,
    "race_again": results.Joined,
    "race_challenge": results.Joined,
    "replace_link": clubs.ClubLink,
    "replay": results.Replay,
    "report": moderating.Reported,
    "review": reviewing.RoundReview,
    "season": clubs.SeasonView,
    "share": party.Shared,
    "show_win": coaching.Prospect,
    "solo": results.Joined,
    "start_club": clubs.ClubLink,
    "tables": list[results.TableListing],
}
ALIASES: Final = {
    name: getattr(module, name)
    for module in (cards, views, notices)
    for name, annotation in inspect.get_annotations(module).items()
    if annotation is TypeAlias
}
PRIMITIVES: Final[dict[Any, str]] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
}


class Declarations:
    """The TypeScript declarations, by name, of the types that have been referred to."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}
        self._hints: dict[str, Any] = {}

    def refer(self, hint: Any) -> str:
        """The type's name, or else its spelling."""
        alias = next((name for name, aliased in ALIASES.items() if aliased == hint), None)
        return PRIMITIVES.get(hint) or alias or self.spell(hint)

    def spell(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (Annotated, NotRequired):
            return self.refer(arguments[0])
        if origin is Literal:
            return " | ".join(json.dumps(value, ensure_ascii=False) for value in arguments)
        if origin in (Union, UnionType):
            return " | ".join(map(self.refer, arguments))
        if origin is list:
            return f"Array<{self.refer(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.refer, arguments))}]"
        if origin is dict:
            return f"Record<string, {self.refer(arguments[1])}>"
        if is_typeddict(hint):
            fields = hint.__annotations__
            return self.declare(hint.__name__, hint, fields, hint.__optional_keys__)
        if issubclass(hint, Message):
            # The connection adds the number `n`.
            model = {name: field for name, field in hint.model_fields.items() if name != "n"}
            optional = {name for name, field in model.items() if not field.is_required()}
            fields = {name: field.annotation for name, field in model.items()}
            return self.declare(f"{hint.__name__}Request", hint, fields, optional - {"type"})
        return PRIMITIVES[hint]

    def declare(self, name: str, hint: Any, fields: dict[str, Any], optional: set[str]) -> str:
        if self._hints.setdefault(name, hint) is not hint:
            raise ValueError(f"Two types of the protocol are called {name}.")
        lines = [
            f"  {key}{'?' * (key in optional)}: {self.refer(fields[key])};\n" for key in fields
        ]
        self.by_name[name] = f"export interface {name} {{\n{''.join(lines)}}}\n"
        return name


def types_source() -> str:
    declarations = Declarations()
    aliases = [
        f"export type {name} = {declarations.spell(hint)};\n"
        for name, hint in (ALIASES | {"Request": codec.Request}).items()
    ]
    declarations.declare("Results", RESULTS, RESULTS, set())
    return "\n".join([HEADER, "".join(aliases), *declarations.by_name.values()])


def limits_source() -> str:
    names = inspect.get_annotations(limits)
    lines = [f"export const {name} = {json.dumps(getattr(limits, name))};\n" for name in names]
    return f"{HEADER}\n{''.join(lines)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    check = parser.parse_args().check
    for name, source in {"protocol.d.ts": types_source(), "net/limits.js": limits_source()}.items():
        if not check:
            (WEB / name).write_bytes(source.encode())
        elif (WEB / name).read_bytes() != source.encode():
            sys.exit(f"web/{name} is out of date. Run `python scripts/generate_protocol.py`.")


if __name__ == "__main__":
    main()
