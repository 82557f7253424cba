### The tables of a club or a party, and its tournament.
###
### Guests are those who have sat down. In a tournament, a round is one deal at every table, and
### the best guests then play a final. Free play is the ordinary matches outside a tournament.

party-none-title = No party here
# The command stays as it is.
party-none-text = This server is not holding a party. “racing-demon party” starts one.
party-not-at =
    { $party ->
        [yes] Not at the party
       *[no] Not at the club
    }
party-join-title =
    { $party ->
        [yes] Join the party
       *[no] Sit down at the club
    }
party-ask-name = What should everyone call you?
party-table = Table { $number }

## The list of guests.

party-guests = Guests
# Headings of very narrow columns: at most 5 letters for this one, and 7 for the next five. Abbreviate.
party-column-table = Table
party-column-reserve = Reserve
# The points gained in the last round.
party-column-last = Last
# Tournament points, which go by a guest's place at their table.
party-column-points = Points
# The score in the final.
party-column-final = Final
# The total in a match of free play.
party-column-score = Score
# Short marks after a name.
party-mark-bot = bot
party-mark-away = away

## Managing guests.

party-guest-count =
    { $count ->
        [one] { $count } guest
       *[other] { $count } guests
    }
# These four make a row of facts under a guest's name: "Here, table 2, 7 points".
party-guest-state =
    { $away ->
        [yes] Away
       *[no] Here
    }
party-guest-table = table { $number }
party-guest-score = score { $score }
party-guest-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# Under the name of one guest.
party-guest-removed = Removed
party-remove = Remove
party-remove-named = Remove { $name }
# Declines to remove a person.
party-keep = Keep
party-readmit = Readmit
party-readmit-named = Readmit { $name }
party-remove-title = Remove this guest?
# $over is whether the tournament has ended. "Guests" is the button.
party-remove-text =
    { $over ->
        [yes] { $name } loses their seat, and cannot come back unless you readmit them under Guests. The standings stay as they ended.
       *[no] { $name } loses their seat and their place in the standings, and cannot come back unless you readmit them under Guests.
    }
party-readmitted =
    { $over ->
        [yes] { $name } can join again.
       *[no] { $name } can join again, with the points that they had.
    }

## Running a tournament.

party-start-tournament = Start a tournament
party-plan-title = Tournament
party-plan-start = Start
party-plan-finishing = Rounds that are being played are finished first. Their matches carry on afterwards.
party-plan-rounds = Rounds before the final
party-plan-finals = Deals in the final
party-plan-table-size = Most players at a table
# The label of a choice of durations.
party-plan-deal-time = A deal lasts at most
party-plan-break = Break between rounds
party-plan-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
party-plan-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
party-back-to-free-play = Back to free play
party-end-tournament = End tournament
party-end-title = End the tournament?
party-end-text =
    { $over ->
        [yes] Everyone goes back to free play.
       *[no] It does not count in the season, and everyone goes back to free play.
    }
party-end-yes = End it
party-end-no = Keep it
# The host's buttons, which keep this break, or the next, from ending by itself.
party-hold-break = Wait for me
party-hold-next-break = Wait after this round
party-deal-now = Deal now
party-deal-now-title = Deal now?
party-deal-now-text = Some guests are in the middle of a round. Their cards are taken away, unscored.
party-deal-now-yes = Deal
party-deal-now-no = Wait
party-end-round = End round
party-end-round-title = End this round?
party-end-round-text = Every table is scored as it stands.
party-end-round-yes = End it
party-end-round-no = Play on

## Where a tournament has got to. $time is a countdown, such as 1:30.

party-round = Round { $round } of { $rounds }
party-final = The final
party-final-deal = Final, deal { $deal } of { $deals }
party-starts-after-round = A tournament starts after this round. Play it out.
party-waits-for-pause = A tournament is waiting. This round ends if it stays paused for a minute.
party-uncounted = Too few played for it to count in the season.
party-over = The tournament is over.
party-waiting-for-guests = Waiting for the guests to come back
party-waiting-for-away = Waiting { $time } for players who are away
party-waiting-for-pause = Waiting { $time } for a paused game
party-tables-playing =
    { $count ->
        [one] { $count } table playing
       *[other] { $count } tables playing
    }
party-tables-playing-until = { party-tables-playing }, { $time } left at most
party-playing-until = { $time } left at most
# The subject of these four is the next round.
party-starts-in = Starts in { $time }
party-starts-when-told = Starts when the host says
party-starts-after-cards = Starts after the cards in play
party-starts-with-two = Starts when two guests are here
# In the narrow bar above the cards.
party-time-left = { $time } left
party-time-nearly-up = Time is nearly up.
# $names is $count people, as "Ann & Bob".
party-won =
    { $count ->
        [0] Nobody won
       *[other] <bdi>{ $names }</bdi> won
    }
party-won-at =
    { $count ->
        [0] Nobody won at table { $table }
       *[other] <bdi>{ $names }</bdi> won at table { $table }
    }
# $names is the $count others who tied with the reader.
party-you-won =
    { $count ->
        [0] You won
       *[other] You & <bdi>{ $names }</bdi> won
    }

## A guest between deals.

party-watch = Watch
party-watching = You’re watching
party-back-to-standings = Back to the standings
party-who-is-playing = Who’s playing
# Under the reader's rank among $count guests.
party-place-of = Place of { $count }
party-points = Points
# Under the reader's score in it.
party-last-deal = Last deal
party-ended-without-you = It ended without you.
party-finalists-playing = The best { $count } are playing the final.
party-you-are-finalist = You’re in the final.
party-who-qualifies = The best { $count } play the final, apart from anyone who has left or has been away for five minutes.
party-missed-last-round = The last round has been dealt without you, but you can watch. { party-who-qualifies }
party-keep-page-open = Keep this page open: it takes you to your table.
party-in-from-next-round = You’re in from the next round. { party-keep-page-open }

## Leaving.

party-leave =
    { $party ->
        [yes] Leave the party
       *[no] Leave the tournament
    }
party-leave-title =
    { $party ->
        [yes] Leave the party?
       *[no] Leave the tournament?
    }
party-leave-placed = The tournament is over, and your place stands.
party-leave-no-deals = You have no more deals to play, and your points stand.
party-leave-final = You’re in the final, which goes on without you. You are dealt in all the same, and lose points for every card left in your reserve.
party-leave-this-deal = You earn no points for this deal unless you are back before it ends.
party-leave-before-final = If you are not back when the final is dealt, you cannot play in it.
party-leave-points-wait = You are not dealt in until you come back. The points that you have wait for you.

## The server's refusals.

party-full = The tables are full: they have { $most } guests.
party-has-tournament = There is a tournament already. End it first.
party-no-tournament = No tournament is under way.
# $option is the name that a program types, such as "target".
party-match-option = `{ $option }` is for matches, and a tournament plays single deals.
party-too-few = A tournament needs at least { $fewest } guests.
party-not-at-that-point = The tournament is not at that point.
