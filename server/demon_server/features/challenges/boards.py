"""A challenge's board as it is shown, with each name as it is today."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from demon_protocol.challenges import BoardRow
from demon_protocol.phrase import Phrase
from demon_server.features.challenges.storage import UNRANKED, Entry, board_of, read_entry
from demon_server.profiles import read_profiles, shown_name
from demon_server.store.interface import Store


class Among(NamedTuple):
    """A club, whose board has only its members."""

    club: str
    players: Sequence[str]


class Board(NamedTuple):
    #: How many have a rank.
    players: int
    top: list[BoardRow]
    #: By player, for the top and for those who were asked about.
    rows: dict[str, BoardRow]


async def read_board(
    store: Store, challenge: str, most: int, also: Sequence[str], among: Among | None
) -> Board:
    """`also` are the players to show wherever they rank, the viewer first."""
    board = board_of(challenge)
    if among:
        found = await store.scores(board, among.players) if among.players else []
        scores = {each: score for each, score in zip(among.players, found, strict=True) if score}
        players = len(scores)
    else:
        listed = await store.top_scores(board, most) if most else {}
        scores = {each: score for each, score in listed.items() if score}
        players = await store.count_scores(board, above=UNRANKED)
    best = sorted(scores, key=lambda each: -scores[each])[:most]
    wanted = [*dict.fromkeys([*also, *best])]
    profiles = await read_profiles(store, wanted)
    entries = await asyncio.gather(*(read_entry(store, challenge, each) for each in wanted))
    rows: dict[str, BoardRow] = {}
    for player, entry in zip(wanted, entries, strict=True):
        if entry is None or entry.result is None or profiles[player].banned:
            continue
        name = shown_name(player, profiles[player], among.club if among else "")
        row, score = _row(entry, name, you=player == also[0]), entry.result.score
        if player in scores:
            row["rank"] = 1 + sum(other > score for other in scores.values())
        elif score and not among:
            row["rank"] = 1 + await store.count_scores(board, above=score)
        if "rank" in row or (row["you"] and not among):
            rows[player] = row
    return Board(players, [rows[each] for each in best if each in rows], rows)


def _row(entry: Entry, name: str, *, you: bool) -> BoardRow:
    result = entry.result
    assert result
    row = BoardRow(
        name=name,
        you=you,
        points=result.points,
        founded=result.founded,
        left=result.left,
        duration_ms=result.duration_ms,
        went_out=result.went_out,
        program=result.program,
        seen=entry.seen,
        shared_network=entry.shared_network,
    )
    if result.unranked:
        row["unranked"] = Phrase("challenge-unranked", why=result.unranked)
    if entry.code:
        row["code"] = entry.code
    return row
