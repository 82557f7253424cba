### The guided round. $card and $onto are cards, such as 7♥.

lesson-offer = New here? Learn in a minute
lesson-title = Learn in a minute
lesson-intro = Everyone has a pack of their own, and everyone plays at once, onto shared piles in the middle.
lesson-aim = The race is to get rid of one pile, your reserve. A guide will show you each move.
lesson-skip = Skip
lesson-begin = Deal me in
# The heading when the lesson is over: “that is all there is to it”.
lesson-end = That’s the game
lesson-real-race = In a real race your reserve is bigger, and nobody waits for you.
lesson-on-to-race = On to your race
lesson-back-to-table = Back to your table
lesson-race-bots = Race the bots
lesson-founded =
    { $count ->
        [one] You played { $count } card to the middle, for a point each.
       *[other] You played { $count } cards to the middle, for a point each.
    }
lesson-penalty =
    { $points ->
        [one] Each card left in a reserve costs { $points } point.
       *[other] Each card left in a reserve costs { $points } points.
    }

## The guide: a short heading, and then at most three lines on a phone.

lesson-counting = Now the cards are counted.
lesson-reserve = Empty your reserve
lesson-reserve-text = It is the marked pile. Get ready!
lesson-call = Your reserve is empty!
# To call is to press the button board-call.
lesson-call-text = Call now to end the round, before your rival can score any more.
lesson-turn = Turn the stock
lesson-turn-text = Nothing useful to play? Tap the face-down stock to turn three cards. You may play the top one.
lesson-ace = Aces go to the middle
lesson-found = Build up in suit
lesson-fill = Fill the gap
lesson-build = Columns build down
lesson-gap = Make a gap
lesson-ace-text = Tap the { $card }. Each card that you play there scores a point.
lesson-found-text = Tap the { $card }. The middle is shared, so play on anyone’s pile.
lesson-fill-text = An empty column takes any card. Drag the { $card } there, or just tap it.
lesson-build-text = Drag the { $card } onto the { $onto }: one lower, and the other colour.
lesson-gap-text = Drag the { $card } onto the { $onto }, to free a column for your reserve.
