"""The flow that shows the review of one of the player's rounds, as plain text."""

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.text import clock, joined, plain
from demon_client.terminal.words import t
from demon_protocol.phrase import Phrase
from demon_protocol.reviewing import RoundReview
from demon_protocol.views import View


def own_rounds(view: View) -> list[Entry[int]]:
    """The scored rounds that the viewer's seat was dealt into, latest first."""
    seat = view["you"]["seat"] if "you" in view else None
    rounds = [
        Entry("", t("ongoing-round", round=number), row["round"])
        for number, row in enumerate(view["sheet"], 1)
        if seat in row["figures"]
    ]
    return rounds[::-1]


async def show_review(context: AppContext) -> None:
    view = context.client.view
    rounds = own_rounds(view)
    chosen = (
        rounds[0].value if len(rounds) == 1 else await context.choose(t("sheet-review"), rounds)
    )
    if chosen is not None:
        review = await context.client.review(view["table"]["code"], chosen)
        await context.read(t("terminal-review-title", round=review["number"]), review_lines(review))


def review_lines(review: RoundReview) -> list[Content]:
    time = review["time"]
    moments = [plain(f"{clock(one['at_ms'])}  {one['text']}") for one in review["moments"]]
    spent = {
        Phrase("review-reacting"): time["reacting_ms"],
        Phrase("review-moving"): time["moving_ms"],
        Phrase("review-turning"): time["turning_ms"],
        Phrase("review-thinking"): time["thinking_ms"],
        Phrase("review-away"): time["away_ms"],
    }
    uses = [
        t("terminal-review-use", use=use, seconds=round(ms / 1000))
        for use, ms in spent.items()
        if ms > 500
    ]
    figures = [
        t("terminal-review-founded", count=review["founded"]),
        t("terminal-review-missed", count=review["missed"]),
    ]
    if "reaction_ms" in review:
        figures.append(t("terminal-review-reaction", ms=review["reaction_ms"]))
    return [
        plain(review["advice"], "bold"),
        Content(),
        plain(t("review-moments"), palette.BRASS),
        *(moments or [plain(t("review-no-moments"))]),
        Content(),
        plain(t("review-time"), palette.BRASS),
        plain(joined(uses, " · ")),
        plain(joined(figures) + "."),
    ]
