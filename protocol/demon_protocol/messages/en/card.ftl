### Cards, for the server and both clients.
###
### Other messages take these as arguments. Where a language needs an article, a case or a gender,
### it gives these messages attributes, and asks for one with FORM($card, "attribute").
### $rank is A, J, Q, K or a number. $suit is clubs, diamonds, hearts or spades.

# As the card's corner shows it in every language: Q♦.
card-short = { $rank }{ $symbol }
# A card of the 40-card pack, whose ranks are 1 to 10 and whose suits are colours.
card-coloured = { card-colour } { $rank }
# For a screen reader.
card-spoken = { card-rank } of { card-suit }
card-face-down = face down
card-rank =
    { $rank ->
        [A] Ace
        [J] Jack
        [Q] Queen
        [K] King
       *[other] { $rank }
    }
card-suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
card-colour =
    { $suit ->
        [clubs] green
        [diamonds] yellow
        [hearts] red
       *[spades] blue
    }

## Piles, by name.

pile-column = Column { $number }
pile-foundation = Foundation
pile-numbered-foundation = Foundation { $number }
pile-reserve = Reserve
# One of the four parts of a reserve that is dealt face up.
pile-fan = Fan { $number }
pile-stock = Stock
pile-waste = Waste

## Piles, within a sentence.

pile-noun-column = column { $number }
pile-noun-foundation = a foundation
pile-noun-reserve = the reserve
pile-noun-fan = fan { $number }
pile-noun-stock = the stock
pile-noun-waste = the waste
