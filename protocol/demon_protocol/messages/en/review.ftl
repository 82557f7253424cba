### The review of one's own round of a race. A card goes up when it is played to a foundation in
### the middle. To turn is to turn up cards from the stock. To call is to end the round.

review-title = Your review
review-lead = { $game }, round { $round }
review-none = No review
review-watch = Watch the replay
# A link to the replay.
review-replay = Replay
review-again = Race these cards again
review-challenge = Challenge a friend
review-cards-played = Cards played
review-missed = Missed plays
# The time taken to react.
review-reaction = Reaction
review-seconds = { $seconds } s
review-not-yours = A review is of your own play, and you were not in that deal.
review-too-long = That round was too long to be reviewed.

## Where the time went.

review-time = Where your time went
review-reacting = Reacting
review-reacting-hint = Answering a rival’s new card
review-moving = Moving
review-moving-hint = Up to a second for each other move
review-turning = Turning
review-turning-hint = Up to a second for each turn
review-thinking = Thinking
review-thinking-hint = The pauses beyond that
review-away = Away
review-away-hint = Not connected

## The moments that cost most.

review-moments = What cost you most
review-no-moments = No play was found that you missed or made late.
review-fair = Only the cards that you could see are held against you.
review-guide = Review
review-previous = Previous moment
review-next = Next moment
review-place = { $place } of { $count }
review-heading =
    { $kind ->
        [gap] A gap left empty
        [merge] A gap not made
        [card_up] A card left behind
        [turned_past] A card turned past
        [beaten] A pile lost
        [late_call] A late call
        [early_call] An early call
       *[reserve] A reserve card waited
    }

## What happened. $seconds is at least 3. $until says how the chance ended.

review-reserve-up =
    { $until ->
        [taken] The { $card } on your reserve could have gone up for { $seconds } seconds, until a rival took the pile.
        [ended] The { $card } on your reserve could have gone up for { $seconds } seconds, until the round ended.
       *[other] The { $card } on your reserve could have gone up for { $seconds } seconds.
    }
review-column-up =
    { $until ->
        [taken] The { $card } in column { $column } could have gone up for { $seconds } seconds, until a rival took the pile.
        [ended] The { $card } in column { $column } could have gone up for { $seconds } seconds, until the round ended.
       *[other] The { $card } in column { $column } could have gone up for { $seconds } seconds.
    }
review-waste-up =
    { $until ->
        [taken] The { $card } in the waste could have gone up for { $seconds } seconds, until a rival took the pile.
        [ended] The { $card } in the waste could have gone up for { $seconds } seconds, until the round ended.
       *[other] The { $card } in the waste could have gone up for { $seconds } seconds.
    }
review-reserve-down =
    { $until ->
        [ended] The { $card } on your reserve could have gone onto column { $column } for { $seconds } seconds, until the round ended.
       *[other] The { $card } on your reserve could have gone onto column { $column } for { $seconds } seconds.
    }
review-gap =
    { $until ->
        [ended] You left column { $column } empty for { $seconds } seconds, with the { $card } waiting on your reserve, until the round ended.
       *[other] You left column { $column } empty for { $seconds } seconds, with the { $card } waiting on your reserve.
    }
review-merge =
    { $until ->
        [ended] For { $seconds } seconds, moving the { $card } onto column { $column } would have made a gap for your reserve, until the round ended.
       *[other] For { $seconds } seconds, moving the { $card } onto column { $column } would have made a gap for your reserve.
    }
review-beaten =
    { $margin ->
        [0] { $rival } beat your { $card } to a pile by a hair.
       *[other] { $rival } beat your { $card } to a pile by { $margin } ms.
    }
review-turned-past = You turned past the { $card }, which could have gone up.
review-losing-call = Your call ended the match while you were behind. You could have played on.
# $cards is a list of review-listed-card.
review-early-call =
    { $count ->
        [one] You called while { $cards } could still go up.
       *[other] You called while { $cards } could still go up.
    }
review-listed-card = the { $card }
review-late-call =
    { $points ->
        [one] You could have called for { $seconds } seconds, and the best of your rivals gained { $points } point on you meanwhile.
       *[other] You could have called for { $seconds } seconds, and the best of your rivals gained { $points } points on you meanwhile.
    }

## Advice.

review-advice-reserve-up = Keep in mind which card your reserve needs, and watch the middle for that one.
review-advice-reserve-down = Whenever your reserve or a column changes, try the reserve on each column.
review-advice-gap = Fill a gap from your reserve at once, before you turn again.
review-advice-merge = Look for a column that fits on another, since each gap takes a reserve card.
review-advice-card-up = When a card lands in the middle, glance along the ends of your columns.
review-advice-turned-past = Check each card that you turn up against the middle before you turn again.
review-advice-beaten = When a pile is one card short of yours, have your finger ready on that card.
review-advice-late-call = Call as soon as your reserve is empty and you have nothing left to send up.
review-advice-early-call = Before you call, send up what you can and look at the totals.
review-advice-away = You were away for most of this round, so there is little to judge.
review-advice-no-cards = You played no card to the middle, so there is little to judge.
review-advice-hesitant = You miss little, so trust your first look and keep the stock turning.
review-advice-none = You miss little and seldom pause, so try quicker rivals.
