"""The sentences about results that no played game in these tests reaches."""

import pytest

from tests.support.pages import sees

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

#: The page's modules, at the addresses from which it loads them itself.
LOAD = """const main = document.querySelector("script[type=module]").src;
const load = (path) => import(new URL(path, main));"""


async def test_a_challenges_rivals_time_and_outcomes_are_whole_sentences(phone):
    await phone.goto("/daily-race")
    await sees(phone, "bots, with the same cards for everyone. Your first attempt counts.")
    await sees(phone, ", at midnight UTC.")
    said = await phone.evaluate(
        "async () => {"
        + LOAD
        + """
        const { rivalsOf, timeLeft, outcomeOf, factsOf } = await load("challenge/wording.js");
        return [
          rivalsOf({ bots: [3] }), rivalsOf({ bots: [1, 6] }),
          timeLeft({ closes_in_ms: 1 }), timeLeft({ closes_in_ms: 72 * 3600e3 }),
          outcomeOf({ own: { points: 1, rank: 1 }, players: 1 }),
          outcomeOf({ own: { points: -4, rank: 1200 }, players: 3000 }),
          factsOf({ left: 3, duration_ms: 125e3, seen: true }),
        ].map(String);
        }"""
    )
    assert said == [
        "1 steady bot",
        "2 bots",
        "1 minute",
        "3 days",
        "You scored 1 point.",
        "You scored −4 points, and rank 1,200 of 3,000.",
        "3 left · 2:05 · had played these cards",
    ]


async def test_winners_are_named_as_text(phone):
    await phone.goto("/daily-race")
    said = await phone.evaluate(
        "async () => {"
        + LOAD
        + """
        const { Won } = await load("club/tables/progress.js");
        const { html, render } = await load("vendor/preact.js");
        return [
          { winners: [] }, { winners: [], you: true }, { winners: ["Bo"], you: true },
          { winners: ["</bdi>", "Bo"], table: 2 },
        ].map((props) => {
          const box = document.createElement("p");
          render(html`<${Won} ...${props} />`, box);
          return box.textContent;
        });
        }"""
    )
    assert said == ["Nobody won", "You won", "You & Bo won", "</bdi> & Bo won at table 2"]
