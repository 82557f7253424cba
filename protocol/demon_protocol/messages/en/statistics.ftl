### A player's solo statistics. To found a card is to play it to a foundation.

statistics-lead = A solo game counts once you win it, or give it up after a move. A game from a record, or of cards that you have played before, does not.
statistics-progress = Your progress in races
statistics-by-game = By game
statistics-table = Statistics by game
statistics-none = Nothing yet. <a>Play a game of Canfield.</a>
statistics-house-game = { $game }, house rules

## Short headings of figures.

statistics-game = Game
statistics-played = Played
statistics-won = Won
# Games won with help.
statistics-assisted = Assisted
statistics-streak = Streak
statistics-best-streak = Best streak
statistics-best-time = Best time
statistics-founded = Cards founded
statistics-balance = Casino balance

## Resetting them.

statistics-reset = Reset solo statistics
statistics-reset-question = Reset your solo statistics?
statistics-reset-warning = This clears your solo figures, casino balance and past games for good. Your daily deals, races and games under way stay.
statistics-reset-yes = Reset them
statistics-reset-no = Keep them

## The list of past games.

statistics-past-games = Past games
statistics-dailies = Daily deals count in <a>their calendar</a>, and not in the figures above.
statistics-past-won = { $game }: won
# “Up” is on the foundations.
statistics-past-lost =
    { $cards ->
        [one] { $game }: lost, with { $cards } card up
       *[other] { $game }: lost, with { $cards } cards up
    }
statistics-past-assisted = assisted
statistics-past-house-rules = house rules
statistics-show-last = Show the last { $count }
