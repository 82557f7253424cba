### The daily deal, and its calendar. To catch up is to win the deal of an earlier day.

daily-title = Daily deals
# $time is a time of day.
daily-lead = One { $game } deal a day, for everyone. It changes at { $time } your time.
daily-streak = Days in a row
daily-best-streak = Best streak
daily-days-won = Days won
daily-earlier-month = Earlier month
daily-later-month = Later month
daily-mark-streak = Won on the day
daily-mark-late = Caught up
daily-mark-opened = Begun
daily-mark-shown = Win shown
# For a screen reader: a date, and one of the four marks above.
daily-marked-day = { $day }: { $mark }
daily-today = Today
# $time is how long it took, such as 4:07.
daily-won-in =
    You won it in { $time } and { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $assisted ->
        [yes] assisted
       *[no] unaided
    }.
daily-shown = You were shown the win, so this day cannot be won.
daily-open-today = It can be won. Win it today to add a day to your streak.
daily-open-late = It can be won. A day that you catch up on adds to your wins, but not to a streak.
daily-carry-on = Carry on
daily-play = Play this deal

## The end of a daily deal.

daily-won = You have won the daily deal of { $day }.
daily-won-assisted = It is marked as assisted: by undo, the coach, an export or cards seen before.
daily-won-late = Catching up fills in the calendar, but not a streak.
daily-won-before = You had won this deal already, and that result stands.
daily-played-out = You were shown the win, so this day does not count as won.
# The link to an ordinary solo game of the same kind.
daily-own-game = Your own { $game }
daily-calendar = Calendar
daily-result = Your result
# What a player sends to friends. $date is daily-date.
daily-share =
    Racing Demon, daily { $game }, { $date }: won in { $time } and { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $assisted ->
        [yes] assisted
       *[no] unaided
    }.
# $days is at least 2.
daily-share-streak = { $result } { $days } days in a row.
daily-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Refusals. A day here is written as it must be typed: 2027-01-31.

daily-being-erased = This player is being erased, and can start no daily deal.
daily-number-and-day = Ask for a deal by its number or by its day, and not by both.
daily-not-a-day = That is not a day. Write one like { $today }.
daily-too-soon = That day has not come yet. Days are in UTC, where it is { $today }.
daily-too-old = The daily deals go back only to { $first }.
