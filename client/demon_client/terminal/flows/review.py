"""The flow that shows the review of one of the player's rounds, as plain text."""

from typing import Final, Literal

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.text import clock, counted, plain
from demon_protocol.reviewing import RoundReview
from demon_protocol.views import View

_USES: Final[
    tuple[Literal["reacting_ms", "moving_ms", "turning_ms", "thinking_ms", "away_ms"], ...]
] = ("reacting_ms", "moving_ms", "turning_ms", "thinking_ms", "away_ms")


def own_rounds(view: View) -> list[Entry[int]]:
    """The scored rounds that the viewer's seat was dealt into, latest first."""
    seat = view["you"]["seat"] if "you" in view else None
    rows = enumerate(view["sheet"], 1)
    return [Entry("", f"Round {n}", row["round"]) for n, row in rows if seat in row["figures"]][
        ::-1
    ]


async def show_review(context: AppContext) -> None:
    view = context.client.view
    rounds = own_rounds(view)
    chosen = rounds[0].value if len(rounds) == 1 else await context.choose("Review", rounds)
    if chosen is not None:
        review = await context.client.review(view["table"]["code"], chosen)
        await context.read(f"Your review of round {review['number']}", review_lines(review))


def review_lines(review: RoundReview) -> list[Content]:
    time = review["time"]
    moments = [plain(f"{clock(one['at_ms'])}  {one['text']}") for one in review["moments"]]
    uses = [
        f"{use.removesuffix('_ms')} {time[use] / 1000:.0f} s" for use in _USES if time[use] > 500
    ]
    figures = [
        f"{counted(review['founded'], 'card')} played",
        f"{counted(review['missed'], 'play')} missed or late",
        *([f"reaction {review['reaction_ms']} ms"] if "reaction_ms" in review else []),
    ]
    return [
        plain(review["advice"], "bold"),
        Content(),
        plain("What cost you most", palette.BRASS),
        *(moments or [plain("No play was found that you missed or made late.")]),
        Content(),
        plain("Where your time went", palette.BRASS),
        plain(", ".join(uses).capitalize() + "."),
        plain(", ".join(figures) + "."),
    ]
