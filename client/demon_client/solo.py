"""What a solo player can ask for beyond their moves: the coach, the calendar and past games."""

from typing import cast

from demon_client.connection import Connection
from demon_protocol import coaching, diary, requests
from demon_protocol.views import RuleValues


class SoloClient(Connection):
    async def own_rules(self, game: str = "canfield") -> RuleValues:
        """The house rules of the player's next random deal."""
        return cast(RuleValues, await self.send(requests.GetOwnRules(game=game)))

    async def hint(self) -> coaching.Hint:
        return cast(coaching.Hint, await self.send(coaching.GetHint()))

    async def can_win(self) -> coaching.Prospect:
        return cast(coaching.Prospect, await self.send(coaching.CanWin()))

    async def find_mistake(self) -> coaching.Review:
        return cast(coaching.Review, await self.send(coaching.FindMistake()))

    async def show_win(self) -> coaching.Prospect:
        """Lays a win ready for `redo`. The game then no longer counts."""
        return cast(coaching.Prospect, await self.send(coaching.ShowWin()))

    async def calendar(
        self, game: str = "canfield", days: int = diary.PAST_DAYS + 1
    ) -> diary.Calendar:
        """The player's daily deals, for that many days up to today."""
        return cast(diary.Calendar, await self.send(diary.GetCalendar(game=game, days=days)))

    async def past_games(self) -> list[diary.PastGame]:
        return cast(list[diary.PastGame], await self.send(diary.GetPastGames()))

    async def reset_statistics(self, resets: int) -> None:
        """`resets` comes from `profile`. With one that is out of date, nothing is cleared."""
        await self.send(diary.ResetStatistics(resets=resets))
