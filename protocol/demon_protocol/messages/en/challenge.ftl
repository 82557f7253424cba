### Challenges and the daily race: one round against bots, with the same cards for everyone.
###
### The board is the list of results. To go out is to empty the reserve, which ends the round.
### $game is a title, such as Nerts.

## Parts of other messages.

# $points is $count with its sign.
challenge-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
# This is $rivals, which always follows "against". The levels are those of common-bot-level, and 0
# is a mixture.
challenge-rivals =
    { $count ->
        [one]
            { $level ->
                [1] { $count } novice bot
                [2] { $count } casual bot
                [3] { $count } steady bot
                [4] { $count } sharp bot
                [5] { $count } demon bot
               *[6] { $count } archdemon bot
            }
       *[other]
            { $level ->
                [1] { $count } novice bots
                [2] { $count } casual bots
                [3] { $count } steady bots
                [4] { $count } sharp bots
                [5] { $count } demon bots
                [6] { $count } archdemon bots
               *[0] { $count } bots
            }
    }
# This is $left. For another case, give it an attribute and use FORM.
challenge-duration =
    { $count ->
        [one]
            { $unit ->
                [minute] { $count } minute
                [hour] { $count } hour
               *[day] { $count } day
            }
       *[other]
            { $unit ->
                [minute] { $count } minutes
                [hour] { $count } hours
               *[day] { $count } days
            }
    }

## The top of the page.

challenge-title =
    { $daily ->
        [yes] The daily race
       *[no] A challenge
    }
# Headlines in two short lines of large type. The second line is in <em>.
challenge-heading-daily = The daily<em>race.</em>
challenge-heading-yours = Your<em>challenge.</em>
challenge-heading-by = <bdi>{ $name }</bdi><em>challenges you.</em>
challenge-lead-racing = Your race is under way, and the bots are not waiting.
challenge-lead-closed = This day is over, but you can race its cards for practice.
challenge-lead-daily = One round of { $game } against { $rivals }, with the same cards for everyone. Your first attempt counts.
# $bots is how many bots there are.
challenge-lead-yours =
    { $bots ->
        [0] Race these cards, to set the score to beat.
       *[other] Race these cards against { $rivals }, to set the score to beat.
    }
challenge-lead =
    { $bots ->
        [0] One round of { $game }, with the same cards.
       *[other] One round of { $game } against { $rivals }, with the same cards.
    }
challenge-lead-to-beat = { challenge-lead } Can you beat { challenge-points }?
challenge-deal = Deal my cards
challenge-back = Back to your race
challenge-practise = Race for practice
challenge-learn = Learn first
challenge-today = Today’s race
challenge-terms = How it works
challenge-day-before = The day before
challenge-terms-attempt = Your attempt counts once it is dealt. There is no pause, and the bots play on if you leave.
challenge-terms-winning = Most points wins, and then the shorter round. Your rating stays as it is.
challenge-terms-new-cards = New cards come in { $left }, at midnight UTC.

## Results. $time is minutes and seconds, such as 2:05.

challenge-stopped = Your race was stopped before it was scored.
# A headline.
challenge-scored-title = You scored { challenge-points }
challenge-scored = You scored { challenge-points }.
challenge-scored-rank = You scored { challenge-points }, and rank { $rank } of { $players }.
challenge-went-out =
    { $who ->
        [you] You went out in { $time }.
        [nobody] Nobody went out. It took { $time }.
       *[other] { $name } went out in { $time }.
    }
challenge-was-practice = This was practice, so the board stays as it was.
challenge-unranked =
    { $why ->
        [scripted] That was quicker than hands can play, so it is kept off the board.
       *[program] A program played this race, and the board is for people.
    }
challenge-replay = Replay
challenge-replay-of = Replay of { $name }’s race
challenge-open = The challenge
challenge-race-again = Race again
challenge-board =
    { $daily ->
        [yes] The day’s board
       *[no] Everyone who raced
    }
challenge-whole-board = Whole board
# How many people did.
challenge-raced = { $count } raced
challenge-board-empty = Nobody has raced yet. The first place is free.
challenge-board-ended-empty = Nobody raced that day.
challenge-side-by-side = Side by side
challenge-your-friend = Your friend
# For a screen reader, before a name.
challenge-winner = Winner:
challenge-no-result-yet = No result yet
# Labels of figures, in half a phone's width.
challenge-cards-played = Cards played
challenge-reserve-left = Reserve left
challenge-out-in = Out in
challenge-time = Time

## Facts under a name on the board: "You · 3 left · 2:05 · had played these cards".

challenge-fact-out = Went out
challenge-fact-program = a program
challenge-fact-seen = had played these cards
challenge-fact-shared-network = not first on their network

## Sending one, and the lists of them.

challenge-invite =
    { $daily ->
        [yes] They get these cards and these bots, for another { $left }.
       *[no] Whoever has this link can race these cards once, within { $left }.
    }
challenge-link = The challenge’s link
challenge-unnamed = Others see you as { $name }, until you choose a name.
challenge-list = Your challenges
challenge-from-you = { $game }, from you
challenge-from = { $game }, from <bdi>{ $name }</bdi>
challenge-under-way = Your race is under way.
challenge-yet-to-race = You have yet to race.
challenge-nobody-else = Nobody else has raced.
challenge-time-left = { CAPITAL($left) } left.
challenge-race-now = Race now
challenge-club-empty = No member has raced today’s cards yet.
# There are more than ten.
challenge-club-raced = { $count } members have raced.

## The server's refusals.

challenge-unknown = There is no challenge with that link. One lasts for { $days } days.
challenge-unknown-day = There is no race for that day. A daily race opens on its day, and is kept for { $days } more.
challenge-day-over = That day's race is over. Today's has new cards.
challenge-attempted = You have had your attempt. You can still race for practice.
challenge-attempt-first = Your first attempt counts, so practice comes only after it.
challenge-full = This board has its { $most } players already.
challenge-in-too-many = You are in { $most } challenges. Wait for one to expire.
challenge-secret-replay = That replay shows the cards of the daily race. It opens once you have raced, or the day is over.
challenge-round-gone = That round is no longer kept, or it has not finished.
challenge-round-not-yours = You can do that only with a round that you played.
