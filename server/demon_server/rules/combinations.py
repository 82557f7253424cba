"""Which combinations of options make no sense."""

from demon_protocol.cards import SUITS
from demon_protocol.phrase import Phrase
from demon_server.rules.game import Game


def why_nonsense(game: Game) -> Phrase | None:
    placed = len(SUITS) * game.packs if game.placed_rank else game.base in ("dealt", "chosen")
    needed, held = game.reserve + game.columns + placed, game.pack * game.packs
    checks = (
        (
            needed > held,
            Phrase("option-too-few-cards", needed=needed, held=held),
        ),
        (
            game.base == "none" and game.build != "rank",
            Phrase("option-sets-need-ranks"),
        ),
        (
            game.build == "rank" and game.base != "none",
            Phrase("option-ranks-need-sets"),
        ),
        (
            game.base == "none" and game.packs > 1,
            Phrase("option-sets-need-one-pack"),
        ),
        (
            game.base == "none" and 0 < game.column_limit < len(SUITS),
            Phrase("option-set-too-long", limit=game.column_limit),
        ),
        (
            game.base == "none" and game.wrap == "base",
            Phrase("option-sets-have-no-base"),
        ),
        (
            game.face == "down" and game.refill != "auto",
            Phrase("option-face-down-refill"),
        ),
        (
            game.fans > 1 and (game.reserve % game.fans != 0 or game.reserve == 0),
            Phrase("option-unequal-fans", fans=game.fans, cards=game.reserve),
        ),
        (
            game.fans > 1 and game.refill == "auto",
            Phrase("option-fans-refill"),
        ),
        (
            game.slide == "on" and (game.build == "none" or game.refill != "free"),
            Phrase("option-slide-needs-gaps"),
        ),
    )
    return next((reason for wrong, reason in checks if wrong), None)
