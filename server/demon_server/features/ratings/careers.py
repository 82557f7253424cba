"""A player's rating and past matches. Rivals are kept by id, so that their names can be erased."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Final, NamedTuple

from demon_server.features.ratings import skill
from demon_server.features.ratings.skill import Skill
from demon_server.store.documents import Documents
from demon_server.store.interface import Store
from demon_server.table.race.standings import places
from demon_server.table.state import MatchResult

#: Older matches move to pages of this size, so that filing one costs the same in a long career.
#: At least as many stay behind, far more than end before a dead node's filing is done again.
PAGE_SIZE: Final = 20


class Entry(NamedTuple):
    result: MatchResult
    #: In a rated match, the player's skill going into it, and the change in their rating.
    before: Skill | None = None
    change: int = 0

    @property
    def code(self) -> str:
        return self.result.id.partition(".")[0]

    @property
    def is_practice(self) -> bool:
        return self.result.attempt == "practice"

    @property
    def rounds(self) -> Sequence[int]:
        """The ids of its rounds. In format 1 they follow on, and the last ends the result's id."""
        last = int(self.result.id.rpartition(".")[2])
        return self.result.round_ids or range(last - self.result.rounds + 1, last + 1)


@dataclass(slots=True)
class Page:
    #: Oldest first.
    entries: list[Entry] = field(default_factory=list)


@dataclass(slots=True)
class Career:
    skill: Skill = field(default_factory=Skill)
    #: Of rated matches.
    played: int = 0
    won: int = 0
    #: Oldest first, after those on the pages numbered from 1 to `pages`.
    recent: list[Entry] = field(default_factory=list)
    pages: int = 0
    #: The table of the latest quick match, which may be under way.
    table: str | None = None
    erased: bool = False
    #: How many of the pages have had their wins counted, and those wins, rated or not.
    counted_pages: int = 0
    counted_wins: int = 0
    #: The entries on those pages that were only practice.
    counted_practice: int = 0

    def entry(self, result: MatchResult) -> Entry | None:
        return next((entry for entry in self.recent if entry.result.id == result.id), None)


_CAREERS: Final = Documents("career", Career)
_PAGES: Final = Documents("matches", Page)


async def read_career(store: Store, player: str) -> Career:
    return await _CAREERS.read(store, player)


async def read_page(store: Store, player: str, number: int) -> list[Entry]:
    return (await _PAGES.read(store, f"{player}:{number}")).entries


async def count_all(store: Store, player: str, career: Career) -> tuple[int, int]:
    """Matches played and won, rated or not, but for practice. Each page is read only once."""
    wins, practice = career.counted_wins, career.counted_practice
    for number in range(career.counted_pages + 1, career.pages + 1):
        entries = await read_page(store, player, number)
        wins += _wins(player, entries)
        practice += sum(entry.is_practice for entry in entries)

    def note(latest: Career) -> Career:
        if latest.counted_pages < career.pages and not latest.erased:
            latest.counted_pages = career.pages
            latest.counted_wins, latest.counted_practice = wins, practice
        return latest

    if career.counted_pages < career.pages:
        await _CAREERS.change(store, player, note)
    recent = sum(not entry.is_practice for entry in career.recent)
    return career.pages * PAGE_SIZE - practice + recent, wins + _wins(player, career.recent)


async def note_table(store: Store, player: str, code: str) -> None:
    def note(career: Career) -> Career:
        career.table = None if career.erased else code
        return career

    await _CAREERS.change(store, player, note)


async def file_match(store: Store, result: MatchResult) -> None:
    """Adds a match to its players' careers. It is safe to repeat after a failure at any point."""
    players = [each.player for each in result.finishers if each.player]
    if skill.counts(result):
        careers = await _CAREERS.read_each(store, players)
        before = [_skill_before(careers[player], result) for player in players]
        placed = places(result.finishers)
        after = skill.discount_scripts(result, before, skill.rate(before, placed))
        adders = [
            partial(_add_rated, result, *each) for each in zip(before, after, placed, strict=True)
        ]
    else:
        adders = [partial(_add, Entry(result))] * len(players)
    for player, add in zip(players, adders, strict=True):
        career = await _CAREERS.change(store, player, add)
        if len(career.recent) >= 2 * PAGE_SIZE:
            await _archive_page(store, player, career)


async def erase_career(store: Store, player: str) -> None:
    career = await _CAREERS.change(store, player, lambda old: Career(pages=old.pages, erased=True))
    # One more than it counts, since a node may have died while writing a page.
    for number in range(1, career.pages + 2):
        if await read_page(store, player, number):
            await _write_page(store, player, number, [])
    await _CAREERS.change(store, player, lambda old: Career(erased=True))


def _wins(player: str, entries: list[Entry]) -> int:
    return sum(
        each.player == player and place == 1 and not (each.left or each.scripted)
        for finishers in (entry.result.finishers for entry in entries if not entry.is_practice)
        for each, place in zip(finishers, places(finishers), strict=True)
    )


def _skill_before(career: Career, result: MatchResult) -> Skill:
    entry = career.entry(result)
    return entry.before if entry and entry.before else career.skill


def _add(entry: Entry, career: Career) -> Career:
    if not career.erased and not career.entry(entry.result):
        career.recent.append(entry)
    return career


def _add_rated(
    result: MatchResult, before: Skill, after: Skill | None, place: int, career: Career
) -> Career:
    if after is None:
        return _add(Entry(result, before), career)
    if not career.erased and not career.entry(result):
        skill = career.skill.moved(before, after)
        career.recent.append(Entry(result, before, skill.rating - career.skill.rating))
        career.skill = skill
        career.played += 1
        career.won += place == 1
    return career


async def _archive_page(store: Store, player: str, career: Career) -> None:
    number = career.pages + 1

    def drop_copied(latest: Career) -> Career:
        if latest.pages < number and not latest.erased:
            latest.pages, latest.recent = number, latest.recent[PAGE_SIZE:]
        return latest

    await _write_page(store, player, number, career.recent[:PAGE_SIZE])
    if (await _CAREERS.change(store, player, drop_copied)).erased:
        await _write_page(store, player, number, [])


async def _write_page(store: Store, player: str, number: int, entries: list[Entry]) -> None:
    await _PAGES.change(store, f"{player}:{number}", lambda old: Page(entries))
