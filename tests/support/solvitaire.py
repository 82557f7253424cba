def solvitaire_deal(position):
    """A new deal's piles, as Solvitaire saves them."""

    def cards(*piles):
        return [card.replace("T", "10") for pile in piles for card in pile]

    return {
        "tableau piles": [cards(position.piles[name]) for name in position.columns],
        "foundations": cards(*position.foundations),
        "reserve": cards(*(position.piles[name] for name in position.reserves)),
        "stock": cards(position.piles["s"]),
    }
