"""A round's review, from the terminal's score sheet."""

import pytest

from demon_client import Client


@pytest.mark.long
async def test_a_review_opens_from_the_score_sheet(server, opened):
    async with Client(server.url, name="Ann") as ann:
        await ann.create()
        async with opened(ann.invitation) as screen:
            await screen.type("Your name", "Bob")
            await screen.shows("Press enter when you are ready")
            await ann.start()
            await screen.until(lambda view: view["table"]["phase"] == "playing")
            await screen.app.client.vote("end")
            await ann.vote("end")
            await screen.answer("l Review", "l")
            await screen.shows("Your review of round 1", "Where your time went", "0 cards played")
