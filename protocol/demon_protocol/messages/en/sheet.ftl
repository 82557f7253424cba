### The score sheet, between rounds and after a match.
### To go out is to empty one's reserve and call, which ends the round.

sheet-adjourned = The match is adjourned
sheet-after-rounds =
    { $rounds ->
        [one] After { $rounds } round.
       *[other] After { $rounds } rounds.
    }
# A club's match is kept with no limit of time.
sheet-come-back =
    { $kept ->
        [yes] Come back to play on, with whoever is here.
       *[no] Come back within 30 days to play on, with whoever is here.
    }
sheet-voided = Round { $round } was voided
sheet-stands =
    { $rounds ->
        [one] The match stands as it did after { $rounds } round.
       *[other] The match stands as it did after { $rounds } rounds.
    }
sheet-round-took = Round { $round } took { $time }.
sheet-you-sat-out = You sat it out, and lost no points.
sheet-bot-out = A bot went out
sheet-nobody-out = Nobody went out
sheet-you-out = You went out
# $team is one name, or “Ann & Bob”. $count is how many players that is.
sheet-out =
    { $count ->
       *[other] <name>{ $team }</name> went out
    }
sheet-you-won = You won the match
# As in sheet-out.
sheet-won =
    { $count ->
       *[other] <name>{ $team }</name> won the match
    }
sheet-share = { $names } share first place
# $names begins with sheet-you.
sheet-you-share = { $names } share first place
sheet-you = You
sheet-no-result = No result
sheet-everyone-left = Everyone left.
# Under the winner's name.
sheet-won-with =
    With { $points ->
        [one] { $points } point
       *[other] { $points } points
    } after { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
sheet-ended-by-host = The host ended it there.
sheet-walkover = Everyone else left, or stopped playing.
# Under a player's name: cards played to the middle, cards left in the reserve, and extra points.
sheet-cards-played = { $count } played
sheet-cards-left = { $count } left
sheet-bonus = { $points } bonus
sheet-sat-out = Sat out round { $round }
sheet-undealt = Not dealt in yet: { $names }.
sheet-scoring = A card played to the middle scores 1 point.
sheet-penalty =
    { $points ->
        [one] A card left in the reserve costs { $points } point.
       *[other] A card left in the reserve costs { $points } points.
    }
# “Extra” is the heading sheet-extra.
sheet-extra-note = “Extra” is the handicap’s allowance. It counts in the total. Whoever touches no card gets none.
sheet-margin = { $ms } ms
sheet-replay = Replay round { $round }
sheet-cards-of = The cards of round { $round }
sheet-learn-from = Learn from round { $round }
sheet-left-match = Left the match
sheet-this-round = This round
sheet-allowance = Allowance
# These three head narrow columns: about 6 letters each.
sheet-round = Round
sheet-extra = Extra
sheet-total = Total
# The heading of the figures on each player's speed.
sheet-figures = Quick hands
sheet-figures-spoken = Each player’s figures
sheet-player = Player
sheet-pace = Cards a minute
# A contest is two cards that race for one pile.
sheet-contests = Contests won–lost
sheet-closest = Closest margin
sheet-match = The match
sheet-export-csv = Export as CSV
sheet-export-json = Export as JSON
sheet-race-again = Race these cards again
sheet-challenge = Challenge a friend
sheet-review-hint = See the moments that cost you most.
# A button that opens the review of a round.
sheet-review = Review
sheet-for-host = For the host
sheet-rematch = Rematch
sheet-next-round = Next round
# For a screen reader. $lines is “Ann: 12, 30. Bob: 8, 21”.
sheet-chart = Totals after each round. { $lines }

## Rated matches.

sheet-rivals-found = Rivals found
sheet-rivals-found-lead = The cards are dealt as soon as everyone has sat down.
sheet-no-rival = No rival sat down, so that match was called off. It does not count.
sheet-unrated-rematch = Unrated rematch
# <change/> is what the match gained or lost.
sheet-rating = Rating <b>{ $rating }</b> <change/>
sheet-scripted = <name>{ $player }</name> played faster than hands can, so gains nothing from this match, and costs rivals nothing.

## What a host can do to a match under way. To void a round is to strike it out.

sheet-rulings = What the host has done
sheet-handicap = Automatic handicap
sheet-handicap-hint = Slower players get extra points each round, so that anyone can win.
sheet-marking = Allow marking
sheet-marking-hint = Players may have the cards that can go to the middle marked.
sheet-adjourn = Adjourn the match
sheet-end = End the match
# “It” is the round.
sheet-void-text = Its points will not count for anyone. This cannot be undone.
sheet-void = Void round { $round }
sheet-void-question = Void round { $round }?
sheet-adjourn-question = Adjourn the match?
sheet-adjourn-text = Everyone keeps their seat and their points, and it goes on with whoever comes back.
sheet-end-question = End the match?
sheet-end-text = Whoever leads after round { $round } wins. This cannot be undone.
sheet-round-lost = The round under way is voided.
