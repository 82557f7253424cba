### The terminal's race table between rounds, and its score sheets.
### To go out is to empty one's reserve and call, which ends the round.

## The headline. $team is one name, or “Ann & Bob”, and $count is how many players that is.

terminal-no-result = No result: everyone left.
terminal-won-match =
    { $count ->
       *[other] { $team } won the match!
    }
terminal-share-first = { $names } share first place!
terminal-seats-taken =
    { $count ->
        [one] { $title }: { $count } seat taken
       *[other] { $title }: { $count } seats taken
    }
terminal-adjourned =
    { $rounds ->
        [one] Adjourned after { $rounds } round.
       *[other] Adjourned after { $rounds } rounds.
    } { $kept ->
        [yes] Come back to play on.
       *[no] Come back within 30 days to play on.
    }
terminal-went-out =
    { $count ->
       *[other] Round { $round }: { $team } went out.
    }
terminal-bot-out = Round { $round }: a bot went out.
terminal-nobody-out = Round { $round }: nobody went out.

## The terms of the match, which have full stops put between them, and the invitation.

terminal-next-match = Next match: { $title }
# $target is a number of points.
terminal-first-to = First to { $target }
terminal-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
# Ends a list of house rules that has no more room.
terminal-more-rules = … Press ? for them all.
# $facts is some of the next five, with commas between them. They describe the table.
terminal-invite = Invite with { $link } ({ $facts })
terminal-access-public = public
terminal-access-private = private
terminal-access-locked = locked
terminal-access-rated = rated
terminal-spectators =
    { $count ->
        [one] { $count } spectator
       *[other] { $count } spectators
    }
# “That” is the link. The command stays as it is.
terminal-only-here = That works on this machine only. For friends, run `racing-demon party`.

## Short facts after a player's name. A player may be of any gender.

terminal-seat-host = host
terminal-seat-style =
    { $style ->
        [hasty] hasty
        [careful] careful
        [streaky] streaky
        [builder] builder
       *[plain] plain
    }
terminal-seat-program = program
terminal-seat-scripted = faster than hands can play
# They have left the table.
terminal-seat-left = left
terminal-seat-away = away
terminal-seat-ready = ready
terminal-seat-not-ready = not ready
# The size of their reserve.
terminal-seat-reserve = reserve { $count }
# Extra points in each round.
terminal-seat-allowance = gets +{ $points }
terminal-seat-sat-out = sat out

## What happens next. $names is a list of $count people.

terminal-race-again =
    { $board ->
        [yes] Press enter for the board. Press n to race these cards again, for practice.
       *[no] Press n to race these cards again, for practice.
    }
terminal-watching =
    { $free ->
        [yes] You are watching. A seat is free: press j to take it.
       *[no] You are watching.
    }
terminal-no-rival = No rival sat down, so this match is called off. Press n for a new one.
terminal-rivals-left = Your rivals have left. Press n to look for new ones.
terminal-others-left = Everyone else has left.
terminal-no-deal =
    { $count ->
        [one] No deal while { $names } is away.
       *[other] No deal while { $names } are away.
    }
terminal-deal-anyway = Press g to deal anyway.
terminal-dealt-within =
    { $ready ->
        [yes] The cards are dealt within { $seconds } s.
       *[no] The cards are dealt within { $seconds } s. Press enter when you are ready.
    }
terminal-dealing-in =
    { $count ->
        [0] Dealing in { $seconds } s at the latest.
        [one] Dealing in { $seconds } s at the latest: { $names } is away.
       *[other] Dealing in { $seconds } s at the latest: { $names } are away.
    }
terminal-get-ready =
    { $rematch ->
        [yes] Press enter when you are ready for a rematch.
       *[no] Press enter when you are ready for the deal.
    }
terminal-waiting-for = Waiting for { $names }.
terminal-waiting-for-more = Waiting for more players.

## Headings of columns of figures. Keep each to 7 letters, and abbreviate if need be.

terminal-column-team = team
# Cards played to the foundations, and cards left in the reserve.
terminal-column-founded = played
terminal-column-left = left
terminal-column-bonus = bonus
terminal-column-round = round
# The handicap's points.
terminal-column-extra = extra
terminal-column-total = total
# A round's number: at most 4 characters with it.
terminal-column-round-number = R{ $round }
# A rank. This and the next three may have 9 letters.
terminal-column-place = place
terminal-column-pace = cards/min
terminal-column-contests = won-lost
terminal-column-closest = closest
# Points from a tournament's places, and the score from cards. These need different words.
terminal-column-points = points
terminal-column-score = score
terminal-column-final = final
terminal-column-average = average
terminal-column-matches = matches
# Games or matches.
terminal-column-won = won
terminal-column-time = time

## The score sheet, and a tournament. A tournament has rounds, and then a final.

terminal-no-rounds = No round has been scored yet.
# It explains terminal-column-contests and terminal-column-closest.
terminal-contests = Won, lost and closest count the times that two cards raced for one pile.
terminal-your-place = You are number { $place } of { $count }.
terminal-won-tournament =
    { $count ->
        [0] Nobody won the tournament!
       *[other] { $names } won the tournament!
    }
terminal-too-few-played = Too few played for it to count.
terminal-other-tables = Other tables are still playing.
# $time is a countdown, such as 1:30.
terminal-round-starts =
    { $when ->
        [paused] Round { $round } of { $rounds } waits { $time } for a paused game.
        [timed] Round { $round } of { $rounds } starts in { $time }.
        [held] Round { $round } of { $rounds } starts when the host says.
        [finishing] Round { $round } of { $rounds } starts after the cards in play.
       *[guests] Round { $round } of { $rounds } starts when two guests are here.
    }
terminal-final-starts =
    { $when ->
        [paused] The final waits { $time } for a paused game.
        [timed] The final starts in { $time }.
        [held] The final starts when the host says.
        [finishing] The final starts after the cards in play.
       *[guests] The final starts when two guests are here.
    }
# $name is a club's, a party's or a season's.
terminal-standings-of = Standings of { $name }
